"""Seeded material for practice, small enough for paper.

Links and printed worksheets rely on a seed giving the same problem for ever. So only Random.random()
is drawn from, the one method whose sequence Python promises to keep, and any change to the order of
the draws or to the tests that a draw must pass is a breaking change.
"""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

import numpy as np
from numpy.typing import ArrayLike

from infogain.core.best_attribute import Scoreboard, best_attribute
from infogain.core.columns import Column
from infogain.core.dataset import Dataset
from infogain.core.grow import grow
from infogain.core.rules import ERROR, GAIN_RATIO, GINI, PLAIN, Rules
from infogain.core.split import Split
from infogain.teaching.details import cuts_of, fork_boards
from infogain.teaching.lessons import LOOKUP_FRACTIONS
from infogain.teaching.sentences import children_above_parent

MOST_ROWS = 16
CLEAR_LEAD = 0.02
# A label, then three attributes. Every column holds no and yes.
THEMES = [
    ("cycles", "rain", "wind", "late"),
    ("passes", "revised", "slept", "coffee"),
    ("ripe", "soft", "heavy", "fragrant"),
    ("spam", "link", "shouting", "known"),
    ("blooms", "sun", "watered", "fed"),
    ("delayed", "fog", "weekend", "full"),
]
# For each theme, an attribute with three values, and one that is a number.
THREE_WAY = [
    ("sky", ("clear", "cloudy", "stormy")),
    ("seat", ("back", "front", "middle")),
    ("skin", ("brown", "green", "yellow")),
    ("sent", ("evening", "morning", "night")),
    ("soil", ("clay", "loam", "sand")),
    ("line", ("east", "north", "west")),
]
MEASURED = ["degrees", "hours", "days", "links", "weeks", "stops"]


def pick[T](draw: Random, items: Sequence[T]) -> T:
    return items[int(draw.random() * len(items))]


def _in_lookup(counts: Sequence[float]) -> bool:
    """Whether the lookup table has this group's entropy."""
    return sum(counts) > 0 and Fraction(int(min(counts)), int(sum(counts))) in LOOKUP_FRACTIONS


GROUPS = [(a, b) for a in range(11) for b in range(11) if 2 <= a + b <= 12 and _in_lookup((a, b))]
FRIENDLY_SPLITS = [
    (left, right)
    for left in GROUPS
    for right in GROUPS
    if sum(left) != sum(right)
    and 6 <= sum(left + right) <= MOST_ROWS
    and min(parent := (left[0] + right[0], left[1] + right[1])) > 0
    and _in_lookup(parent)
]


def draw_counts(seed: int) -> list[int]:
    """Two or three classes, with every logarithm in the lookup table."""
    draw = Random(seed)
    while True:
        counts = [pick(draw, range(1, 8)) for _ in range(pick(draw, (2, 2, 3)))]
        if _is_fit_bag(counts):
            return counts


def _is_fit_bag(counts: Sequence[int]) -> bool:
    return sum(counts) <= 10 and len(set(counts)) > 1


def draw_split(seed: int, trap: bool = False) -> Split:
    """Two children of unequal size and entropy. In a trap, one is above its parent."""
    draw = Random(seed)
    while True:
        if split := _fit_split(pick(draw, FRIENDLY_SPLITS), trap):
            return split


@cache
def _fit_split(counts: tuple[tuple[int, int], tuple[int, int]], trap: bool) -> Split | None:
    split = Split(counts)
    is_clear = split.gain >= CLEAR_LEAD and np.ptp(split.branch_entropies) > 0.05
    return split if is_clear and (not trap or children_above_parent(split)) else None


def all_of_kind(kind: str) -> list[object]:
    """All that the draws of a kind can give. Empty for the tables, which are too many to run out."""
    if kind == "entropy":
        return [list(bag) for size in (2, 3) for bag in product(range(1, 8), repeat=size) if _is_fit_bag(bag)]
    splits = FRIENDLY_SPLITS if kind in ("gain", "trap") else []
    return [split for counts in splits if (split := _fit_split(counts, kind == "trap"))]


def draw_table(seed: int) -> Dataset:
    """Three attributes, each with children of unequal size, and a clear winner."""
    return _clear_table(Random(seed), 3, PLAIN)


def draw_gini(seed: int) -> Dataset:
    """Two attributes, with a clear winner by Gini."""
    return _clear_table(Random(f"gini {seed}"), 2, Rules(criterion=GINI))


def _clear_table(draw: Random, attributes: int, rules: Rules) -> Dataset:
    names = pick(draw, THEMES)[: attributes + 1]
    while True:
        labels = _labels(draw, most=12)
        data = _dataset(names, [labels, *(_attribute(draw, labels) for _ in range(attributes))])
        if _is_clear(best_attribute(data, rules)):
            return data


