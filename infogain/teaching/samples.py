"""Any table, cut down to what fits on paper. As in problems.py, a seed must keep its rows for ever."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

import numpy as np

from infogain.core.columns import MISSING, Column
from infogain.core.dataset import Dataset
from infogain.teaching.problems import pick

WHOLE_ROWS, WHOLE_ATTRIBUTES = 24, 10
ROWS, ATTRIBUTES, TRIES = 12, 4, 40


def samples(data: Dataset, seed: int) -> Iterator[Dataset]:
    """The samples of a seed, to be tried in turn. Seed 1 begins with the whole table, if it is small."""
    usable, rows = [column for column in data.attributes if not column.set_aside], data.rows.numbers
    is_small = len(rows) <= WHOLE_ROWS and len(usable) <= WHOLE_ATTRIBUTES
    if is_small and seed == 1:
        yield _part(data, usable, rows)
    draw, size = Random(f"table {seed}"), min(ROWS, len(rows) - len(rows) // 4)
    for _ in range(TRIES):
        columns = [usable[i] for i in _some(draw, len(usable), ATTRIBUTES)]
        yield _part(data, columns, rows[_some(draw, len(rows), size)])
    if is_small:
        yield _part(data, usable, rows)


def _some(draw: Random, total: int, size: int) -> list[int]:
    chosen = set[int]()
    while len(chosen) < min(size, total):
        chosen.add(pick(draw, range(total)))
    return sorted(chosen)


def _part(data: Dataset, columns: list[Column], rows: np.ndarray) -> Dataset:
    """Some rows and columns of the data, without its costs, and with only the values that those rows hold."""

    def part(column: Column) -> Column:
        codes = column.codes[rows]
        used = np.unique(codes[codes != MISSING])
        return replace(
            column, values=column.values[used], codes=np.where(codes == MISSING, MISSING, used.searchsorted(codes))
        )

    return Dataset(part(data.label), [*map(part, columns)], weight=data.weight and part(data.weight))
