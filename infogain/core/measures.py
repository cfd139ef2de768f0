"""Entropy and its relatives, over arrays. Every logarithm in the project is taken here."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from infogain.core.errors import InputError

TOLERANCE = 1e-12  # Closer than this, two results differ only by rounding.
UNITS = {"bits": 1.0, "nats": float(np.log(2)), "bans": float(np.log10(2))}  # One bit in each unit.


def snap(x: ArrayLike) -> Any:
    """A result that cannot be negative, with the rounding noise around zero made exactly 0.0."""
    snapped = np.where(np.greater(x, TOLERANCE), x, 0.0)
    return snapped if snapped.ndim else float(snapped)


def checked(weights: ArrayLike) -> np.ndarray:
    """Counts or probabilities as a new array of floats."""
    try:
        array = np.array(weights, dtype=float)
    except (TypeError, ValueError, OverflowError):
        raise InputError("Counts must be numbers, with the same amount in every row.") from None
    if not ((array >= 0) & (array < 1e300)).all():
        raise InputError("Counts and probabilities must be finite and not negative.")
    return array


def shares(counts: np.ndarray) -> np.ndarray:
    """Each count over its row's total. An empty row stays all zeros."""
    total = counts.sum(axis=-1, keepdims=True)
    return counts / np.where(total > 0, total, 1)


def probabilities(weights: ArrayLike) -> np.ndarray:
    """Weights scaled to sum to one."""
    array = np.atleast_1d(checked(weights))
    if not array.any(axis=-1).all():
        raise InputError("The weights sum to zero. Give at least one outcome a weight above zero.")
    return shares(array)


def log2(x: ArrayLike) -> Any:
    """log2 x, taken as 0 at x = 0 so that 0 log 0 = 0."""
    return np.log2(np.where(np.greater(x, 0), x, 1))


def x_log_x(x: np.ndarray) -> np.ndarray:
    return x * log2(x)


@dataclass(frozen=True)
class Impurity:
    """How mixed a group is. Entropy, Gini and training error all have one form:

        impurity = (term(size) − combine(term(count) for each class)) / size ** power

    Because each class enters through its own term, a scan along a number column can update the
    impurity a row at a time, however many classes there are.
    """

    term: Callable[[np.ndarray], np.ndarray]
    combine: np.ufunc
    power: int

    def __call__(self, counts: np.ndarray) -> Any:
        """The impurity of each row of counts."""
        p = shares(counts)
        return snap(self.term(p.sum(axis=-1)) - self.combine.reduce(self.term(p), axis=-1))

    def weighted(self, size: np.ndarray, difference: np.ndarray) -> np.ndarray:
        """size × impurity, given the bracket of the formula above."""
        return difference if self.power == 1 else difference / np.maximum(size, 1) ** (self.power - 1)


ENTROPY = Impurity(x_log_x, np.add, power=1)  # −Σ p log2 p
GINI = Impurity(np.square, np.add, power=2)  # 1 − Σ p²
ERROR = Impurity(np.positive, np.maximum, power=1)  # 1 − max p


def entropy(weights: ArrayLike) -> Any:
    """H = −Σ p log2 p, in bits, of counts or probabilities.

    >>> round(entropy([3, 5]), 3)
    0.954
    """
    return ENTROPY(probabilities(weights))


def gini(weights: ArrayLike) -> Any:
    """Gini impurity, Σ p(1 − p), of counts or probabilities.

    >>> gini([1, 3])
    0.375
    """
    return GINI(probabilities(weights))


def _checked_probability(p: ArrayLike) -> np.ndarray:
    array = checked(p)
    if (array > 1).any():
        raise InputError("A probability must be between 0 and 1.")
    return array


def binary_entropy(p: ArrayLike) -> Any:
    """The entropy of a coin that shows 1 with probability p, a number or an array.

    >>> binary_entropy(0.5)
    1.0
    """
    p = _checked_probability(p)
    return ENTROPY(np.stack([p, 1 - p], axis=-1))


def surprisal(p: ArrayLike) -> Any:
    """log2(1/p): the bits learnt when an outcome of probability p happens.

    >>> surprisal(1 / 8)
    3.0
    """
    p = _checked_probability(p)
    return snap(np.where(p > 0, -log2(p), np.inf))


def divergence(p: np.ndarray, q: np.ndarray) -> float:
    """KL(p ‖ q) = Σ p log2(p/q), for a q that is positive wherever p is."""
    return snap(np.sum(p * (log2(p) - log2(q))))
