"""Marks an answer. Every right method is replayed first, and only then the slips."""

import math
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from infogain.core.split import Split
from infogain.errors import InputError
from infogain.teaching.answers import Answer, parse_answer
from infogain.teaching.chance import UNITS
from infogain.teaching.rounding import BRISK, CAREFUL, CONVERTING, EXACT, LOOSE, ROUGH, STEADY, Pen
from infogain.teaching.slips import (
    RARE_SLIPS,
    SLIPS,
    Methods,
    Working,
    average_methods,
    entropy_methods,
    gain_methods,
    term_methods,
)
from infogain.words import HALF_UP

MOST_CELLS_BY_HAND = 200  # Nobody rounds each term of a larger table.
SLACK = 5e-5  # What working at five decimals or more can move an answer by.
MISCOUNT_SLACK = 0.0015  # What working at three decimals can. Miscounts are too many to replay with each habit.
FURTHEST = 0.1  # No habit of rounding moves an answer as far as this.


@dataclass(frozen=True)
class Verdict:
    correct: bool
    slip: str | None
    message: str
    is_wrong: bool = field(default=True, repr=False)  # An answer that is unreadable or too short is not wrong.
    is_unexplained: bool = field(default=False, repr=False)  # Whether the student may have a wrong step to find.


RIGHT = Verdict(True, None, "Right.", is_wrong=False)
NO_SLIP = "Not right, and none of the usual slips gives that number."
MORE_DIGITS = "That needs more digits: keep three decimals at every step."


def check_gain(split: Split, answer: str | float, root: Split | None = None, share: float = 1.0) -> Verdict:
    """Mark a gain. Inside a tree, root is the same attribute's split of all the rows.

    share scales the gain, for C4.5's rule. The message never gives the right answer away.

    >>> check_gain(Split([[3, 4], [0, 1]]), "0.462").slip
    'unweighted'
    """
    return mark(gain_methods(split, root, share), answer)


def check_conditional_entropy(split: Split, answer: str | float) -> Verdict:
    return mark(average_methods(split), answer)


def check_entropy(counts: np.ndarray, answer: str | float, root: np.ndarray | None = None) -> Verdict:
    return mark(entropy_methods(counts.astype(float), root), answer)


def check_term(count: float, total: float, answer: str) -> Verdict:
    """Mark one class's −p log₂ p."""
    return mark(term_methods(count, total), answer)


def mark(methods: Methods, typed: str | float) -> Verdict:
    try:
        answer = parse_answer(str(typed))
    except InputError as error:
        return Verdict(False, None, str(error), is_wrong=False)
    if is_right(methods, answer):
        return RIGHT
    slips, is_full = _slips_that_fit(methods, answer), answer.decimals > 2 and not answer.is_rough
    if _may_be_right(methods, answer) or (not slips and abs(answer.value - exact_of(methods)) <= 0.005):
        # A student who did keep three decimals must not be left with that advice alone.
        doubt = f" If you did, check whether you {SLIPS[slips[0]][0]}." if slips and is_full else ""
        return Verdict(False, None, MORE_DIGITS + doubt, is_wrong=False, is_unexplained=is_full)
    if slips:
        return Verdict(False, slips[0], slip_sentence(slips), is_unexplained=slips[0] == "miscount")
    return Verdict(False, None, NO_SLIP, is_unexplained=True)


def exact_of(methods: Methods) -> float:
    return max(methods.usual(EXACT).item(), 0.0)


def _careful(methods: Methods) -> Pen:
    return CAREFUL if methods.cells <= MOST_CELLS_BY_HAND else BRISK


def _gives(pen: Pen, working: Working, value: float, decimals: int, may_be_cut: bool = False) -> bool:
    """Whether a result of the working is written as this value: rounded to so many decimals, or perhaps cut off."""
    step = 10.0 ** -min(decimals, 15)
    return pen.reaches(working(pen), value - step / 2 - SLACK, value + step / (1 if may_be_cut else 2) + SLACK)


