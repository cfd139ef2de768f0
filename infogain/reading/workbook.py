"""xlsx, xls and ods. A sheet is written out as CSV, so it follows the same rules as any text file."""

import csv
import io
import re
import zipfile
import zlib
from functools import partial

from python_calamine import CalamineError, CalamineWorkbook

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
        sheet, rows = _pick_sheet(book, sheet)
    except InputError:
        raise
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, OSError, EOFError, ValueError):
        raise InputError(
            "The file is not a workbook that can be opened: it is an archive, damaged, or locked with a "
            "password. Save the table as CSV or xlsx."
        ) from None
    text = io.StringIO()
    csv.writer(text).writerows([plain(cell) for cell in row] for row in rows)
    del rows
    table = read_delimited(text.getvalue().encode(), header, from_sheet=True)
    table.sheet, table.sheets = sheet, book.sheet_names
    if len(table.sheets) > 1:
        table.notes.insert(0, f"Read the sheet {quoted(sheet)}, one of {len(table.sheets)} in the workbook.")
    return table


def _pick_sheet(book: CalamineWorkbook, wanted: str | None) -> tuple[str, list[list]]:
    """The sheet asked for, or else the first with more than a cover note on it."""
    if wanted is not None and wanted not in book.sheet_names:
        known = listed([quoted(name) for name in book.sheet_names], most=20)
        raise InputError(f"There is no sheet {quoted(wanted)}. The sheets are {known}.")
    names = book.sheet_names if wanted is None else [wanted]
    if not names:
        raise InputError("The workbook is empty.")
    load = partial(book.get_sheet_by_name, load_merged_cells=False)
    sheets = map(load, names)
    sheet = next((s for s in sheets if min(s.width, s.height) > 1), None) or load(names[0])
    check_width(sheet.width)
    return sheet.name, sheet.to_python()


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