def draw_child(seed: int) -> tuple[Dataset, int, int]:
    """A table, the attribute that wins at its root, and a branch whose own winner is clear."""
    draw = Random(seed)
    names = pick(draw, THEMES)
    while True:
        inside, outside = _labels(draw, most=10), [pick(draw, (0, 1))] * pick(draw, range(3, 7))
        first, branch = pick(draw, range(3)), pick(draw, (0, 1))
        columns = [_attribute(draw, inside) + [pick(draw, (0, 1)) for _ in outside] for _ in range(2)]
        columns.insert(first, [branch] * len(inside) + [1 - branch] * len(outside))
        order = sorted(range(len(inside + outside)), key=lambda _: draw.random())
        data = _dataset(names, [[column[i] for i in order] for column in (inside + outside, *columns)])
        root = best_attribute(data)
        child = best_attribute(data, rows=data.rows.take(data.attributes[first].codes == branch))
        if root.winners == [first] and _is_clear(root) and _is_clear(child):
            return data, first, branch


def draw_cut(seed: int) -> Dataset:
    """One number attribute, whose best cut is clear and is not perfect."""
    draw = Random(f"cut {seed}")
    theme = pick(draw, range(len(THEMES)))
    while True:
        labels = _labels(draw, most=9)
        values, codes = np.unique([float(pick(draw, range(1, 25))) for _ in labels], return_inverse=True)
        data = _dataset(THEMES[theme][:1], [labels])
        board = best_attribute(replace(data, attributes=[Column(MEASURED[theme], values, codes, is_number=True)]))
        if len(values) >= 7 and (cuts := cuts_of(board, 0)) and _is_clear(board, [each.gain for each in cuts.splits]):
            return board.data


def draw_ratio(seed: int) -> Dataset:
    """A three-way attribute has more gain than a two-way one. Half of the time, the gain ratio overturns that."""
    draw = Random(f"ratio {seed}")
    theme, winner = pick(draw, range(len(THEMES))), pick(draw, (0, 1))
    name, values = THREE_WAY[theme]
    while True:
        labels = _labels(draw, most=12)
        codes = np.array([pick(draw, (label, label, 1 - label, 2, 2)) for label in labels])
        data = _dataset(THEMES[theme][:2], [labels, _attribute(draw, labels)])
        data = replace(data, attributes=[Column(name, np.array(values, dtype=object), codes), *data.attributes])
        board = best_attribute(data, Rules(criterion=GAIN_RATIO))
        is_fit = np.bincount(codes, minlength=3).min() >= 2 and board.gain[0] - CLEAR_LEAD >= board.gain[1] >= 0.05
        if is_fit and board.winners == [winner] and _is_clear(board):
            return data


def draw_joint(seed: int) -> Split:
    """At most four cells are not empty, and the two margins differ in entropy."""
    draw = Random(f"joint {seed}")
    rows = pick(draw, (2, 2, 3))
    while True:
        split = Split([[pick(draw, (0, 0, 1, 2, 3, 4, 5, 6, 7)) for _ in range(2)] for _ in range(rows)])
        is_small = 8 <= split.total <= MOST_ROWS and np.count_nonzero(split.counts) <= 4 and split.sizes.all()
        is_clear = min(split.gain, split.conditional_entropy, abs(split.parent_entropy - split.split_information))
        if is_small and is_clear >= CLEAR_LEAD:
            return split


def draw_tree(seed: int) -> Dataset:
    """Rows that follow a rule, whose tree has two to four forks, each with a clear winner."""
    draw = Random(f"tree {seed}")
    names, size = pick(draw, THEMES), pick(draw, range(8, 13))
    while True:
        rule = {row: pick(draw, (0, 1)) for row in product((0, 1), repeat=3)}
        rows = [pick(draw, list(rule)) for _ in range(size)]
        data = _dataset(names, [[rule[row] for row in rows], *map(list, zip(*rows, strict=True))])
        boards = [board for _, board in fork_boards(grow(data, PLAIN))]
        if 2 <= len(boards) <= 4 and len(boards[0].contenders) == 3 and all(_leads(each.scores) for each in boards):
            return data


def _labels(draw: Random, most: int) -> list[int]:
    zeros, ones = pick(draw, [group for group in GROUPS if min(group) >= 2 and 8 <= sum(group) <= most])
    return sorted([0] * zeros + [1] * ones, key=lambda _: draw.random())


def _attribute(draw: Random, labels: list[int]) -> list[int]:
    """A column that parts these labels into children that the lookup table has."""
    parent = (labels.count(0), labels.count(1))
    left, _ = pick(draw, [(a, b) for a, b in FRIENDLY_SPLITS if (a[0] + b[0], a[1] + b[1]) == parent])
    column, room = [1] * len(labels), list(left)
    for row in sorted(range(len(labels)), key=lambda _: draw.random()):
        if room[labels[row]]:
            room[labels[row]] -= 1
            column[row] = 0
    return column


def _dataset(names: Sequence[str], cells: list[list[int]]) -> Dataset:
    values = np.array(["no", "yes"], dtype=object)
    label, *attributes = (
        Column(name, values, np.array(codes, np.int8)) for name, codes in zip(names, cells, strict=True)
    )
    return Dataset(label, attributes)


def _is_clear(board: Scoreboard, scores: ArrayLike | None = None) -> bool:
    """Whether the winner leads clearly, and is not a perfect split that one can see without working."""
    leads = _leads(board.scores if scores is None else scores)
    return leads and bool(board.candidates.each(ERROR.score)[board.winners[0]])


def _leads(scores: ArrayLike) -> bool:
    second, best = np.sort(scores)[-2:]
    return bool(best - second >= CLEAR_LEAD)
