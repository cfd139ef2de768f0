"""Testing a tree on rows that it has not seen."""

from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import numpy as np

from infogain.core.columns import Column, Rows
from infogain.core.dataset import Dataset
from infogain.core.measures import error
from infogain.core.tree import Tree
from infogain.words import tidy


def _pieces(tree: Tree, rows: Rows) -> Iterator[Rows]:
    """A row that is spread needs a figure for each class, so memory holds only so many at once."""
    most = 2**22 // (tree.data.target.width if tree.rules.missing == "spread" else 1)
    return (rows.take(slice(start, start + most)) for start in range(0, len(rows.numbers), most))


def predict(tree: Tree, columns: Mapping[str, Column], rows: Rows, depth: int | None = None) -> np.ndarray:
    """The class codes or the measurements of some rows, by the whole tree or by its top."""
    predicted = [np.zeros(0, dtype=int)]
    for piece in _pieces(tree, rows):
        predicted += deque(islice(tree.predictions(columns, piece.numbers), None if depth is None else depth + 1), 1)
    return np.concatenate(predicted)


def errors_by_depth(tree: Tree, data: Dataset) -> np.ndarray:
    """The share that is wrong, or the mean squared error, were the tree cut off at depth 0, 1, 2..."""
    loss = np.zeros(tree.depth + 1)
    for piece in _pieces(tree, data.rows):
        losses = [
            piece.weights @ data.target.misses(piece, each) for each in tree.predictions(data.columns, piece.numbers)
        ]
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
    def confusion(self) -> dict[str, dict[str, float]]:
        """For each true class of the test rows, how many are predicted as each class. Costs play no part."""
        test, rows, classes = self.test, self.test.rows, self.tree.data.classes
        true = test.label.codes[rows.numbers]
        codes = np.union1d(np.arange(len(classes)), true)  # The test rows may have classes of their own.
        counts = np.zeros((len(codes), len(classes)))
        np.add.at(counts, (codes.searchsorted(true), predict(self.tree, test.columns, rows)), test.times[rows.numbers])
        lines = zip(codes, counts.tolist(), strict=True)
        return {test.classes[code]: dict(zip(classes, map(tidy, line), strict=True)) for code, line in lines}

    @cached_property
    def is_overfitted(self) -> bool:
        """Whether the splits past the best depth spoil more rows than they mend, by two deviations of a sign test."""
        test, rows = self.test, self.test.rows
        depths = int(self.unseen.argmin()), None
        at_best, at_last = (test.target.misses(rows, predict(self.tree, test.columns, rows, depth)) for depth in depths)
        worse, times = np.sign(at_last - at_best), test.times[rows.numbers]
        return bool(times @ worse > 2 * (times @ abs(worse)) ** 0.5)
