"""The tree learner: BestAttribute, again and again, on each node's own rows."""

from bisect import bisect_left
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import replace
from math import inf

from infogain.core.best_attribute import best_attribute
from infogain.core.columns import MISSING, Rows
from infogain.core.dataset import Dataset
from infogain.core.measures import TOLERANCE
from infogain.core.question import Question
from infogain.core.rules import Rules
from infogain.core.tree import Node, Place, Tree, spread, step

MOST_EMPTY = 30  # An attribute with more values gets no empty leaves.
Progress = Callable[[float], object]  # Hears the share of the rows that are in leaves.


def grow(
    data: Dataset,
    rules: Rules,
    own: Mapping[Place, str] | None = None,
    progress: Progress | None = None,
    splits: float = inf,
) -> Tree:
    """With a queue in place of the recursion, so that no tree is too deep. own names the attribute at some places.

    With a number of splits, it gives only the top: so many forks, their children, and the levels that own reaches.
    """
    usable = replace(data, attributes=[column for column in data.attributes if not column.set_aside])
    nodes, forks, settled, deepest_own = list[Node](), list[int](), 0.0, max(map(len, own or {}), default=0)
    waiting = deque([(Node(data.target.summary(data.rows)), data.rows, own or {})])

    def is_wanted(node: Node) -> bool:
        return node.depth <= deepest_own or bisect_left(forks, node.parent or 0) < splits

    while waiting and is_wanted(waiting[0][0]):
        node, rows, own = waiting.popleft()
        nodes.append(node := decide(node, usable, rules, rows, own.get(())))
        if question := node.question:
            forks.append(len(nodes) - 1)
            for branch, part in children(question, rows, rules).items():
                child = Node(data.target.summary(part), forks[-1], branch, node.depth + 1)
                waiting.append((child, part, {at[1:]: own[at] for at in own if at[:1] == (step(question, branch),)}))
        else:
            settled += node.summary.size
        if progress:
            progress(min(settled / nodes[0].summary.size, 1))
    return Tree(data, rules, (*nodes, *(undecided for undecided, _, _ in waiting)))


def decide(node: Node, data: Dataset, rules: Rules, rows: Rows, wanted: str | None) -> Node:
    """The node as a leaf with its reason, or as a fork with its question."""
    labels = data.label.codes[rows.numbers]
    if not len(labels):
        return node._replace(stop="no rows")
    if (labels == labels[0]).all():
        return node._replace(stop="pure")
    if rules.max_depth is not None and node.depth >= rules.max_depth:
        return node._replace(stop="depth limit")
    board = best_attribute(data, rules, rows)
    if not board.winners:
        return node._replace(stop="too few rows" if rules.min_rows else "no attribute left")
    chosen = wanted if wanted and wanted in board.contenders else None
    best = data.names.index(chosen) if chosen else board.winners[0]
    if (gain := float(board.gain[best])) < rules.min_gain * (1 - TOLERANCE):
        return node._replace(stop="gain too small", chosen=chosen)
    return node._replace(question=board.candidates.question(best), gain=gain, chosen=chosen)


def children(question: Question, rows: Rows, rules: Rules) -> dict[int, Rows]:
    parts, values = question.partition(question.column, rows), len(question.column.values)
    if rules.missing == "spread":
        parts = spread(parts, {branch: part.size for branch, part in parts.items() if branch != MISSING})
    if rules.empty_leaves and type(question) is Question and values <= MOST_EMPTY:
        parts = dict.fromkeys(range(values), rows.take(slice(0))) | parts
    return {branch: parts[branch] for branch in question.in_order(list(parts))}
