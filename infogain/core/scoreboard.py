"""BestAttribute: split the rows on every attribute, score each split, and keep the first maximum."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from infogain.core.batches import in_batches
from infogain.core.columns import Cut, Dataset, sides
from infogain.core.cuts import Scan
from infogain.core.errors import InputError
from infogain.core.measures import ENTROPY, ERROR, GINI, TOLERANCE, Impurity, snap
from infogain.core.split import ratio
from infogain.core.tally import Tally

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Criterion:
    name: str
    noun: str
    impurity: Impurity  # Picks the cut of a number attribute.
    measure: str  # The scoreboard column that picks the winner.
    sign: int = 1  # −1 where less is better.

    @property
    def title(self) -> str:
        return self.noun.capitalize()


CRITERIA = {
    criterion.name: criterion
    for criterion in (
        Criterion("gain", "gain", ENTROPY, "gain"),
        Criterion("gain-ratio", "gain ratio", ENTROPY, "gain_ratio"),
        Criterion("gini", "Gini gain", GINI, "gini_gain"),
        Criterion("error", "training error", ERROR, "training_error", sign=-1),
    )
}
MISSING_RULES = ("branch", "scaled")
MEASURES = ("conditional_entropy", "gain", "split_information", "gain_ratio", "gini_gain", "training_error")


def check_options(criterion: str, missing: str) -> None:
    if criterion not in CRITERIA:
        raise InputError(f"The criterion must be one of {', '.join(CRITERIA)}.")
    if missing not in MISSING_RULES:
        raise InputError(f"The rule for missing cells must be {' or '.join(MISSING_RULES)}.")


class Scoreboard:
    """Every attribute's split of some rows. Each measure is an array, in column order."""

    def __init__(
        self, data: Dataset, criterion: str = "gain", missing: str = "branch", rows: np.ndarray | None = None
    ) -> None:
        check_options(criterion, missing)
        self.data, self.criterion, self.missing = data, CRITERIA[criterion], missing
        self.scaled = missing == "scaled"
        self.rows = np.arange(len(data)) if rows is None else rows
        self.parent = data.class_counts(self.rows)
        self._labels = data.label.codes[self.rows]
        self._scan = Scan(self.criterion.impurity, len(self.rows)) if data.is_number.any() else None
        self._cut_codes = np.zeros((2, len(data.attributes)), dtype=np.int32)
        self._tallies = in_batches(self._split, len(data.attributes), len(self.rows))

    def _split(self, attributes: slice) -> Tally:
        """Turn each number attribute into the sides of its best cut, then count every branch."""
        branches = self.data.codes(attributes, self.rows)
        numbers = self.data.is_number[attributes].nonzero()[0]
        if self._scan and len(numbers):
            codes = branches[numbers]
            below, above = self._scan.best_cuts(Tally.of(codes, self._labels, self.parent))
            self._cut_codes[:, attributes.start + numbers] = below, above
            branches[numbers] = sides(codes, below[:, np.newaxis])
        return Tally.of(branches, self._labels, self.parent)

    def _each(self, measure: Callable[[Tally], np.ndarray]) -> np.ndarray:
        return np.concatenate([measure(tally) for tally in self._tallies])

    @property
    def entropy(self) -> float:
        return ENTROPY(self.parent)

    @cached_property
    def gain(self) -> np.ndarray:
        return self._each(lambda tally: tally.drop(ENTROPY, self.scaled))

    @cached_property
    def conditional_entropy(self) -> np.ndarray:
        return snap(self.entropy - self.gain)

    @cached_property
    def split_information(self) -> np.ndarray:
        return self._each(Tally.split_information)

    @cached_property
    def gain_ratio(self) -> np.ndarray:
        return ratio(self.gain, self.split_information)

    @cached_property
    def gini_gain(self) -> np.ndarray:
        return self._each(lambda tally: tally.drop(GINI, self.scaled))

    @cached_property
    def mistakes(self) -> np.ndarray:
        """How many rows each split's majority votes get wrong."""
        saved = self._each(lambda tally: tally.drop(ERROR)) * len(self.rows)
        return self.mistakes_unsplit - saved.round().astype(int)

    @property
    def mistakes_unsplit(self) -> int:
        return len(self.rows) - int(self.parent.max())

    @cached_property
    def training_error(self) -> np.ndarray:
        return self.mistakes / len(self.rows)

    @property
    def scores(self) -> np.ndarray:
        return getattr(self, self.criterion.measure)

    @cached_property
    def branch_counts(self) -> np.ndarray:
        return self._each(Tally.branch_counts)

    @cached_property
    def can_win(self) -> np.ndarray:
        return self.data.may_win & (self.branch_counts > 1)

    @property
    def candidates(self) -> list[str]:
        """The names of the attributes that can win."""
        return [name for name, can_win in zip(self.data.names, self.can_win, strict=True) if can_win]

    @cached_property
    def winners(self) -> list[int]:
        """The attributes with the best score, in column order."""
        merit = np.where(self.can_win, self.criterion.sign * self.scores, -np.inf)
        return (self.can_win & (merit >= merit.max() - TOLERANCE)).nonzero()[0].tolist()

    @property
    def tied(self) -> list[str]:
        return [self.data.names[attribute] for attribute in self.winners]

    @property
    def best(self) -> str | None:
        """The winner's name, or None if no attribute can split the rows."""
        return self.data.names[self.winners[0]] if self.winners else None

    @property
    def ranking(self) -> list[int]:
        """The winners, the others from best to worst, and last those that cannot win."""
        behind = -self.criterion.sign * self.scores.round(11)
        behind[self.winners] = -np.inf
        return np.lexsort([behind, ~self.can_win]).tolist()

    def cut(self, attribute: int) -> Cut | None:
        column, codes = self.data.attributes[attribute], self._cut_codes[:, attribute]
        return Cut(*column.values[codes].tolist()) if column.is_number and codes[0] >= 0 else None

    def _fields(self) -> dict[str, Any]:
        columns, cuts = self.data.attributes, map(self.cut, range(len(self.data.attributes)))
        return (
            {"kind": [column.kind for column in columns], "threshold": [cut and cut.threshold for cut in cuts]}
            | {measure: getattr(self, measure) for measure in MEASURES}
            | {"set_aside": [column.set_aside for column in columns]}
        )

    def records(self) -> list[dict[str, Any]]:
        """A row of plain values for each attribute."""
        fields = {"name": self.data.names} | self._fields()
        values = (each if isinstance(each, list) else each.tolist() for each in fields.values())
        return [dict(zip(fields, row, strict=True)) for row in zip(*values, strict=True)]

    def to_frame(self) -> "pd.DataFrame":
        import pandas as pd  # Slow to load, and the measures alone do without it.

        return pd.DataFrame(self._fields(), index=pd.Index(self.data.names, name="name"), copy=False)

    def __repr__(self) -> str:
        return f"<Scoreboard of {len(self.rows)} rows for {self.data.label.name!r}: best is {self.best!r}>"
