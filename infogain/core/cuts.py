"""Every cut of every number attribute in a tally, scored in one pass from each end."""

import numpy as np

from infogain.core.columns import MISSING
from infogain.core.measures import TOLERANCE, Impurity
from infogain.core.tally import Tally


class Scan:
    """Scores cuts on up to so many rows."""

    def __init__(self, impurity: Impurity, rows: int) -> None:
        # The terms are kept as large whole numbers, whose running sums are exact. Floats would
        # drift over a million rows, and break ties at random.
        terms = impurity.term(np.arange(rows + 2.0))
        self.impurity, self.scale = impurity, 2.0**61 / terms[-1]
        self.terms = (terms * self.scale).astype(np.int64)

    def best_cuts(self, cells: Tally) -> tuple[np.ndarray, np.ndarray]:
        """The codes on either side of each attribute's best cut, the lowest on a tie."""
        runs, run_ends = _class_runs(cells)
        costs, lasts = self.costs(runs), runs.starts + runs.lengths - 1
        costs[lasts] = 1e300  # With one value there is no cut, so all of it goes left.
        good_enough = np.minimum.reduceat(costs, runs.starts) + TOLERANCE * runs.parent.sum()
        tied = (costs <= good_enough.repeat(runs.lengths)).nonzero()[0]
        best = tied[tied.searchsorted(runs.starts)]
        return runs.value[best], cells.value[run_ends[best] + (best != lasts)]

    def costs(self, cells: Tally) -> np.ndarray:
        """size × impurity, left plus right, of a cut after each cell. Infinite where no cut can be."""
        is_known = cells.value != MISSING
        count = cells.count * is_known
        ends = cells.starts + cells.lengths
        up_to, from_here = _class_counts(cells, count)
        left = self._growing_side(count, up_to, cells.starts)
        del up_to
        right = self._growing_side(count[::-1], from_here[::-1], len(count) - ends[::-1])[::-1]
        left[:-1] += right[1:]
        is_known[:-1] &= cells.value[:-1] != cells.value[1:]
        is_known[ends - 1] = False
        return np.where(is_known, left / self.scale, np.inf)

    def _growing_side(self, count: np.ndarray, seen: np.ndarray, starts: np.ndarray) -> np.ndarray:
        """size × impurity of a side that takes in a cell at a time. seen counts that cell's class."""
        size = _running_sum(count.copy(), starts)
        if self.impurity.combine is np.add:
            combined = self.terms.take(seen)
            combined -= self.terms.take(seen - count)
            combined = _running_sum(combined, starts)
        else:
            earlier = count.cumsum() - size  # Lifts each attribute above the last, to restart the maximum.
            combined = self.terms.take(self.impurity.combine.accumulate(seen + earlier) - earlier)
        return self.impurity.weighted(size, np.subtract(self.terms.take(size), combined, out=combined))


def _class_runs(cells: Tally) -> tuple[Tally, np.ndarray]:
    """The tally with each run of one class made a single cell, and the old cell that ends each run.

    Impurity is concave, so a cut inside such a run never beats both of its ends (Fayyad and Irani, 1992).
    The lowest cut of all stays, since it wins when every cut ties.
    """
    is_end = np.ones(len(cells.count), dtype=bool)
    np.not_equal(cells.label[:-1], cells.label[1:], out=is_end[:-1])
    is_shared = cells.value[:-1] == cells.value[1:]  # A value of several classes belongs to no run.
    is_end[1:] |= is_shared
    is_end[:-2] |= is_shared[1:]
    is_end[1:] |= cells.value[:-1] == MISSING
    is_end[cells.starts] = is_end[cells.starts - 1] = True
    ends = is_end.nonzero()[0]
    count = cells.count.cumsum().take(ends)
    count[1:] -= count[:-1].copy()
    return Tally(
        cells.value.take(ends), cells.label.take(ends), count, ends.searchsorted(cells.starts), cells.parent
    ), ends


def _class_counts(cells: Tally, count: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each cell, the known rows of its class up to it, and from it on. Both include the cell."""
    totals, attributes = cells.known_counts().ravel(), len(cells.starts)
    by_class = cells.label.argsort(kind="stable")
    running = np.empty_like(count)
    running[by_class] = count.take(by_class).cumsum()
    group = np.multiply(cells.label, attributes, dtype=np.intp, out=by_class)
    group += np.arange(attributes).repeat(cells.lengths)
    running -= (totals.cumsum() - totals).take(group)
    return running, totals.take(group) - running + count


def _running_sum(steps: np.ndarray, starts: np.ndarray) -> np.ndarray:
    """The cumulative sum, in place, begun again at each start."""
    steps[starts[1:]] -= np.add.reduceat(steps, starts)[:-1]
    return steps.cumsum(out=steps)
