"""A table of counts as a student types or pastes it: which cells are names, which are totals, which are counts."""

import re
from fractions import Fraction

import numpy as np

from infogain.core.details import NamedSplit
from infogain.core.errors import InputError
from infogain.core.split import Split
from infogain.core.words import brief, counted, listed, quoted
from infogain.reading.layout import ANSWERS
from infogain.teaching.numbers import read_numbers
from infogain.teaching.typed import THOUSANDS_OR_DECIMALS, Reader

MOST_CELLS = 10_000
OUR_CORNER = "W \\ Y"
CORNER = re.compile(r"(?i)|.*\\.*|[wxy](?:/[wxy])?|class|label|branch|attribute|value")
TOTAL = re.compile(r"(?i)(?:grand |row |column )?totals?|sum|all|overall|margin(?:al)?|[σ∑]")


def parse_counts(text: str, reader: Reader | None = None) -> NamedSplit:
    """A line for each branch and a cell for each class. Names above and to the left are optional."""
    reader = reader or Reader()
    rows = _without_empty_columns(reader.rows(text))
    if sum(map(len, rows)) > MOST_CELLS:
        raise InputError(f"The table is over the limit of {MOST_CELLS:,} cells.")
    cells = list({cell for row in rows for cell in row})
    numbers = {cell: n for cell, n in zip(cells, read_numbers(cells), strict=True) if n is not None}
    header = rows.pop(0) if rows and _has_header(rows, numbers, reader) else []
    if header and rows and rows[0][0] not in numbers and not any(rows[0][1:]):
        del rows[0]  # pandas prints the name of the rows on a line of its own.
    if not rows:
        raise InputError("Type a line of counts for each branch, such as 70, 10.")
    rows = _with_counts_apart(rows, header, reader)
    is_named = _has_names(rows, header, numbers, reader)
    branches = [row.pop(0).removesuffix(":") if is_named else f"branch {i}" for i, row in enumerate(rows, start=1)]
    width = max(len(rows[0]), 1)
    if header and not width <= len(header) <= width + is_named:
        raise InputError(
            f"The first line has {counted(len(header), 'name')}, but row 1 has {counted(len(rows[0]), 'count')}."
        )
    classes = header[-width:] or [f"class {j + 1}" for j in range(width)]
    counts = _counts(rows, branches, width, reader, ";" in text)
    is_ours = header[:1] == [OUR_CORNER]
    kept_rows, kept_columns = _without_totals(counts, branches, classes, is_ours, reader)
    if not (counts := counts[np.ix_(kept_rows, kept_columns)]).any():
        raise InputError("The counts sum to zero. Give at least one cell a number above zero.")
    return NamedSplit(Split(counts), [branches[i] for i in kept_rows], [classes[j] for j in kept_columns])


def _without_empty_columns(rows: list[list[str]]) -> list[list[str]]:
    filled = {j for row in rows for j, cell in enumerate(row) if cell}
    return [kept for row in rows if any(kept := [cell for j, cell in enumerate(row) if j in filled])]


def _is_run(cells: list[str], numbers: dict[str, Fraction]) -> bool:
    """Whether these count up from 0 or 1, or are years in a row, as the names of classes or branches may."""
    run = sorted(numbers[cell] for cell in cells if cell.isdecimal() and cell in numbers)
    is_even = len(run) > 1 and run == list(range(int(run[0]), int(run[0]) + len(run)))
    return is_even and (run[0] <= 1 or 1900 < run[0] < 2100)


def _has_header(rows: list[list[str]], numbers: dict[str, Fraction], reader: Reader) -> bool:
    (corner, *rest), body = rows[0], [row for row in rows[1:] if not TOTAL.fullmatch(row[0])]
    rest = [cell for cell in rest if cell]
    if not any(cell in numbers for cell in (corner, *rest)) or "\\" in corner:
        return True
    if corner in numbers:  # Then only a line that has no corner, and so is one cell short, can be names.
        is_short = bool(body) and all(len(row) == len(rows[0]) + 1 for row in body)
        return is_short and (_is_run(rows[0], numbers) or all(row[0] not in numbers for row in body))
    if not corner or (body and all(row[0] in numbers for row in body) and len(rest) > 1):
        return True
    if any(map(TOTAL.fullmatch, rest)) or {numbers.get(cell) for cell in rest} == {-1, 1}:
        return True
    if len(body) < 2 or corner.endswith(":") or not _is_run(rest, numbers):
        return False
    if CORNER.fullmatch(corner) and any(len(row[0]) > 1 for row in body):
        return True
    question = f"In the first line, are {listed(rest)} the names of the classes, or counts?"
    return reader.ask("header", question, names="Names", counts="Counts") == "names"


