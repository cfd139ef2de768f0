"""BestAttribute: split the rows on every attribute, score each split, and keep the first maximum."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from infogain.core.columns import Rows
from infogain.core.dataset import Dataset
from infogain.core.fast import Candidates, best_questions
from infogain.core.measures import TOLERANCE, is_best
from infogain.core.rules import GAIN, PLAIN, Rules
from infogain.core.split import Split
from infogain.core.target import Mean, Vote


def best_attribute(data: Dataset, rules: Rules = PLAIN, rows: Rows | None = None) -> Scoreboard:
    rows, criterion = rows or data.rows, rules.criterion
    candidates = best_questions(data, rows, rules)  # For each attribute, its best question and that one's Split.
    merit = candidates.each(criterion.merit or criterion.score)
    can_win = data.may_win & candidates.each(lambda split: parts_the_rows(split, rules))
    if rules.above_average and can_win.any():  # Or the gain ratio would favour a split that isolates a few rows.
        gain = candidates.each(GAIN.score)
        merit = np.where(gain >= gain[can_win].mean() - TOLERANCE, merit, -np.inf)
    winners = can_win & is_best(np.where(can_win, merit, -np.inf))
    return Scoreboard(data, rules, rows, candidates, merit, can_win, winners.nonzero()[0].tolist())


def parts_the_rows(split: Split, rules: Rules) -> np.ndarray:
    """Whether two branches hold enough rows. Missing cells that are spread are no branch."""
    sizes = split.known.sizes if rules.missing == "spread" else split.sizes
    return (sizes > rules.min_rows * (1 - TOLERANCE)).sum(axis=-1) > 1


@dataclass(frozen=True, eq=False, repr=False)
class Scoreboard:
    """What BestAttribute found. Each array has a figure for each attribute, in column order."""

    data: Dataset
    rules: Rules
    rows: Rows
    candidates: Candidates
    merit: np.ndarray
    can_win: np.ndarray
    winners: list[int]  # The first wins, and the others tie with it.

    @cached_property
    def parent(self) -> Vote | Mean:
        return self.data.target.summary(self.rows)

    @property
    def scores(self) -> np.ndarray:
        return self.candidates.each(self.rules.criterion.score)

    @property
    def gain(self) -> np.ndarray:
        return self.candidates.each(GAIN.score)

    @cached_property
    def branch_counts(self) -> np.ndarray:
        return self.candidates.each(lambda split: np.count_nonzero(split.sizes, axis=-1))

    @property
    def tied(self) -> list[str]:
        return [self.data.names[attribute] for attribute in self.winners]

    @property
    def best(self) -> str | None:
        """The winner's name, or None if no attribute can split the rows."""
        return self.tied[0] if self.winners else None

    @property
    def contenders(self) -> list[str]:
        return [name for name, can_win in zip(self.data.names, self.can_win, strict=True) if can_win]

    @cached_property
    def ranking(self) -> list[int]:
        """The winners, the others from best to worst, and last those that cannot win."""
        behind = -self.merit.round(11)
        behind[self.winners] = -np.inf
        return np.lexsort([-self.scores * np.isposinf(behind), behind, ~self.can_win]).tolist()