def _rarer_ways(methods: Methods, *decimals: int) -> list[tuple[Pen, Working]]:
    """The less usual right methods, each with its pen: another formula, or a calculator with no log₂."""
    if methods.cells > MOST_CELLS_BY_HAND:
        return []
    converting = [(CONVERTING[n], methods.usual) for n in decimals]
    return converting + [(STEADY[n], other) for n in decimals for other in methods.others]


def right_range(methods: Methods) -> tuple[float, float]:
    """The least and the most that right working at three decimals or more can be written as."""
    ways = [(_careful(methods), methods.usual), *_rarer_ways(methods, 3, 4)]
    results = np.concatenate([working(pen).ravel() for pen, working in ways])
    return math.floor((results.min() + HALF_UP) * 1000) / 1000, math.ceil((results.max() - HALF_UP) * 1000) / 1000


def is_right(methods: Methods, answer: Answer) -> bool:
    value, decimals, exact = answer.value, answer.decimals, exact_of(methods)
    if decimals < 3 and not value and exact > 1e-12:
        return False
    # A calculator shows 0.400 as 0.4, so a short answer is first taken at its word.
    gives = partial(_gives, value=value, decimals=max(decimals, 3), may_be_cut=decimals >= 3)
    if gives(_careful(methods), methods.usual):
        return True
    # The rarer ways stray further. Where one lands just on a slip's result, more digits must tell them apart.
    if abs(value - exact) <= FURTHEST and any(gives(pen, working) for pen, working in _rarer_ways(methods, 3, 4)):
        return not any(gives(EXACT, working) for name, working in methods.slips if name != "miscount")
    could_be_nats = abs(value - exact * UNITS["nats"]) <= 0.005
    return decimals == 2 and not could_be_nats and _gives(_careful(methods), methods.usual, value, 2)


def _may_be_right(methods: Methods, answer: Answer) -> bool:
    """Whether the answer is a right result cut short, or comes of right working at two decimals."""
    value, careful = answer.value, _careful(methods)
    if abs(value - exact_of(methods)) > FURTHEST:
        return False
    if answer.decimals < 3 and _gives(careful, methods.usual, value, max(answer.decimals, 1), bool(value)):
        return True
    if methods.cells > MOST_CELLS_BY_HAND:
        return False
    gives = partial(_gives, value=value, decimals=max(answer.decimals, 2))
    loose = [(LOOSE[n], other) for n in (3, 4) for other in methods.others]
    if any(gives(pen, working) for pen, working in [(ROUGH, methods.usual), *_rarer_ways(methods, 2, 3, 4), *loose]):
        return True
    if not methods.parts:
        return False
    # One side of the difference may have been worked to two decimals and the other to three.
    befores, afters = (np.unique([part(LOOSE[n]).round(n) for n in (2, 3)]) for part in methods.parts)
    return gives(EXACT, lambda _: np.subtract.outer(befores, afters))


def _slips_that_fit(methods: Methods, answer: Answer) -> list[str]:
    """The slips that give the answer, closest first. A miscount fits by chance so often that it comes late."""
    decimals = max(answer.decimals, 2)
    near = [(name, working, np.abs(working(EXACT) - answer.value).min()) for name, working in methods.slips]

    def fit(pen: Pen) -> list[str]:
        usual = ((name, working) for name, working, gap in near if name != "miscount" and gap < FURTHEST)
        return [name for name, working in usual if _gives(pen, working, answer.value, decimals)]

    miscounts = [name for name, _, gap in near if name == "miscount" and gap <= MISCOUNT_SLACK + 0.5 * 10.0**-decimals]
    rough = fit(ROUGH) if methods.cells <= MOST_CELLS_BY_HAND else []
    fits = fit(EXACT) + fit(_careful(methods)) + (miscounts + rough if decimals > 2 else rough + miscounts)
    return sorted(dict.fromkeys(fits), key=RARE_SLIPS.__contains__)


def slip_sentence(slips: list[str]) -> str:
    (deed, remedy), others = SLIPS[slips[0]], [SLIPS[slip][0] for slip in slips[1:3]]
    if not others and slips[0] != "miscount":
        return f"It looks as if you {deed}. {remedy}"
    also = f" It also fits if you {' or '.join(others)}." if others else ""
    return f"This is what you would get if you {deed}. {remedy}{also}"
