"""Text to records: which separator parts the cells, and where each record lies."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from infogain.errors import InputError
from infogain.reading.limits import check_width

SEPARATORS = "\t;|,， "  # On equal evidence the earlier wins: commas and spaces also occur inside cells.
COMMENT = re.compile(r'(?i)[ "]*(?:#(?!n/a|[\w/]+[!?])|%|//)')  # But #N/A and #REF! are cells.
HEAD_LINES, HEAD_SIZE, LONGEST_LINE = 60, 2**15, 2**22


class Record(NamedTuple):
    line: int  # Where it begins, counted from 1.
    cells: list[str]
    text: str

    @property
    def used(self) -> int:
        """How many cells there are up to the last filled one."""
        return next((n for n in range(len(self.cells), 0, -1) if self.cells[n - 1].strip()), 0)

    @property
    def filled(self) -> int:
        return sum(map(bool, map(str.strip, self.cells)))

    @property
    def is_marked(self) -> bool:
        """Whether it begins as a comment does."""
        return bool(COMMENT.match(self.text))


def lines_of(data: bytes, start: int = 0) -> Iterator[str]:
    (file := io.BytesIO(data)).seek(start)
    text = io.TextIOWrapper(file, encoding="utf-8", newline="")
    while line := text.readline(LONGEST_LINE):
        if len(line) == LONGEST_LINE:
            check_width(max(map(line.count, SEPARATORS[:-1])))
            raise InputError("A line is over 4 MB long, so this does not look like a table.")
        yield line


def head_of(data: bytes) -> list[str]:
    """The first lines: enough to judge by, after any amount of comment."""
    head, count, size = [], 0, 0
    for line in islice(lines_of(data), 5_000):
        head.append(line)
        if line.strip(SEPARATORS + "\r\n") and not COMMENT.match(line):
            count, size = count + 1, size + len(line)
        if count >= HEAD_LINES or (count >= 8 and size > HEAD_SIZE):
            break
    return head


def find_separator(head: list[str]) -> str:
    """The separator that gives the most lines the same number of cells."""
    if hint := re.fullmatch(r'"?sep=([\t -~])"?[\s,;]*', head[0], re.IGNORECASE):
        return hint[1]
    lines = [line for line in head if line.strip()]
    lines = [line for line in lines if not COMMENT.match(line)] or lines
    text = "".join(lines)

    def evenness(separator: str) -> float:
        widths = [len(record.cells) for record in records(lines, separator, complete=False)]
        even = max(Counter(width for width in widths if width > 1).values(), default=0) / len(widths)
        return even if separator != " " else 0.4 * (even >= 0.75)  # Spaces only if nothing else will do.

    candidates = [separator for separator in SEPARATORS if separator in text]
    if len(candidates) < 2 and candidates != [" "]:
        return (candidates or [","])[0]
    scores = {separator: evenness(separator) for separator in candidates}
    return max(scores, key=scores.__getitem__) if any(scores.values()) else ","


def records(lines: Iterable[str], separator: str, complete: bool = True, first: int = 1) -> Iterator[Record]:
    """Each record with its line number. Lines that are not the complete text are never refused."""
    pending: list[str] = []

    def remembered() -> Iterator[str]:
        for line in lines:
            pending.append(line)
            # A quote in a comment must not open a cell.
            is_comment = len(pending) == 1 and line[0] != '"' and COMMENT.match(line) and line.count('"') % 2
            yield line.replace('"', "") if is_comment else line

    number = first
    try:
        for cells in _reader(remembered(), separator):
            if len(pending) > 1 and complete and _swallows_rows(pending, separator, len(cells)):
                raise csv.Error
            yield Record(number, _unwrapped(cells, separator), "".join(pending))
            number += len(pending)
            pending.clear()
    except csv.Error:
        if not complete:
            yield Record(number, [""], "".join(pending))
            return
        raise InputError(
            f"A quote opens in line {number} and does not close where its cell ends. Close or remove it."
            if '"' in pending[0]
            else f"A cell in line {number} is over {csv.field_size_limit():,} characters long. Shorten it."
        ) from None


def _reader(lines: Iterable[str], separator: str, strict: bool = False) -> Iterator[list[str]]:
    if separator == " ":
        lines = (line.strip().replace("\t", " ") for line in lines)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _unwrapped(cells: list[str], separator: str) -> list[str]:
    """A spreadsheet that had a whole line in one cell saves it in one pair of quotes."""
    if len(cells) == 1 and separator != " " and separator in cells[0] and not re.search("[\r\n]", cells[0]):
        return next(_reader(cells, separator))
    return cells


def _swallows_rows(lines: list[str], separator: str, width: int) -> bool:
    """Whether a cell of several lines is really whole rows, caught between stray quotes."""
    next(_reader(lines, separator, strict=True))
    return width > 1 and width + len(lines) > 4 and all(line.count(separator) == width - 1 for line in lines)
