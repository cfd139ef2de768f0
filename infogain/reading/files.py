"""A file's bytes to a Table. The content decides how, never the file's name."""

import os
from typing import IO

from infogain.errors import InputError, Note, Option
from infogain.reading.arff import is_arff, read_arff
from infogain.reading.delimited import read_delimited
from infogain.reading.encodings import as_utf8, detect
from infogain.reading.limits import MOST_BYTES, check_size
from infogain.reading.table import Table
from infogain.reading.workbook import is_workbook, read_workbook
from infogain.words import quoted

Source = str | os.PathLike[str] | bytes | IO[bytes] | IO[str]


def read_table(
    source: Source, *, header: bool | None = None, sheet: str | None = None, encoding: str | None = None
) -> Table:
    """Read delimited text, ARFF or a workbook from a path, from bytes or from an open file.

    Whether there is a header, which sheet holds the table, and the encoding of text are worked out unless given.
    """
    if not isinstance(header, bool | None):  # In pandas, header=0 means the opposite of False.
        raise InputError("header must be True or False: whether the first row is names.")
    data = contents(source)
    check_size(len(data))
    if isinstance(data, str):
        data, encoding = data.encode(errors="replace"), "utf-8"
    if is_workbook(data):
        return read_workbook(data, header, sheet)
    if sheet is not None:
        raise InputError("The file is not a workbook, so it has no sheets to choose from.")
    used = encoding or detect(data)
    data = as_utf8(data, used)
    table = read_arff(data) if is_arff(data) else read_delimited(data, header)
    if not encoding and not used.lower().startswith("utf") and not data.isascii():
        table.notes.insert(0, Note("encoding", used, overrule=Option("encoding")))
    return table


def contents(source: Source) -> bytes | str:
    if isinstance(source, bytes):
        return source
    try:
        if isinstance(source, str | os.PathLike):
            with open(source, "rb") as file:
                return file.read(MOST_BYTES + 1)
        if hasattr(source, "read"):
            return source.read(MOST_BYTES + 1)
    except UnicodeError:
        raise InputError('The open file is not in the encoding that it was opened with. Open it with "rb".') from None
    except (OSError, ValueError) as error:
        name = quoted(os.fspath(source), most=200) if isinstance(source, str | os.PathLike) else "the input"
        raise InputError(f"Cannot read {name}: {getattr(error, 'strerror', None) or error}.") from None
    raise InputError(f"That {type(source).__name__} is not a file. Give a path, bytes or an open file.")
