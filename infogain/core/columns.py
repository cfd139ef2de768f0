"""A table as the learner sees it: every cell is a small whole number, its code."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from infogain.core.errors import Note
from infogain.core.words import plain

MISSING = -1  # The code, and the branch, of a missing cell.
MISSING_NAME = "(missing)"


@dataclass(frozen=True)
class Cut:
    """The place between two neighbouring values of a number column."""

    below: float
    above: float

    @property
    def threshold(self) -> float:
        """The midpoint, free of float noise: 0.4 between 0.1 and 0.7, not 0.39999999999999997."""
        return self._midpoint(digits=15)

    def __str__(self) -> str:
        return plain(self._midpoint(digits=7))

    def _midpoint(self, digits: int) -> float:
        rounded = (float(f"{self.below / 2 + self.above / 2:.{n}g}") for n in range(digits, 18))
        return next((t for t in rounded if self.below < t < self.above), self.below)


@dataclass(frozen=True, eq=False)
class Column:
    """Row i holds values[codes[i]]. Numbers are in rising order, so their codes compare as they do."""

    name: str
    values: np.ndarray
    codes: np.ndarray
    is_number: bool = False
    set_aside: str | None = None  # Why it may not win.
    may_be_codes: bool = False  # Whether a few whole numbers could be read as a number or as categories alike.
    notes: tuple[Note, ...] = ()
    decimal_mark: str | None = None  # If it was read from text. New rows must be read alike.

    @property
    def kind(self) -> str:
        return "number" if self.is_number else "category"

    def branches(self, rows: np.ndarray, cut: Cut | None) -> np.ndarray:
        """The branch that each of these rows takes."""
        codes = self.codes[rows]
        return sides(codes, self.values.searchsorted(cut.threshold, "right") - 1) if cut else codes

    def branch_name(self, branch: int, cut: Cut | None = None) -> str:
        if branch == MISSING:
            return MISSING_NAME
        return f"{'>' if branch else '<='} {cut}" if cut else plain(self.values[branch])

    def branch_order(self, branches: list[int], cut: Cut | None) -> list[int]:
        """Branches as they are listed: by value, with the missing cells last."""
        known = [branch for branch in branches if branch != MISSING]
        known.sort(key=None if cut else self.values.__getitem__)
        return known + [MISSING] * (len(branches) - len(known))


def is_whole(values: np.ndarray) -> bool:
    """Whether these are all whole numbers. The first alone settles most long columns."""
    return values.dtype.kind == "f" and all((part == part.round()).all() for part in (values[:1], values))


def sides(codes: np.ndarray, last_left: np.ndarray | np.integer) -> np.ndarray:
    """The branches of a cut: 0 up to the code last_left, 1 above it, or MISSING."""
    return (codes > last_left).view(np.int8) - (codes == MISSING).view(np.int8)


@dataclass(frozen=True, eq=False)
class Dataset:
    """Labelled rows. The label's values are the classes, in sorted order."""

    label: Column
    attributes: list[Column]
    notes: list[Note] = field(default_factory=list)
    other_labels: list[str] = field(default_factory=list)  # The runners-up, if the label is a guess.

    def __len__(self) -> int:
        return len(self.label.codes)

    @cached_property
    def classes(self) -> list[str]:
        return [plain(value) for value in self.label.values]

    @cached_property
    def names(self) -> list[str]:
        return [column.name for column in self.attributes]

    @cached_property
    def is_number(self) -> np.ndarray:
        return np.array([column.is_number for column in self.attributes], dtype=bool)

    @cached_property
    def may_win(self) -> np.ndarray:
        return np.array([not column.set_aside for column in self.attributes], dtype=bool)

    def class_counts(self, rows: np.ndarray) -> np.ndarray:
        return np.bincount(self.label.codes[rows], minlength=len(self.label.values))

    def codes(self, attributes: slice, rows: np.ndarray) -> np.ndarray:
        """The codes of some attributes, one to a row, at some rows of the table in rising order."""
        if len(rows) == len(self):  # A scoreboard of the whole table is spared the copy that a tree needs.
            return np.stack([column.codes for column in self.attributes[attributes]])
        return self._all_codes[attributes].take(rows, axis=1)

    @cached_property
    def _all_codes(self) -> np.ndarray:
        return np.stack([column.codes for column in self.attributes])
