"""A split as its picture has it: the parent's pile of rows, and then each branch's."""

from typing import NamedTuple

import numpy as np

from infogain.core.best_attribute import Scoreboard
from infogain.core.dataset import Dataset
from infogain.core.rules import Rules
from infogain.core.target import Mean, Vote
from infogain.teaching.criteria import STYLES
from infogain.teaching.details import NamedSplit
from infogain.teaching.mixes import Group, Kinds, kinds_of
from infogain.words import amount, counted, figure, fixed, short, signs


class Pile(NamedTuple):
    name: str
    mix: np.ndarray
    figures: list[str]  # Such as its entropy.
    is_rest: bool = False  # Whether it stands for several branches.


def size_text(data: Dataset, size: float) -> str:
    """A group's size in words. With costs it is a weight, and no longer a number of rows."""
    return counted(size, "row") if data.costs is None else f"weight {amount(size)}"


def impurity_text(rules: Rules, summary: Vote | Mean, h: str, joint: str = " = ") -> str:
    """A group's impurity, such as "H = 0.811". h is the course's letter for the entropy."""
    style = STYLES[rules.criterion]
    impurity = summary.impurity(style.way.impurity)
    return style.symbol.format(h=h) + joint + (style.way.number if isinstance(summary, Vote) else short)(impurity)


def piles_of(board: Scoreboard, groups: list[Group], h: str, told: int | None = None) -> list[Pile]:
    """The parent's pile and then each group's. If told is given, only the first so many show their figures."""
    data, piles = board.data, list[Pile]()
    for name, rows, is_rest in (Group(f"All: {size_text(data, board.rows.size)}", board.rows), *groups):
        summary = data.target.summary(rows)
        figures = [f"mean {figure(summary.estimate[0])}"] if isinstance(summary, Mean) else []
        figures.append(impurity_text(board.rules, summary, h))
        is_told = not is_rest and (told is None or len(piles) < told)
        piles.append(Pile(signs(name), kinds_of(data).mix(rows), figures * is_told, is_rest))
    return piles


def kinds_of_counts(named: NamedSplit) -> Kinds:
    return Kinds("label", named.classes, np.zeros(0))


def piles_of_counts(named: NamedSplit, h: str) -> list[Pile]:
    split = named.split
    names = ["All" if abs(split.total - 1) < 1e-9 else f"All: {counted(split.total, 'example')}", *named.branches]
    groups = zip(names, [split.parent, *split.counts], [split.parent_entropy, *split.branch_entropies], strict=True)
    return [Pile(name, mix, [f"{h} = {fixed(entropy)}" if mix.any() else "empty"]) for name, mix, entropy in groups]
