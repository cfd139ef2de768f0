"""Testing a tree on rows that it has not seen."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from infogain.core.tree import Tree, grow


def hold_out(rows: int, seed: int, share: float = 0.3) -> tuple[np.ndarray, np.ndarray]:
    """Training rows and held-out rows, at least one of each."""
    is_held = np.random.default_rng(seed).permutation(rows) < max(round(rows * share), 1)
    return np.flatnonzero(~is_held), np.flatnonzero(is_held)


@dataclass(frozen=True)
class Trial:
    tree: Tree  # Grown on the training rows alone.
    held_out: np.ndarray
    seen: np.ndarray  # The training error and the held-out error, were the tree cut off at depth 0, 1, 2...
    unseen: np.ndarray
    spoilt: int  # The held-out rows that are right at the best depth and wrong in the whole tree.
    mended: int  # And the other way round.

    @property
    def is_overfitted(self) -> bool:
        """Whether the deeper splits spoil more rows than they mend, by two standard deviations of a fair coin."""
        return self.spoilt - self.mended > 2 * (self.spoilt + self.mended) ** 0.5


def try_depths(tree: Tree, seed: int, progress: Callable[[float], object] | None = None) -> Trial:
    """Grow the tree again on some of the rows, by the same rules and with the same overrides."""
    training, held_out = hold_out(len(tree.data), seed)
    overrides = {tree.place(node): tree.data.names[attribute] for node, attribute in tree.chosen.items()}
    tested = grow(tree.data, tree.rules, training, overrides, progress)
    seen, unseen = tested.errors_by_depth(training), tested.errors_by_depth(held_out)
    at_best, at_last = (tested.is_wrong(held_out, depth) for depth in (int(unseen.argmin()), tested.depth))
    return Trial(tested, held_out, seen, unseen, int((at_last & ~at_best).sum()), int((at_best & ~at_last).sum()))
