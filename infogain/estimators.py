"""The tree as a scikit-learn classifier. It needs the extra infogain[sklearn]."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from infogain import api
from infogain.api.options import GROWING, rules_of
from infogain.core.columns import Column
from infogain.core.dataset import Dataset
from infogain.core.rules import Rules
from infogain.errors import InputError
from infogain.reading.choices import Choices, pairs_of
from infogain.reading.frames import as_pandas, read_frame
from infogain.reading.identifiers import SAYS_IDENTIFIER
from infogain.reading.names import words_of
from infogain.reading.table import Table
from infogain.reading.weights import costs_of
from infogain.words import plain

try:
    from sklearn.base import BaseEstimator, ClassifierMixin
    from sklearn.utils import Tags
    from sklearn.utils.multiclass import check_classification_targets
    from sklearn.utils.validation import _check_sample_weight, check_array, check_is_fitted, column_or_1d, validate_data
except ImportError as error:
    raise ImportError("TreeClassifier needs scikit-learn 1.6 or later: pip install 'infogain[sklearn]'") from error

NAMING = ("categorical", "numeric", "include", "exclude", "keep_spellings")  # The options that list columns of X.


@dataclass(eq=False, repr=False, kw_only=True)
class TreeClassifier(ClassifierMixin, BaseEstimator):
    """A decision tree that takes text columns and missing cells as they are. Its parameters are grow_tree's options.

    After fit, tree_ is the tree as grow_tree gives it. The columns of an array are named x0, x1 and so on.

    >>> X = pd.DataFrame({"sky": ["sun", "sun", "rain", "rain"], "wind": [3, 40, 5, 38]})
    >>> TreeClassifier().fit(X, ["out", "out", "in", "in"]).predict(X[:1]).tolist()
    ['out']
    """

    algorithm: str | None = None
    criterion: str | None = None
    binary: bool | None = None
    missing: str | None = None
    min_rows: float | None = None
    max_depth: int | None = None
    min_gain: float | None = None
    empty_leaves: bool | None = None
    prune: str | None = None
    confidence: float | None = None
    alpha: float | None = None
    seed: int | None = None
    categorical: Sequence[str] = ()
    numeric: Sequence[str] = ()
    include: Sequence[str] = ()
    exclude: Sequence[str] = ()
    keep_spellings: Sequence[str] = ()
    not_missing: Sequence[str] = ()
    cost: Mapping[Any, float] | None = None
    bins: Mapping[str, Sequence[float]] | None = None
    date_part: Mapping[str, str] | None = None

    def fit(self, X: Any, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        """A row of weight n counts as n rows."""
        frame = _frame(X)
        validate_data(self, X, y, skip_check_array=True)
        self._header = list(frame.columns)
        classes, codes = _classes(y, len(frame))
        names = np.array([*map(plain, classes.tolist())], dtype=object)
        label = Column(str(getattr(y, "name", None) or "y"), names, codes)
        data, rules = self._prepared(frame, label, _check_sample_weight(sample_weight, codes))
        if not data.may_win.any():  # The tree's notes say this too, but nobody sees those during a search.
            warnings.warn("Every column is set aside as an identifier. See numeric= and include=.", stacklevel=2)
        self.tree_, self.classes_ = api.grown(data, rules, classes, seed=self.seed), classes
        return self

    def _prepared(self, frame: pd.DataFrame, label: Column, weights: np.ndarray) -> tuple[Dataset, Rules]:
        """Read X with fewer guesses than grow_tree makes, so that every fold of a search reads a column alike."""
        options = {name: value for name, value in self.get_params().items() if name not in ("seed", "cost")}
        table, said = read_frame(frame), Choices(**{name: options[name] for name in NAMING})
        options |= {name: said.columns(name, table) for name in NAMING}
        if rules_of(**{name: options[name] for name in GROWING}).cuts:
            options["numeric"] |= _numbers(frame, table) - options["categorical"]
        # The reading rules see only the classes' codes, so that a class such as NA, or a beside A, stays one.
        own = pd.DataFrame({"y": label.codes, "sample_weight": weights}, index=frame.index)
        table = read_frame(pd.concat([frame, own], axis=1))
        *_, y, weight = table.names
        options["categorical"].add(y)
        data, rules = api.prepared(table, y, options | {"weight": weight}, GROWING)
        notes = [note for note in data.notes if note.column not in (y, weight) and note.kind != "repeated name"]
        costs = costs_of(label, pairs_of("cost", self.cost)) if self.cost else None
        return replace(data, label=label, notes=notes, costs=costs), rules

    def predict_proba(self, X: Any) -> np.ndarray:
        """Each class's share of the leaf. A row whose value has no branch gets the shares at that fork."""
        check_is_fitted(self)
        frame = _frame(X)
        validate_data(self, X, reset=False, skip_check_array=True)
        return self.tree_.predict_proba(frame.set_axis(self._header, axis=1))

    def predict(self, X: Any) -> np.ndarray:
        shares = self.predict_proba(X)
        return self.classes_[self.tree_.data.target.prediction(shares)]

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "tree_")

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.input_tags.string = True
        return tags


def _frame(X: Any) -> pd.DataFrame:
    if isinstance(X, pd.DataFrame) or hasattr(X, "__arrow_c_stream__"):
        frame = as_pandas(X)
    else:
        # As objects, the numbers in a list of rows stay numbers beside its text.
        cells = check_array(X, dtype=object if isinstance(X, list) else None, ensure_all_finite=False)
        frame = pd.DataFrame(cells).add_prefix("x")
    if not frame.size:
        raise InputError("X needs a row and a column at least.")
    frame = frame.infer_objects()
    for at, (_, column) in enumerate(frame.items()):
        # Whole numbers this long are read as codes, but here they are amounts, such as times in nanoseconds.
        if column.dtype.kind in "iu" and (column.abs() >= 1e15).any():
            frame.isetitem(at, column.astype(float).array)
    return frame


def _numbers(frame: pd.DataFrame, table: Table) -> set[str]:
    """The columns to cut, even in a fold where one has two values or happens to count the rows."""
    kinds = [dtype.kind for dtype in frame.dtypes]
    typed = (name for name in table.names if kinds[table.positions[name]] in "iuf")
    return {name for name in typed if not SAYS_IDENTIFIER.fullmatch(words_of(name))}


def _classes(y: ArrayLike, rows: int) -> tuple[np.ndarray, np.ndarray]:
    """The classes in sorted order, and the code of each row's. Rows are matched by place, whatever y's index."""
    labels = column_or_1d(y, warn=True)
    if len(labels) != rows:
        raise InputError(f"X has {rows:,} rows, but y has {len(labels):,}.")
    if pd.isna(labels).any():
        raise InputError("y has missing cells (NaN or None). Leave those rows out of X and y.")
    if labels.dtype == object and len({isinstance(each, str) for each in labels}) > 1:
        raise InputError("y mixes text and numbers, so its classes cannot be sorted. Make them all text.")
    check_classification_targets(labels)
    return np.unique(labels, return_inverse=True)
