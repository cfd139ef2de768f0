"""The entropy calculator: how a decision tree picks a split."""

from infogain.api import best_attribute, grow_tree, score_attributes
from infogain.api.measures import entropy, gini
from infogain.api.split import Split
from infogain.errors import InputError
from infogain.reading.files import read_table
from infogain.teaching.chance import binary_entropy, surprisal
from infogain.teaching.checker import check_gain
from infogain.teaching.twenty_questions import best_strategy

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
