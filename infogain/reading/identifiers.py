"""Columns that name the rows instead of describing them."""

import re

import numpy as np

from infogain.core.columns import MISSING, Column
from infogain.reading.names import words_of
from infogain.words import is_whole

MANY_VALUES = 6
THINGS = "passenger|customer|client|user|student|patient|employee|emp|person|order|product|item|row|record"
SAYS_IDENTIFIER = re.compile(
    rf"(.* )?(id|no|nr|uid|key)|id .*|(({THINGS}|sample|case|serial|roll|account|code) ?)?(id|no|number|num)"
    r"|(row )?(index|idx)|#|[rps]id|sn|serial|rownames|unnamed 0|编号|序号"
)


def filled_rows(column: Column, times: np.ndarray | None = None) -> float:
    """How many rows have a value. With weights, a row counts so many times, and at least once."""
    is_filled = column.codes != MISSING
    return int(np.count_nonzero(is_filled)) if times is None else float(times[is_filled].clip(min=1).sum())


def identifier_reason(column: Column, is_unnamed: bool, times: np.ndarray | None = None) -> str | None:
    """Why a column is an identifier, if it is one. One that names every line of the file is, whatever their weights."""
    values = len(column.values)
    if values < 3:
        return None
    filled = filled_rows(column)
    rows = filled if times is None else filled_rows(column, times)
    if not column.is_number and values >= MANY_VALUES and (values == filled or values > rows / 2):
        return f"it has {values:,} different values in {filled:,} rows"
    if values < filled or not is_whole(column.values):
        return None
    first, last, codes = column.values[0], column.values[-1], column.codes[column.codes != MISSING]
    is_long_run = last - first == values - 1 and (first in (0, 1) or values >= MANY_VALUES)
    if is_long_run and (codes[1:] > codes[:-1]).all():
        return "it counts the rows"
    if is_unnamed or SAYS_IDENTIFIER.fullmatch(words_of(column.name)):
        return "it gives each row its own number"
    return None
