"""Working by hand, replayed in each way that a student may round it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

import numpy as np

from infogain.core.measures import log2, ratio, shares
from infogain.teaching.chance import UNITS
from infogain.words import HALF_UP

ALL = 15  # The decimals that a calculator keeps.


class EntropyHabit(NamedTuple):
    """The decimals kept at each step of an entropy, and where its logarithms come from."""

    share: int = ALL
    log: int = ALL
    term: int = ALL
    result: int = ALL
    table: int = 0  # 1 takes log(8/6) as log 8 − log 6, and 2 as log 4 − log 3.
    log_unit: float = 1.0  # One bit in a calculator's other base, if each logarithm is converted from that base.
    sum_unit: float = 1.0  # The same, if only the sum is converted.
    lean: int = 0  # Rounding only some terms goes furthest when they all move one way: −1 down, or 1 up.


class AverageHabit(NamedTuple):
    weight: int = ALL
    term: int = ALL
    result: int = ALL
    lean: int = 0


def _to(x: np.ndarray | float, decimals: np.ndarray | int, lean: np.ndarray | int = 0) -> np.ndarray:
    """Round as on paper. With a lean, round only where that moves x the lean's way."""
    if isinstance(decimals, np.ndarray) and decimals.size == 1 and decimals.item() >= ALL:
        return np.asarray(x)  # Most replays are exact ones.
    scale = 10.0**decimals
    rounded = np.floor((x + HALF_UP) * scale + 0.5) / scale
    return np.where((decimals < ALL) & (lean * (rounded - x) >= 0), rounded, x)


