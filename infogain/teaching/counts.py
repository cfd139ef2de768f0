"""A table of counts as a student types or pastes it, less its totals, and written back as text."""

import re
from fractions import Fraction

import numpy as np

from infogain.core.split import Split
from infogain.errors import InputError
from infogain.teaching.details import NamedSplit
from infogain.teaching.names import OUR_CORNERS, TOTAL, has_names, is_ours, part_header, with_names_whole
from infogain.teaching.numbers import read_numbers
from infogain.teaching.typed import THOUSANDS_OR_DECIMALS, Reader, check_length
from infogain.words import brief, counted, listed, quoted

MOST_CELLS = 10_000
LONG_FORM = re.compile(r"(?i)count|n|freq(?:uency)?|p|prob(?:ability)?|p\(.*\)")
WORKED_OUT = re.compile(r"(?i)entropy|weight|gini|h|h\(.*\)")


def parse_counts(text: str, reader: Reader | None = None) -> NamedSplit:
    """A line for each branch and a cell for each class. Names above and to the left are optional."""
    check_length(text)
    reader = reader or Reader()
    rows = _without_empty_columns(reader.rows(_one_branch_a_line(text)))
    if sum(map(len, rows)) > MOST_CELLS:
        raise InputError(f"The table is over the limit of {MOST_CELLS:,} cells.")
    cells = list({cell for row in rows for cell in row})
    numbers = {cell: n for cell, n in zip(cells, read_numbers(cells), strict=True) if n is not None}
    header, rows = part_header(rows, numbers, reader)
    if not rows:
        raise InputError("Type a line of counts for each branch, such as 70, 10.")
    if len(header) == 3 and LONG_FORM.fullmatch(header[2]) and (pairs := _by_pair(rows)):
        reader.notes.append(f"Read each line as one cell: its branch, its class and its {quoted(header[2])}.")
        header, *rows = pairs
    rows = with_names_whole(rows, header, reader)
    is_named = has_names(rows, header, numbers, reader)
    branches = [row.pop(0).removesuffix(":") if is_named else f"branch {i}" for i, row in enumerate(rows, start=1)]
    width = max(len(rows[0]), 1)
    if header and not width <= len(header) <= width + is_named:
        raise InputError(
            f"The first line has {counted(len(header), 'name')}, but row 1 has {counted(len(rows[0]), 'count')}."
        )
    classes = header[-width:] or [f"class {j + 1}" for j in range(width)]
    counts = _counts(rows, branches, width, reader, ";" in text)
    if (worked := [name for name in classes if WORKED_OUT.fullmatch(name)]) and len(worked) < width - 1:
        reader.notes.append(f"Left out {listed([*map(quoted, worked)])}: those are worked out from the counts.")
        counts, classes = counts[:, [name not in worked for name in classes]], [n for n in classes if n not in worked]
    if width == 1 < len(rows):
        reader.notes.append("Each line has one count, so there is one class. Part the counts with commas.")
    kept_rows, kept_columns = _without_totals(counts, branches, classes, is_ours(header), reader)
    if not (counts := counts[np.ix_(kept_rows, kept_columns)]).any():
        raise InputError("The counts sum to zero. Give at least one cell a number above zero.")
    return NamedSplit(Split(counts), [branches[i] for i in kept_rows], [classes[j] for j in kept_columns])


def _without_empty_columns(rows: list[list[str]]) -> list[list[str]]:
    filled = {j for row in rows for j, cell in enumerate(row) if cell}
    return [kept for row in rows if any(kept := [cell for j, cell in enumerate(row) if j in filled])]


def _one_branch_a_line(text: str) -> str:
    """Rewrite two shorthands: "3,4; 6,1" on one line is two branches, and a line "high 3/4" has two counts."""
    if "\n" not in text.strip():
        groups = re.split(r";| / |(?<=\d) (?=\d+,\d)", text.strip())
        return "\n".join(groups) if all(re.search(r"\d[, ]+\d", group) for group in groups) else text
    lines = [line for line in text.splitlines() if re.search(r"\d", line)]
    return text.replace("/", ", ") if all(re.fullmatch(r"[^\d,]+ \d+/\d+ *", line) for line in lines) else text


