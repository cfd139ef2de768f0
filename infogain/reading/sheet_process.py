"""A process of its own that writes one sheet of a workbook as CSV.

A workbook of under a kilobyte can ask for gigabytes, and the library aborts when it cannot have them. Here it has
a cap, and takes only this process with it. The workbook comes on standard input. Standard output gets a line of
JSON and then the CSV. Nothing of the package is imported, so that it starts in a few hundredths of a second.
"""

import csv
import io
import json
import re
import sys
import zipfile
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, pairwise
from xml.etree import ElementTree

from python_calamine import CalamineSheet, CalamineWorkbook, SheetVisibleEnum

Merge = tuple[tuple[int, int], tuple[int, int]]  # The row and the column of its first cell, and of its last.
ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
FAR = 20  # A cell is a stray if it is alone in its row or column, beyond so many empty ones.
MOST_STRAYS = 10
XLSX_CELL = re.compile(rb'c r="([A-Z]{1,3})(\d{1,7})"[^<>]*+(?<!/)>')
XLSX_PLACES = re.compile(rb'(?:c r|mergeCell ref)="[A-Z\d:]++"')
ODS_EMPTY_ROWS = re.compile(rb'(number-rows-repeated=")\d{3,}+("[^<>]*+>(?:\s|<[^<>]*+(?<=/)>)*+</table:table-row>)')


def limit_resources(memory: int, seconds: int) -> None:
    if sys.platform == "linux":
        import resource

        # With no core file, or an abort would leave the user's table on the disk.
        for kind, most in ((resource.RLIMIT_AS, memory), (resource.RLIMIT_CPU, seconds), (resource.RLIMIT_CORE, 0)):
            allowed = resource.getrlimit(kind)[1]
            resource.setrlimit(kind, (most if allowed < 0 else min(most, allowed),) * 2)


def drawn_together(data: bytes) -> bytes:
    """The workbook with its widest gaps narrowed. The library loads a whole rectangle, empty cells and all."""
    archive, packed = zipfile.ZipFile(io.BytesIO(data)), io.BytesIO()
    narrowed = {}
    for name in archive.namelist():
        if name == "content.xml" or re.search(r"worksheets/[^/]+\.xml$", name):
            xml = archive.read(name)
            new = ODS_EMPTY_ROWS.sub(rb"\g<1>100\2", xml) if name == "content.xml" else _narrowed(xml)
            if new != xml:
                narrowed[name] = new
    if not narrowed:
        return data
    with zipfile.ZipFile(packed, "w") as copy:
        for name in archive.namelist():
            copy.writestr(name, narrowed.get(name) or archive.read(name))
    return packed.getvalue()


def _narrowed(xml: bytes) -> bytes:
    letters, digits = set[bytes](), set[bytes]()
    for cell in XLSX_CELL.finditer(xml):
        letters.add(cell[1])
        digits.add(cell[2])
    columns, rows = sorted(map(_number, letters)), sorted(map(int, digits))
    if not rows or columns[-1] * rows[-1] < max(10**6, 2 * len(columns) * len(rows)):
        return xml
    column_of, row_of = _mover(columns), _mover(rows)

    def moved(place: re.Match[bytes]) -> bytes:
        return _letters(column_of(_number(place[1]))) + b"%d" % row_of(int(place[2]))

    return XLSX_PLACES.sub(lambda found: re.sub(rb"\b([A-Z]{1,3})(\d+)", moved, found[0]), xml)


def _mover(used: list[int]) -> Callable[[int], int]:
    """Where a row or a column goes, once no gap between those in use is much wider than FAR."""
    new = list(accumulate((min(b - a, FAR + 2) for a, b in pairwise([0, *used])), initial=0))
    return lambda place: new[i := bisect_right(used, place)] + min(place - (used[i - 1] if i else 0), FAR + 1)


def _number(letters: bytes) -> int:
    return sum((letter - 64) * 26**i for i, letter in enumerate(reversed(letters)))


