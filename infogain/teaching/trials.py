"""Testing a tree on rows that it has not seen."""

from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import numpy as np

from infogain.core.columns import MISSING, Column, Rows
from infogain.core.dataset import Dataset
from infogain.core.measures import error
from infogain.core.tree import Tree
from infogain.words import tidy

MOST_FIGURES = 2**20


def _pieces(tree: Tree, columns: Mapping[str, Column], rows: Rows) -> Iterator[tuple[Rows, Iterator[np.ndarray]]]:
    """Some of the rows at a time, with their predictions at each depth.

    A row that may be spread needs a figure for each class, so memory holds only so many of those at once.
    """
    has_gap = np.zeros(len(rows.numbers), dtype=bool)
    if tree.rules.missing == "spread":
        for name in columns.keys() & {column.name for column in tree.asked}:
            has_gap |= columns[name].codes[rows.numbers] == MISSING
    if not has_gap.all():
        yield (full := rows.take(~has_gap)), tree.predictions(columns, full.numbers, mixes=False)
    gaps, most = rows.take(has_gap), MOST_FIGURES // tree.data.target.width
    for start in range(0, len(gaps.numbers), most):
        yield (piece := gaps.take(slice(start, start + most))), tree.predictions(columns, piece.numbers, mixes=True)


def predict(tree: Tree, columns: Mapping[str, Column], rows: Rows, depth: int | None = None) -> np.ndarray:
    """The class codes or the measurements of some rows, by the whole tree or by its top."""
    predicted = np.zeros(len(rows.numbers), dtype=float if tree.data.label.is_number else int)
    for piece, by_depth in _pieces(tree, columns, rows):
        (last,) = deque(islice(by_depth, None if depth is None else depth + 1), 1)
        predicted[rows.numbers.searchsorted(piece.numbers)] = last
    return predicted


def errors_by_depth(tree: Tree, data: Dataset) -> np.ndarray:
    """The share that is wrong, or the mean squared error, were the tree cut off at depth 0, 1, 2..."""
    loss = np.zeros(tree.depth + 1)
    for piece, by_depth in _pieces(tree, data.columns, data.rows):
        losses = [piece.weights @ data.target.misses(piece, each) for each in by_depth]
        loss += np.pad(losses, (0, len(loss) - len(losses)), mode="edge")
    return loss / data.rows.size


def training_error(tree: Tree) -> float:
    """The leaves tell, unless some rows were spread over several."""
    if tree.rules.missing == "spread" and any(column.codes.min() < 0 for column in tree.asked):
        return float(errors_by_depth(tree, tree.data)[-1])
    return float(sum(leaf.summary.size * leaf.summary.impurity(error) for leaf in tree.leaves) / tree.data.rows.size)


@dataclass(frozen=True, eq=False)
class Trial:
    tree: Tree
    test: Dataset

    @cached_property
    def seen(self) -> np.ndarray:
        """The training error at each depth."""
        return errors_by_depth(self.tree, self.tree.data)

    @cached_property
    def unseen(self) -> np.ndarray:
        return errors_by_depth(self.tree, self.test)

    @cached_property
    def predicted(self) -> np.ndarray:
        return predict(self.tree, self.test.columns, self.test.rows)

    @property
    def wrong(self) -> float:
        """How many test rows get the wrong class. Costs play no part."""
        test = self.test
        return float(test.times[test.rows.numbers] @ test.target.misses(test.rows, self.predicted))

    @cached_property
    def confusion(self) -> dict[str, dict[str, float]]:
        """For each true class of the test rows, how many are predicted as each class. Costs play no part."""
        test, rows, classes = self.test, self.test.rows, self.tree.data.classes
        true = test.label.codes[rows.numbers]
        codes = np.union1d(np.arange(len(classes)), true)  # The test rows may have classes of their own.
        counts = np.zeros((len(codes), len(classes)))
        np.add.at(counts, (codes.searchsorted(true), self.predicted), test.times[rows.numbers])
        lines = zip(codes, counts.tolist(), strict=True)
        return {test.classes[code]: dict(zip(classes, map(tidy, line), strict=True)) for code, line in lines}

    @cached_property
    def is_overfitted(self) -> bool:
        """Whether the splits past the best depth spoil more rows than they mend, by two deviations of a sign test."""
        test, rows = self.test, self.test.rows
        cut_off = predict(self.tree, test.columns, rows, int(self.unseen.argmin()))
        at_best, at_last = (test.target.misses(rows, each) for each in (cut_off, self.predicted))
        worse, times = np.sign(at_last - at_best), test.times[rows.numbers]
        return bool(times @ worse > 2 * (times @ abs(worse)) ** 0.5)
