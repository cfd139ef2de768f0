"""How mixed a group is. Each measure takes one group's counts, or an array with a row for each group."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

TOLERANCE = 1e-12  # Closer than this, two results differ only by rounding.
Impurity = Callable[[np.ndarray], Any]


def entropy(counts: np.ndarray) -> Any:
    """H = −Σ p log2 p, in bits."""
    p = shares(counts)
    return snap(-(p * log2(p)).sum(axis=-1))


def gini(counts: np.ndarray) -> Any:
    """Σ p(1 − p): the chance that two rows drawn at random differ."""
    p = shares(counts)
    return snap((p * (1 - p)).sum(axis=-1))


def error(counts: np.ndarray) -> Any:
    """The share of rows that a majority vote gets wrong."""
    p = shares(counts)
    return snap(p.sum(axis=-1) - p.max(axis=-1))


def variance(sums: np.ndarray) -> Any:
    """The mean square less the squared mean, from a measurement's sums (Σw, Σwy, Σwy²)."""
    mean, mean_square = ratio(sums[..., 1], sums[..., 0]), ratio(sums[..., 2], sums[..., 0])
    return snap(mean_square - mean**2, scale=mean_square)


def shares(counts: np.ndarray) -> np.ndarray:
    """Each count over its group's total."""
    return ratio(counts, counts.sum(axis=-1, keepdims=True))


def ratio(part: Any, whole: Any) -> Any:
    """part / whole, taken as 0 where both are 0."""
    return part / (whole + (whole == 0))


def log2(x: Any) -> Any:
    """log2 x, taken as 0 at x = 0 so that 0 log 0 = 0."""
    return np.log2(x + (x <= 0))


def x_log_x(x: np.ndarray) -> np.ndarray:
    return x * log2(x)


def snap(x: ArrayLike, scale: Any = 1.0) -> Any:
    """A result that cannot be negative, with the rounding noise around zero made exactly 0.0."""
    snapped = np.where(np.greater(x, TOLERANCE * scale), x, 0.0)
    return snapped if snapped.ndim else float(snapped)


def is_best(scores: np.ndarray) -> np.ndarray:
    """Which scores tie for the highest."""
    return scores >= scores.max(axis=-1, keepdims=True, initial=-np.inf) - TOLERANCE
