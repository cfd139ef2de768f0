"""Weka's ARFF format: a line that declares each attribute, and then the rows."""

import re
from collections.abc import Iterator
from typing import NoReturn

from infogain.errors import InputError
from infogain.reading.body import Body
from infogain.reading.cells import Reading
from infogain.reading.dialect import lines_of
from infogain.reading.limits import check_width
from infogain.reading.table import Declared, Table
from infogain.words import counted

# Commas and white space part the words. A word is quoted, a brace, or bare, and % begins a comment.
WORD = re.compile(r"""'(?:[^'\\]++|\\.)*+'|"(?:[^"\\]++|\\.)*+"|[{}]|%.*|[^\s,{}%]++""")
ESCAPES = {"n": "\n", "r": "\r", "t": "\t"}
KINDS = {"numeric": "number", "real": "number", "integer": "number", "string": "category", "date": "category"}
ROW_WEIGHT = re.compile(rb"(?m)\{[^{}\n]{1,40}\}[ \t,]*+(?:%|\r|$)")
Lines = Iterator[tuple[int, str]]


def is_arff(data: bytes) -> bool:
    return bool(re.match(rb"(?i)(?:\s|%[^\r\n]*+)*+@(?:relation|attribute)\s", data))


def read_arff(data: bytes) -> Table:
    lines, names, declared = enumerate(lines_of(data), start=1), list[str](), list[Declared]()
    for number, line in lines:
        keyword, *rest = _words(line) or [""]
        if keyword.lower() == "@data":
            break
        if keyword.lower() == "@attribute":
            if len(rest) < 2 or rest[1].lower() == "relational":
                _refuse(number, "must give a name and a type: numeric, string, date or a list of values")
            # Weka wants quotes around a name with spaces, but people leave them out.
            at = (
                rest.index("{") if "{" in rest else next((i for i, w in enumerate(rest) if i and w.lower() in KINDS), 1)
            )
            names.append(" ".join(map(_unquoted, rest[:at])))
            declared.append(Declared(_reading(rest[at:])))
            check_width(len(names))
    start = re.search(rb"(?i)(?<![^\r\n])[ \t]*+@data", data)
    has_weights = bool(start and ROW_WEIGHT.search(data, start.end()))
    rows = _rows(lines, declared.copy(), has_weights)
    if has_weights:
        names, declared = [*names, "row weight"], [*declared, Declared(Reading("number"), "weight")]
    body = Body.of(rows, len(names))
    categories = [i for i, each in enumerate(declared) if each.reading.kind == "category"]
    if not names or (parsed := body.typed(categories)) is None:
        raise InputError("The ARFF file needs @attribute lines, and rows after a line @data.")
    return Table(names, parsed.columns, [], declared, body, decimal_mark=".")


def _words(line: str) -> list[str]:
    return [word for word in WORD.findall(line) if word[0] != "%"]


def _unquoted(word: str) -> str:
    if len(word) > 1 and word[0] == word[-1] and word[0] in "'\"":
        return re.sub(r"\\(.)", lambda escape: ESCAPES.get(escape[1], escape[1]), word[1:-1])
    return word


def _reading(words: list[str]) -> Reading:
    if words[0] == "{":
        return Reading.of_values([_unquoted(word) for word in words[1:-1] if word != "?"])
    return Reading(KINDS.get(words[0].lower()))


def _rows(lines: Lines, declared: list[Declared], has_weights: bool) -> Iterator[list[str]]:
    """A bare ? is a missing cell. It is left empty where a quoted one is a value."""
    width, has_question = len(declared), any("?" in each.reading.not_missing for each in declared)
    for number, line in lines:
        is_plain = not ("'" in line or '"' in line or "%" in line or "{" in line)
        words = line.replace(",", " ").split() if is_plain else _words(line)
        if not words:
            continue
        if words[0] == "{":
            _refuse(number, "is a sparse row, which is not read. Apply Weka's SparseToNonSparse filter")
        weight = "1"
        if has_weights and words[-3:-2] == ["{"]:
            *words, _, weight, _ = words
        if len(words) != width and line.count(",") == width - 1 and (is_plain or "%" not in line):
            words = [word.strip() for word in line.split(",")]  # Values with spaces, left without their quotes.
        if len(words) != width:
            _refuse(number, f"has {counted(len(words), 'value')}, but the file declares {counted(width, 'attribute')}")
        if has_question:
            words = ["" if word == "?" else word for word in words]
        yield (words if is_plain else [*map(_unquoted, words)]) + [weight] * has_weights


def _refuse(line: int, cause: str) -> NoReturn:
    raise InputError(f"Line {line} of the ARFF file {cause}.")
