"""A decision tree: BestAttribute, again and again, on each node's own rows."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from infogain.core.columns import Column, Cut, Dataset
from infogain.core.errors import InputError
from infogain.core.measures import TOLERANCE
from infogain.core.scoreboard import Scoreboard, check_options

# A node by the answers that lead to it. Unlike its number, this holds when the rules change.
Place = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Rules:
    criterion: str = "gain"
    missing: str = "branch"
    max_depth: int | None = None
    min_gain: float = 0.0

    def __post_init__(self) -> None:
        check_options(self.criterion, self.missing)
        if not (self.min_gain >= 0 and (self.max_depth or 0) >= 0):
            raise InputError("The depth limit and the least gain must be numbers, zero or more.")


@dataclass(slots=True)
class Node:
    counts: np.ndarray
    parent: int | None = None
    branch: int = 0  # Which of its parent's branches leads here.
    depth: int = 0
    attribute: int | None = None
    cut: Cut | None = None
    gain: float | None = None
    children: dict[int, int] = field(default_factory=dict)  # The node that each branch leads to.
    stop: str | None = None  # Why it is a leaf.

    @property
    def vote(self) -> int:
        """The commonest class; on a tie, the one that sorts first."""
        return int(self.counts.argmax())

    @property
    def vote_is_tied(self) -> bool:
        return bool(np.count_nonzero(self.counts == self.counts.max()) > 1)


def grow(
    data: Dataset,
    rules: Rules,
    rows: np.ndarray | None = None,
    overrides: Mapping[Place, str] | None = None,
    progress: Callable[[float], object] | None = None,
) -> "Tree":
    """ID3, with a queue in place of the recursion so that no tree is too deep.

    overrides names another attribute for some places. progress hears the share of rows that are in leaves.
    """
    rows = np.arange(len(data)) if rows is None else rows
    tree = Tree(data, rules, rows, [Node(data.class_counts(rows))], {})
    overrides, depths = overrides or {}, {len(place) for place in overrides or ()}
    waiting, settled = deque([(0, rows)]), 0
    while waiting:
        index, rows = waiting.popleft()
        node = tree.nodes[index]
        wanted = overrides.get(tree.place(index)) if node.depth in depths else None
        if np.count_nonzero(node.counts) == 1:
            node.stop = "pure"
        elif rules.max_depth is not None and node.depth >= rules.max_depth:
            node.stop = "depth limit"
        elif not (board := tree.scoreboard(rows)).winners:
            node.stop = "no attribute left"
        elif board.gain[best := _choice(tree, index, board, wanted)] < rules.min_gain - TOLERANCE:
            node.stop = "gain too small"
        else:
            node.attribute, node.cut, node.gain = best, board.cut(best), float(board.gain[best])
            for branch, part in partition(data.attributes[best], node.cut, rows).items():
                node.children[branch] = len(tree.nodes)
                waiting.append((len(tree.nodes), part))
                tree.nodes.append(Node(data.class_counts(part), index, branch, node.depth + 1))
        if node.stop and progress:
            progress((settled := settled + len(rows)) / len(tree.rows))
    return tree


def _choice(tree: "Tree", index: int, board: Scoreboard, wanted: str | None) -> int:
    if wanted is None or wanted not in board.candidates:
        return board.winners[0]
    return tree.chosen.setdefault(index, tree.data.names.index(wanted))


def partition(column: Column, cut: Cut | None, rows: np.ndarray) -> dict[int, np.ndarray]:
    """The rows of each branch."""
    branches = column.branches(rows, cut)
    order = branches.argsort(kind="stable")
    branches, rows = branches[order], rows[order]
    edges = [0, *((branches[1:] != branches[:-1]).nonzero()[0] + 1).tolist(), len(rows)]
    parts = {int(branches[start]): rows[start:end] for start, end in pairwise(edges)}
    return {branch: parts[branch] for branch in column.branch_order(list(parts), cut)}


@dataclass(frozen=True, eq=False, repr=False)
class Tree:
    data: Dataset
    rules: Rules
    rows: np.ndarray  # The rows that it learnt from.
    nodes: list[Node]  # Level by level, so parents come first.
    chosen: dict[int, int]  # The attribute at each node where an override took BestAttribute's place.

    @property
    def depth(self) -> int:
        return self.nodes[-1].depth

    @property
    def leaves(self) -> list[Node]:
        return [node for node in self.nodes if node.stop]

    @property
    def splits(self) -> list[int]:
        """The nodes that split, in the order in which they did."""
        return [index for index, node in enumerate(self.nodes) if not node.stop]

    @property
    def decisions(self) -> list[int]:
        """The splits, and any node that stayed a leaf because its override gained too little."""
        return sorted({*self.splits, *self.chosen})

    @property
    def training_error(self) -> float:
        return 1 - sum(int(leaf.counts.max()) for leaf in self.leaves) / len(self.rows)

    def scoreboard(self, rows: np.ndarray) -> Scoreboard:
        return Scoreboard(self.data, self.rules.criterion, self.rules.missing, rows)

    def path(self, index: int) -> list[int]:
        """The nodes from the root down to this one."""
        path = [index]
        while (parent := self.nodes[path[-1]].parent) is not None:
            path.append(parent)
        return path[::-1]

    def place(self, index: int) -> Place:
        """A side of a cut is named without its number, which moves with the criterion."""
        path = pairwise(self.nodes[each] for each in self.path(index))
        return tuple(
            (self.asks(node).name, str(child.branch if node.cut else self.branch_name(child))) for node, child in path
        )

    def asks(self, node: Node) -> Column:
        """The attribute that a node splits on."""
        assert node.attribute is not None, "a leaf asks nothing"
        return self.data.attributes[node.attribute]

    def branch_name(self, node: Node) -> str | None:
        """The name of the branch that leads to a node."""
        if node.parent is None:
            return None
        parent = self.nodes[node.parent]
        return self.asks(parent).branch_name(node.branch, parent.cut)

    def rows_at(self, index: int) -> np.ndarray:
        """The training rows that reach a node."""
        rows, path = self.rows, [self.nodes[each] for each in self.path(index)]
        for node, child in pairwise(path):
            rows = rows[self.asks(node).branches(rows, node.cut) == child.branch]
        return rows

    def visits(self, columns: Sequence[Column], rows: np.ndarray) -> Iterator[tuple[int, np.ndarray]]:
        """Send rows down the tree, level by level. A row whose value has no branch goes no further."""
        waiting = deque([(0, rows)] if len(rows) else [])
        while waiting:
            index, rows = waiting.popleft()
            yield index, rows
            node = self.nodes[index]
            if node.attribute is not None:
                parts = partition(columns[node.attribute], node.cut, rows)
                waiting += [(node.children[b], part) for b, part in parts.items() if b in node.children]

    def is_wrong(self, rows: np.ndarray, depth: int) -> np.ndarray:
        """Which of these rows of the data set get the wrong class, were the tree cut off at a depth."""
        votes = np.zeros(len(self.data), dtype=int)
        for index, here in self.visits(self.data.attributes, rows):
            if self.nodes[index].depth <= depth:
                votes[here] = self.nodes[index].vote
        return votes[rows] != self.data.label.codes[rows]

    def errors_by_depth(self, rows: np.ndarray) -> np.ndarray:
        """The error on some rows of the data set, were the tree cut off at depth 0, 1, 2 and so on."""
        change, is_wrong = np.zeros(self.depth + 1), np.zeros(len(self.data), dtype=bool)
        for index, here in self.visits(self.data.attributes, rows):
            node = self.nodes[index]
            wrong_here = self.data.label.codes[here] != node.vote
            change[node.depth] += np.count_nonzero(wrong_here) - np.count_nonzero(is_wrong[here])
            is_wrong[here] = wrong_here
        return change.cumsum() / len(rows)

    def __repr__(self) -> str:
        return f"<Tree for {self.data.label.name!r}: depth {self.depth}, {len(self.leaves)} leaves>"