def _with_counts_apart(rows: list[list[str]], header: list[str], reader: Reader) -> list[list[str]]:
    """In "red 10, 2, 3" the 10 is a count, and in "group 1, 2, 3" the 1 is not."""
    found = [match for row in rows if (match := re.fullmatch(r"(.*[^\W\d]) ([\d./]+)", row[0]))]
    if len(found) < len(rows) or len({match[1] for match in found}) == 1 or len(header) == len(rows[0]) - 1:
        return rows
    if header[:1] == [OUR_CORNER] or not (
        len(header) > len(rows[0])
        or reader.ask(
            "apart", f"In {quoted(rows[0][0])}, is {found[0][2]} a count?", count="A count", name="Part of the name"
        )
        == "count"
    ):
        return rows
    return [[*match.groups(), *row[1:]] for match, row in zip(found, rows, strict=True)]


def _has_names(rows: list[list[str]], header: list[str], numbers: dict[str, Fraction], reader: Reader) -> bool:
    def kind(name: str) -> str:
        return "number" if name in numbers else "letter" if len(name) == 1 else "answer" * (name.lower() in ANSWERS)

    firsts = [row[0] for row in rows if not TOTAL.fullmatch(row[0])]
    words = [cell for cell in firsts if cell not in numbers]
    if len(words) == len(firsts) or 0 < len(header) == len(rows[0]) - 1 or len(firsts) < len(rows):
        return True
    if not header or "\\" in header[0] or not header[0]:
        return bool(header)
    if len(header) < 3 or len(set(firsts)) < len(firsts):
        return False
    kinds = {kind(name) for name in header[1:] if not TOTAL.fullmatch(name)}
    stands_apart = len(kinds) == 1 and kind(header[0]) not in kinds
    values = [numbers[cell] for cell in firsts if cell.isdecimal() and cell in numbers]
    are_codes = bool(words) or _is_run(firsts, numbers) or (len(values) == len(firsts) > 2 and values == sorted(values))
    if stands_apart == are_codes and not (CORNER.fullmatch(header[0]) and not stands_apart):
        return stands_apart
    question = f"Under {quoted(header[0])}, are {listed(firsts)} the names of the branches, or counts?"
    return reader.ask("names", question, names="Names", counts="Counts") == "names"


def _counts(rows: list[list[str]], branches: list[str], width: int, reader: Reader, has_semicolons: bool) -> np.ndarray:
    for i, (name, row) in enumerate(zip(branches, rows, strict=True), start=1):
        if len(row) == width - 1 and TOTAL.fullmatch(name):
            row.append("0")  # The grand total was left out.
        if len(row) != width:
            raise InputError(f"Row {i} has {counted(len(row), 'count')}, but there are {width} classes.")
    cells = [cell for row in rows for cell in row]
    if blanks := cells.count(""):
        reader.notes.append(f"Read {counted(blanks, 'empty cell')} as 0.")
    places = [f"Row {i + 1}, column {j + 1}: " for i, j in np.ndindex(len(rows), width)]
    return np.reshape(reader.counts([cell or "0" for cell in cells], places, has_semicolons), (-1, width))


def _without_totals(
    counts: np.ndarray, branches: list[str], classes: list[str], is_ours: bool, reader: Reader
) -> tuple[list[int], list[int]]:
    """The rows and the columns that are not totals. One that is named so and adds up needs no question."""
    kept = []
    for lines, names, across, what in ((counts, branches, classes, "row"), (counts.T, classes, branches, "column")):
        lines = lines[:, [j for j, name in enumerate(across) if not TOTAL.fullmatch(name)] or slice(None)]
        named = next((i for i, name in enumerate(names) if TOTAL.fullmatch(name)), None)
        at = len(names) - 1 if named is None else named
        slack = 0 if (lines % 1 == 0).all() else 0.02  # Probabilities are printed rounded.
        adds_up = np.allclose(2 * lines[at], lines.sum(axis=0), rtol=slack, atol=0) and bool(lines[at].any())
        is_total = len(names) > 1 and named is not None and adds_up
        is_chance = named is None and adds_up and not is_ours and len(lines) > 2 and lines.shape[1] > 1
        if is_chance or (named is not None and len(names) > 1 and not adds_up):
            fact = (
                f"The last {what} is the sum of the others."
                if adds_up
                else f"The {what} {quoted(names[at])} is not the sum of the others."
            )
            is_total = (
                reader.ask(f"total {what}", f"{fact} Is it a total?", total="A total: leave it out", counts="Counts")
                == "total"
            )
        elif is_total:
            reader.notes.append(f"Left out the {what} {quoted(names[at])}, which is the sum of the others.")
        kept.append([i for i in range(len(names)) if not (is_total and i == at)])
    return kept[0], kept[1]


def counts_text(named: NamedSplit) -> str:
    """What parse_counts reads back as this split."""

    def cell(count: float) -> str:
        fraction = Fraction(count).limit_denominator(10**6)
        if float(text := brief(count)) == count:
            return text + "0" * bool(THOUSANDS_OR_DECIMALS.fullmatch(text))
        return str(fraction) if float(fraction) == count else repr(count)

    def name(text: str) -> str:
        return re.sub(r"[\s|]+", " ", text)

    lines = [[OUR_CORNER, *map(name, named.classes)]]
    lines += [
        [name(branch), *map(cell, row)] for branch, row in zip(named.branches, named.split.counts.tolist(), strict=True)
    ]
    return "\n".join(" | ".join(line) for line in lines)
