"""A closer look at one line of a scoreboard: its Split in full, and all of its cuts."""

from dataclasses import dataclass, replace

import numpy as np

from infogain.core.columns import MISSING, Cut, Dataset
from infogain.core.cuts import Scan
from infogain.core.measures import TOLERANCE
from infogain.core.scoreboard import Scoreboard
from infogain.core.split import Split
from infogain.core.tally import Tally

MOST_CELLS = 200_000  # Beyond this a split is scored, but not laid out.


@dataclass(frozen=True)
class NamedSplit:
    split: Split
    branches: list[str]
    classes: list[str]
    attribute: str = "W"
    label: str = "Y"
    share: float = 1.0  # Below 1 where C4.5's rule has left the missing cells out of the split.

    @property
    def gain(self) -> float:
        return self.share * self.split.gain

    def swapped(self) -> "NamedSplit":
        return NamedSplit(self.split.swapped(), self.classes, self.branches, self.label, self.attribute)


def split_of(board: Scoreboard, attribute: int, cut: Cut | None = None) -> NamedSplit | None:
    """An attribute's split, at its best cut unless another is given. None if it is too large."""
    data, column, cut = board.data, board.data.attributes[attribute], cut or board.cut(attribute)
    if board.branch_counts[attribute] * len(data.classes) > MOST_CELLS:
        return None
    branches = column.branches(board.rows, cut)[np.newaxis]
    cells = Tally.of(branches, data.label.codes[board.rows], board.parent)
    order = column.branch_order(np.unique(cells.value).tolist(), cut)
    row_of = {branch: row for row, branch in enumerate(order)}
    counts = np.zeros((len(order), len(data.classes)))
    counts[[row_of[branch] for branch in cells.value.tolist()], cells.label] = cells.count
    if board.scaled and order[-1] == MISSING and len(order) > 1:
        order, counts = order[:-1], counts[:-1]
    names = [column.branch_name(branch, cut) for branch in order]
    share = counts.sum() / len(board.rows)
    return NamedSplit(Split(counts), names, data.classes, column.name, data.label.name, share)


@dataclass(frozen=True)
class Cuts:
    """Candidate cuts of a number attribute in rising order, each with its split."""

    cuts: list[Cut]
    splits: list[NamedSplit]
    best: int
    candidates: int  # How many there are in all.


def cuts_of(board: Scoreboard, attribute: int, most: int = 200) -> Cuts | None:
    """Every cut or, where there are too many to draw, the best of each stretch. None if there is none."""
    data, column = board.data, board.data.attributes[attribute]
    cells = Tally.of(column.codes[board.rows][np.newaxis], data.label.codes[board.rows], board.parent)
    costs = Scan(board.criterion.impurity, len(board.rows)).costs(cells)
    candidates, best = np.isfinite(costs).nonzero()[0], board.cut(attribute)
    if not len(candidates) or not best:
        return None
    slack = TOLERANCE * len(board.rows)
    stretches = np.array_split(candidates, min(most, len(candidates)))
    chosen = np.array([part[(costs[part] <= costs[part].min() + slack).argmax()] for part in stretches])
    cuts = [Cut(*column.values[cells.value[i : i + 2]].tolist()) for i in chosen]

    # Row 0 counts the missing cells, and each later row the cells between two cuts.
    stretch = np.where(cells.value == MISSING, 0, chosen.searchsorted(np.arange(len(costs))) + 1)
    counts = np.zeros((len(chosen) + 2, len(data.classes)))
    np.add.at(counts, (stretch, cells.label), cells.count)
    gaps, running = counts[0], counts[1:].cumsum(axis=0)
    splits = []
    for cut, left in zip(cuts, running, strict=False):
        rows = [left, running[-1] - left] + ([gaps] if gaps.any() and not board.scaled else [])
        names = [column.branch_name(branch, cut) for branch in (0, 1, MISSING)[: len(rows)]]
        share = np.sum(rows) / len(board.rows)
        splits.append(NamedSplit(Split(rows), names, data.classes, column.name, data.label.name, share))
    return Cuts(cuts, splits, cuts.index(best) if best in cuts else 0, len(candidates))


def read_the_other_way(board: Scoreboard) -> tuple[list[int], Scoreboard] | None:
    """The attributes that may be codes, and their scoreboard with numbers as categories and categories as numbers."""
    data = board.data
    if not (few := [i for i, column in enumerate(data.attributes) if column.may_be_codes]):
        return None
    turned = [replace(data.attributes[i], is_number=not data.attributes[i].is_number) for i in few]
    return few, Scoreboard(Dataset(data.label, turned), board.criterion.name, board.missing, board.rows)


def gain_from_gaps(board: Scoreboard, attribute: int) -> tuple[int, float]:
    """How many of an attribute's cells are missing, and the part of its gain that comes of knowing just which."""
    is_gap = board.data.attributes[attribute].codes[board.rows] == MISSING
    gaps = board.data.class_counts(board.rows[is_gap])
    return int(gaps.sum()), 0.0 if board.scaled else Split([gaps, board.parent - gaps]).gain
