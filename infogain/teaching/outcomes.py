"""Sets of outcomes in twenty questions, as text."""

import re
from collections.abc import Collection

import numpy as np

from infogain.errors import InputError
from infogain.words import quoted

MOST_OUTCOMES = 10_000


def parse_outcomes(text: str) -> frozenset[int]:
    """Read runs such as "1-4,7". The text counts outcomes from 1, and the result from 0."""
    if not re.fullmatch(r"([0-9]{1,5}(-[0-9]{1,5})?(,|$))+", text):
        raise InputError(f"{quoted(text)} is not a set of outcomes such as 1-4,7.")
    runs = (run.split("-") for run in text.split(",")[:MOST_OUTCOMES] if run)
    chosen = np.zeros(MOST_OUTCOMES + 1, dtype=bool)
    for run in runs:
        chosen[int(run[0]) : int(run[-1]) + 1] = True
    return frozenset(np.flatnonzero(chosen[1:]).tolist())


def outcomes_text(outcomes: Collection[int], most: int | None = None) -> str:
    """The inverse of parse_outcomes, cut off after the most runs.

    >>> outcomes_text({0, 1, 2, 3, 6})
    '1-4,7'
    """
    outcomes = set(outcomes)
    firsts = sorted(i + 1 for i in outcomes if i - 1 not in outcomes)
    lasts = sorted(i + 1 for i in outcomes if i + 1 not in outcomes)
    runs = [f"{first}-{last}" if last > first else str(first) for first, last in zip(firsts, lasts, strict=True)]
    return ",".join(runs[:most]) + (",…" if len(runs[:most]) < len(runs) else "")


def outcomes_words(outcomes: Collection[int], most: int = 3) -> str:
    """As outcomes_text, with a space after each comma, so that nobody reads 1,5 as a decimal."""
    return outcomes_text(outcomes, most).replace(",", ", ")
