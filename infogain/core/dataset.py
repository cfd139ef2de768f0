"""Labelled rows."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from infogain.core.columns import Column, Rows
from infogain.core.target import Classes, Measurement
from infogain.errors import Note
from infogain.words import plain


@dataclass(frozen=True, eq=False)
class Dataset:
    label: Column  # Its values are in sorted order. It is a measurement if it is a number column.
    attributes: list[Column]
    notes: list[Note] = field(default_factory=list)
    other_labels: list[str] = field(default_factory=list)  # The runners-up, if the label is a guess.
    weight: Column | None = None  # How many rows each one stands for.
    costs: np.ndarray | None = None  # Of an error on each class.

    def __len__(self) -> int:
        return len(self.label.codes)

    @property
    def times(self) -> np.ndarray:
        return self.weight.values[self.weight.codes] if self.weight else np.ones(len(self))

    @cached_property
    def rows(self) -> Rows:
        weights = self.times if self.costs is None else self.times * self.costs[self.label.codes]
        return Rows(np.arange(len(self)), weights).take(slice(None) if weights.all() else weights > 0)

    @cached_property
    def target(self) -> Classes | Measurement:
        return Measurement(self.label) if self.label.is_number else Classes(self.label)

    @cached_property
    def classes(self) -> list[str]:
        return [] if self.label.is_number else [plain(value) for value in self.label.values]

    @cached_property
    def columns(self) -> dict[str, Column]:
        return {column.name: column for column in self.attributes}

    @cached_property
    def names(self) -> list[str]:
        return list(self.columns)

    @cached_property
    def may_win(self) -> np.ndarray:
        return np.array([not column.set_aside for column in self.attributes], dtype=bool)
