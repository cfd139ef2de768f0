"""A closer look at one line of a scoreboard: its Split in full, and all of its cuts."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations

import numpy as np

from infogain.core.best_attribute import Scoreboard, best_attribute
from infogain.core.columns import MISSING
from infogain.core.fast.counting import Search
from infogain.core.fast.cuts import CutSearch
from infogain.core.question import Cut, Grouping, Question
from infogain.core.split import Split
from infogain.core.tree import Tree
from infogain.words import is_whole

MOST_CELLS = 200_000  # Beyond this a split is scored, but not laid out.


@dataclass(frozen=True)
class NamedSplit:
    """A Split with the names that its working and its pictures need."""

    whole: Split
    branches: list[str]  # The names of the branches of self.split, which may leave out the missing cells.
    classes: list[str]  # Empty for a measurement.
    attribute: str = "W"
    label: str = "Y"
    mean: float = 0.0  # The parent's mean. A measurement's sums are of distances from it.
    is_sided: bool = False  # Whether its branches have the symbols of the calculator's left and right.

    @cached_property
    def split(self) -> Split:
        """The split that is worked out: the whole one or, under C4.5's rule, that of the known rows."""
        return self.whole.known if self.whole.scaled else self.whole

    @property
    def share(self) -> float:
        """The share of the rows that C4.5's rule scales the gain by."""
        return self.split.total / self.whole.total if self.whole.scaled else 1.0

    @property
    def gain(self) -> float:
        return self.whole.gain

    def swapped(self) -> NamedSplit:
        return NamedSplit(self.split.swapped(), self.classes, self.branches, self.label, self.attribute)


def _named(board: Scoreboard, question: Question, totals: dict[int, np.ndarray]) -> NamedSplit:
    data, order = board.data, question.in_order(list(totals))
    is_scaled = board.rules.scaled and order[-1] == MISSING and len(order) > 1
    listed = order[:-1] if is_scaled else order
    split = data.target.split.of(np.array([totals[b] for b in [MISSING] * is_scaled + listed]), is_scaled)
    mean = float(board.parent.estimate[0]) if data.label.is_number else 0.0
    return NamedSplit(split, [*map(question.name, listed)], data.classes, question.column.name, data.label.name, mean)


def split_of(board: Scoreboard, attribute: int, question: Question | None = None) -> NamedSplit | None:
    """An attribute's split, by its best question unless another is given. None if it is too large."""
    question, target = question or board.candidates.question(attribute), board.data.target
    if board.branch_counts[attribute] * target.width > MOST_CELLS:
        return None
    places = question.branches(question.column, board.rows).astype(np.intp)
    places -= (least := int(places.min()))
    is_used = np.bincount(places) > 0
    totals = target.totals(board.rows, (is_used.cumsum() - 1)[places], int(is_used.sum()))
    return _named(board, question, dict(zip((is_used.nonzero()[0] + least).tolist(), totals, strict=True)))


def unsplit(board: Scoreboard) -> NamedSplit:
    """All the rows, as one branch."""
    totals = board.data.target.totals(board.rows, np.zeros(len(board.rows.numbers), dtype=np.int8), 1)
    return _named(board, Question(board.data.label), {MISSING: totals[0]})


def groupings_of(board: Scoreboard, attribute: int, most_values: int = 4) -> dict[Grouping, NamedSplit]:
    """Every way to part a category's values in two, if it has few."""
    best = board.candidates.question(attribute)
    if not isinstance(best, Grouping) or sum(map(len, best.groups)) > most_values:
        return {}
    values = Question(best.column).in_order([*best.groups[0], *best.groups[1]])
    seconds = (each for size in range(1, len(values)) for each in combinations(values[1:], size))
    groupings = [replace(best, groups=(tuple(v for v in values if v not in each), each)) for each in seconds]
    return {each: named for each in groupings if (named := split_of(board, attribute, each))}


def cut_of(board: Scoreboard, attribute: int) -> Cut | None:
    question = board.candidates.question(attribute)
    return question if isinstance(question, Cut) else None