def _by_pair(rows: list[list[str]]) -> list[list[str]]:
    """Lines of a branch, a class and a count as a table with names. Empty if the lines are not like that."""
    cells = {(row[0], row[1]): row[2] for row in rows if len(row) == 3}
    branches, classes = (list(dict.fromkeys(pair[i] for pair in cells)) for i in (0, 1))
    if len(cells) < len(rows) or len(branches) == len(rows) or len(branches) * len(classes) > MOST_CELLS:
        return []
    return [["", *classes], *([branch, *(cells.get((branch, each), "0") for each in classes)] for branch in branches)]


def _counts(rows: list[list[str]], branches: list[str], width: int, reader: Reader, has_semicolons: bool) -> np.ndarray:
    for i, (name, row) in enumerate(zip(branches, rows, strict=True), start=1):
        if len(row) == width - 1 and TOTAL.fullmatch(name):
            row.append("0")  # The grand total was left out.
        if len(row) != width:
            raise InputError(
                f"Row {i} has {counted(len(row), 'count')}, but the table has {counted(width, 'class', 'classes')}."
            )
    cells = [cell for row in rows for cell in row]
    if blanks := cells.count(""):
        reader.notes.append(f"Read {counted(blanks, 'empty cell')} as 0.")
    places = [f"Row {i + 1}, column {j + 1}: " for i, j in np.ndindex(len(rows), width)]
    return np.reshape(reader.counts([cell or "0" for cell in cells], places, has_semicolons), (-1, width))


def _without_totals(
    counts: np.ndarray, branches: list[str], classes: list[str], is_ours: bool, reader: Reader
) -> tuple[list[int], list[int]]:
    """The rows and the columns that are not totals."""
    kept = []
    for lines, names, across, what in ((counts, branches, classes, "row"), (counts.T, classes, branches, "column")):
        lines = lines[:, [j for j, name in enumerate(across) if not TOTAL.fullmatch(name)] or slice(None)]
        total = _total(lines, names, what, is_ours, reader) if len(names) > 1 else None
        kept.append([i for i in range(len(names)) if i != total])
    return kept[0], kept[1]


def _total(lines: np.ndarray, names: list[str], what: str, is_ours: bool, reader: Reader) -> int | None:
    """Which line is a total, if any. The user is asked unless it both is named a total and adds up."""

    def adds_up(at: int) -> bool:
        slack = 0 if (lines % 1 == 0).all() else 0.02  # Probabilities are printed rounded.
        return bool(lines[at].any()) and np.allclose(2 * lines[at], lines.sum(axis=0), rtol=slack, atol=0)

    at = next((i for i, name in enumerate(names) if TOTAL.fullmatch(name)), None)
    if at is not None and adds_up(at):
        reader.notes.append(f"Left out the {what} {quoted(names[at])}, which is the sum of the others.")
        return at
    if at is None and not is_ours and len(lines) > 2 and lines.shape[1] > 1:
        at = next(filter(adds_up, (len(lines) - 1, 0)), None)
    if at is None:
        return None
    question = f"The {what} {quoted(names[at])} is {'' if adds_up(at) else 'not '}the sum of the others. Is it a total?"
    meant = reader.ask(f"total {what}", question, total="A total: leave it out", counts="Counts")
    return at if meant == "total" else None


def counts_text(named: NamedSplit) -> str:
    """What parse_counts reads back as this split."""

    def cell(count: float) -> str:
        fraction = Fraction(count).limit_denominator(10**6)
        if float(text := brief(count)) == count:
            return text + "0" * bool(THOUSANDS_OR_DECIMALS.fullmatch(text))
        return str(fraction) if float(fraction) == count else repr(count)

    def name(text: str) -> str:
        return re.sub(r"[\s|]+", " ", text)

    lines = [[OUR_CORNERS[0], *map(name, named.classes)]]
    lines += [
        [name(branch), *map(cell, row)] for branch, row in zip(named.branches, named.split.counts.tolist(), strict=True)
    ]
    return "\n".join(" | ".join(line) for line in lines)
