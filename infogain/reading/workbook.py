"""xlsx, xls and ods. A sheet is written out as CSV, so it follows the same rules as any text file."""

import io
import json
import subprocess
import sys
import threading
import zipfile
from pathlib import Path

from infogain.errors import InputError, Note, Option
from infogain.reading.delimited import read_delimited
from infogain.reading.limits import MOST_BYTES, check_size, check_width
from infogain.reading.table import Table
from infogain.words import listed, quoted

TURNS = threading.Semaphore(2)  # However many students upload at once, so many workbooks are open.
DAMAGED = (
    "The file is not a workbook that can be opened: it is an archive, damaged, or locked with a password. "
    "Save the table as CSV or xlsx."
)
TOO_LARGE = (
    "The workbook is too large once its cells are laid out. Delete any stray cell far from the table, or long text "
    "repeated in many cells, or save it as CSV."
)


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_workbook(data: bytes, header: bool | None, sheet: str | None) -> Table:
    line, _, text = _sheet_as_csv(data, sheet).partition(b"\n")
    facts = json.loads(line)
    if sheet is not None and sheet not in facts["sheets"]:
        known = listed([quoted(name) for name in facts["sheets"]], most=20)
        raise InputError(f"There is no sheet {quoted(sheet)}. The sheets are {known}.")
    if not facts["width"]:
        raise InputError(f"The sheet {quoted(facts['sheet'])} is empty.")
    check_width(facts["width"])
    table = read_delimited(text, header, "," if facts["width"] > 1 else None)  # One column may hold whole lines.
    table.sheet, table.sheets = facts["sheet"], facts["sheets"]
    if facts["strays"]:
        table.notes.insert(0, Note("stray cells", listed([quoted(cell) for cell in facts["strays"]])))
    if len(table.sheets) > 1:
        detail = f"{quoted(table.sheet)}, one of {len(table.sheets)}"
        table.notes.insert(0, Note("sheet", detail, overrule=Option("sheet")))
    return table


def _sheet_as_csv(data: bytes, sheet: str | None) -> bytes:
    """The process may use memory and time in proportion to the workbook's unpacked size."""
    is_zip = data.startswith(b"PK")
    size = _unpacked_size(data) if is_zip else len(data)
    memory = 2**28 + size * (12 if is_zip else 40)
    job = {"memory": memory, "seconds": 3 + size // 2**20, "most_bytes": MOST_BYTES, "sheet": sheet}
    # -P keeps this folder off the path, where numbers.py would hide the standard library's.
    command = [sys.executable, "-P", str(Path(__file__).with_name("sheet_process.py")), json.dumps(job)]
    with TURNS:
        done = subprocess.run(command, input=data, capture_output=True)
    if done.returncode:
        raise InputError(TOO_LARGE if done.returncode < 0 or b"MemoryError" in done.stderr else DAMAGED)
    return done.stdout


def _unpacked_size(data: bytes) -> int:
    try:
        size = sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist())
    except zipfile.BadZipFile, NotImplementedError, ValueError:
        raise InputError(DAMAGED) from None
    check_size(size, "Unpacked, the workbook")
    return size
