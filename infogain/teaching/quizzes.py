"""A problem as one question for marks, for a system that can only compare a number with ranges."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from infogain.teaching.answers import Answer
from infogain.teaching.checker import is_right, right_range, slip_sentence
from infogain.teaching.document import Block, Heading
from infogain.teaching.rounding import BRISK, EXACT
from infogain.teaching.slips import RARE_SLIPS, Methods
from infogain.teaching.steps import Problem

HOW_TO_ANSWER = "Keep three decimals or more at every step, and in your answer. Entropies are in bits."


class Range(NamedTuple):
    value: float
    tolerance: float

    def meets(self, other: Range) -> bool:
        return abs(self.value - other.value) <= self.tolerance + other.tolerance + 1e-9


@dataclass(frozen=True)
class QuizQuestion:
    text: list[Block]
    right: Range
    short: list[float]  # Right answers with two decimals, which may lie outside that range.
    slips: list[tuple[Range, str]]  # None of these meets the right range, or another.
    working: list[Block]


def quiz_question(problem: Problem) -> QuizQuestion:
    step, methods = problem.for_marks, problem.for_marks.methods
    assert methods, "a quiz asks for a number"
    right = _around(float(step.answer), *right_range(methods))
    near = np.unique(np.round([right.value - 0.005, right.value, right.value + 0.005], 2)).tolist()
    slips = _slips(methods, right)
    short = [value for value in near if _is_clear(value, right, slips) and is_right(methods, Answer(value, 2))]
    working = [block for each in problem.steps for block in (Heading(f"{each.prompt} {each.answer}"), *each.working)]
    return QuizQuestion([problem.statement, problem.grid, step.prompt, HOW_TO_ANSWER], right, short, slips, working)


def _around(value: float, least: float, most: float) -> Range:
    return Range(value, round(max(value - least, most - value, 0.001), 4))


def _is_clear(value: float, right: Range, slips: list[tuple[Range, str]]) -> bool:
    """Whether the value is outside the right range, with no slip between the two."""
    stretch = Range((value + right.value) / 2, abs(value - right.value) / 2)
    return not right.meets(Range(value, 0)) and not any(stretch.meets(Range(each.value, 0)) for each, _ in slips)


def _slips(methods: Methods, right: Range) -> list[tuple[Range, str]]:
    """Each slip's range and message, shared where ranges meet. Miscounts could give any number, so are left out."""
    groups = list[tuple[Range, list[str]]]()
    for name, working in sorted(methods.slips, key=lambda slip: slip[0] in RARE_SLIPS):
        if name == "miscount":
            continue
        value, results = round(float(working(EXACT).item()), 3), working(BRISK)
        found = _around(value, results.min() - 0.001, results.max() + 0.001)
        if found.meets(right):  # The slip's range would take in right answers, so only its exact result counts.
            found = Range(value, 0.0005)
        if names := next((names for each, names in groups if each.meets(found)), None):
            names += [name] * (name not in names)
        elif not found.meets(right):
            groups.append((found, [name]))
    return [(each, slip_sentence(names)) for each, names in groups]
