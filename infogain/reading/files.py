"""A file's bytes to a Table. The content decides how, never the file's name."""

import codecs
import os
from typing import BinaryIO

import charset_normalizer

from infogain.core.errors import InputError
from infogain.reading.delimited import read_delimited
from infogain.reading.limits import MOST_BYTES, check_size
from infogain.reading.table import Table
from infogain.reading.workbook import is_workbook, read_workbook

ENCODINGS = ["utf_8", "utf_16", "cp1252", "gb18030", "cp1251", "cp932"]


def read_table(
    source: str | os.PathLike[str] | bytes | BinaryIO, *, header: bool | None = None, sheet: str | None = None
) -> Table:
    """Read delimited text or a workbook from a path, from bytes or from a binary file.

    Whether there is a header, and which sheet holds the table, are worked out unless given.
    """
    data = _bytes_of(source)
    check_size(len(data))
    if is_workbook(data):
        return read_workbook(data, header, sheet)
    if sheet is not None:
        raise InputError("The file is not a workbook, so it has no sheets to choose from.")
    # The library ranks by likeness to prose, and so puts "€5" or "°C" in valid UTF-8 below its mojibake.
    matches = charset_normalizer.from_bytes(data, threshold=99, cp_isolation=ENCODINGS, preemptive_behaviour=False)
    encoding = next((match.encoding for match in sorted(matches, key=lambda m: m.encoding != "utf_8")), None)
    del matches
    if encoding:
        data = data.removeprefix(codecs.BOM_UTF8) if encoding == "utf_8" else data.decode(encoding).encode()
    if not encoding or b"\0" in data:
        raise InputError(
            "The file is not a workbook, and it holds bytes that text never does (such as NUL). "
            "Save the table as CSV UTF-8 or xlsx."
        )
    table = read_delimited(data, header)
    if not encoding.startswith("utf"):
        table.notes.insert(0, f"Read the text as {encoding}. If it looks garbled, save the file as CSV UTF-8.")
    return table


def _bytes_of(source: str | os.PathLike[str] | bytes | BinaryIO) -> bytes:
    if isinstance(source, bytes):
        return source
    if not isinstance(source, str | os.PathLike):
        return source.read(MOST_BYTES + 1)
    try:
        with open(source, "rb") as file:
            return _bytes_of(file)
    except OSError as error:
        raise InputError(f"Cannot read {os.fspath(source)}: {error.strerror}.") from None
