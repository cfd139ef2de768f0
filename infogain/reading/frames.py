"""A DataFrame to a Table: pandas' own, or any other that speaks Arrow, as polars' does."""

import pyarrow as pa
lazy import pandas as pd

from infogain.errors import InputError
from infogain.reading.cells import Reading
from infogain.reading.limits import check_width
from infogain.reading.table import Declared, Table


def as_table(frame: object) -> Table:
    return frame if isinstance(frame, Table) else read_frame(as_pandas(frame))


def as_pandas(frame: object) -> pd.DataFrame:
    if isinstance(frame, pd.DataFrame):
        return frame
    if hasattr(frame, "__arrow_c_stream__"):
        try:
            return pa.table(frame).to_pandas(integer_object_nulls=True)
        except pa.ArrowException, ValueError:  # A single column speaks Arrow too.
            pass
    raise InputError(
        f"That {type(frame).__name__} is not a table. Give a pandas or polars DataFrame, an Arrow table, or what "
        "read_table makes of a file." + " Call collect() on it first." * hasattr(frame, "collect")
    )


def read_frame(frame: pd.DataFrame) -> Table:
    check_width(frame.shape[1])
    header, columns = [str(name).strip() for name in frame.columns], [series for _, series in frame.items()]
    category, unsaid = Declared(Reading("category")), Declared()
    declared = [category if series.dtype == "category" else unsaid for series in columns]
    return Table(header, [*map(_arrow_cells, columns)], [], declared)


def _arrow_cells(series: pd.Series) -> pa.ChunkedArray:
    if series.dtype.kind == "M":  # As pandas would write it to a file.
        series = series.astype(str).mask(series.isna())
    try:
        # Floats are taken as they are, with no copy: NaN is a missing cell in any case.
        cells = pa.array(
            series.array if series.dtype.kind == "O" else series.values, from_pandas=series.dtype.kind != "f"
        )
    except pa.ArrowException, OverflowError:
        cells = None
    kind = None if cells is None else cells.type.value_type if pa.types.is_dictionary(cells.type) else cells.type
    if kind is None or kind.num_fields or pa.types.is_duration(kind) or isinstance(kind, pa.BaseExtensionType):
        # Mixed or unusual objects are read by their text, as they would be from a file.
        cells = pa.array([str(cell) for cell in series], pa.string(), mask=series.isna().to_numpy())
    return cells if isinstance(cells, pa.ChunkedArray) else pa.chunked_array([cells])
