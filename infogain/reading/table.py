"""Named columns of raw cells, each encoded when it is first needed and then kept."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

import pyarrow as pa
import pyarrow.compute as pc

from infogain.core.batches import in_batches
from infogain.core.columns import Column
from infogain.core.errors import InputError
from infogain.core.words import listed, plain, quoted
from infogain.reading.cells import Reading, encode
from infogain.reading.layout import column_names
from infogain.reading.limits import check_width

if TYPE_CHECKING:
    import pandas as pd

FIRST_PART = 20_000


class Table:
    def __init__(
        self,
        header: list[str],
        arrays: list[pa.ChunkedArray],
        notes: list[str],
        has_header: bool = True,
        decimal_mark: str | None = None,
    ) -> None:
        names, repeated = column_names(header)
        columns = list(zip(names, header, arrays, strict=True))
        self.cells = {name: cells for name, given, cells in columns if given or not _is_empty(cells)}
        self.positions = {name: i for i, name in enumerate(names)}
        self.unnamed = {name for name, given, _ in columns if has_header and not given}
        self.notes, self.has_header, self.decimal_mark = notes, has_header, decimal_mark
        self.sheet: str | None = None
        self.sheets: list[str] = []
        self._rows = len(arrays[0]) if arrays else 0
        self._encoded: dict[Reading, dict[str, Column]] = {}
        if repeated:
            notes.append(f"Numbered the columns that share a name: {listed([quoted(n) for n in repeated])}.")

    @classmethod
    def from_frame(cls, frame: "pd.DataFrame") -> "Table":
        if not hasattr(frame, "columns"):
            raise InputError("Give a pandas DataFrame, or a table from read_table.")
        check_width(frame.shape[1])
        header = [str(name).strip() for name in frame.columns]
        return cls(header, [_arrow_cells(series) for _, series in frame.items()], [])

    @property
    def names(self) -> list[str]:
        return list(self.cells)

    def __len__(self) -> int:
        return self._rows

    def find(self, wanted: object) -> str:
        """The column that a user means, whatever its letter case."""
        if (name := str(wanted).strip()) in self.cells:
            return name
        alike = [each for each in self.cells if each.casefold() == name.casefold()]
        if len(alike) != 1:
            names = listed([quoted(each) for each in self.cells], most=40)
            raise InputError(f"There is no column {quoted(name)}. The columns are {names}.")
        return alike[0]

    def columns(self, names: Iterable[str], reading: Reading) -> dict[str, Column]:
        names, reading = list(names), replace(reading, decimal_mark=reading.decimal_mark or self.decimal_mark)
        known = self._encoded.setdefault(reading, {})
        new = [name for name in names if name not in known]

        def encode_part(part: slice) -> list[Column]:
            return encode(new[part], [self.cells[name] for name in new[part]], reading)

        for batch in in_batches(encode_part, len(new), len(self)):
            known.update((column.name, column) for column in batch)
        return {name: known[name] for name in names}

    def first_part(self, name: str, reading: Reading) -> Column:
        """A column, or only its start if it is long: enough to turn a label down without reading it all."""
        if len(self) <= FIRST_PART:
            return self.columns([name], reading)[name]
        return Table([name], [self.cells[name][:FIRST_PART]], [], decimal_mark=self.decimal_mark).first_part(
            name, reading
        )

    def first_rows(self, rows: int, names: list[str]) -> list[list[str]]:
        """The cells as they were read, before any cleaning."""
        columns = (self.cells[name][:rows].to_pylist() for name in names)
        return [["" if cell is None else plain(cell) for cell in row] for row in zip(*columns, strict=True)]

    def __repr__(self) -> str:
        return f"<Table of {len(self)} rows: {listed(self.names)}>"


def is_blank(cells: pa.ChunkedArray) -> pa.ChunkedArray:
    if pa.types.is_dictionary(cells.type):
        return pa.chunked_array([is_blank(c.dictionary).take(c.indices) for c in cells.chunks], pa.bool_())
    is_text = pa.types.is_string(cells.type) or pa.types.is_large_string(cells.type)
    return pc.equal(pc.binary_length(pc.ascii_trim_whitespace(cells)), 0) if is_text else cells.is_null()


def _is_empty(cells: pa.ChunkedArray) -> bool:
    return all(pc.all(is_blank(part)).as_py() is not False for part in (cells[:1], cells))


def _arrow_cells(series: "pd.Series") -> pa.ChunkedArray:
    try:
        # Floats are taken as they are, with no copy: NaN is a missing cell in any case.
        cells = pa.array(
            series.array if series.dtype.kind == "O" else series.values, from_pandas=series.dtype.kind != "f"
        )
    except (pa.ArrowException, OverflowError):
        cells = None
    kind = None if cells is None else cells.type.value_type if pa.types.is_dictionary(cells.type) else cells.type
    if kind is None or kind.num_fields or pa.types.is_duration(kind) or isinstance(kind, pa.BaseExtensionType):
        # Mixed or unusual objects are read by their text, as they would be from a file.
        cells = pa.array([str(cell) for cell in series], pa.string(), mask=series.isna().to_numpy())
    return cells if isinstance(cells, pa.ChunkedArray) else pa.chunked_array([cells])
