"""The feature space: two number columns as a plane, which a tree cuts into regions."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from infogain.core.best_attribute import Scoreboard
from infogain.core.columns import MISSING, Column, Rows
from infogain.core.dataset import Dataset
from infogain.core.measures import ratio
from infogain.core.question import Cut
from infogain.core.tree import Tree
from infogain.teaching.criteria import RATIO, style_of
from infogain.teaching.details import cuts_of
from infogain.teaching.learning import is_small
from infogain.teaching.tree_sentences import condition
from infogain.words import counted, listed, quoted, signs

MOST_POINTS, MOST_REGIONS = 800, 1_500
Axes = tuple[Column, Column]  # Across and up. Up is the label, if that is a measurement.
Box = tuple[tuple[float, float], tuple[float, float]]  # From and to, along each axis.


def plottable(data: Dataset) -> list[str]:
    return [each.name for each in data.attributes if each.is_number and not each.set_aside and len(each.values) > 1]


def has_axes(data: Dataset) -> bool:
    return len(plottable(data)) >= (1 if data.label.is_number else 2) and len(data.label.values) > 1


def axes_of(tree: Tree, wanted: Sequence[str | None] = (), root: Scoreboard | None = None) -> Axes | None:
    """The wanted columns, or else those that the tree gains most from. None if there are too few.

    A large table's tree may be grown only in part, and its axes must not move as the rest comes. So only the root
    and its children count, and then the root's ranking.
    """
    data, names, gained = tree.data, plottable(tree.data), defaultdict[str, float](float)
    count = 1 if data.label.is_number else 2
    if not has_axes(data):
        return None
    is_all_known = is_small(data)
    for node in tree.nodes[:MOST_REGIONS]:
        if node.question and (is_all_known or node.depth <= 1):
            gained[node.question.column.name] += node.summary.size * (node.gain or 0)
    rank = {root.data.names[each]: at for at, each in enumerate(root.ranking)} if root and not is_all_known else {}
    usual = sorted(sorted(names, key=lambda name: (-gained[name], rank.get(name, 0)))[:count], key=names.index)
    own = [name if name in names else None for name in [*wanted, None, None][:count]]
    spare = (name for name in usual if name not in own)
    across, *up = (data.columns[name or next(spare)] for name in own)
    return across, up[0] if up else data.label


class Plane(NamedTuple):
    boxes: dict[int, Box]  # Of every node whose rows have a place.
    cuts: dict[int, tuple[int, float]]  # The axis and the threshold of each fork that is drawn.
    ends: list[int]  # The nodes whose regions tile the plane. One that is a fork asks about another column.
    drawn: list[int]  # The ends, and all nodes above them.
    slices: list[int]  # Of a fork on another column, the one branch that is drawn.
    others: list[str]  # The columns that are asked about, and are not on the axes.

    def is_parted(self, tree: Tree, end: int) -> bool:
        """Whether another column parts this region further."""
        return any(child in self.boxes for child in tree.children.get(end, {}).values())


def plane_of(tree: Tree, axes: Axes, made: Collection[int], way: Sequence[int] = ()) -> Plane:
    """The branches of a fork on another column lie on each other. Only the first that is on the way is drawn."""
    names = [column.name for column in axes]
    plane, drawn = Plane({0: ((-np.inf, np.inf), (-np.inf, np.inf))}, {}, [], [], [], []), {0}
    for index in (waiting := [0]):
        question = tree.nodes[index].question if index in made and len(waiting) < MOST_REGIONS else None
        children = dict(tree.children[index]) if question else {}
        boxes = dict.fromkeys(children.values(), plane.boxes[index])
        if isinstance(question, Cut) and question.column.name in names:
            axis, t = names.index(question.column.name), question.threshold
            (low, high), other = plane.boxes[index][axis], plane.boxes[index][1 - axis]
            sides = {children[side]: span for side, span in enumerate([(low, t), (t, high)]) if side in children}
            boxes = {child: (other, span) if axis else (span, other) for child, span in sides.items()}
            following = list(boxes)
            plane.cuts.update({index: (axis, t)} if index in drawn else {})
        else:
            following = [each for each in way if each in boxes][:1]
            plane.slices.extend(following if index in drawn else [])
            plane.others.extend([question.column.name] if question and question.column.name not in plane.others else [])
        if index in drawn:
            drawn.update(following)
            plane.drawn.append(index)
            plane.ends.extend([] if following else [index])
        plane.boxes.update(boxes)
        waiting += boxes
    if not (way or plane.cuts):  # Rather than a bare plane, the first branch that is cut.
        cut = (i for i in plane.boxes if i in made and (asked := tree.nodes[i].question) and asked.column in axes)
        return plane_of(tree, axes, made, tree.path(first)) if (first := next(cut, 0)) else plane
    return plane


def points_of(data: Dataset, axes: Axes, most: int = MOST_POINTS) -> tuple[Rows, int]:
    """The rows to draw, and how many have both cells."""
    rows = data.rows.take(np.logical_and(*(column.codes[data.rows.numbers] != MISSING for column in axes)))
    count = len(rows.numbers)
    return rows.take(np.sort(np.random.default_rng(0).choice(count, min(count, most), replace=False))), count


def plane_sentences(tree: Tree, axes: Axes, plane: Plane, data: Dataset) -> list[str]:
    """What the picture leaves out of the tree, and of the table that it was grown and tested on."""
    said, rows = [], points_of(data, axes)[1]
    if plane.others:
        others, which = listed([*map(quoted, plane.others)], most=4), "is" if len(plane.others) == 1 else "are"
        said.append(f"The tree also asks about {others}, which {which} not on the axes.")
    if any(plane.is_parted(tree, end) for end in plane.ends):
        said.append(f"That parts the {'dashed steps' if data.label.is_number else 'hatched regions'} further.")
    if plane.slices:
        said.append(f"Here only {listed([condition(tree, tree.nodes[each]) for each in plane.slices], 3)} is followed.")
    if len(plane.boxes) >= MOST_REGIONS:
        said.append("The deepest cuts are too many to draw.")
    if gaps := len(data.rows.numbers) - rows:
        said.append(f"Not drawn: {counted(gaps, 'row')} with a missing cell.")
    return said + [f"The marks are a sample of {MOST_POINTS:,} rows."] * (rows > MOST_POINTS)


class Stop(NamedTuple):
    """A place where a dragged cut can rest."""

    threshold: float
    cut: str
    score: str
    share: float  # Of the node's impurity, that it removes.


def first_stop(stops: list[Stop]) -> int:
    """Near the middle, and not at the best."""
    middle = len(stops) // 2
    return middle if not stops or stops[middle].share < max(stop.share for stop in stops) else middle // 2


def stops_of(board: Scoreboard, column: Column) -> list[Stop]:
    if column.name not in board.data.names or not (cuts := cuts_of(board, board.data.names.index(column.name))):
        return []
    style, first = style_of(board), cuts.splits[0].whole
    score, impurity = style.of_cuts if style.score is RATIO else style.score, board.rules.criterion.impurity
    stack = first.of(np.stack([named.whole.counts for named in cuts.splits]), first.scaled)
    shares = ratio(stack.drop(impurity), impurity(first.parent)).clip(max=1)
    return [
        Stop(cut.threshold, signs(cut.name(0)), f"{score.noun} {score.text(each, board.rows.size)}", float(share))
        for cut, each, share in zip(cuts.cuts, score.formula(stack), shares, strict=True)
    ]
