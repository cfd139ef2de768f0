"""The rows as the pictures need them: which kind each is, and the mix of kinds in a group."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from infogain.core.columns import MISSING, Column, Rows
from infogain.core.dataset import Dataset
from infogain.core.question import Cut, Question
from infogain.words import counted, figure, is_whole

BANDS = 5
OTHERS = -1  # The kind that stands for several rare ones.


@dataclass(frozen=True, eq=False)
class Kinds:
    """What gives a row its colour: its class or, for a measurement, which of five bands it lies in."""

    label: str
    names: list[str]
    codes: np.ndarray  # Of each row.
    tops: np.ndarray | None = None  # The highest value of each band but the last.

    @property
    def are_bands(self) -> bool:
        return self.tops is not None

    def of(self, prediction: float) -> int:
        return int(prediction if self.tops is None else self.tops.searchsorted(prediction))

    def mix(self, rows: Rows) -> np.ndarray:
        """The weight of each kind."""
        return np.bincount(self.codes[rows.numbers], rows.weights, len(self.names)).astype(float)


_BANDS = WeakKeyDictionary[Column, Kinds]()


def kinds_of(data: Dataset) -> Kinds:
    label = data.label
    if not label.is_number:
        return Kinds(label.name, data.classes, label.codes)
    if label not in _BANDS:
        last = np.unique(np.quantile(label.codes, np.linspace(0, 1, BANDS + 1)[1:], method="inverted_cdf")).astype(int)
        ends = [(figure(label.values[a + 1]), figure(label.values[b])) for a, b in pairwise([-1, *last])]
        names = [low if low == high else f"{low} to {high}" for low, high in ends]
        _BANDS[label] = Kinds(
            label.name, names, last.searchsorted(label.codes).astype(np.int8), label.values[last[:-1]]
        )
    return _BANDS[label]


def _largest(sizes: np.ndarray, most: int) -> tuple[np.ndarray, int]:
    """The places of the groups that are drawn, in order, and how many others are taken together as one."""
    present = sizes.nonzero()[0]
    kept = present if len(present) <= most else np.sort(present[(-sizes[present]).argsort(kind="stable")[: most - 1]])
    return kept, len(present) - len(kept)


def parts_of(mix: np.ndarray, most: int = 12) -> list[tuple[int, float]]:
    """Each kind that is there, with its share. If there are too many, the rarest are taken together."""
    (kept, rest), total = _largest(mix, most), mix.sum()
    parts = list(zip(kept.tolist(), (mix[kept] / total).tolist(), strict=True))
    return [*parts, (OTHERS, float(1 - mix[kept].sum() / total))] if rest else parts


class Group(NamedTuple):
    name: str
    rows: Rows
    is_rest: bool = False  # Whether it stands for several branches.


def branches(question: Question, rows: Rows, most: int) -> list[Group]:
    """The rows of each branch. If there are too many, the smallest are taken together."""
    taken = question.branches(question.column, rows).astype(np.intp)
    sizes = np.bincount(taken - (least := int(taken.min())), rows.weights)
    kept, rest = _largest(sizes, most)
    kept = kept + least
    groups = [Group(question.name(branch), rows.take(taken == branch)) for branch in question.in_order(kept.tolist())]
    if rest:
        groups.append(Group(counted(rest, "more branch", "more branches"), rows.take(~np.isin(taken, kept)), True))
    return groups


class Histogram(NamedTuple):
    bins: np.ndarray  # The mix in each.
    cut: int  # The first bin above the cut.

    @property
    def is_countable(self) -> bool:
        return is_whole(self.bins.ravel())


def histogram(kinds: Kinds, cut: Cut, rows: Rows, bins: int) -> Histogram:
    """The cut falls between two bins. The outer hundredths join the end bins, so no outlier squeezes the rest."""
    rows = rows.take(cut.column.codes[rows.numbers] != MISSING)
    codes = cut.column.codes[rows.numbers]
    ends = np.partition(codes, at := [len(codes) // 100, -1 - len(codes) // 100])[at]
    low, high = min(cut.column.values[ends[0]], cut.below), max(cut.column.values[ends[1]], cut.above)
    span = high / 2 - low / 2 or 1  # Halves cannot overflow.
    offset = (cut.column.values[codes].clip(low, high) / 2 - cut.threshold / 2) / span * (bins - 2)
    place = np.where(cut.branches(cut.column, rows), np.ceil(offset).clip(1), np.ceil(offset).clip(max=0)).astype(int)
    place, width = place - (first := int(place.min())), len(kinds.names)
    counts = np.bincount(place * width + kinds.codes[rows.numbers], rows.weights, (place.max() + 1) * width)
    return Histogram(counts.reshape(-1, width), 1 - first)
