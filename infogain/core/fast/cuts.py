"""The best cut of each of several number attributes: by value, from bins, or in one pass along the sorted rows.

A cut's cost is size × impurity, left plus right. Every array has a line for each attribute.
"""

from collections.abc import Callable
from functools import cache, reduce

import numpy as np

from infogain.core.columns import MISSING
from infogain.core.fast import bins
from infogain.core.fast.counting import Search, rising_order
from infogain.core.measures import TOLERANCE, Impurity, entropy, error, gini, ratio, variance, x_log_x
from infogain.core.target import Measurement

FEW_CLASSES, SMALL = 4, 2**12
# Each class enters size × impurity through a term of its own, which a pass can keep up to date a row at a time:
# term(size) − Σ term(count), which Gini divides by the size. Training error takes the largest term for the sum.
TERMS: dict[Impurity, tuple[Callable[[np.ndarray], np.ndarray], np.ufunc]] = {
    entropy: (x_log_x, np.add),
    gini: (np.square, np.add),
    error: (np.positive, np.maximum),
}


@cache
def _small_table(impurity: Impurity) -> np.ndarray:
    return TERMS[impurity][0](np.arange(float(SMALL)))


def _in_order(codes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    order = rising_order(codes)
    return order, codes.take(order + np.arange(0, codes.size, codes.shape[1])[:, np.newaxis])


class CutSearch:
    def __init__(self, search: Search) -> None:
        self.search, self.impurity, rows = search, search.rules.criterion.impurity, search.rows
        self.slack = TOLERANCE * (len(rows.numbers) if search.weights is None else rows.size)
        if isinstance(search.target, Measurement):
            self.slack *= variance(search.terms.sum(axis=1))
            return
        self.formula, self.combine = TERMS[self.impurity]
        self._table = _small_table(self.impurity) if len(rows.numbers) < SMALL else None

    def term(self, counts: np.ndarray) -> np.ndarray:
        if self.search.weights is not None:
            return self.formula(counts)
        if self._table is None:  # Whole counts have their terms looked up. Bins do without, so this waits.
            self._table = self.formula(np.arange(len(self.search.labels) + 1.0))
        return self._table.take(counts)

    def best(self, codes: np.ndarray, by_value: bool) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The codes on either side of each best cut, and the branch of the missing cells."""
        gaps = np.full(len(codes), MISSING, dtype=np.int8)
        if self.search.rules.missing != "side" or not (is_gap := codes == MISSING).any():
            return *self._lowest(codes, by_value)[1:], gaps
        # The missing cells are tried as the highest value, and as the lowest.
        codes, top = codes.astype(np.int32), codes.max(axis=1).astype(np.int32)
        right, below, above = self._lowest(np.where(is_gap, top[:, np.newaxis] + 1, codes), by_value)
        left, low, high = self._lowest(codes + 1, by_value)
        goes_left = left < right - self.slack
        gaps = np.where(is_gap.any(axis=1) & (top != MISSING), ~goes_left, gaps)
        below, above = np.minimum(np.where(goes_left, [low - 1, high - 1], [below, above]), top)
        return below, above, np.where(goes_left | (right < np.inf), gaps, np.minimum(gaps, 0)).astype(np.int8)

    def _lowest(self, codes: np.ndarray, by_value: bool) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The least cost, and the codes around the lowest cut that has it. With no cut, everything goes left."""
        may_bin = not by_value and self.impurity is entropy and bins.suit(self.search, codes)
        if may_bin and (close := bins.close_cuts(self.search, codes, self.slack)):
            return self._lowest_of(codes, *close)
        ordered, costs = self.costs(codes, by_value)
        least, lines = costs.min(axis=1), np.arange(len(codes))
        best = (costs <= (least + self.slack)[:, np.newaxis]).argmax(axis=1)
        if least.max() < np.inf:
            return least, ordered[lines, best], ordered[lines, best + 1]
        pairs = ordered[lines, best], ordered[lines, np.minimum(best + 1, costs.shape[1] - 1)]
        return least, *np.where(least < np.inf, pairs, codes.max(axis=1))

    def _lowest_of(
        self, codes: np.ndarray, lines: np.ndarray, belows: np.ndarray, costs: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The same, of some cuts that are listed."""
        least, below = np.full(len(codes), np.inf), codes.max(axis=1)
        np.minimum.at(least, lines, costs)
        is_best = (costs <= least[lines] + self.slack) & (costs < np.inf)
        np.minimum.at(below, lines[is_best], belows[is_best])
        # Without a sign, the distance to any lower code wraps around to more than that to a higher one.
        steps = (codes - below[:, np.newaxis] - 1).view(f"u{codes.itemsize}").min(axis=1).astype(codes.dtype)
        return least, below, np.where(least < np.inf, below + steps + 1, below)

    def costs(self, codes: np.ndarray, by_value: bool = False) -> tuple[np.ndarray, np.ndarray]:
        """The codes in rising order, and the cost of a cut after each: infinite where there can be none."""
        if by_value:
            ordered, sizes, costs = self._by_value(codes)
        elif isinstance(self.search.target, Measurement):
            ordered, sizes, costs = self._measured(codes)
        else:
            ordered, sizes, costs = self._by_row(codes)
        costs[:, -1] = np.inf
        np.copyto(costs[:, :-1], np.inf, where=ordered[:, :-1] == ordered[:, 1:])
        if by_value or self.search.rules.min_rows or ordered[:, 0].min() == MISSING:
            np.copyto(costs, np.inf, where=self.search.is_too_small(sizes, sizes[:, -1:]))
        return ordered, costs

    def _by_value(self, codes: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """A value that no row has takes the code of the next one that some row has."""
        top = max(int(codes.max()), 0)
        totals = self.search.count(codes, top + 1)[:, 1:]
        ordered = np.where(totals.any(axis=-1), np.arange(top + 1), top + 1)
        left = totals.cumsum(axis=1, out=np.empty_like(totals))
        sides = [self.search.target.split.of(side) for side in (left, left[:, -1:] - left)]
        first, second = (side.sizes * side.impurities(self.impurity) for side in sides)
        return np.minimum.accumulate(ordered[:, ::-1], axis=1)[:, ::-1], sides[0].sizes, first + second

    def _measured(self, codes: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Size × variance is Σwy² − (Σwy)² / Σw, but both sides' Σwy² is the same at every cut, and is left out."""
        order, ordered = _in_order(codes)
        terms = self.search.terms[:2].take(order, axis=1)
        if ordered[:, 0].min() == MISSING:
            terms *= ordered != MISSING
        left = terms.cumsum(axis=2, out=terms)
        right = left[..., -1:] - left
        return ordered, left[0], -(left[1] * ratio(left[1], left[0]) + right[1] * ratio(right[1], right[0]))

    def _by_row(self, codes: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        ordered, labels, weights = self._sorted(codes)
        sizes = np.arange(1, codes.shape[1] + 1)[np.newaxis] if weights is None else weights.cumsum(axis=1)
        classes = self.search.target.width
        if classes <= FEW_CLASSES:
            # With two classes, a row's class is its count.
            hits = [labels] if classes == 2 else [labels == c for c in range(1, classes)]
            seen = [(each if weights is None else each * weights).cumsum(axis=1) for each in hits]
            seen.append(reduce(np.subtract, seen, sizes))
            left = reduce(self.combine, map(self.term, seen))
            right = reduce(self.combine, (self.term(count[:, -1:] - count) for count in seen))
        else:
            weights = np.ones(labels.shape, dtype=int) if weights is None else weights
            left, right = self._running(labels, weights), np.zeros(codes.shape)
            right[:, :-1] = self._running(labels[:, :0:-1], weights[:, :0:-1])[:, ::-1]
        rest = sizes[:, -1:] - sizes
        if self.impurity is gini:
            costs = sizes[:, -1:] - ratio(left, sizes) - ratio(right, rest)
        else:
            costs = self.term(sizes) + self.term(rest) - left - right
        return ordered, sizes, costs if len(costs) == len(codes) else costs.repeat(len(codes), axis=0)

    def _sorted(self, codes: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray | None]:
        """The rows by value, with their classes and weights. A missing cell weighs nothing. None is all ones."""
        if self.search.weights is not None:
            order, ordered = _in_order(codes)
            return ordered, self.search.labels.take(order), self.search.weights.take(order) * (ordered != MISSING)
        # Sorting a value and its class packed into one key is several times faster than argsort.
        bits = self.search.target.width.bit_length()
        fits = codes.itemsize < 4 or int(codes.max()).bit_length() + bits < 32
        keys = np.left_shift(codes, bits, dtype=np.int32 if fits else np.int64)
        keys |= self.search.labels
        keys.sort(axis=1)
        ordered, labels = keys >> bits, keys & (1 << bits) - 1
        return ordered, labels, ordered != MISSING if ordered[:, 0].min() == MISSING else None

    def _running(self, labels: np.ndarray, weights: np.ndarray) -> np.ndarray:
        """The classes' terms combined, after each row. Its cost does not grow with the number of classes."""
        by_class = labels.astype(np.int16).argsort(axis=1, kind="stable")
        labels, sorted_weights = (np.take_along_axis(each, by_class, axis=1) for each in (labels, weights))
        running = sorted_weights.cumsum(axis=1)
        before = running - sorted_weights
        before[:, 1:] *= labels[:, 1:] != labels[:, :-1]
        seen = np.empty_like(running)  # The weight so far of each row's own class.
        np.put_along_axis(seen, by_class, running - np.maximum.accumulate(before, axis=1), axis=1)
        steps = self.term(seen) - self.term(seen - weights) if self.combine is np.add else self.term(seen)
        return self.combine.accumulate(steps, axis=1)
