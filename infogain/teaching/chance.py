"""The measures of a distribution that a user gives, checked first."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from infogain.core import measures
from infogain.core.measures import log2, shares, snap
from infogain.errors import InputError, checked

UNITS = {"bits": 1.0, "nats": float(np.log(2)), "bans": float(np.log10(2))}  # One bit in each unit.


def probabilities(weights: ArrayLike) -> np.ndarray:
    """Weights scaled to sum to one."""
    array = np.atleast_1d(checked(weights))
    if not array.any(axis=-1).all():
        raise InputError("The weights sum to zero. Give at least one outcome a weight above zero.")
    return shares(array)


def entropy(weights: ArrayLike) -> Any:
    """H = −Σ p log2 p, in bits, of counts or probabilities.

    >>> round(entropy([3, 5]), 3)
    0.954
    """
    return measures.entropy(probabilities(weights))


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
    return measures.entropy(np.stack([p, 1 - p], axis=-1))


def surprisal(p: ArrayLike) -> Any:
    """log2(1/p): the bits learnt when an outcome of probability p happens.

    >>> surprisal(1 / 8)
    3.0
    """
    p = _checked_probability(p)
    return snap(np.where(p > 0, -log2(p), np.inf))
