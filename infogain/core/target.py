"""The label, as figures that add up over rows, and what a node makes of them."""

from typing import Any, NamedTuple

import numpy as np

from infogain.core.columns import Column, Rows
from infogain.core.measures import Impurity, is_best, shares
from infogain.core.split import MeasuredSplit, Split


class Vote(NamedTuple):
    """What a node knows of its rows' classes. It keeps only those that it has, since most nodes have few."""

    size: float
    present: np.ndarray  # Their codes, in rising order.
    weights: np.ndarray
    width: int  # How many classes the label has.

    @property
    def counts(self) -> np.ndarray:
        return np.bincount(self.present, self.weights, self.width)

    @property
    def estimate(self) -> np.ndarray:
        return shares(self.counts)

    def impurity(self, measure: Impurity) -> float:
        return measure(self.counts)


class Mean(NamedTuple):
    """What a node knows of its rows' measurements."""

    size: float
    estimate: np.ndarray  # The mean alone.
    variance: float

    def impurity(self, _: Impurity) -> float:
        return self.variance


class Classes:
    """A group adds up to the weight of each class."""

    split = Split

    def __init__(self, label: Column) -> None:
        self.codes, self.width = label.codes, len(label.values)

    def totals(self, rows: Rows, groups: np.ndarray, size: int) -> np.ndarray:
        """A line for each group, from 0 up to size."""
        cells = groups + size * self.codes[rows.numbers].astype(np.intp)
        return np.bincount(cells, rows.weights, size * self.width).reshape(self.width, size).T

    def summary(self, rows: Rows) -> Vote:
        counts = np.bincount(self.codes[rows.numbers], rows.weights)
        present = counts.nonzero()[0].astype(self.codes.dtype)
        return Vote(rows.size, present, counts[present], self.width)

    def prediction(self, estimates: np.ndarray) -> Any:
        """The commonest class; on a tie, the one that sorts first."""
        return is_best(estimates).argmax(axis=-1)

    def misses(self, rows: Rows, predictions: Any) -> np.ndarray:
        """1 for each row that is predicted wrongly."""
        return 1.0 * (self.codes[rows.numbers] != predictions)


class Measurement:
    """A group adds up to (Σw, Σwy, Σwy²)."""

    split, width = MeasuredSplit, 3

    def __init__(self, label: Column) -> None:
        self.y = label.values[label.codes]

    def terms(self, rows: Rows) -> list[np.ndarray]:
        """y is taken from the mean of these rows. That changes no variance, and keeps large values from losing it."""
        w, y = rows.weights, self.y[rows.numbers] - self.summary(rows).estimate
        return [w, w * y, w * y**2]

    def totals(self, rows: Rows, groups: np.ndarray, size: int) -> np.ndarray:
        return np.array([np.bincount(groups, term, size) for term in self.terms(rows)]).T

    def summary(self, rows: Rows) -> Mean:
        y, p = self.y[rows.numbers], shares(rows.weights)
        mean = y[:1] + p @ (y - y[:1])  # So that equal values have just that value as their mean.
        return Mean(rows.size, mean, float(p @ (y - mean) ** 2))

    def prediction(self, estimates: np.ndarray) -> Any:
        return estimates[..., 0]

    def misses(self, rows: Rows, predictions: Any) -> np.ndarray:
        return (self.y[rows.numbers] - predictions) ** 2
