"""Where the table begins, whether it has a header, and what its columns are called."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from itertools import islice

from infogain.reading.dialect import Record
from infogain.reading.limits import check_width
from infogain.reading.names import LABEL_NAMES
from infogain.reading.spellings import MISSING_WORDS

# Possessive, so that a long run of one character is passed once and never tried again from each of its places.
NUMBER = re.compile(r"[-+−($€£¥ ]*+[.,]?\d[\d.,' \xa0\u202f]*+(?:[eE][-+]?\d++)?[ \xa0%$€£)]*+")
RULE = re.compile(r"(?=.*?(?:[-=]{3}|\| ?[-:]|[-:] ?\|))[\s|:+=-]*+")  # Under the header of a Markdown table.
USUAL_NAMES = {*LABEL_NAMES, "id", "name", "date", "text", "word", "type", "result", "outcome", "category"}
ANSWERS = {"yes", "no", "true", "false"}


@dataclass(frozen=True)
class Layout:
    titles: list[Record]
    header: Record | None
    body: list[Record]  # Only as much as lies in the file's first lines.
    names: list[str]  # One for each cell of a row; empty where the header gives none.
    least: int  # The fewest cells that a row may have.
    is_doubtful: bool = False  # Whether the header might well be data.


def find_layout(head: list[Record], header: bool | None) -> Layout:
    rows = [record for record in head if record.used]
    plain_rows = [row for row in rows if row.used > 1 and not row.is_marked] or rows
    width = Counter(len(row.cells) for row in plain_rows).most_common(1)[0][0]
    check_width(width)
    start = _table_start(rows, width)
    points = sum(_evidence(rows[start], rows[start + 1 :])) if header is None else (math.inf if header else -math.inf)
    if points < 0:
        start = next(i for i, row in enumerate(rows) if i == start or _is_data(row, width))
        body = rows[start:]
        return Layout(rows[:start], None, body, [""] * width, min(max(row.used for row in body), width))
    first, body = rows[start], rows[start + 1 :]
    names = [_bare(name) for name in first.cells[: max(first.used, width)]]
    check_width(len(names))
    widths = Counter(len(row.cells) for row in body if row.used > 1 and not row.is_marked)
    if widths and (width := widths.most_common(1)[0][0]) > len(names):
        full = [row for row in body if len(row.cells) == width]
        if all(row.used <= len(names) for row in full):  # Trailing separators.
            names += [""] * (width - len(names))
        elif width == len(names) + 1 and len({row.cells[0] for row in full}) == len(full) == widths.total():
            names.insert(0, "")  # R writes its row names under no header cell.
    return Layout(rows[:start], first, body, names, Record(0, names, "").used, is_doubtful=points < 1.5)


def _bare(cell: str) -> str:
    cell = cell.strip().lstrip("\ufeff")
    return cell[1:-1].strip() if len(cell) > 1 and cell[0] == cell[-1] and cell[0] in "\"'" else cell


def _is_data(row: Record, width: int) -> bool:
    return len(row.cells) == width and row.filled > 1 and not row.is_marked


def _table_start(rows: list[Record], width: int) -> int:
    """The first row that fills most of the table's width, unless a better header follows it."""
    most = min(max(row.filled for row in rows), width)

    def reach(row: Record) -> int:
        return min(row.filled + (not row.cells[0].strip()), width)  # A saved index has no name.

    def is_full(row: Record) -> bool:
        is_filler = (row.is_marked and len(row.cells) != width) or RULE.fullmatch(row.text)
        return row.filled > 1 and reach(row) > most / 2 and not is_filler

    start = top = next((i for i, row in enumerate(rows) if is_full(row)), 0)
    for i in range(start + 1, min(start + 10, len(rows) - 1)):
        first, later, body = rows[start], rows[i], rows[i + 1 :]
        stands_apart = first.is_marked or later.line > rows[i - 1].line + 1 or i == top + 1
        if not is_full(later) or reach(later) < reach(first):
            continue
        if reach(later) > reach(first):
            is_better = sum(_evidence(later, body)) > max(sum(_evidence(first, body)), 0)
        elif is_better := stands_apart and not any(map(NUMBER.fullmatch, later.cells)):
            # A title as wide as the table gives way only to what is plainly a header.
            points, recurs = _evidence(later, body) or [0], any(row.cells == later.cells for row in body)
            is_better = min(points) >= 0 and (max(points) > 3 or not recurs)
            is_better &= sum(each > 2 for each in points) >= 2 - first.is_marked
        if is_better:
            start = i
    return start


def _evidence(first: Record, body: list[Record]) -> list[float]:
    """For each cell of a row, points for its being a name, or against if it is like one more value."""
    names = [_bare(name) for name in first.cells[:30]]
    rows = [row.cells for row in body[:40] if len(row.cells) >= first.used]
    if not _is_common(first.cells, rows):  # Then its copies are a header that is repeated.
        rows = [cells for cells in rows if cells != first.cells]
    columns = [_values(cells) for cells in islice(zip(*rows, strict=False), len(names))]
    points = [_points(name, values) for name, values in zip(names, columns, strict=False)]
    base = int(names[0] == "1")
    run = next((i for i, name in enumerate(names) if name != str(i + base)), len(names))
    if run > 4 or (run > 2 and not all(name in cells for name, cells in zip(names[:run], columns, strict=False))):
        points[:run] = [1.0] * run  # pandas numbers the columns that it has no names for.
    return points


def _is_common(cells: list[str], rows: list[list[str]]) -> bool:
    """Whether a row of words comes again and again, as the others do."""
    others = [tuple(row) for row in rows if row != cells]
    is_often = len(rows) - len(others) > len(rows) / 8 and len(set(others)) < len(others)
    return is_often and not any(map(NUMBER.fullmatch, others[0]))


def _values(cells: tuple[str, ...]) -> Counter[str]:
    values = Counter[str]()
    for cell, count in Counter(cells).items():
        if (value := _bare(cell)).lower() not in MISSING_WORDS:
            values[value] += count
    return values


def _points(name: str, values: Counter[str]) -> float:
    if not name or not values:
        return 0
    word, are_numbers = name.lower(), sum(map(bool, map(NUMBER.fullmatch, values))) > len(values) / 2
    if word in MISSING_WORDS:
        return 0 if name.isalpha() else -1
    if NUMBER.fullmatch(name):
        # A year or a question's number can be a name; then it is unlike the values under it.
        is_alike = name in values or not name.isdigit() or len(name) in map(len, values)
        return -1 if are_numbers and is_alike else 0
    if name in values or (word in ANSWERS and all(value.lower() in ANSWERS for value in values)):
        return -2
    if are_numbers or word in USUAL_NAMES:
        return 4
    if len(name) > 1 and word in map(str.lower, values):
        return -0.5
    # The fewer values occur only once, the less likely it is that a row of data brings a new one.
    return min((values.total() + 1) / (list(values.values()).count(1) + 0.5) - 1, 9) / 3


def column_names(given: list[str]) -> tuple[list[str], list[str]]:
    """A distinct name for each column, and the names that were repeated."""
    taken, seen, names = set(given), Counter[str](), []
    for position, name in enumerate(given, start=1):
        unique = base = name or f"column {position}"
        seen[base] += 1
        if seen[base] > 1:
            while (unique := f"{base} ({seen[base]})") in taken:
                seen[base] += 1
        names.append(unique)
    return names, [name for name, count in seen.items() if count > 1]
