"""A problem, its questions to a student, and the smaller ones that lead them to their first wrong step."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np

from infogain.core.best_attribute import Scoreboard
from infogain.core.question import Cut
from infogain.core.split import Split
from infogain.teaching.checker import (
    RIGHT,
    Verdict,
    check_conditional_entropy,
    check_entropy,
    check_term,
    exact_of,
    mark,
)
from infogain.teaching.details import NamedSplit
from infogain.teaching.document import Block, Grid
from infogain.teaching.slips import Methods, entropy_methods
from infogain.teaching.working import entropy_working
from infogain.words import brief, counted, fixed, is_whole, listed, quoted

ENTROPY_HINT = "Write each class's count as a fraction of the rows. Then add up −p log₂ p over the classes."
AVERAGE_HINT = "Find each child's entropy, multiply it by that child's share of all the rows, and add."
MOST_BRANCHES, MOST_CLASSES = 10, 6  # A larger split is not worked by hand.


@dataclass(frozen=True)
class Check:
    """A question about one line of the student's own working. Its answer is never shown."""

    prompt: str
    mark: Callable[[str], Verdict]
    remedy: str


@dataclass(frozen=True)
class Guide:
    checks: list[Check] = field(default_factory=list)
    last_step: str = ""  # What is left when every check is right.


@dataclass(frozen=True)
class Step:
    prompt: str
    answer: str
    hint: str
    working: list[Block]
    check: Callable[[str], Verdict]
    guide: Guide = field(default_factory=Guide)
    options: tuple[str, ...] = ()  # Empty where the answer is a number.
    methods: Methods | None = None  # The ways to that number.
    on_paper: str | None = None  # In the prompt's place, where that would give an earlier answer away. It may be empty.


@dataclass(frozen=True)
class Problem:
    task: str
    grid: Grid
    steps: list[Step]
    for_marks: Step  # The one number that a quiz asks for.
    board: Scoreboard | None = None  # Where the grid's lines are examples.
    logs: tuple[int, ...] = ()  # The counts whose logarithms the working takes, if the lookup table may lack them.
    terms: tuple[str, ...] = ()  # What else there is to say about the grid.
    cuts: tuple[Cut, ...] = ()  # Those that the statement gives.

    @property
    def statement(self) -> str:
        return " ".join([self.task, *self.terms])


def figure_step(
    prompt: str, methods: Methods, hint: str, working: list[Block], guide: Guide | None = None, digits: int = 3
) -> Step:
    answer = fixed(exact_of(methods), digits)
    return Step(prompt, answer, hint, working, partial(mark, methods), guide or Guide(), methods=methods)


def entropy_step(
    what: str, counts: np.ndarray, classes: list[str], symbol: str, root: np.ndarray | None = None
) -> Step:
    return figure_step(
        f"What is the entropy of {what}, in bits?",
        entropy_methods(counts.astype(float), root),
        ENTROPY_HINT,
        entropy_working("The counts", symbol, counts, classes),
        entropy_guide(what, counts, classes),
    )


def check_choice(right: list[str], otherwise: str, answer: str) -> Verdict:
    if answer not in right:
        return Verdict(False, None, otherwise)
    others = [each for each in right if each != answer]
    return replace(RIGHT, message=f"Right. It ties with {listed(others)}.") if others else RIGHT


def logs_of(splits: Iterable[Split]) -> tuple[int, ...]:
    groups = [group for split in splits for group in (split.parent, *split.counts) if np.count_nonzero(group) > 1]
    return tuple(int(n) for group in groups if is_whole(group) for n in (*group, group.sum()))


def entropy_guide(what: str, counts: np.ndarray, classes: list[str]) -> Guide:
    terms = [
        Check(
            f"What is −p log₂ p for {quoted(name)}?",
            partial(check_term, count, counts.sum()),
            "For a class with c of the n rows, it is c/n × (log₂ n − log₂ c).",
        )
        for name, count in zip(classes, counts, strict=True)
        if count
    ]
    return Guide([*_counting(what, counts, classes), *terms], "add up the terms")


def average_guide(named: NamedSplit) -> Guide:
    if not _is_small(named):
        return Guide()
    checks = []
    for name, counts in zip(named.branches, named.split.counts, strict=True):
        if counts.any():
            answer = f"{named.attribute} {'' if name.startswith(('<', '>')) else '= '}{name}"
            checks += _group(f"the branch {quoted(name if named.attribute == 'W' else answer)}", counts, named.classes)
    return Guide(checks, "multiply each entropy by its branch's share of the rows, then add")


def gain_guide(named: NamedSplit) -> Guide:
    if not _is_small(named):
        return Guide()
    average = Check(
        "What is the children's weighted entropy?", partial(check_conditional_entropy, named.split), AVERAGE_HINT
    )
    what, last = "the parent", "take the weighted entropy from the parent's"
    if named.share < 1:
        what, last = "the parent's known rows", last + ", scale by the share of known rows"
    parent = _group(what, named.split.parent, named.classes)
    return Guide([*average_guide(named).checks, average, *parent], last)


def _is_small(named: NamedSplit) -> bool:
    return len(named.branches) <= MOST_BRANCHES and len(named.classes) <= MOST_CLASSES and named.split.total > 0


def _group(what: str, counts: np.ndarray, classes: list[str]) -> list[Check]:
    entropy = Check(f"What is the entropy of {what}?", partial(check_entropy, counts), ENTROPY_HINT)
    return [*_counting(what, counts, classes), entropy]


def _counting(what: str, counts: np.ndarray, classes: list[str]) -> list[Check]:
    prompt = f"What are the counts of {what}? Type them for {listed([*map(quoted, classes)], MOST_CLASSES)}, in turn."
    return (
        [Check(prompt, partial(_check_counts, counts), "Count them again.")] if is_whole(counts.astype(float)) else []
    )


def _check_counts(counts: np.ndarray, answer: str) -> Verdict:
    out_of_all = re.sub(rf"/ ?{counts.sum():.0f}\b", "", answer) if answer.count("/") == len(counts) else answer
    given = [float(count) for count in re.findall(r"[0-9]+(?:\.[0-9]+)?", out_of_all)]
    if len(given) != len(counts):
        example = ", ".join(map(brief, range(2, len(counts) + 2)))
        return Verdict(False, None, f"Type {counted(len(counts), 'count')} in that order, such as {example}.", False)
    if given == counts.tolist():
        return RIGHT
    if sorted(given) == sorted(counts.tolist()):
        return Verdict(False, None, "Those are the right counts in another order. Type them in the order asked.", False)
    return Verdict(False, None, "Those are not the counts.")
