"""The entropy and the Gini impurity of what a user has at hand: counts, probabilities, or a column of labels."""

import warnings
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
lazy import pandas as pd

from infogain.core import measures
from infogain.core.columns import MISSING, Column
from infogain.errors import InputError
from infogain.reading.cells import Reading
from infogain.reading.frames import read_frame
from infogain.reading.weights import COUNT_NAMES
from infogain.teaching import chance

TALLY_NAMES = (*COUNT_NAMES, "counts", "proportion")  # value_counts names its result "count" or "proportion".


def entropy(given: Any = None, /, *, labels: Any = None, weights: ArrayLike | None = None) -> Any:
    """H = −Σ p log2 p, in bits. labels are a row's class each, and weights are counts or probabilities.

    With no keyword, a list of numbers is weights, and text is labels.

    >>> round(entropy([3, 5]), 3), entropy(labels=[0, 1, 1, 0]), entropy(["yes", "no"])
    (0.954, 1.0, 1.0)
    """
    return chance.entropy(_weights("entropy", given, labels, weights))


def gini(given: Any = None, /, *, labels: Any = None, weights: ArrayLike | None = None) -> Any:
    """Gini impurity, Σ p(1 − p). It takes what entropy does.

    >>> gini([1, 3]), gini(labels=[0, 1, 1, 1])
    (0.375, 0.375)
    """
    return measures.gini(chance.probabilities(_weights("gini", given, labels, weights)))


def _weights(function: str, given: Any, labels: Any, weights: ArrayLike | None) -> ArrayLike:
    """The weight of each class, from whichever argument was given. function names the caller in a message."""
    advice = f"Write {function}(labels=...) for a class in each row, or {function}(weights=...) for counts."
    if sum(each is not None for each in (given, labels, weights)) != 1:
        raise InputError(f"Give either labels or counts. {advice}")
    if given is None:
        return weights if weights is not None else _tally(_read(_series(labels)))
    given = _its_column(given)
    if hasattr(given, "to_numpy") and np.ndim(given) == 1:
        series = _series(given)
        if series.dtype.kind not in "iuf":
            return _tally(_read(series))
        if not _is_tally(series):
            raise InputError(f"That column's numbers could be labels or counts. {advice}")
        return series
    try:
        cells = np.atleast_1d(given)
    except ValueError:  # Rows of different lengths, which the check of the weights words for the user.
        return given
    if cells.ndim > 1:
        return given
    if cells.dtype.kind in "iuf":
        if _look_like_codes(cells):
            warnings.warn(f"Those numbers are taken as counts. {advice}", stacklevel=3)
    elif any(isinstance(cell, str | bool | np.bool_) for cell in cells):
        if len(cells) == 1:
            raise InputError(f"Give the column itself, not its name. {advice}")
        column = _read(series := _series(given))
        if column.values.dtype.kind == "f" or series.dropna().map(type).nunique() > 1:
            raise InputError(f"Those could be labels or counts. {advice}")
        return _tally(column)
    return given


def _look_like_codes(cells: np.ndarray) -> bool:
    """Whether the cells are 0, 1, 2 and so on, each at least twice, as an encoded label is."""
    values, times = np.unique(cells, return_counts=True)
    are_codes = len(values) > 1 and np.array_equal(values, np.arange(len(values)))
    return bool(are_codes and len(cells) > 4 and times.min() > 1)


def _its_column(given: Any) -> Any:
    """The column that a table stands for: its only one, or the counts that polars' value_counts gives."""
    names = [*getattr(given, "columns", ())] if hasattr(given, "to_numpy") else []
    return given[names[-1]] if len(names) == 1 or (len(names) == 2 and names[1] in TALLY_NAMES) else given


def _is_tally(series: pd.Series) -> bool:
    """Whether numbers show that they are weights: by their name, by summing to 1, or by an index of the classes."""
    if str(series.name).casefold() in TALLY_NAMES or (series.max() < 1 and np.isclose(series.sum(), 1)):
        return True
    has_classes = series.index.name is not None or series.index.dtype.kind not in "iu"
    # Labels under an index of names would be a few small numbers, again and again.
    return series.name is None and has_classes and (series.max() >= len(series) or 2 * series.nunique() > len(series))


def _series(labels: Any) -> pd.Series:
    labels = _its_column(labels)
    if isinstance(labels, Iterable) and not isinstance(labels, str | Mapping | set):
        labels = labels.to_pandas() if hasattr(labels, "to_pandas") else labels
        labels = labels if hasattr(labels, "ndim") else np.array(list(labels), dtype=object)
        if labels.ndim == 1:
            return pd.Series(labels).infer_objects()
    raise InputError("The labels must be one column or list, with a class for each row.")


def _read(series: pd.Series) -> Column:
    return read_frame(series.to_frame("labels")).column("labels", Reading())


def _tally(column: Column) -> np.ndarray:
    if not len(codes := column.codes[column.codes != MISSING]):
        raise InputError("No row has a label, so there is nothing to count.")
    return np.bincount(codes)
