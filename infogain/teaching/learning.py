"""From rows to a finished tree: hold some rows out if the pruning needs them, grow, and prune."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf

import numpy as np

from infogain.core import prune
from infogain.core.best_attribute import Scoreboard, best_attribute
from infogain.core.columns import Column
from infogain.core.dataset import Dataset
from infogain.core.grow import Progress, grow
from infogain.core.rules import Rules
from infogain.core.tree import Place, Tree
from infogain.errors import InputError
from infogain.words import is_whole

HELD_OUT = 0.3
SMALL_ROWS, SMALL_CELLS = 1_000, 50_000


@dataclass(frozen=True, eq=False)
class Learnt:
    grown: Tree
    comparisons: list[prune.Comparison]  # One for each fork, if there was any pruning.
    validation: Dataset | None = None
    is_held_out: bool = False  # Whether the validation rows were taken from the table itself.

    @cached_property
    def decisions(self) -> list[int]:
        """The forks as they were grown, and any node that stayed a leaf because the user's choice gained too little."""
        return [index for index, node in enumerate(self.grown.nodes) if node.question or node.chosen]

    @cached_property
    def own_choices(self) -> int:
        """How many of the user's choices of attribute the tree follows."""
        return sum(bool(node.chosen) for node in self.grown.nodes)

    @property
    def steps(self) -> int:
        return len(self.decisions) + len(self.comparisons)

    @cached_property
    def tree(self) -> Tree:
        return prune.prune(self.grown, self.comparisons)


def learn(
    data: Dataset,
    rules: Rules,
    validation: Callable[[Tree], Dataset] | None = None,
    seed: int = 1,
    own: Mapping[Place, str] | None = None,
    progress: Progress | None = None,
    splits: float = inf,
) -> Learnt:
    """validation gives its rows once the grown tree says which columns they need. Without it, some are held out.

    Pruning starts from the leaves, so a tree that is grown for only its first splits is not pruned.
    """
    if rules.prune != "reduced-error":
        tree = grow(data, rules, own, progress, splits)
        kinds = {"pessimistic": prune.pessimistic, "cost-complexity": prune.cost_complexity}
        return Learnt(tree, kinds[rules.prune](tree) if rules.prune in kinds and tree.is_whole else [])
    training, unseen = (data, data) if validation else hold_out(data, seed)
    tree = grow(training, rules, own, progress, splits)
    unseen = validation(tree) if validation else unseen
    return Learnt(tree, prune.reduced_error(tree, unseen) if tree.is_whole else [], unseen, is_held_out=not validation)


def is_small(data: Dataset) -> bool:
    """Whether its whole tree grows in about the time that a page takes to draw."""
    return len(data) <= SMALL_ROWS and len(data) * len(data.names) <= SMALL_CELLS


def board_at(tree: Tree, index: int) -> Scoreboard:
    """A node's scoreboard. A leaf that no row reaches has its parent's."""
    *_, visit = tree.route(tree.data.columns, tree.data.rows, along=set(tree.path(index)))
    return best_attribute(tree.data, tree.rules, visit.rows)


def hold_out(data: Dataset, seed: int) -> tuple[Dataset, Dataset]:
    """Training rows and held-out rows, at least one of each. A row that stands for many is parted between them."""
    draw, times = np.random.default_rng(seed), data.times
    if is_countable := bool(is_whole(times) and times.max() > 1 and times.sum() < 10**9):
        rows = times.sum()
    else:
        rows = np.count_nonzero(times)
    if rows < 2:
        raise InputError("The table needs two rows or more, to hold some out.")
    wanted, held = max(round(rows * HELD_OUT), 1), np.zeros(len(data))
    if is_countable:
        held += draw.multivariate_hypergeometric(times.astype(int), wanted)
    else:
        held[times > 0] = times[times > 0] * (draw.permutation(rows) < wanted)
    name = data.weight.name if data.weight else ""
    training, held_out = (Column(name, *np.unique(each, return_inverse=True)) for each in (times - held, held))
    return replace(data, weight=training), replace(data, weight=held_out)
