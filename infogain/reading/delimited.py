"""UTF-8 text to a Table. The first lines decide how to read it, and pyarrow does the parsing."""

import csv
import re
from itertools import islice

import pyarrow as pa
import pyarrow.compute as pc

from infogain.errors import InputError, Note, Option
from infogain.reading import orange
from infogain.reading.body import Body
from infogain.reading.dialect import find_separator, head_of, lines_of, records
from infogain.reading.layout import RULE, Layout, find_layout
from infogain.reading.numbers import decimal_mark
from infogain.reading.rows import SUMMARY, skip_note, table_rows
from infogain.reading.runs import records_and_runs
from infogain.reading.table import Table, is_blank

# Cells that pyarrow would misread as numbers: 1.200 for twelve hundred, hexadecimal, a long serial.
RISKY_NUMBER = re.compile(r"(?m)^[ \t]*+-?(?:[1-9]\d{0,2}\.\d{3}|0[xX]\w++|\d{16,}+)[ \t]*+$")
LONG_FRACTION = re.compile(r"\.\d{4}|\b0\.|\d{4}\.|\.\d\d?\b")


def read_delimited(data: bytes, header: bool | None, separator: str | None = None) -> Table:
    """A known separator means that the text is a sheet of our own writing."""
    data, is_sheet = _without_empty_end(data), bool(separator)
    lines = head_of(data)
    if "".join(lines).lstrip().startswith(("<!", "<?xml", "<html", '{"', '[{"', "{\\rtf", "%PDF", "{\n", "[\n")):
        raise InputError("The file is a web page, a document or JSON, not a table. Save the table as CSV.")
    separator = separator or (find_separator(lines) if lines else ",")
    if any('"' in line or len(line) > csv.field_size_limit() for line in lines):
        list(islice(records(lines_of(data), separator), len(lines)))  # Refuse an open quote before it misleads.
    head = [record for record in records(lines, separator, complete=False) if not re.match('(?i)"?sep=', record.text)]
    if not any(record.used for record in head):
        raise InputError("The file is empty. It needs a row for each example and a column for each attribute.")
    if declared := orange.declarations(head, separator) if header is not False else []:
        head, header = [head[0], *head[3:]], True
    layout = find_layout(head, header)
    notes = [skip_note("title line", layout.titles)] if layout.titles else []
    if not layout.header:
        notes.append(Note("no header", overrule=Option("header", True)))
    if layout.is_doubtful:
        notes.append(Note("doubtful header", overrule=Option("header", False)))
    if not layout.body:
        raise InputError("The table has a header but no rows under it.")

    start = layout.body[0].line
    columns = ["\n".join(cells) for cells in zip(*_full_rows(layout), strict=True)]
    as_text = [i for i, cells in enumerate(columns) if _is_risky(cells)]
    rest = memoryview(data)[sum(len(line.encode()) for line in lines[: start - 1]) :]
    body = Body(rest, len(layout.names), separator)
    parsed = body.typed(as_text) if separator not in " ，" else None
    if parsed is None or _has_other_lines(parsed, layout) or _has_long_records(parsed, data, start):
        rows = table_rows(records_and_runs(data, separator, layout), layout, notes)
        body = Body.of(rows, len(layout.names), separator)
        if (parsed := body.typed(as_text)) is None:
            raise InputError("The table has no rows, only a header and comments.")
    mark = "." if is_sheet else decimal_mark("\n".join(columns), separator)
    names, declared = (layout.names, declared) if declared else orange.prefixed(layout.names)
    return Table(names, parsed.columns, notes, declared, body, bool(layout.header), mark)


def _without_empty_end(data: bytes) -> bytes:
    """Spreadsheets leave empty rows at the end, and those alone should not cost a large file the tidying."""
    tail = data[-(2**16) :]
    filled = len(tail.rstrip(b",;|\t \r\n\x1a"))
    end = re.match(rb"[^\r\n]*(?:\r\n?|\n)?", tail[filled:])
    return data[: len(data) - len(tail) + filled + end.end()] if end else data


def _full_rows(layout: Layout) -> list[list[str]]:
    return [row.cells for row in layout.body if len(row.cells) == len(layout.names)]


def _is_risky(cells: str) -> bool:
    return not LONG_FRACTION.search(cells) and bool(RISKY_NUMBER.search(cells))


def _has_other_lines(parsed: pa.Table, layout: Layout) -> bool:
    """Whether some line with the right number of cells may still be no row: a comment, an empty row."""
    first = parsed.column(0)
    if RULE.fullmatch(layout.body[0].text):
        return True
    if pa.types.is_dictionary(first.type):
        first = pa.chunked_array([chunk.dictionary for chunk in first.chunks])
    if pa.types.is_string(first.type):
        name = re.escape(layout.header.cells[0]) if layout.header else "#"
        if pc.any(pc.match_substring_regex(first, rf"^ *(#|%|//|{name}$|(?i:{SUMMARY}) *$)")).as_py():
            return True
    blank = None
    for i in range(parsed.num_columns - 1, 0, -1):
        here = is_blank(parsed.column(i))
        blank = here if blank is None else pc.and_(blank, here)
        if not pc.any(blank).as_py():
            return False
    return True


def _has_long_records(parsed: pa.Table, data: bytes, start: int) -> bool:
    """Whether a quote may have carried a record past the end of its line."""
    if b'"' not in data:
        return False
    ends = max(data.count(b"\n"), data.count(b"\r")) + (not data.endswith((b"\n", b"\r")))
    return parsed.num_rows != ends - (start - 1)
