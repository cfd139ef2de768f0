"""Each attribute's best question. Attributes of one kind are counted together, as one stack of Splits."""

import math
from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from itertools import accumulate
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from infogain.core.columns import MISSING, Rows
from infogain.core.dataset import Dataset
from infogain.core.fast import batches
from infogain.core.fast.counting import Search, SparseSplit
from infogain.core.fast.cuts import CutSearch
from infogain.core.fast.groups import MOST_VALUES, best_grouping, best_groups, grouping_of
from infogain.core.fast.shelf import Shelf
from infogain.core.question import Cut, Question
from infogain.core.rules import CRITERIA, Rules
from infogain.core.split import Split

SCORES = {criterion.score for criterion in CRITERIA.values()}
SMALL, SMALL_STACK = 2**9, 2**14  # In counts.
FEW_VALUES = 64  # A stack is as wide as its widest attribute, so one with more values is counted alone.


class Batch(NamedTuple):
    attributes: np.ndarray
    splits: Split
    question: Callable[[int], Question]  # Made on request, since a tree wants only the winner's.


Job = Callable[[np.ndarray], Batch]


class Candidates:
    def __init__(self, parts: list[Batch]) -> None:
        self._parts, self._starts = parts, _starts(parts)
        self._known: dict[object, np.ndarray] = {}
        self._places = np.concatenate([part.attributes for part in parts] or [np.zeros(0)]).argsort()

    def each(self, formula: Callable[[Split], Any]) -> np.ndarray:
        """A figure of every attribute's Split, in column order. Those of the criteria are worked out once."""
        if formula in self._known:
            return self._known[formula]
        figures = [np.atleast_1d(formula(part.splits)) for part in self._parts] or [np.zeros(0, dtype=bool)]
        result = (np.concatenate(figures) if len(figures) > 1 else figures[0])[self._places]
        return self._known.setdefault(formula, result) if formula in SCORES else result

    def question(self, attribute: int) -> Question:
        return _question(self._parts, self._starts, int(self._places[attribute]))


_SHELVES = WeakKeyDictionary[Dataset, Shelf]()


def best_questions(data: Dataset, rows: Rows, rules: Rules) -> Candidates:
    shelf = _SHELVES.get(data) or _SHELVES.setdefault(data, Shelf(data.attributes))
    search, length, width = Search(data, rows, rules), len(rows.numbers), data.target.width
    jobs: list[Callable[[], Batch]] = []

    def add(job: Job, attributes: np.ndarray, cells: int = length) -> None:
        jobs.extend(partial(job, attributes[part]) for part in batches.slices(len(attributes), cells))

    if len(numbers := shelf.numbers):
        cuts = CutSearch(search)
        if length > 1_000:  # With many rows for each value, counting them beats sorting them.
            is_few = shelf.values[numbers] * width * 4 < length
            add(partial(_cut, shelf, cuts, True), numbers[is_few])
            numbers = numbers[~is_few]
        add(partial(_cut, shelf, cuts, False), numbers)
    if len(categories := shelf.categories):
        values = shelf.values[categories]
        if rules.binary:
            is_few = values < MOST_VALUES  # The missing cells may be one more.
            groups = 2 ** int(values[is_few].max(initial=0))
            add(partial(_by_group, shelf, search), categories[is_few], max(length, groups * width))
        else:
            is_few = values <= min(FEW_VALUES, search.room // width)
            add(partial(_by_value, shelf, search), categories[is_few])
        jobs += [partial(_alone, shelf, search, attribute) for attribute in categories[~is_few]]
    parts = batches.run_all(jobs, length * len(data.attributes))
    return Candidates(_stacked(parts, search) if len(parts) > 1 else parts)


def _stacked(parts: list[Batch], search: Search) -> list[Batch]:
    """The small batches as one, so that each formula is worked out once."""
    small: list[Batch] = []
    large: list[Batch] = []
    for part in parts:
        (large if isinstance(part.splits, SparseSplit) or part.splits.counts.size > SMALL else small).append(part)
    if len(small) < 2:
        return parts
    attributes = np.concatenate([part.attributes for part in small])
    shape = search.target.width, len(attributes), max(part.splits.counts.shape[1] for part in small)
    if math.prod(shape) > SMALL_STACK:
        return parts
    counts, start = np.zeros(shape).transpose(1, 2, 0), 0  # NumPy adds up a short axis fastest if it is outermost.
    for own in (part.splits.counts for part in small):
        counts[start : (start := start + len(own)), : own.shape[1]] = own
    splits, starts = search.target.split.of(counts, search.rules.scaled), _starts(small)
    return [Batch(attributes, splits, partial(_question, small, starts)), *large]


def _starts(parts: list[Batch]) -> list[int]:
    return [0, *accumulate(len(part.attributes) for part in parts)]


def _question(parts: list[Batch], starts: list[int], place: int) -> Question:
    """Of the attribute at some place, counting through all the batches."""
    part = bisect_right(starts, place) - 1
    return parts[part].question(place - starts[part])


def _by_value(shelf: Shelf, search: Search, attributes: np.ndarray) -> Batch:
    splits = search.split(shelf.codes(attributes, search.rows), int(shelf.values[attributes].max()))
    return Batch(attributes, splits, lambda i: Question(shelf.columns[attributes[i]]))


def _by_group(shelf: Shelf, search: Search, attributes: np.ndarray) -> Batch:
    def question(i: int) -> Question:
        column, is_present = shelf.columns[attributes[i]], is_grouped[i] & totals[i].any(axis=1)
        if is_present.sum() < 2:
            return Question(column)
        return grouping_of(column, values[i, is_present], is_first[i, is_present])

    values = np.column_stack([shelf.listed(attributes), np.full(len(attributes), MISSING)])
    totals = search.count(shelf.codes(attributes, search.rows), MOST_VALUES - 1)
    totals = totals[np.arange(len(attributes))[:, np.newaxis], values - MISSING]
    is_grouped = (values != MISSING) | (search.rules.missing == "side")
    is_first = best_groups(search, totals * is_grouped[..., np.newaxis])
    branches = np.stack([~is_grouped, is_grouped & is_first, is_grouped & ~is_first], axis=1)
    return Batch(attributes, search.target.split.of(branches @ totals, search.rules.scaled), question)


def _alone(shelf: Shelf, search: Search, attribute: int) -> Batch:
    column = shelf.columns[attribute]
    codes = column.codes[search.rows.numbers]
    if search.rules.binary and (grouping := best_grouping(search, column, codes)):
        splits = search.split(grouping.branches(column, search.rows)[np.newaxis], 2)
        return Batch(np.array([attribute]), splits, lambda _: grouping)
    return Batch(np.array([attribute]), search.wide_split(codes, len(column.values)), lambda _: Question(column))


def _cut(shelf: Shelf, cuts: CutSearch, by_value: bool, attributes: np.ndarray) -> Batch:
    def question(i: int) -> Question:
        column = shelf.columns[attributes[i]]
        if below[i] == MISSING:  # No row has a value.
            return Question(column)
        return Cut(column, float(column.values[below[i]]), float(column.values[above[i]]), int(gaps[i]))

    codes = shelf.codes(attributes, cuts.search.rows)
    below, above, gaps = cuts.best(codes, by_value)
    sides = (codes > below[:, np.newaxis].astype(codes.dtype)).view(np.int8)
    if shelf.has_gaps:
        np.copyto(sides, gaps[:, np.newaxis], where=codes == MISSING)
    return Batch(attributes, cuts.search.split(sides, 2), question)
