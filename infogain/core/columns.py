"""A table as the learner sees it: every cell is a small whole number, its code."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from infogain.errors import Note

MISSING = -1  # The code, and the branch, of a missing cell.


def code_type(values: int) -> type[np.signedinteger]:
    """The smallest type that can count so far."""
    return np.int8 if values < 2**7 else np.int16 if values < 2**15 else np.int32 if values < 2**31 else np.int64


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
    # New rows must be read alike: with this decimal mark, or as that other column and then through the function.
    decimal_mark: str | None = None
    made_from: tuple[Column, Callable[[Column], Column]] | None = None

    @property
    def kind(self) -> str:
        return "number" if self.is_number else "category"


class Rows(NamedTuple):
    """Some rows of a table, by their numbers in rising order."""

    numbers: np.ndarray
    weights: np.ndarray

    @property
    def size(self) -> float:
        return float(self.weights.sum())

    def take(self, which: np.ndarray | slice) -> Rows:
        return Rows(self.numbers[which], self.weights[which])