@dataclass(frozen=True, eq=False)
class Cuts:
    """Candidate cuts of a number attribute in rising order, each with its split."""

    cuts: list[Cut]
    splits: list[NamedSplit]
    best: int
    candidates: int  # How many there are in all.

    @cached_property
    def stops(self) -> list[str]:
        """Each cut as a slider and a link name it."""
        return [*map(str, self.cuts)]


def cuts_of(board: Scoreboard, attribute: int, most: int = 200) -> Cuts | None:
    """Every cut or, where there are too many to show, the best of each stretch. None if there is none.

    Missing cells stay where the best cut has them.
    """
    if not (best := cut_of(board, attribute)):
        return None
    column, search = best.column, CutSearch(Search(board.data, board.rows, board.rules))
    own = column.codes[board.rows.numbers].astype(np.int32)
    # The codes count from 1 here, so that the missing cells can stand below all values, above them, or apart.
    codes = np.where(own == MISSING, {0: 0, 1: len(column.values) + 1, MISSING: MISSING}[best.gaps], own + 1)
    (ordered,), (costs,) = search.costs(codes[np.newaxis])
    candidates = (np.isfinite(costs[:-1]) & (ordered[:-1] > 0) & (ordered[1:] <= len(column.values))).nonzero()[0]
    stretches = np.array_split(candidates, min(most, len(candidates))) if len(candidates) else []
    chosen = [part[(costs[part] <= costs[part].min() + search.slack).argmax()] for part in stretches]
    cuts = [Cut(column, *column.values[ordered[i : i + 2] - 1].tolist(), best.gaps) for i in chosen]  # type: ignore[call-arg]
    if not cuts:
        return None
    cuts = sorted({*cuts, best}, key=lambda cut: cut.below)

    # Line 0 counts the missing cells, and each later line the rows between two cuts.
    stretch = np.searchsorted(column.values.searchsorted([cut.below for cut in cuts]), own) + 1
    totals = board.data.target.totals(board.rows, stretch * (own != MISSING), len(cuts) + 2)
    running, splits = totals[1:].cumsum(axis=0), []
    for cut, left in zip(cuts, running, strict=False):
        sides = {0: left, 1: running[-1] - left}
        if totals[0].any():
            sides[cut.gaps] = sides.get(cut.gaps, 0) + totals[0]
        splits.append(_named(board, cut, sides))
    return Cuts(cuts, splits, cuts.index(best), max(len(candidates), len(cuts)))


def fork_boards(tree: Tree) -> Iterator[tuple[int, Scoreboard]]:
    """Each fork, level by level, with the scoreboard of its own rows."""
    for node, rows, _ in tree.route(tree.data.columns, tree.data.rows):
        if node in tree.children:
            yield node, best_attribute(tree.data, tree.rules, rows)


def is_independent(split: Split) -> bool:
    """Whether every branch has the parent's proportions. A gain can be too small to show, and yet not 0."""
    if is_whole(split.counts.ravel()):
        counts = np.frompyfunc(int, 1, 1)(split.counts)  # Python's integers, whose products are exact.
        return np.array_equal(counts * counts.sum(), np.outer(counts.sum(axis=1), counts.sum(axis=0)))
    return np.allclose(split.counts, np.outer(split.weights, split.parent), rtol=1e-13, atol=0)


def read_the_other_way(board: Scoreboard) -> tuple[list[int], Scoreboard] | None:
    """The attributes that may be codes, and their scoreboard with numbers as categories and categories as numbers."""
    data = board.data
    if not (few := [i for i, column in enumerate(data.attributes) if column.may_be_codes]):
        return None
    turned = [replace(data.attributes[i], is_number=not data.attributes[i].is_number) for i in few]
    return few, best_attribute(replace(data, attributes=turned), replace(board.rules, above_average=False), board.rows)


def gain_from_gaps(board: Scoreboard, attribute: int) -> tuple[float, float]:
    """How many of an attribute's cells are missing, and the part of its gain that comes of knowing just which."""
    is_known, target = board.data.attributes[attribute].codes[board.rows.numbers] != MISSING, board.data.target
    split = target.split.of(target.totals(board.rows, is_known.view(np.int8), 2))
    return float(split.sizes[0]), split.gain if board.rules.missing == "branch" else 0.0
