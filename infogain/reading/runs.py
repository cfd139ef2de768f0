"""Long runs of lines that are plainly rows. They go to the parser as they are, and only the rest is tidied."""

import csv
import re
from collections.abc import Iterator
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from infogain.core.fast.batches import run_all, slices
from infogain.reading.body import KEPT_SEPARATORS
from infogain.reading.dialect import Record, lines_of, records
from infogain.reading.layout import Layout
from infogain.reading.rows import SUMMARY

SHORTEST_RUN = 16
BLANK = r'\s\v\x1c-\x1f\x85\pZ"'  # A quote, and all that Python strips from a cell.


def records_and_runs(data: bytes, separator: str, layout: Layout) -> Iterator[Record | memoryview]:
    """The body's records, with text in place of the middle of each run. Its two ends are the context of other lines."""
    runs = _runs(data, separator, layout) if separator in KEPT_SEPARATORS and len(layout.names) > 1 else {}
    line, offset = 1, 0
    while True:
        for record in records(lines_of(data, offset), separator, first=line):
            if record.line < layout.body[0].line:
                continue
            yield record
            if record.line in runs:  # One that begins inside a quoted cell is never met.
                start, offset, line = runs[record.line]
                yield memoryview(data)[start:offset]
                break
        else:
            return


def _runs(data: bytes, separator: str, layout: Layout) -> dict[int, tuple[int, int, int]]:
    """By the number of a run's first line: the offsets of its second line and of its last, and the last's number."""
    text = np.frombuffer(data, np.uint8)
    is_end = text == ord("\n")
    if b"\r" in data:
        is_end[:-1] |= (text[:-1] == ord("\r")) & ~is_end[1:]
    # Lines of under four bytes are mostly empty, and their offsets would take many times the file's memory.
    if not SHORTEST_RUN < np.count_nonzero(is_end) <= len(data) / 4:
        return {}
    starts = np.append(0, is_end.nonzero()[0] + 1)
    is_plain = _are_plain(data, starts, separator, layout)
    is_plain[: layout.body[0].line - 1] = False
    spans = np.diff(is_plain, prepend=False, append=False).nonzero()[0].reshape(-1, 2)
    spans = spans[spans[:, 1] - spans[:, 0] >= SHORTEST_RUN]
    return {first + 1: (int(starts[first + 1]), int(starts[end - 1]), end) for first, end in spans.tolist()}


def _are_plain(data: bytes, starts: np.ndarray, separator: str, layout: Layout) -> np.ndarray:
    """Which lines have a full row of cells that Python and pyarrow read alike, and no sign of being anything else."""
    cell = rf'(?:[^ "{separator}\r\n][^"{separator}\r\n]*|"(?:[^"\r\n]|"")*"|)'
    row = "^" + f"[{separator}]".join([cell] * len(layout.names)) + r"\r?\n?$"
    header = re.escape(layout.header.text.strip()[:60]) if layout.header else "#"
    marked = rf"[{BLANK}]*(?:#|%|//|{header}|(?i:{SUMMARY})[{BLANK}]*[{separator}])"
    nearly_empty = rf"{cell}[{BLANK}{separator}|:+=-]*$"
    lines = pa.LargeStringArray.from_buffers(len(starts) - 1, pa.py_buffer(starts), pa.py_buffer(data))

    def judge(part: slice) -> np.ndarray:
        is_odd = pc.match_substring_regex(lines[part], f"^(?:{marked}|{nearly_empty})")
        return pc.and_not(pc.match_substring_regex(lines[part].view(pa.large_binary()), row), is_odd).to_numpy(False)

    verdicts = run_all([partial(judge, part) for part in slices(len(lines), 1)], len(data))
    return np.concatenate(verdicts) & (np.diff(starts) < csv.field_size_limit())
