"""The rows of a table as delimited text, parsed by pyarrow. It is kept, since a number forgets how it was written."""

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import pyarrow as pa
import pyarrow.csv

from infogain.reading.spellings import MISSING_WORDS, USUAL_GAPS

KEPT_SEPARATORS = "\t;|,"  # A tidied text has commas in place of any other.


@dataclass(frozen=True)
class Body:
    text: bytes | memoryview
    width: int
    separator: str = ","
    is_multiline: bool = False  # Whether a cell may hold a line break.

    @classmethod
    def of(cls, rows: Iterable[Sequence[str] | memoryview], width: int, separator: str = ",") -> Body:
        """Of rows, and of stretches of text that have the separator already."""
        separator = separator if separator in KEPT_SEPARATORS else ","
        text = io.TextIOWrapper(file := io.BytesIO(), encoding="utf-8", newline="")
        writer = csv.writer(text, delimiter=separator)
        for row in rows:
            if isinstance(row, memoryview):
                text.flush()
                file.write(row)
            else:
                writer.writerow(row)
        return cls(text.detach().getvalue(), width, separator, is_multiline=True)

    def typed(self, as_text: Iterable[int] = ()) -> pa.Table | None:
        """The columns, as numbers where every cell is a plain one or missing. None if some line does not fit."""
        converting = pyarrow.csv.ConvertOptions(
            column_types={str(i): pa.string() for i in as_text},
            null_values=[*USUAL_GAPS, *MISSING_WORDS],
            true_values=[],
            false_values=[],
            auto_dict_encode=True,
            auto_dict_max_cardinality=1000,
            check_utf8=False,
        )
        try:
            return pyarrow.csv.read_csv(*self._source(), converting)
        except pa.ArrowInvalid:
            return None

    def written(self, positions: Iterable[int], rows: int) -> list[pa.ChunkedArray]:
        """The cells of some columns as they were written: at least so many rows from the top."""
        types = {str(i): pa.string() for i in positions}
        converting = pyarrow.csv.ConvertOptions(column_types=types, include_columns=list(types), check_utf8=False)
        batches = []
        for batch in pyarrow.csv.open_csv(*self._source(), converting):
            batches.append(batch)
            if (rows := rows - len(batch)) <= 0:
                break
        return pa.Table.from_batches(batches).columns

    def _source(self) -> tuple[Any, ...]:
        # A block must hold the longest line. Beyond that, a few blocks keep both cores busy.
        quarter = min(len(self.text) // 4, max(2**22, self.width * 2**12))
        block_size = 2**23 if self.is_multiline else max(2**18, self.width * 2**6, quarter)
        return (
            pa.py_buffer(self.text),
            pyarrow.csv.ReadOptions(column_names=[str(i) for i in range(self.width)], block_size=block_size),
            pyarrow.csv.ParseOptions(delimiter=self.separator, newlines_in_values=self.is_multiline),
        )