@dataclass(frozen=True, eq=False)
class Pen:
    """Works a sum with many habits of rounding at once.

    A result has an axis for the entropy's habits, one for the average's, and then its own.
    A pen that mixes may change its habit at every step. It keeps only the lowest and the highest result.
    """

    entropy_habits: list[EntropyHabit]
    average_habits: list[AverageHabit]
    mixes: bool = False

    @cached_property
    def _tables(self) -> tuple[np.ndarray, np.ndarray]:
        return np.transpose(self.entropy_habits), np.transpose(self.average_habits)

    def _habits_for(self, counts: np.ndarray) -> EntropyHabit:
        return EntropyHabit(*self._tables[0].reshape(-1, len(self.entropy_habits), 1, *[1] * counts.ndim))

    def entropy(self, counts: np.ndarray, unit: float = 1.0, out_of: float = 0) -> np.ndarray:
        """The entropy of each row of counts. If they are only some out of a total, their part of it."""
        habit = self._habits_for(counts)
        total = np.maximum(counts.sum(axis=-1, keepdims=True), out_of)
        p = _to(counts / np.where(total > 0, total, 1), habit.share)

        def log(x: np.ndarray, lean: np.ndarray | int = 0) -> np.ndarray:
            return _to(log2(x) * unit * habit.log_unit * habit.sum_unit, habit.log, lean)

        surprisals = -log(p, -habit.lean)
        if np.any(habit.table):
            common = np.where(habit.table == 2, _common_factor(counts, total), 1)
            surprisals = np.where(habit.table, log(total / common) - log(counts / common), surprisals)
        surprisals = _to(surprisals / _to(habit.log_unit, habit.log), habit.log, habit.lean)
        terms = _to(p * surprisals, habit.term, habit.lean).sum(axis=-1, keepdims=True)
        result = _to(_to(terms, habit.result) / _to(habit.sum_unit, habit.log), habit.result)
        return self._kept(result[..., 0])

    def gini(self, counts: np.ndarray) -> np.ndarray:
        """The Gini impurity of each row of counts, as 1 − Σ p² or as Σ p(1 − p)."""
        habit = self._habits_for(counts)
        p = _to(shares(counts), habit.share)
        terms = _to(np.where(habit.table, p * (1 - p), p**2), habit.term, habit.lean).sum(axis=-1, keepdims=True)
        return self._kept(_to(np.where(habit.table, terms, 1 - terms), habit.result)[..., 0])

    def divide(self, above: np.ndarray, below: np.ndarray) -> np.ndarray:
        """The quotient of two results. A pen that mixes also tries rounding the top first."""
        if not self.mixes:  # A scaled top has had each of its habits parted into several.
            return ratio(above, below.repeat(len(above) // len(below), axis=0))
        return self._kept(np.concatenate([ratio(top, below[::-1]) for top in (above, _to(above, 3))]))

    def average(self, entropies: np.ndarray, weights: np.ndarray) -> np.ndarray:
        habit = AverageHabit(*self._tables[1].reshape(4, 1, -1, *[1] * (entropies.ndim - 2)))
        terms = _to(entropies * _to(weights, habit.weight), habit.term, habit.lean)
        return self._kept(_to(terms.sum(axis=-1, keepdims=True), habit.result)[..., 0])

    def minus(self, before: np.ndarray, after: np.ndarray) -> np.ndarray:
        return before - (after[::-1] if self.mixes else after)

    def reaches(self, results: np.ndarray, low: float, high: float) -> bool:
        """Whether some result lies between low and high."""
        least, most = (results.min(axis=0), results.max(axis=0)) if self.mixes else (results, results)
        return bool(((least <= high) & (most >= low)).any())

    def _kept(self, results: np.ndarray) -> np.ndarray:
        if not self.mixes:
            return results
        return np.stack([results.min(axis=(0, 1)), results.max(axis=(0, 1))])[:, np.newaxis]


def _common_factor(counts: np.ndarray, total: np.ndarray) -> np.ndarray:
    is_whole = (counts % 1 == 0) & (total % 1 == 0) & (total < 2**53)
    return np.gcd(np.where(is_whole, counts, 1).astype(int), np.where(is_whole, total, 1).astype(int)).clip(1)


def _entropy_habits(n: int) -> list[EntropyHabit]:
    logs = [(ALL, 0), (n, 0), (n, 1), (n, 2)]
    either = (ALL, n)
    return [EntropyHabit(p, log, term, h, table) for p, (log, table), term, h in product(either, logs, either, either)]


def _average_habits(n: int) -> list[AverageHabit]:
    return [AverageHabit(*each) for each in product((ALL, n), repeat=3)]


def _careful(*decimals: int) -> Pen:
    """A pen that rounds any of its steps, or none, to any of these decimals."""
    entropies = [habit for n in decimals for habit in _entropy_habits(n)]
    averages = [habit for n in decimals for habit in _average_habits(n)]
    entropies += [habit._replace(lean=lean) for habit in entropies if habit.share == ALL for lean in (-1, 1)]
    averages += [habit._replace(lean=lean) for habit in averages if habit.term < ALL for lean in (-1, 1)]
    return Pen(entropies, averages, mixes=True)


def _loose(n: int) -> Pen:
    """A pen that keeps fractions as fractions, and rounds each entropy to n decimals."""
    habits = [habit for habit in _entropy_habits(n) if habit.share == ALL and habit.result == n]
    return Pen([*habits, EntropyHabit(n, n, n, n)], _average_habits(n))


def _every_step(n: int) -> list[AverageHabit]:
    return [AverageHabit(ALL, ALL, n), AverageHabit(ALL, n, n), AverageHabit(n, n, n)]


def _steady(n: int) -> Pen:
    """A pen that rounds each entropy and each average, and the terms too if it rounds their logarithms."""
    habits = [EntropyHabit(result=n), EntropyHabit(ALL, n, n, n), EntropyHabit(ALL, n, n, n, table=1)]
    return Pen(habits, _every_step(n))


def _converting(n: int) -> Pen:
    """A pen that takes its logarithms as ln or log10, and converts them to bits."""
    habits = [
        EntropyHabit(p, n, term, n, 0, *units)
        for p, term in ((ALL, ALL), (ALL, n), (n, n))
        for unit in (UNITS["nats"], UNITS["bans"])
        for units in ((unit, 1.0), (1.0, unit))
    ]
    return Pen(habits, _every_step(n))


EXACT = Pen([EntropyHabit()], [AverageHabit()])
CAREFUL = _careful(3, 4)
BRISK = Pen([EntropyHabit(), EntropyHabit(result=3)], _average_habits(3), mixes=True)  # For a large table.
ROUGH = Pen(_entropy_habits(2), _average_habits(2))
LOOSE = {n: _loose(n) for n in (2, 3, 4)}
STEADY = {n: _steady(n) for n in (2, 3, 4)}
CONVERTING = {n: _converting(n) for n in (2, 3, 4)}
