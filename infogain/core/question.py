"""The three ways in which an attribute sends rows to branches."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from infogain.core.columns import MISSING, Column, Rows
from infogain.words import plain

UNSEEN = -2  # The branch of a value that is in neither group.


@dataclass(frozen=True)
class Question:
    """Which value? There is a branch for each."""

    column: Column

    def branches(self, column: Column, rows: Rows) -> np.ndarray:
        """The branch that each row takes. The column is this question's own, or the same one of another table."""
        return column.codes[rows.numbers]

    def name(self, branch: int) -> str:
        return "(missing)" if branch == MISSING else plain(self.column.values[branch])

    def in_order(self, branches: list[int]) -> list[int]:
        """As they are listed, with the missing cells last. Values sort, but bins and months have their own order."""
        by_value = type(self) is Question and not self.column.made_from
        known = sorted((b for b in branches if b != MISSING), key=self.column.values.__getitem__ if by_value else int)
        return known + [MISSING] * (len(branches) - len(known))

    def partition(self, column: Column, rows: Rows) -> dict[int, Rows]:
        """The rows of each branch."""
        branches = self.branches(column, rows)
        order = branches.argsort(kind="stable")
        branches, rows = branches[order], rows.take(order)
        edges = [0, *((branches[1:] != branches[:-1]).nonzero()[0] + 1).tolist(), len(order)]
        return {int(branches[start]): rows.take(slice(start, end)) for start, end in pairwise(edges)}


@dataclass(frozen=True)
class Cut(Question):
    """Is it at most t? The threshold t lies between two neighbouring values."""

    below: float
    above: float
    gaps: int = MISSING  # The branch that missing cells take.

    @property
    def threshold(self) -> float:
        return self.midpoint(digits=15)

    def midpoint(self, digits: int) -> float:
        """Free of float noise: 0.4 between 0.1 and 0.7, not 0.39999999999999997. More digits if it takes more."""
        rounded = (float(f"{self.below / 2 + self.above / 2:.{n}g}") for n in range(digits, 18))
        return next((t for t in rounded if self.below < t < self.above), self.below)

    def branches(self, column: Column, rows: Rows) -> np.ndarray:
        codes, first_above = column.codes[rows.numbers], column.values.searchsorted(self.threshold, "right")
        sides = (codes >= int(first_above)).view(np.int8)
        sides[codes == MISSING] = self.gaps
        return sides

    def name(self, branch: int) -> str:
        if branch == MISSING:
            return super().name(branch)
        return f"{'>' if branch else '<='} {self}" + " or missing" * (branch == self.gaps)

    def __str__(self) -> str:
        return plain(self.midpoint(digits=7))


@dataclass(frozen=True)
class Grouping(Question):
    """Which of two groups of values? MISSING may be in one of them."""

    groups: tuple[tuple[int, ...], tuple[int, ...]]
    is_full: bool = True  # Whether the search is sure to have found the best two.

    def branches(self, column: Column, rows: Rows) -> np.ndarray:
        branch_of = np.full(len(column.values) + 1, UNSEEN, dtype=np.int8)
        branch_of[MISSING] = MISSING
        branch_of[list(self.groups[0])], branch_of[list(self.groups[1])] = 0, 1
        return branch_of[column.codes[rows.numbers]]

    def values(self, branch: int) -> list[str]:
        return [Question.name(self, code) for code in self.groups[branch]]

    def name(self, branch: int) -> str:
        if branch == MISSING:
            return super().name(branch)
        return values[0] if len(values := self.values(branch)) == 1 else "{" + ", ".join(values) + "}"
