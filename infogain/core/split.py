"""One table of counts, and everything that follows from it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from infogain.core.columns import is_whole
from infogain.core.errors import InputError
from infogain.core.measures import ENTROPY, ERROR, GINI, Impurity, checked, divergence, shares, snap


@dataclass(frozen=True, init=False, eq=False)
class Split:
    """Counts or probabilities, with a row for each branch (W) and a column for each class (Y).

    An empty branch has weight 0 and entropy 0.

    >>> split = Split([[0, 4], [3, 1]])
    >>> round(split.parent_entropy, 3), round(split.conditional_entropy, 3), round(split.gain, 3)
    (0.954, 0.406, 0.549)
    """

    counts: np.ndarray

    def __init__(self, counts: ArrayLike) -> None:
        table = checked(counts)
        if table.ndim != 2 or not table.size:
            raise InputError("A split needs a row for each branch and a column for each class.")
        table.flags.writeable = False
        object.__setattr__(self, "counts", table)

    @cached_property
    def parent(self) -> np.ndarray:
        """The class counts before the split."""
        return self.counts.sum(axis=0)

    @cached_property
    def sizes(self) -> np.ndarray:
        return self.counts.sum(axis=1)

    @cached_property
    def total(self) -> float:
        return float(self.sizes.sum())

    @cached_property
    def weights(self) -> np.ndarray:
        """P(W = w): each branch's share of the examples."""
        return shares(self.sizes)

    @cached_property
    def parent_entropy(self) -> float:
        """H(Y)"""
        return ENTROPY(self.parent)

    @cached_property
    def branch_entropies(self) -> np.ndarray:
        """H(Y|W = w) for each branch."""
        return ENTROPY(self.counts)

    @cached_property
    def conditional_entropy(self) -> float:
        """H(Y|W) = Σ P(W = w) H(Y|W = w)"""
        return self._average(ENTROPY)

    @cached_property
    def gain(self) -> float:
        """I(Y;W) = H(Y) − H(Y|W)"""
        return snap(self.parent_entropy - self.conditional_entropy)

    @property
    def split_information(self) -> float:
        """H(W)"""
        return ENTROPY(self.sizes)

    @property
    def joint_entropy(self) -> float:
        """H(Y,W)"""
        return ENTROPY(self.counts.ravel())

    @property
    def gain_ratio(self) -> float:
        """I(Y;W) / H(W)"""
        return float(ratio(self.gain, self.split_information))

    @property
    def parent_gini(self) -> float:
        return GINI(self.parent)

    @property
    def conditional_gini(self) -> float:
        return self._average(GINI)

    @property
    def gini_gain(self) -> float:
        return snap(self.parent_gini - self.conditional_gini)

    @property
    def training_error(self) -> float:
        """The share of examples that their branch's majority vote gets wrong."""
        return self._average(ERROR)

    @property
    def divergence(self) -> float:
        """KL(P(W,Y) ‖ P(W)P(Y)): the gain again, as a distance from independence."""
        return divergence(shares(self.counts.ravel()), np.outer(self.weights, shares(self.parent)).ravel())

    @property
    def is_independent(self) -> bool:
        """Whether every branch has the parent's proportions. A gain can be too small to show, and yet not 0."""
        if is_whole(self.counts.ravel()):
            counts = np.frompyfunc(int, 1, 1)(self.counts)  # Python's integers, whose products are exact.
            return np.array_equal(counts * counts.sum(), np.outer(counts.sum(axis=1), counts.sum(axis=0)))
        return np.allclose(self.counts, np.outer(self.weights, self.parent), rtol=1e-13, atol=0)

    def swapped(self) -> "Split":
        """The same table with Y and W exchanged."""
        return Split(self.counts.T)

    def _average(self, impurity: Impurity) -> float:
        return snap(self.weights @ impurity(self.counts))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Split) and np.array_equal(self.counts, other.counts)

    def __hash__(self) -> int:
        return hash(tuple(self.counts.ravel().tolist()))

    def __repr__(self) -> str:
        return f"Split({self.counts.tolist()})"


def ratio(gain: ArrayLike, split_information: ArrayLike) -> np.ndarray:
    """The gain ratio. A split with one branch has no information of either kind, and scores 0."""
    return np.minimum(np.divide(gain, np.where(np.greater(split_information, 0), split_information, 1)), 1)
