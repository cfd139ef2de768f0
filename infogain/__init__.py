"""The entropy calculator: how a decision tree picks a split."""

from infogain.api import best_attribute, grow_tree, score_attributes
from infogain.core.errors import InputError
from infogain.core.measures import binary_entropy, entropy, gini, surprisal
from infogain.core.questions import best_strategy
from infogain.core.split import Split
from infogain.reading.files import read_table
from infogain.teaching.checker import check_gain

__all__ = [
    "InputError",
    "Split",
    "best_attribute",
    "best_strategy",
    "binary_entropy",
    "check_gain",
    "entropy",
    "gini",
    "grow_tree",
    "read_table",
    "score_attributes",
    "surprisal",
]
