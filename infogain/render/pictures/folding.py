"""Which nodes of a tree are drawn: all that there is room for, from the top down, and any that were asked for."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field

from infogain.core.tree import Tree

MOST_NODES, MOST_FITTED, MOST_LEVELS = 2_000, 160, 40
# The children of each open fork. ~fork stands for those of its branches that are not drawn.
Shown = dict[int, list[int]]


@dataclass(frozen=True)
class Sight:
    """How a tree is looked at."""

    made: Collection[int] | None = None  # The forks so far, while it grows.
    focus: int | None = None
    picked: int | None = None  # The node that the user has clicked, which is lit in the focus's place.
    way: Collection[int] = ()  # The nodes that an example passes. The others fade.
    pending: int | None = None  # The node that is split next.
    h: str = "H"  # The letter for the entropy. Without one, no impurity is shown.
    folds: Mapping[int, int] = field(default_factory=dict, hash=False)  # How many branches the user wants of a fork.

    def forks(self, tree: Tree) -> Collection[int]:
        return tree.children if self.made is None else self.made


def top_of(tree: Tree, sight: Sight) -> int:
    """The root, unless the focus is very deep."""
    return tree.path(sight.focus or 0)[-MOST_LEVELS:][0]


def opened(tree: Tree, sight: Sight, wanted: Callable[[int], int], most: int = MOST_NODES) -> Shown:
    """wanted says how many branches a fork shows. Its largest are taken, and any on the way to the focus."""
    made, needed = sight.forks(tree), {*tree.path(sight.focus or 0), *sight.way}
    shown, waiting = Shown(), [top_of(tree, sight)]
    for fork in waiting:
        if fork in made and (count := min(wanted(fork), most - len(waiting))) > 0:
            children = list(tree.children[fork].values())
            if len(children) > count + 1:
                kept = {*sorted(children, key=lambda child: -tree.nodes[child].summary.size)[:count], *needed}
                children = [child for child in children if child in kept] + [~fork]
            shown[fork] = children
            waiting += children
    return shown


def fitted(tree: Tree, sight: Sight, fits: Callable[[Shown], bool], most: int) -> Shown:
    """The shallow forks are opened first and, among those, the large ones. Wide ones are cut to what shows most."""
    needed = {*tree.path(sight.focus or 0), *sight.way}

    def shown(forks: set[int], branches: int, folds: Mapping[int, int]) -> Shown:
        return opened(tree, sight, lambda fork: folds.get(fork, branches * (fork in forks)))

    # The user's folds are left out of the fitting, so that opening one fork never closes another.
    def attempt(branches: int) -> tuple[int, int, set[int]]:
        order = list(opened(tree, sight, lambda _: branches, most))
        order.sort(key=lambda fork: (tree.nodes[fork].depth, -tree.nodes[fork].summary.size))
        options = [needed.union(order[:count]) for count in range(len(order) + 1)]
        fitting = bisect_left(options, True, key=lambda forks: not fits(shown(forks, branches, {})))
        forks = options[max(fitting - 1, 0)]
        return sum(map(len, shown(forks, branches, {}).values())) if fitting else -branches, branches, forks

    widest = max(map(len, opened(tree, sight, lambda _: most, most).values()), default=0)
    limits = {min(limit, max(widest - 1, 2)) for limit in (2, 4, 7, 12, most // 20)}
    _, branches, forks = max(map(attempt, limits))
    return shown(forks, branches, sight.folds)


def nodes_under(tree: Tree, sight: Sight) -> list[int]:
    under = [0] * len(tree.nodes)
    for fork, children in reversed(tree.children.items()):
        if fork in sight.forks(tree):
            under[fork] = sum(1 + under[child] for child in children.values())
    return under
