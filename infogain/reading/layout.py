"""Where the table begins, whether it has a header, and what its columns are called."""

import re
from collections import Counter
from dataclasses import dataclass

from infogain.reading.dialect import Record
from infogain.reading.limits import check_width
from infogain.reading.spellings import LABEL_NAMES, MISSING_WORDS

NUMBER = re.compile(r"[-+−($€£¥ ]*[.,]?\d[\d.,' \xa0\u202f]*(?:[eE][-+]?\d+)?[ \xa0%$€£)]*")


@dataclass(frozen=True)
class Layout:
    titles: list[Record]
    header: Record | None
    body: list[Record]  # Only as much as lies in the file's first lines.
    names: list[str]  # One for each cell of a row; empty where the header gives none.
    least: int  # The fewest cells that a row may have.


def find_layout(head: list[Record], header: bool | None) -> Layout:
    rows = [record for record in head if record.used]
    plain_rows = [row for row in rows if row.used > 1 and not row.is_marked] or rows
    width = Counter(len(row.cells) for row in plain_rows).most_common(1)[0][0]
    check_width(width)
    start = _table_start(rows, width)
    if header is None:
        header = _header_evidence(rows[start], rows[start + 1 :]) >= 0
    if not header:
        start = next(i for i, row in enumerate(rows) if i == start or _is_data(row, width))
        body = rows[start:]
        return Layout(rows[:start], None, body, [""] * width, min(max(row.used for row in body), width))
    first, body = rows[start], rows[start + 1 :]
    names = [_bare(name) for name in first.cells[: max(first.used, width)]]
    widths = Counter(len(row.cells) for row in body if row.used > 1 and not row.is_marked)
    if widths and (width := widths.most_common(1)[0][0]) > len(names):
        full = [row for row in body if len(row.cells) == width]
        if all(row.used <= len(names) for row in full):  # Trailing separators.
            names += [""] * (width - len(names))
        elif width == len(names) + 1 and len({row.cells[0] for row in full}) == len(full) == widths.total():
            names.insert(0, "")  # R writes its row names under no header cell.
    return Layout(rows[:start], first, body, names, Record(0, names, "").used)


def _bare(cell: str) -> str:
    cell = cell.strip().lstrip("\ufeff")
    return cell[1:-1].strip() if len(cell) > 1 and cell[0] == cell[-1] and cell[0] in "\"'" else cell


def _is_data(row: Record, width: int) -> bool:
    return len(row.cells) == width and row.filled > 1 and not row.is_marked


def _table_start(rows: list[Record], width: int) -> int:
    """The first row that fills most of the table's width, unless a better header follows it."""
    most = min(max(row.filled for row in rows), width)

    def reach(row: Record) -> int:
        return row.filled + (not row.cells[0].strip())  # A saved index has no name.

    def is_full(row: Record) -> bool:
        return row.filled > 1 and reach(row) > most / 2 and not (row.is_marked and len(row.cells) != width)

    start = next((i for i, row in enumerate(rows) if is_full(row)), 0)
    for i in range(start + 1, min(start + 10, len(rows) - 1)):
        first, later, body = rows[start], rows[i], rows[i + 1 :]
        stands_apart = first.is_marked or later.line > rows[i - 1].line + 1
        if is_full(later) and (reach(later) > reach(first) or stands_apart):
            to_beat = _header_evidence(first, body) - (stands_apart and reach(later) >= reach(first))
            if _header_evidence(later, body) > max(to_beat, 0):
                start = i
    return start


def _header_evidence(first: Record, body: list[Record]) -> int:
    """Above zero where a row looks like names, below zero where it looks like the rows under it."""
    names = [name.strip() for name in first.cells[:30]]
    if len(names) > 2 and names in ([str(i + base) for i in range(len(names))] for base in (0, 1)):
        return 1
    rows = [row.cells for row in body[:40] if len(row.cells) >= first.used and row.cells != first.cells]
    evidence = 0
    for name, cells in zip(names, zip(*rows, strict=False), strict=False):
        values = {cell for cell in map(str.strip, set(cells)) if cell.lower() not in MISSING_WORDS}
        if not name or not values:
            continue
        are_numbers = sum(map(bool, map(NUMBER.fullmatch, values))) > len(values) / 2
        if name.lower() in MISSING_WORDS:
            evidence -= not name.isalpha()
        elif NUMBER.fullmatch(name):
            # A year or a question's number can be a name; then it is unlike the values under it.
            is_alike = name in values or not name.isdigit() or len(name) in map(len, values)
            evidence -= are_numbers and is_alike
        elif name in values or (len(name) > 1 and name.lower() in map(str.lower, values)):
            evidence -= 2
        elif are_numbers or name.lower() in LABEL_NAMES:
            evidence += 2
        elif len(values) <= len(cells) / 2:
            evidence += 1
    return evidence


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
