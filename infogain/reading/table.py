"""Named columns of raw cells, each encoded when it is first needed and then kept."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from infogain.core.columns import Column
from infogain.core.fast.batches import run_all, slices
from infogain.errors import InputError, Note, Option
from infogain.reading.body import Body
from infogain.reading.cells import Reading, encode, missing_notes
from infogain.reading.layout import column_names
from infogain.words import is_whole, listed, plain, quoted

LONG_COLUMN = 2**15  # Shorter ones are encoded by one thread, and more of them at a time.
NOTED_ROWS = 5_000  # In a column of plain numbers, the words for a missing cell are looked for this far.


@dataclass(frozen=True)
class Declared:
    """What the source says of a column."""

    reading: Reading = field(default_factory=Reading)
    role: str = ""  # "class" for the label; "weight"; "meta" or "ignore" for a column not to be learnt from.


class Table:
    def __init__(
        self,
        header: list[str],
        arrays: list[pa.ChunkedArray],
        notes: list[Note],
        declared: Sequence[Declared] = (),
        body: Body | None = None,
        has_header: bool = True,
        decimal_mark: str | None = None,
    ) -> None:
        names, repeated = column_names(header)
        columns = list(zip(names, header, arrays, strict=True))
        self.cells = {name: cells for name, given, cells in columns if given or not _is_empty(cells)}
        self.positions = {name: i for i, name in enumerate(names)}
        self.unnamed = {name for name, given, _ in columns if has_header and not given}
        self.declared = dict.fromkeys(names, Declared()) | dict(zip(names, declared, strict=False))
        self.notes = notes + [Note("repeated name", column=name) for name in repeated]
        self.body, self.has_header, self.decimal_mark = body, has_header, decimal_mark
        self.sheet: str | None = None
        self.sheets: list[str] = []
        self._rows = len(arrays[0]) if arrays else 0
        self._encoded: dict[str, tuple[Reading, Column]] = {}

    @property
    def names(self) -> list[str]:
        return list(self.cells)

    def __len__(self) -> int:
        return self._rows

    @property
    def size(self) -> int:
        """The bytes that it holds, before any column is encoded."""
        return sum(cells.nbytes for cells in self.cells.values()) + (len(self.body.text) if self.body else 0)

    def find(self, wanted: object) -> str:
        """The column that a user means, whatever its letter case."""
        if hasattr(wanted, "__len__") and not isinstance(wanted, str | tuple):
            raise InputError(f"Give a column's name, not a {type(wanted).__name__}.")
        if (name := str(wanted).strip()) in self.cells:
            return name
        alike = [each for each in self.cells if each.casefold() == name.casefold()]
        if len(alike) != 1:
            names = listed([quoted(each) for each in self.cells], most=40)
            raise InputError(f"There is no column {quoted(name)}. The columns are {names}.")
        return alike[0]

    def column(self, name: str, reading: Reading) -> Column:
        return self.columns({name: reading})[0]

    def columns(self, readings: Mapping[str, Reading]) -> list[Column]:
        """The named columns. What a reading leaves unsaid, the source may have declared."""
        # Another thread may store a column under another reading at any time, so this call keeps its own.
        found, waiting = dict[str, Column](), defaultdict[tuple[Reading, Reading], list[str]](list)
        for name, reading in readings.items():
            if (kept := self._encoded.get(name)) and kept[0] == reading:
                found[name] = kept[1]
            else:
                waiting[reading, self.declared[name].reading].append(name)
        for (reading, declared), names in waiting.items():
            for column in self._encode(names, reading.over(declared).over(Reading(decimal_mark=self.decimal_mark))):
                found[column.name], self._encoded[column.name] = column, (reading, column)
        return [found[name] for name in readings]

    def _encode(self, names: list[str], reading: Reading) -> list[Column]:
        # The parser made numbers of 3.10 and of NA alike, so where the spelling matters the text is read again.
        typed = [name for name in names if self.body and not _is_text(self.cells[name].type)]
        gapped = [name for name in typed if self.cells[name].null_count]
        again = typed if reading.kind == "category" else gapped if reading.not_missing else []
        cells = self.cells | self._written(again, len(self))

        def encode_part(part: slice) -> list[Column]:
            return encode(names[part], [cells[name] for name in names[part]], reading)

        is_long = len(self) >= LONG_COLUMN
        jobs = [partial(encode_part, part) for part in slices(len(names), len(self) // (1 if is_long else 4))]
        columns = {each.name: each for batch in run_all(jobs, len(names) * len(self), is_long) for each in batch}
        for name, text in self._written([] if again else gapped, NOTED_ROWS).items():
            words = text.filter(self.cells[name][: len(text)].is_null()).unique().to_pylist()
            columns[name] = replace(columns[name], notes=(*missing_notes(columns[name], words), *columns[name].notes))
        few = [name for name in typed if name not in again and _may_be_versions(columns[name])]
        for name, text in self._written(few, NOTED_ROWS).items():
            columns[name] = replace(columns[name], notes=(*_merged_notes(name, text), *columns[name].notes))
        return list(columns.values())

    def _written(self, names: list[str], rows: int) -> dict[str, pa.ChunkedArray]:
        if not (self.body and names):
            return {name: self.cells[name] for name in names}
        return dict(zip(names, self.body.written([self.positions[name] for name in names], rows), strict=True))

    def sample(self, names: list[str], rows: int) -> Table:
        """Some columns at so many rows, from all over the table."""
        picked = np.sort(np.random.default_rng(0).choice(len(self), min(rows, len(self)), replace=False))
        cells = [_taken(self.cells[name], picked) for name in names]
        return Table(names, cells, [], [self.declared[name] for name in names], decimal_mark=self.decimal_mark)

    def first_rows(self, rows: int, names: list[str]) -> list[list[str]]:
        """The cells as they were written."""
        columns = (cells[:rows].to_pylist() for cells in self._written(names, rows).values())
        return [["" if cell is None else plain(cell) for cell in row] for row in zip(*columns, strict=True)]

    def __repr__(self) -> str:
        return f"<Table of {len(self)} rows: {listed(self.names)}>"


def _may_be_versions(column: Column) -> bool:
    return len(column.values) <= 20 and column.values.dtype.kind == "f" and not is_whole(column.values)


def _merged_notes(name: str, text: pa.ChunkedArray) -> list[Note]:
    """3.1 and 3.10 are one number, but two versions."""
    words = {word.strip() for word in text.unique().to_pylist()}
    twins = sorted(f"{word} and {word}0" for word in words if "." in word and f"{word}0" in words)
    return [Note("one number", twins[0], name, Option("categorical", name))] if twins else []


def _taken(cells: pa.ChunkedArray, rows: np.ndarray) -> pa.ChunkedArray:
    """A chunk at a time, since pyarrow's own take would first join them all."""
    ends = np.cumsum([len(chunk) for chunk in cells.chunks])
    parts = zip(cells.chunks, ends, np.split(rows, rows.searchsorted(ends[:-1])), strict=True)
    return pa.chunked_array([chunk.take(part - end + len(chunk)) for chunk, end, part in parts])


def _is_text(kind: pa.DataType) -> bool:
    return pa.types.is_dictionary(kind) or pa.types.is_string(kind) or pa.types.is_large_string(kind)


def is_blank(cells: pa.ChunkedArray) -> pa.ChunkedArray:
    if pa.types.is_dictionary(cells.type):
        return pa.chunked_array([is_blank(c.dictionary).take(c.indices) for c in cells.chunks], pa.bool_())
    return pc.equal(pc.binary_length(pc.ascii_trim_whitespace(cells)), 0) if _is_text(cells.type) else cells.is_null()


def _is_empty(cells: pa.ChunkedArray) -> bool:
    return all(pc.all(is_blank(part)).as_py() is not False for part in (cells[:1], cells))
