"""Which cells of a typed table are names. That is hard only where a name is a number."""

import re
from fractions import Fraction
from itertools import pairwise

from infogain.reading.layout import ANSWERS
from infogain.teaching.typed import COMPARISONS, Reader
from infogain.words import listed, quoted

OUR_CORNERS = ("branch \\ class", "W \\ Y")  # counts_text writes the first. Saved links may hold the second.
CORNER = re.compile(r"(?i)|.*\\.*|[wxy](?:/[wxy])?|class|label|branch|attribute|value")
TOTAL = re.compile(r"(?i)(?:grand |row |column )?totals?|sum|all|overall|parent|root|margin(?:al)?|[σ∑]")


def _is_run(cells: list[str], numbers: dict[str, Fraction]) -> bool:
    """Whether these count up from 0 or 1, as the names of classes or branches may."""
    run = sorted(numbers[cell] for cell in cells if cell.isdecimal() and cell in numbers)
    is_even = len(run) > 1 and run == list(range(int(run[0]), int(run[0]) + len(run)))
    return is_even and run[0] <= 1


def _are_class_numbers(cells: list[str], numbers: dict[str, Fraction]) -> bool:
    """Whether the cells look like classes: 0, 1, 2, or 3, 4, 5, or 2010, 2020. Counts seldom rise in even steps."""
    values = [numbers[cell] for cell in cells if cell.isdecimal() and cell in numbers]
    steps = {after - before for before, after in pairwise(values)} if len(values) == len(cells) > 1 else set()
    is_even = len(steps) == 1 and min(steps) > 0 and (len(values) > 2 or 1900 < values[0] < values[1] < 2100)
    return is_even or _is_run(cells, numbers)


def part_header(
    rows: list[list[str]], numbers: dict[str, Fraction], reader: Reader
) -> tuple[list[str], list[list[str]]]:
    """The names of the classes, if they are given, and the lines of counts."""

    def words(row: list[str]) -> int:
        """How many cells are filled, in a line that has no number."""
        return 0 if any(cell in numbers for cell in row) else sum(map(bool, row))

    # R and Excel name the label on a line above the header, and pandas names the attribute on one below it.
    if len(rows) > 2 and (0 < words(rows[0]) < words(rows[1]) or (words(rows[0]) == 1 and rows[1][0] not in numbers)):
        reader.notes.append(f"Passed over the title {quoted(' '.join(rows[0]).strip())}.")
        rows = rows[1:]
    if len(rows) > 2 and words(rows[1]) == 1 and rows[1][0]:
        return rows[0], rows[2:]
    return (rows[0], rows[1:]) if rows and _has_header(rows, numbers, reader) else ([], rows)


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
    if len(body) < 2 or corner.endswith(":") or not _are_class_numbers(rest, numbers):
        return False
    if CORNER.fullmatch(corner) and any(len(row[0]) > 1 for row in body):
        return True
    question = f"In the first line, are {listed(rest)} the names of the classes, or counts?"
    return reader.ask("header", question, names="Names", counts="Counts") == "names"


def with_names_whole(rows: list[list[str]], header: list[str], reader: Reader) -> list[list[str]]:
    """The rows with each name in its own cell. The first number is a count in "red 10, 2", not in "group 1 2 3"."""
    firsts = {row[0] for row in rows}
    if len(rows) > 1 and len(firsts) == 1 and rows[0][0].isalpha() and len(rows[0]) > max(len(header), 3):
        return [[" ".join(row[:2]), *row[2:]] for row in rows]
    found = [match for row in rows if (match := re.fullmatch(r"(.*[^\W\d])( | ?(?:=|->|→|-) ?)([\d./]+)", row[0]))]
    is_one_name = len({match[1] for match in found}) == 1 or any(match[1] in COMPARISONS for match in found)
    if len(found) < len(rows) or is_one_name or len(header) == len(rows[0]) - 1 or is_ours(header):
        return rows
    if len(header) <= len(rows[0]) and len(rows[0]) > 2:
        question = f"In {quoted(rows[0][0])}, is {found[0][3]} a count?"
        if reader.ask("apart", question, count="A count", name="Part of the name") == "name":
            return rows
    return [[match[1], match[3], *row[1:]] for match, row in zip(found, rows, strict=True)]


def has_names(rows: list[list[str]], header: list[str], numbers: dict[str, Fraction], reader: Reader) -> bool:
    """Whether the first cell of each row names its branch."""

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
    values = [numbers[cell] for cell in firsts if cell in numbers]
    do_rise = values == sorted(values) and len(values) > (2 if kind(header[0]) else 1)
    are_codes = bool(words) or _is_run(firsts, numbers) or do_rise
    if stands_apart == are_codes and not (CORNER.fullmatch(header[0]) and not stands_apart):
        return stands_apart
    question = f"Under {quoted(header[0])}, are {listed(firsts)} the names of the branches, or counts?"
    return reader.ask("names", question, names="Names", counts="Counts") == "names"


def is_ours(header: list[str]) -> bool:
    """Whether counts_text wrote the table, so that it has no totals and its names need no guessing."""
    return bool(header) and header[0] in OUR_CORNERS
