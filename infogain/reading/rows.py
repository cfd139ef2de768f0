"""Which records are rows of the table. Every other record is noted, or refused by its line."""

import re
from collections.abc import Iterable, Iterator

from infogain.errors import InputError, Note
from infogain.reading.dialect import Record
from infogain.reading.layout import NUMBER, RULE, Layout
from infogain.words import counted, listed, quoted

SUMMARY = r"(?:grand )?totals?:?|sum:?|entropy:?|(?:info(?:rmation)? )?gain:?"


def table_rows(
    records: Iterable[Record | memoryview], layout: Layout, notes: list[Note]
) -> Iterator[list[str] | memoryview]:
    """The rows, each with one cell for each column. Text that is known to be rows passes through."""
    width, skipped = len(layout.names), dict[str, list[Record]]()
    first_cells = {row.cells[0].strip() for row in layout.body}
    marks_are_data = sum(row.is_marked and _fits(row, layout) for row in layout.body) > len(layout.body) / 2
    summary, summaries = re.compile(SUMMARY, re.IGNORECASE), set[str]()
    header = layout.header and layout.header.text.strip()

    def is_comment(record: Record) -> bool:
        rest = record.cells[0].lstrip("#%/")
        is_prose = not rest[:1].strip() or not _fits(record, layout)
        is_disabled_row = rest in first_cells or ("." in rest and NUMBER.fullmatch(rest))
        return bool(is_prose or is_disabled_row) and not marks_are_data

    def is_summary(record: Record) -> bool:
        """A row of totals. Its first word would be a value if any other row had it."""
        if is_new := bool(summary.fullmatch(word := record.cells[0].strip())) and word not in summaries:
            summaries.add(word)
        return is_new and not _is_like(record, [*layout.body, previous])

    # What may turn out to be a footer is held back until it is clear that no row follows.
    held: list[Record] = []
    after_gap, previous = False, layout.body[0]
    for record in records:
        if isinstance(record, memoryview):
            yield record
        elif not (used := record.used):
            after_gap = True
        elif record.is_marked and is_comment(record):
            skipped.setdefault("comment line", []).append(record)
        elif record.text.strip() == header:
            skipped.setdefault("repeated header", []).append(record)
        elif RULE.fullmatch(record.text):
            skipped.setdefault("ruled line", []).append(record)
        elif (
            (used == 1 < layout.least - 1)
            or (len(record.cells) < layout.least and (after_gap or used == 1))
            or is_summary(record)
        ):
            held.append(record)
        else:
            for row in [*held, record]:
                if not _fits(row, layout):
                    raise InputError(
                        f"Line {row.line} has {counted(len(row.cells), 'cell')}, but the table has "
                        f"{counted(width, 'column')}. Add what is missing, or put quotes around any cell "
                        "that holds the separator."
                    )
                yield row.cells[:width] + [""] * (width - len(row.cells))
            held, after_gap, previous = [], False, record
    notes += [skip_note(kind, found) for kind, found in (skipped | {"footer line": held}).items() if found]


def _is_like(record: Record, others: list[Record]) -> bool:
    """Whether a row could be one more example: it has words where the others have, and no sum where they have codes."""
    rows = [row.cells for row in others if row.line != record.line and len(row.cells) == len(record.cells)]
    signs = []
    for cell, *cells in list(zip(record.cells, *rows, strict=True))[1:]:
        cell, values = cell.strip(), {each.strip() for each in cells}
        if not any(map(NUMBER.fullmatch, values)):
            signs.append(cell in values or bool(cell and not NUMBER.fullmatch(cell)))
        elif len(values) <= len(cells) / 2:
            signs.append(cell in values)
    return all(signs) if signs else record.cells[0].strip().lower() == "gain"  # As in "gain or loss".


def _fits(record: Record, layout: Layout) -> bool:
    cells, width = len(record.cells), len(layout.names)
    return cells == width or (cells >= layout.least and record.used <= layout.least)


def skip_note(kind: str, found: list[Record]) -> Note:
    lines = listed([str(record.line) for record in found])
    text = quoted(found[0].text.strip().rstrip(",;|\t"))
    where = f"line {lines}: {text}" if len(found) == 1 else f"lines {lines}, beginning {text}"
    return Note("skipped", f"{counted(len(found), kind)} ({where})")
