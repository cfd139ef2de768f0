"""The best two groups of a category's values."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np

from infogain.core.columns import MISSING, Column
from infogain.core.fast.counting import Search
from infogain.core.measures import TOLERANCE, ratio
from infogain.core.question import Grouping, Question
from infogain.core.target import Classes, Measurement

MOST_VALUES = 12  # Up to so many values, every grouping is tried: 2,047 of them.
MOST_ORDERS = 8


def best_groups(search: Search, totals: np.ndarray) -> np.ndarray:
    """Which values are in the best group that holds the first of them, by trying every such group.

    totals has a table for each attribute, with a row for each value. A value that no row has is in no group.
    """
    is_present = search.target.split.of(totals).sizes > 0
    lines, present = np.arange(len(totals))[:, np.newaxis], is_present.sum(axis=1, keepdims=True)
    order = (~is_present).argsort(axis=1, kind="stable")[:, : max(present.max(), 2)]
    members, totals = _all_groups(order.shape[1]), totals[lines, order]
    if isinstance(search.target, Classes) and totals.any():
        totals = totals[..., totals.any(axis=(0, 1))]
    is_own = np.arange(1, len(members) + 1) < 2**present // 2  # The groups of fewer values come first.
    is_first = np.zeros(is_present.shape, dtype=bool)
    is_first[lines, order] = members[_cheapest(search, members @ totals, totals, is_own)[0]]
    return is_first


def grouping_of(column: Column, values: np.ndarray, is_first: np.ndarray, is_exact: bool = True) -> Grouping:
    first, second = (tuple(values[is_first == side].tolist()) for side in (is_first[0], not is_first[0]))
    return Grouping(column, (first, second), is_exact)


def best_grouping(search: Search, column: Column, codes: np.ndarray) -> Grouping | None:
    """None if the rows have under two values. On the better side, a missing cell is one more value."""
    present, places = np.unique(codes, return_inverse=True)
    target, is_exact = _fewer_classes(search, len(present))
    totals = target.totals(search.rows, places, len(present))
    counted = present[int(present[0] == MISSING and search.rules.missing != "side") :]
    if len(counted) < 2:
        return None
    values = np.array(Question(column).in_order(counted.tolist()))
    totals = totals[present.searchsorted(values)]
    if len(values) <= MOST_VALUES:
        return grouping_of(column, values, best_groups(search, totals[np.newaxis])[0], is_exact)
    if isinstance(target, Classes):
        totals = totals[:, totals.any(axis=0)]
    # With two classes or a measurement, the best grouping is a cut of the sorted values (Breiman and others, 1984).
    # With more classes, sorting by each one's share gives a good guess.
    is_exact &= (isinstance(target, Measurement) or totals.shape[1] <= 2) and search.rules.min_rows <= 1
    tries = [(each, *_cheapest(search, totals[each[:-1]].cumsum(axis=0), totals)) for each in _orders(search, totals)]
    order, last, _ = min(tries, key=lambda each: each[2])
    return grouping_of(column, values, np.isin(np.arange(len(values)), order[: last + 1]), is_exact)


@cache
def _all_groups(values: int) -> np.ndarray:
    """A line of ones and zeros for each group that holds the first value, and not all of them."""
    return (np.arange(1, 2**values - 1, 2)[:, np.newaxis] >> np.arange(values) & 1).astype(float)


def _orders(search: Search, totals: np.ndarray) -> Iterator[np.ndarray]:
    sizes = search.target.split.of(totals).sizes
    keys = [1] if isinstance(search.target, Measurement) else (-totals.sum(axis=0)).argsort()[:MOST_ORDERS]
    return (ratio(totals[:, key], sizes).argsort(kind="stable") for key in keys)


def _cheapest(search: Search, firsts: np.ndarray, totals: np.ndarray, is_own: Any = True) -> tuple[Any, Any]:
    """Which of some first groups leaves the least impurity, and how much. Of one attribute, or of a stack."""
    impurity, parent = search.rules.criterion.impurity, totals.sum(axis=-2, keepdims=True)
    # NumPy adds up a short axis fastest if it is outermost.
    splits = search.target.split.of(np.ascontiguousarray(np.array([firsts.T, (parent - firsts).T]).swapaxes(0, 1)).T)
    is_allowed = is_own & (splits.sizes.min(axis=-1) >= search.rules.min_rows * (1 - 1e-9))
    costs = np.where(is_allowed, splits.average(impurity), np.inf)
    least = costs.min(axis=-1, keepdims=True)
    best = (costs <= least + TOLERANCE * impurity(parent)).argmax(axis=-1, keepdims=True)
    return best[..., 0], np.take_along_axis(costs, best, axis=-1)[..., 0]


def _fewer_classes(search: Search, values: int) -> tuple[Classes | Measurement, bool]:
    """Where values × classes would not fit, the rarer classes are searched as one. Says whether they all stay apart."""
    target = search.target
    if isinstance(target, Measurement) or target.width <= MOST_ORDERS or values * target.width <= 2**20:
        return target, True
    rank = (-target.summary(search.rows).counts).argsort().argsort().clip(max=MOST_ORDERS - 1).astype(np.int8)
    return Classes(Column("", np.arange(MOST_ORDERS), rank[target.codes])), False
