"""Pruning. From the bottom up, each fork is compared with a leaf in its place. The three kinds differ in the cost."""

from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from infogain.core.dataset import Dataset
from infogain.core.measures import TOLERANCE, error
from infogain.core.tree import Node, Tree


class Comparison(NamedTuple):
    node: int
    as_leaf: float
    as_fork: float  # The cost of all that is under it, after the pruning there.
    is_pruned: bool
    children: list[float]  # Each branch's part of that.


def compare(
    tree: Tree, as_leaf: list[float], slack: float = 0, stranded: list[float] | None = None
) -> list[Comparison]:
    """A leaf wins a tie, or within the slack. stranded is the cost of the rows that find no branch at each fork."""
    cost, comparisons = list(as_leaf), []
    for fork, children in reversed(tree.children.items()):
        parts = [cost[child] for child in children.values()]
        as_fork = sum(parts) + (stranded[fork] if stranded else 0)
        is_pruned = as_leaf[fork] <= as_fork * (1 + TOLERANCE) + slack
        comparisons.append(Comparison(fork, as_leaf[fork], as_fork, is_pruned, parts))
        cost[fork] = as_leaf[fork] if is_pruned else as_fork
    return comparisons


def reduced_error(tree: Tree, validation: Dataset) -> list[Comparison]:
    """The cost is the errors on rows that the tree has not seen."""
    as_leaf, stranded = [0.0] * len(tree.nodes), [0.0] * len(tree.nodes)
    for node, rows, ending in tree.route(validation.columns, validation.rows):
        prediction = tree.prediction(tree.nodes[node])
        errors = [float(part.weights @ validation.target.misses(part, prediction)) for part in (rows, *ending)]
        as_leaf[node], stranded[node] = errors[0], sum(errors[1:])
    return compare(tree, as_leaf, stranded=stranded)


def pessimistic(tree: Tree) -> list[Comparison]:
    """C4.5's: the cost is the errors to be feared, given the training errors. A fork must save over a tenth of one."""
    groups = [(node.summary.size, node.summary.impurity(error)) for node in tree.nodes]
    return compare(tree, [feared_errors(n, n * rate, tree.rules.confidence) for n, rate in groups], slack=0.1)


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