def _letters(number: int) -> bytes:
    return _letters((number - 1) // 26) + bytes([65 + (number - 1) % 26]) if number else b""


def ods_merges(data: bytes, sheet: str) -> Iterator[Merge]:
    """The cells that are merged downwards, which the library reports for xlsx and xls only."""
    xml = zipfile.ZipFile(io.BytesIO(data)).read("content.xml")
    if not re.search(rb'number-rows-spanned="(?!1")', xml):
        return
    table = next(each for each in ElementTree.fromstring(xml).iter(ODS + "table") if each.get(ODS + "name") == sheet)
    row = 0
    for line in table.iter(ODS + "table-row"):
        column = 0
        for cell in line:
            yield (row, column), (row + int(cell.get(ODS + "number-rows-spanned", 1)) - 1, column)
            column += int(cell.get(ODS + "number-columns-repeated", 1))
        row += int(line.get(ODS + "number-rows-repeated", 1))


def pick_sheet(book: CalamineWorkbook, wanted: str | None, ods: bytes) -> tuple[str, list[list[str]], list[str]]:
    """The sheet asked for, or else the first with more than a cover note on it: its name, rows and strays."""
    visible = [each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
    largest: tuple[str, list[list[str]], list[str]] = "", [], []
    for name in [wanted] if wanted is not None else visible or book.sheet_names:
        sheet = book.get_sheet_by_name(name, load_merged_cells=not ods)
        rows, strays = _cells(sheet, ods_merges(ods, name) if ods else sheet.merged_cell_ranges or [])
        filled = [len(row) - row.count("") for row in rows[:100]]
        if sum(n > 2 for n in filled) > 3 or sum(n > 1 for n in filled) > 7:
            return name, rows, strays
        if not largest[0] or sum(map(len, rows)) > sum(map(len, largest[1])):
            largest = name, rows, strays
    return largest


def _cells(sheet: CalamineSheet, merges: Iterable[Merge]) -> tuple[list[list[str]], list[str]]:
    """The sheet's text, from its first row and column that are in use, and the stray cells that were left out."""
    if not sheet.start:
        return [], []
    (top, left), blank = sheet.start, [""] * sheet.width
    rows = {i: [*map(_text, row)] for i, row in enumerate(sheet.iter_rows()) if row != blank}
    for (first, column), (last, _) in merges:
        if first in rows and 0 <= column - left < sheet.width:  # A cell merged downwards holds for each row.
            for i in range(first + 1, min(last + 1, top + sheet.height)):
                if rows.setdefault(i, blank.copy())[column - left]:  # pandas writes spans that are too long.
                    break
                rows[i][column - left] = rows[first][column - left]
    height = _end(Counter({i: len(row) - row.count("") for i, row in rows.items()}))
    width = _end(Counter({j: len(cells) - cells.count("") for j, cells in enumerate(zip(*rows.values(), strict=True))}))
    strays = [cell for i, row in rows.items() for cell in row[width if i < height else 0 :] if cell]
    del blank[width:]
    return [rows[i][:width] if i in rows else blank for i in range(top, height)], strays


def _end(filled: Counter[int]) -> int:
    """Where the table ends along its rows or its columns, given how many cells each one fills."""
    used = sorted(+filled)[-MOST_STRAYS - 1 :]
    end = max(used, default=-1)
    for before, place in reversed(list(pairwise(used))):
        if filled[place] > 1:
            break
        end = before if place - before > FAR else end
    return end + 1


def _text(cell: object) -> str:
    return repr(cell + 0.0).removesuffix(".0") if isinstance(cell, float) else str(cell)


def main(memory: int, seconds: int, most_bytes: int, sheet: str | None) -> None:
    limit_resources(memory, seconds)
    data = sys.stdin.buffer.read()
    is_ods, data = b"opendocument" in data[:200], drawn_together(data) if data.startswith(b"PK") else data
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    name, rows, strays = "", list[list[str]](), list[str]()
    if sheet is None or sheet in book.sheet_names:
        name, rows, strays = pick_sheet(book, sheet, data if is_ods else b"")
    if sum(len(row) + sum(map(len, row)) for row in rows) > most_bytes:
        raise MemoryError
    facts = {"sheet": name, "sheets": book.sheet_names, "strays": strays, "width": len(rows[0]) if rows else 0}
    with open(sys.stdout.fileno(), "w", encoding="utf-8", errors="replace", newline="") as out:
        out.write(json.dumps(facts) + "\n")
        csv.writer(out).writerows(rows)


if __name__ == "__main__":
    main(**json.loads(sys.argv[1]))
