"""The table that an exam prints."""

from collections.abc import Iterable

from infogain.core.measures import log2
from infogain.teaching.chance import binary_entropy
from infogain.teaching.document import Grid
from infogain.teaching.lessons import LOOKUP_FRACTIONS, LOOKUP_LOGS
from infogain.ui.frame import display, prose
from infogain.words import fixed

PER_LINE = 8


def table(also: Iterable[int] = ()) -> None:
    """also holds any counts that a problem needs besides the usual ones."""
    written = display.notation().written
    numbers = sorted({*LOOKUP_LOGS, *(n for n in also if n > 1)})
    lines = [numbers[start : start + PER_LINE] for start in range(0, len(numbers), PER_LINE)]
    logs = [Grid(["n", *map(str, line)], [["log₂ n", *(fixed(log2(n)) for n in line)]]) for line in lines]
    entropies = [fixed(binary_entropy(float(p))) for p in LOOKUP_FRACTIONS]
    curve = Grid(["p", *map(str, LOOKUP_FRACTIONS)], [[written("H(p)"), *entropies]])
    hints = written("The curve is symmetric, so H(5/8) is H(3/8). And log₂(8/3) is log₂ 8 − log₂ 3.")
    prose.blocks([*logs, curve, hints])
