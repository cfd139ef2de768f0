"""One question to a student, and the smaller ones that lead them to their first wrong step."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from infogain.teaching.checker import RIGHT, Verdict, check_conditional_entropy, check_entropy, check_term
from infogain.teaching.details import NamedSplit
from infogain.teaching.document import Block
from infogain.words import brief, counted, is_whole, listed, quoted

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
