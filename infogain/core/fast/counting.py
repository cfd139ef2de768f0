"""Branches to Splits: many attributes in one count, or one attribute with very many branches."""

from functools import cached_property
from typing import Any

import numpy as np

from infogain.core.columns import MISSING, Rows, code_type
from infogain.core.dataset import Dataset
from infogain.core.measures import Impurity
from infogain.core.rules import Rules
from infogain.core.split import Split
from infogain.core.target import Measurement


def rising_order(keys: np.ndarray) -> np.ndarray:
    """The argsort of each line. NumPy sorts keys of up to 16 bits by counting, so longer ones go half by half."""
    if keys.itemsize == 4 and keys.shape[-1] > 2**8:
        return np.lexsort([keys.astype(np.uint16), (keys >> 16).astype(np.int16)])
    return keys.argsort(kind="stable" if keys.itemsize < 4 else None)


class Search:
    """What all the attributes at one node share."""

    def __init__(self, data: Dataset, rows: Rows, rules: Rules) -> None:
        self.rows, self.rules, self.target = rows, rules, data.target
        self.room = max(4 * len(rows.numbers), 2**12)  # The counts that one attribute may have: memory follows rows.
        self.weights = rows.weights if np.count_nonzero(rows.weights != 1) else None  # None is all ones.
        if isinstance(self.target, Measurement):
            self.terms = np.array(self.target.terms(rows))
        else:
            self.labels = self.target.codes.take(rows.numbers)

    def totals(self, groups: np.ndarray, size: int, which: np.ndarray | slice = slice(None)) -> np.ndarray:
        """The target's totals, transposed, of all the rows or some. Each line of groups groups those same rows."""

        def add_up(cells: np.ndarray, amounts: np.ndarray | None, size: int) -> np.ndarray:
            if amounts is None:
                return np.bincount(cells.ravel(), None, size).astype(float)
            return np.bincount(cells.ravel(), np.tile(amounts[which], len(cells) if cells.ndim > 1 else 1), size)

        if isinstance(self.target, Measurement):
            return np.array([add_up(groups, term, size) for term in self.terms])
        cells = groups + np.multiply(self.labels[which], size, dtype=code_type(size * self.target.width))
        return add_up(cells, self.weights, size * self.target.width).reshape(self.target.width, size)

    def count(self, branches: np.ndarray, most: int) -> np.ndarray:
        """A table for each line of branches, which run from MISSING up to most. The missing cells come first."""
        lines, width = len(branches), most + 1
        starts = np.arange(-MISSING, lines * width + 1, width, dtype=code_type(lines * width))
        return self.totals(branches + starts[:, np.newaxis], lines * width).T.reshape(lines, width, -1)

    def is_too_small(self, left: np.ndarray, total: np.ndarray) -> np.ndarray:
        """Whether a cut with so many rows on its left leaves too few on either side."""
        return np.minimum(left, total - left) <= self.rules.min_rows * (1 - 1e-9)

    def split(self, branches: np.ndarray, most: int) -> Split:
        return self.target.split.of(self.count(branches, most), self.rules.scaled)

    def wide_split(self, codes: np.ndarray, values: int) -> Split:
        """Of one attribute with many values, of which these rows may have few."""
        if values > len(codes):
            present = np.union1d(codes, [MISSING])
            codes, values = present.searchsorted(codes) + MISSING, len(present) - 1
        if isinstance(self.target, Measurement) or values * self.target.width <= self.room:
            return self.split(codes[np.newaxis], values)
        cells = (codes.astype(np.intp) - MISSING) * self.target.width + self.labels
        cells, cell_of_row = np.unique(cells, return_inverse=True)
        count = np.bincount(cell_of_row, self.rows.weights)
        return SparseSplit(cells // self.target.width, cells % self.target.width, count, self.rules.scaled)


class SparseSplit(Split):
    """Only the cells that are not zero, by branch. A million names by a thousand classes would take gigabytes."""

    def __init__(self, branch: np.ndarray, label: np.ndarray, count: np.ndarray, scaled: bool) -> None:
        self.branch, self.label, self.count, self.scaled = branch, label, count, scaled

    @property
    def parent(self) -> np.ndarray:
        return np.bincount(self.label, self.count, 1)

    @cached_property
    def sizes(self) -> np.ndarray:
        return np.bincount(self.branch, self.count, 1)

    @cached_property
    def known(self) -> SparseSplit:
        start = self.branch.searchsorted(1)
        return SparseSplit(self.branch[start:], self.label[start:], self.count[start:], False)

    def impurities(self, impurity: Impurity) -> Any:
        """An impurity does not care which class is which. So branches with as many classes make one full table."""
        lengths = np.bincount(self.branch, minlength=1)
        starts, result = lengths.cumsum() - lengths, np.zeros(len(lengths))
        for length in np.bincount(lengths)[2:].nonzero()[0] + 2:  # A branch of one class is pure.
            alike = (lengths == length).nonzero()[0]
            result[alike] = impurity(self.count[starts[alike] + np.arange(length)[:, np.newaxis]].T)
        return result
