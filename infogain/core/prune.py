"""Pruning. From the bottom up, each fork is compared with a leaf in its place. The three kinds differ in the cost."""

from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from infogain.core.columns import MISSING
from infogain.core.dataset import Dataset
from infogain.core.measures import TOLERANCE, error, log2
from infogain.core.question import Cut
from infogain.core.tree import Node, Tree

Costs = dict[int, float]  # By node.


class Comparison(NamedTuple):
    node: int
    as_leaf: float
    as_fork: float  # The cost of all that is under it, after the pruning there.
    children: list[float]  # Each branch's part of that.
    is_pruned: bool
    toll: float | None  # What its cut had to gain, if it is pruned only for gaining less.


def compare(
    tree: Tree, as_leaf: list[float], slack: float = 0, stranded: Costs | None = None, unpaid: Costs | None = None
) -> list[Comparison]:
    """A leaf wins a tie, or within the slack. stranded is the cost of the rows that find no branch at a fork."""
    cost, comparisons = list(as_leaf), []
    for fork, children in reversed(tree.children.items()):
        parts = [cost[child] for child in children.values()]
        as_fork = sum(parts) + (stranded or {}).get(fork, 0)
        is_worth_it = as_fork * (1 + TOLERANCE) + slack < as_leaf[fork]
        toll = (unpaid or {}).get(fork) if is_worth_it else None
        stays = is_worth_it and toll is None
        comparisons.append(Comparison(fork, as_leaf[fork], as_fork, parts, not stays, toll))
        cost[fork] = as_fork if stays else as_leaf[fork]
    return comparisons


def reduced_error(tree: Tree, validation: Dataset) -> list[Comparison]:
    """The cost is the errors on rows that the tree has not seen."""
    as_leaf, stranded = [0.0] * len(tree.nodes), Costs()
    for node, rows, ending in tree.route(validation.columns, validation.rows):
        prediction = tree.prediction(tree.nodes[node])
        errors = [float(part.weights @ validation.target.misses(part, prediction)) for part in (rows, *ending)]
        as_leaf[node], stranded[node] = errors[0], sum(errors[1:])
    return compare(tree, as_leaf, stranded=stranded)


def pessimistic(tree: Tree) -> list[Comparison]:
    """C4.5's: the cost is the errors to be feared, given the training errors. A fork must save over a tenth of one."""
    groups = [(node.summary.size, node.summary.impurity(error)) for node in tree.nodes]
    feared = [feared_errors(n, n * rate, tree.rules.confidence) for n, rate in groups]
    return compare(tree, feared, slack=0.1, unpaid=unpaid_tolls(tree) if tree.rules.cut_toll else None)


def unpaid_tolls(tree: Tree) -> Costs:
    """The best of many cuts gains about log2(cuts) / rows by luck. That is its toll, which a real gain exceeds."""
    unpaid, least = Costs(), tree.rules.min_rows * (1 - TOLERANCE)
    for index, rows, _ in tree.route(tree.data.columns, tree.data.rows):
        if isinstance(cut := (node := tree.nodes[index]).question, Cut):
            known = rows.take(cut.column.codes[rows.numbers] != MISSING)
            ranks = np.unique(cut.column.codes[known.numbers], return_inverse=True)[1]
            left = np.bincount(ranks, known.weights).cumsum()
            toll = float(log2(np.count_nonzero((left > least) & (left[-1] - left > least))) / rows.size)
            unpaid |= {index: toll} if (node.gain or 0) < toll else {}
    return unpaid


def cost_complexity(tree: Tree) -> list[Comparison]:
    """CART's: the cost is a leaf's impurity times its share of the rows, plus alpha. At alpha 0 nothing is pruned."""
    if not (alpha := tree.rules.alpha):
        return []
    total, impurity = tree.nodes[0].summary.size, tree.rules.criterion.impurity
    groups = [node.summary for node in tree.nodes]
    return compare(tree, [each.size / total * each.impurity(impurity) + alpha if each.size else 0 for each in groups])


def feared_errors(n: float, errors: float, confidence: float) -> float:
    """n times the upper confidence limit of the error rate, by C4.5's own approximation."""
    if not n:
        return 0.0
    if errors < 1:  # With no errors the limit is exact. Up to one error, draw a straight line.
        none = n * (1 - confidence ** (1 / n))
        return none + errors * (max(feared_errors(n, 1, confidence), 1) - none)
    if errors + 0.5 >= n:
        return n
    z, f = z_score(confidence), (errors + 0.5) / n
    return float(n * (f + z**2 / (2 * n) + z * np.sqrt(f * (1 - f) / n + z**2 / (4 * n**2))) / (1 + z**2 / n))


def z_score(confidence: float) -> float:
    return NormalDist().inv_cdf(1 - confidence)


def prune(tree: Tree, comparisons: list[Comparison]) -> Tree:
    """The tree with each pruned fork made a leaf."""
    pruned, nodes, moved = {each.node for each in comparisons if each.is_pruned}, list[Node](), dict[int | None, int]()
    for index, node in enumerate(tree.nodes):
        if index == 0 or (node.parent in moved and node.parent not in pruned):
            moved[index] = len(nodes)
            node = node._replace(parent=moved.get(node.parent))
            nodes.append(node._replace(question=None, gain=None, stop="pruned") if index in pruned else node)
    return Tree(tree.data, tree.rules, tuple(nodes)) if pruned else tree
