"""What every node of a tree needs of the attributes, worked out once."""

import numpy as np

from infogain.core.columns import MISSING, Column, Rows
from infogain.core.fast import batches
from infogain.core.fast.groups import MOST_VALUES
from infogain.core.question import Question


class Shelf:
    """A table's attributes, laid out for counting."""

    def __init__(self, columns: list[Column]) -> None:
        self.columns, self.values = columns, np.array([len(column.values) for column in columns], dtype=int)
        is_number = np.array([column.is_number for column in columns], dtype=bool)
        self.numbers, self.categories = is_number.nonzero()[0], (~is_number).nonzero()[0]
        self.has_gaps = any(columns[i].codes.min() == MISSING for i in self.numbers)
        self._listed: np.ndarray | None = None
        self._by_row: np.ndarray | None = None

    def listed(self, attributes: np.ndarray) -> np.ndarray:
        """For categories of few values, a line of codes in the order of listing. Unused ones pad it out."""
        if self._listed is None:
            listed = np.tile(np.arange(MOST_VALUES - 1), (len(self.columns), 1))
            for i in self.categories[self.values[self.categories] < MOST_VALUES]:
                listed[i, : self.values[i]] = Question(self.columns[i]).in_order(list(range(self.values[i])))
            self._listed = listed
        return self._listed[attributes]

    def codes(self, attributes: np.ndarray, rows: Rows) -> np.ndarray:
        """A line for each attribute."""
        columns, length = self.columns, len(rows.numbers)
        if length == len(columns[0].codes):
            return np.stack([columns[i].codes for i in attributes])
        if length > 1_000 or length * len(columns) > batches.BATCH_CELLS:
            return np.stack([columns[i].codes.take(rows.numbers) for i in attributes])
        if self._by_row is None:  # For the many small nodes, one call is worth a copy of the table.
            self._by_row = np.stack([column.codes for column in columns], axis=1)
        return self._by_row.take(rows.numbers, axis=0).T.take(attributes, axis=0)
