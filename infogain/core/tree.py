"""A decision tree, and the way of a row through it."""

from collections import deque
from collections.abc import Callable, Container, Iterator, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import numpy as np

from infogain.core.columns import MISSING, Column, Rows
from infogain.core.dataset import Dataset
from infogain.core.question import Cut, Question
from infogain.core.rules import Rules
from infogain.core.target import Mean, Vote
from infogain.errors import InputError

MOST_COPIES = 20_000_000
# A node by the answers that lead to it. Unlike its number, this holds when the rules change.
Place = tuple[tuple[str, str], ...]
# Called at each node that rows are sent through. A page sets it, to end work that nobody waits for any more.
CHECKPOINT = ContextVar[Callable[[], object]]("checkpoint", default=lambda: None)


class Node(NamedTuple):
    summary: Vote | Mean
    parent: int | None = None
    branch: int = 0  # Which of its parent's branches leads here.
    depth: int = 0
    question: Question | None = None
    gain: float | None = None
    stop: str | None = None  # Why it is a leaf. A node with neither this nor a question is still to be decided.
    chosen: str | None = None  # The attribute that the user put in the winner's place.


class Visit(NamedTuple):
    node: int
    rows: Rows
    ending: list[Rows]  # Those that go no further: all of them at a leaf, and at a fork any that have no branch.


@dataclass(frozen=True, eq=False, repr=False)
class Tree:
    data: Dataset
    rules: Rules
    nodes: tuple[Node, ...]  # Level by level, so parents come first.

    @cached_property
    def children(self) -> dict[int, dict[int, int]]:
        """For each fork, the node that each of its branches leads to."""
        children = dict[int, dict[int, int]]()
        for index, node in enumerate(self.nodes[1:], start=1):
            children.setdefault(node.parent or 0, {})[node.branch] = index
        return children

    @property
    def is_whole(self) -> bool:
        """Otherwise it is the top of a tree, whose nodes have the numbers that they have in the whole."""
        return bool(self.nodes[-1].stop)

    @property
    def leaves(self) -> list[Node]:
        return [node for node in self.nodes if node.stop]

    @property
    def asked(self) -> set[Column]:
        return {node.question.column for node in self.nodes if node.question}

    @property
    def depth(self) -> int:
        return self.nodes[-1].depth

    def voter(self, node: Node) -> Vote | Mean:
        """Whose rows give a node its prediction: its own or, if it has none, its parent's."""
        return node.summary if node.summary.size else self.nodes[node.parent or 0].summary

    def prediction(self, node: Node) -> Any:
        """A class's code, or a measurement."""
        return self.data.target.prediction(self.voter(node).estimate).item()

    def path(self, index: int) -> list[int]:
        """The nodes from the root down to this one."""
        path = [index]
        while (parent := self.nodes[path[-1]].parent) is not None:
            path.append(parent)
        return path[::-1]

    def place(self, index: int) -> Place:
        path = pairwise(self.nodes[each] for each in self.path(index))
        return tuple(step(node.question, child.branch) for node, child in path if node.question)

    def route(self, columns: Mapping[str, Column], rows: Rows, along: Container[int] | None = None) -> Iterator[Visit]:
        """Send rows down the tree, level by level, or only along some nodes."""
        waiting = deque([(0, rows)] if len(rows.numbers) else [])
        while waiting:
            CHECKPOINT.get()()
            index, rows = waiting.popleft()
            if not (question := self.nodes[index].question):
                yield Visit(index, rows, [rows])
                continue
            parts, children = question.partition(columns[question.column.name], rows), self.children[index]
            if MISSING in parts and MISSING not in children and self.rules.missing in ("spread", "side"):
                sizes = {branch: self.nodes[child].summary.size for branch, child in children.items()}
                larger = max(reversed(sizes), key=sizes.__getitem__)  # No training row showed which side is better.
                parts = spread(parts, sizes if self.rules.missing == "spread" else {larger: 1})
            yield Visit(index, rows, [part for branch, part in parts.items() if branch not in children])
            waiting += [(at, parts[b]) for b, at in children.items() if b in parts and (not along or at in along)]

    def predictions(self, columns: Mapping[str, Column], numbers: np.ndarray, mixes: bool) -> Iterator[np.ndarray]:
        """For some rows, were the tree cut off at depth 0, 1, 2... Rows that may be spread must mix their estimates."""
        target = self.data.target

        def add(sums: np.ndarray, node: Node, rows: Rows) -> None:
            says = self.voter(node).estimate if mixes else self.prediction(node)
            sums[numbers.searchsorted(rows.numbers)] += rows.weights[:, np.newaxis] * says

        ended = np.zeros((len(numbers), len(self.nodes[0].summary.estimate) if mixes else 1))
        visits = self.route(columns, Rows(numbers, np.ones(len(numbers))))
        for _, level in groupby(visits, lambda visit: self.nodes[visit.node].depth):
            sums = ended.copy()
            for node, rows, ending in level:
                add(sums, self.nodes[node], rows)
                for part in ending:
                    add(ended, self.nodes[node], part)
            yield target.prediction(sums) if mixes else sums[:, 0].astype(type(self.prediction(self.nodes[0])))


def step(question: Question, branch: int) -> tuple[str, str]:
    """One answer of a Place. A side of a cut is named without its number, which moves with the criterion."""
    return question.column.name, str(branch) if isinstance(question, Cut) else question.name(branch)


def spread(parts: dict[int, Rows], sizes: dict[int, float]) -> dict[int, Rows]:
    """The rows with a missing cell go down every branch, each time with that branch's share of their weight."""
    if not (gaps := parts.get(MISSING)):
        return parts
    if len(gaps.numbers) * len(sizes) > MOST_COPIES:
        raise InputError("Too many rows with missing cells would go down too many branches. Give them one.", "missing")
    joined, total = {branch: part for branch, part in parts.items() if branch != MISSING}, sum(sizes.values())
    for branch in filter(sizes.get, sizes):
        own = parts.get(branch, gaps.take(slice(0)))
        both = Rows(np.append(own.numbers, gaps.numbers), np.append(own.weights, gaps.weights * sizes[branch] / total))
        joined[branch] = both.take(both.numbers.argsort(kind="stable"))
    return joined
