"""One table of counts, and everything that follows from it."""

from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from infogain.core.measures import Impurity, entropy, error, gini, log2, ratio, shares, snap, variance
from infogain.errors import InputError, checked


class Split:
    """Counts or probabilities, with a row for each branch (W) and a column for each class (Y).

    >>> split = Split([[0, 4], [3, 1]])
    >>> round(split.parent_entropy, 3), round(split.conditional_entropy, 3), round(split.gain, 3)
    (0.954, 0.406, 0.549)
    """

    scaled = False  # Whether the first branch holds the missing cells, to be scored by C4.5's rule.

    def __init__(self, counts: ArrayLike) -> None:
        self.counts = checked(counts)
        if self.counts.ndim != 2 or not self.counts.size:
            raise InputError("A split needs a row for each branch and a column for each class.")

    @classmethod
    def of(cls, counts: np.ndarray, scaled: bool = False) -> Self:
        """Counts of our own, unchecked. They may be a stack of tables, and each figure is then an array."""
        split = object.__new__(cls)
        split.counts, split.scaled = counts, scaled
        return split

    @property
    def parent(self) -> np.ndarray:
        """The counts before the split."""
        return self.counts.sum(axis=-2)

    @property
    def sizes(self) -> np.ndarray:
        return self.counts.sum(axis=-1)

    @property
    def total(self) -> Any:
        return snap(self.sizes.sum(axis=-1), scale=0)

    @property
    def weights(self) -> np.ndarray:
        """P(W = w): each branch's share of the rows."""
        return shares(self.sizes)

    @property
    def known(self) -> Split:
        """The split without its first branch, which is the missing cells'."""
        return self.of(self.counts[..., 1:, :])

    def impurities(self, impurity: Impurity) -> np.ndarray:
        return impurity(self.counts)

    def average(self, impurity: Impurity) -> Any:
        """Each branch's impurity, weighted by its share of the rows."""
        return snap((self.weights * self.impurities(impurity)).sum(axis=-1), scale=0)

    def drop(self, impurity: Impurity) -> Any:
        """The parent's impurity less the branches' average. C4.5 takes that on the known rows, times their share."""
        if self.scaled:
            return snap(ratio(self.known.total, self.total) * self.known.drop(impurity), scale=0)
        before = impurity(self.parent)
        return snap(before - self.average(impurity), scale=before if impurity is variance else 1)

    @property
    def parent_entropy(self) -> Any:
        """H(Y)"""
        return entropy(self.parent)

    @property
    def branch_entropies(self) -> np.ndarray:
        """H(Y|W = w) for each branch."""
        return self.impurities(entropy)

    @property
    def conditional_entropy(self) -> Any:
        """H(Y|W) = Σ P(W = w) H(Y|W = w)"""
        return self.average(entropy)

    @property
    def gain(self) -> Any:
        """I(Y;W) = H(Y) − H(Y|W)"""
        return self.drop(entropy)

    @property
    def split_information(self) -> Any:
        """H(W)"""
        return entropy(self.sizes)

    @property
    def gain_ratio(self) -> Any:
        """I(Y;W) / H(W)"""
        return snap(np.minimum(ratio(self.gain, self.split_information), 1))

    @property
    def gini_gain(self) -> Any:
        return self.drop(gini)

    @property
    def training_error(self) -> Any:
        return self.average(error)

    @property
    def joint_entropy(self) -> float:
        """H(Y,W)"""
        return entropy(self.counts.ravel())

    @property
    def divergence(self) -> float:
        """KL(P(W,Y) ‖ P(W)P(Y)): the gain again, as a distance from independence."""
        joint, product = shares(self.counts.ravel()), np.outer(self.weights, shares(self.parent)).ravel()
        return snap((joint * (log2(joint) - log2(product))).sum())

    def swapped(self) -> Split:
        """The same table with Y and W exchanged."""
        return Split(self.counts.T)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Split) and np.array_equal(self.counts, other.counts)

    def __hash__(self) -> int:
        return hash(tuple(self.counts.ravel().tolist()))

    def __repr__(self) -> str:
        return f"Split({self.counts.tolist()})"


class MeasuredSplit(Split):
    """Of a measurement. Each branch holds (Σw, Σwy, Σwy²), and variance takes entropy's place."""

    @property
    def sizes(self) -> np.ndarray:
        return self.counts[..., 0]

    @property
    def gain(self) -> Any:
        return self.drop(variance)

    @property
    def training_error(self) -> Any:
        """The mean squared error, when each branch predicts its mean."""
        return self.average(variance)
