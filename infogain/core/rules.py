"""The criteria, the rules that a tree is learnt by, and the three algorithms as named sets of rules."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from infogain.core.measures import Impurity, entropy, error, gini, ratio, variance
from infogain.core.split import Split


class Criterion(NamedTuple):
    noun: str
    impurity: Impurity  # The cut or the grouping that leaves the least of it is an attribute's best.
    score: Callable[[Split], Any]
    merit: Callable[[Split], Any] | None = None  # What the winner has most of, if that is not the score.

    def __reduce__(self) -> str:
        """It is pickled by its name in this module, since its functions have none."""
        return next(name for name, each in globals().items() if each is self)


GAIN = Criterion("gain", entropy, lambda split: split.gain)
GAIN_RATIO = Criterion("gain ratio", entropy, lambda split: split.gain_ratio)
GINI = Criterion("Gini gain", gini, lambda split: split.gini_gain)
ERROR = Criterion("training error", error, lambda split: split.training_error, lambda split: -split.training_error)
# As a share of the parent's variance, a tie is a tie in any unit.
VARIANCE = Criterion("variance reduction", variance, GAIN.score, lambda s: ratio(s.gain, variance(s.parent)))
CRITERIA = {"gain": GAIN, "gain-ratio": GAIN_RATIO, "gini": GINI, "error": ERROR}  # For classes.


@dataclass(frozen=True)
class Rules:
    criterion: Criterion = GAIN
    above_average: bool = False  # Whether the winner must have at least the average gain.
    cuts: bool = True  # Whether numbers are cut, or read as categories.
    binary: bool = False  # Whether categories go into two groups.
    # Missing cells form a "branch"; do so and have the score "scaled"; have it scaled and are "spread" over the
    # branches; or join the better "side".
    missing: str = "branch"
    min_rows: float = 0  # Two branches must hold so many.
    max_depth: int | None = None
    min_gain: float = 0.0
    empty_leaves: bool = False  # Whether a value that no row of a node has gets a leaf.
    prune: str = "none"
    confidence: float = 0.25  # Of "pessimistic" pruning.
    cut_toll: bool = False  # Whether that also drops a cut that gains no more than luck would.
    alpha: float = 0.0  # The price of a leaf, in "cost-complexity" pruning.

    @property
    def scaled(self) -> bool:
        return self.missing in ("scaled", "spread")


PLAIN = Rules()
ALGORITHMS = {
    "id3": Rules(GAIN, cuts=False),
    "c4.5": Rules(GAIN_RATIO, above_average=True, missing="spread", min_rows=2, cut_toll=True, prune="pessimistic"),
    "cart": Rules(GINI, binary=True, missing="side", prune="cost-complexity"),
}
