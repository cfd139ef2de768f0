"""xlsx, xls and ods. A sheet is written out as CSV, so it follows the same rules as any text file."""

import csv
import io
import re
import zipfile
import zlib
from functools import partial

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from infogain.core.errors import InputError
from infogain.core.words import listed, plain, quoted
from infogain.reading.delimited import read_delimited
from infogain.reading.limits import MOST_SHEET_CELLS, check_size, check_width
from infogain.reading.table import Table

FILLED_CELL = re.compile(rb'c r="([A-Z]+)(\d+)"[^>]*(?<!/)>')


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_workbook(data: bytes, header: bool | None, sheet: str | None) -> Table:
    try:
        if data.startswith(b"PK"):
            _check_unpacked(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheet, rows = _pick_sheet(book, sheet, can_merge=b"opendocument" not in data[:200])
    except InputError:
        raise
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, OSError, EOFError, ValueError):
        raise InputError(
            "The file is not a workbook that can be opened: it is an archive, damaged, or locked with a "
            "password. Save the table as CSV or xlsx."
        ) from None
    text = io.StringIO()
    csv.writer(text).writerows([plain(cell) for cell in row] for row in rows)
    separator = "," if rows and len(rows[0]) > 1 else None  # One column may hold whole lines of text.
    del rows
    table = read_delimited(text.getvalue().encode(), header, separator)
    table.sheet, table.sheets = sheet, book.sheet_names
    if len(table.sheets) > 1:
        table.notes.insert(0, f"Read the sheet {quoted(sheet)}, one of {len(table.sheets)} in the workbook.")
    return table


def _pick_sheet(book: CalamineWorkbook, wanted: str | None, can_merge: bool) -> tuple[str, list[list]]:
    """The sheet asked for, or else the first with more than a cover note on it."""
    if wanted is not None and wanted not in book.sheet_names:
        known = listed([quoted(name) for name in book.sheet_names], most=20)
        raise InputError(f"There is no sheet {quoted(wanted)}. The sheets are {known}.")
    visible = [each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
    if not (names := [wanted] if wanted is not None else visible or book.sheet_names):
        raise InputError("The workbook is empty.")
    load = partial(book.get_sheet_by_name, load_merged_cells=can_merge)  # The library has none for ods.
    sheet = next((each for each in map(load, names) if each.width > 1 and each.height > 3), None)
    sheet = sheet or max(map(load, names), key=lambda each: each.width * each.height)
    check_width(sheet.width)
    rows, (down, across) = sheet.to_python(), sheet.start or (0, 0)
    for (top, left), (bottom, _) in (
        can_merge and sheet.merged_cell_ranges
    ) or []:  # A cell merged downwards holds for each row.
        if top >= down and 0 <= left - across < sheet.width:
            for row in rows[top - down + 1 : bottom - down + 1]:
                row[left - across] = rows[top - down][left - across]
    return sheet.name, rows


def _check_unpacked(data: bytes) -> None:
    """Refuse a small file that would fill the memory, before the parser sees it."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    check_size(sum(member.file_size for member in archive.infolist()), "Unpacked, the workbook")
    for name in archive.namelist():
        if "worksheets/" in name:
            width, height = _extent(archive.read(name))
            if width * height > MOST_SHEET_CELLS:
                raise InputError(
                    f"A sheet reaches to row {height:,} and column {width:,}, over the limit of "
                    f"{MOST_SHEET_CELLS:,} cells. Delete any stray cells far from the table."
                )


def _extent(xml: bytes) -> tuple[int, int]:
    columns, rows = {b"A"}, {b"1"}
    for cell in FILLED_CELL.finditer(xml):
        columns.add(cell[1])
        rows.add(cell[2])
    last = max(columns, key=lambda letters: (len(letters), letters))
    return sum((letter - 64) * 26**i for i, letter in enumerate(reversed(last))), max(map(int, rows))
