"""Rows that count as several: a column of weights, and the cost of an error on each class."""

from collections.abc import Mapping, Sequence

import numpy as np

from infogain.core.columns import MISSING, Column
from infogain.errors import InputError
from infogain.reading.cells import Reading
from infogain.reading.identifiers import identifier_reason
from infogain.reading.matching import match_cell
from infogain.reading.table import Table
from infogain.words import is_whole, listed, plain, quoted

COUNT_NAMES = ("count", "freq", "frequency")
MOST_WEIGHT = 1e15


def count_column(table: Table, label: Column, attributes: Sequence[Column], left_out: Sequence[str]) -> Column | None:
    """The attribute that says how many rows each one stands for, if this is a table of frequencies."""
    named = [each for each in attributes if each.name.casefold() in COUNT_NAMES]
    if len(named) != 1 or len(attributes) < 2 or not is_whole(named[0].values) or _fault(named[0]):
        return None
    others = [each for each in attributes if each is not named[0] and not _numbers_the_rows(each, table)]
    if any(each.is_number for each in others):
        return None
    # Leaving a column out makes rows repeat, and the counts are counts still.
    others += table.columns(dict.fromkeys(left_out, Reading()))
    lines = np.stack([each.codes for each in (label, *others)], axis=1)
    return named[0] if len(np.unique(lines, axis=0)) == len(lines) else None


def _numbers_the_rows(column: Column, table: Table) -> bool:
    return column.is_number and bool(identifier_reason(column, column.name in table.unnamed))


def weight_column(table: Table, name: str) -> Column:
    try:
        return table.column(name, Reading("number"))
    except InputError:
        raise InputError(f"{quoted(name)} cannot be the weight, since it holds no numbers.") from None


def _fault(column: Column) -> str:
    """Why a column cannot be the weight, or nothing."""
    if (lowest := column.codes.min()) == MISSING:
        return f"row {column.codes.argmin() + 1:,} has none"
    least, most = column.values[lowest], column.values[column.codes.max()]
    if least < 0 or most >= MOST_WEIGHT:
        return f"it holds {plain(least if least < 0 else most)}"
    return "" if most else "every row has 0"


def check(column: Column) -> None:
    if fault := _fault(column):
        raise InputError(f"{quoted(column.name)} cannot be the weight: {fault}. Each row needs a number, zero or more.")


def costs_of(label: Column, given: Mapping[str, object]) -> np.ndarray:
    if label.is_number:
        raise InputError(f"The label {quoted(label.name)} is a measurement, so it has no classes to give costs to.")
    costs = np.ones(len(label.values))
    for name, cost in given.items():
        if not 0 <= (code := int(match_cell(label, name).codes[0])) < len(costs):
            classes = listed([*map(quoted, label.values)], most=20)
            raise InputError(f"{quoted(label.name)} has no class {quoted(name)}. Its classes are {classes}.")
        try:
            costs[code] = float(cost)  # type: ignore[arg-type]
        except TypeError, ValueError:
            costs[code] = 0
        if not 1 / MOST_WEIGHT < costs[code] < MOST_WEIGHT:
            raise InputError(f"The cost of {quoted(name)} must be a number above zero, not {quoted(cost)}.")
    return costs
