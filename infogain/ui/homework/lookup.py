"""The table that an exam prints."""

from infogain.core.measures import binary_entropy, log2
from infogain.core.words import fixed
from infogain.teaching.document import Grid
from infogain.teaching.lessons import LOOKUP_FRACTIONS, LOOKUP_LOGS
from infogain.ui.frame import prose


def table() -> None:
    logs = Grid(["n", *map(str, LOOKUP_LOGS)], [["log₂ n", *(fixed(log2(n)) for n in LOOKUP_LOGS)]])
    entropies = [fixed(binary_entropy(float(p))) for p in LOOKUP_FRACTIONS]
    curve = Grid(["p", *map(str, LOOKUP_FRACTIONS)], [["H(p)", *entropies]])
    prose.blocks([logs, curve, "The curve is symmetric, so H(5/8) is H(3/8). And log₂(8/3) is log₂ 8 − log₂ 3."])
