"""Runs of problems in which none comes twice: a worksheet, and the next one on the page."""

import hashlib
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from itertools import count
from string import ascii_lowercase
from typing import NamedTuple

from infogain.core.dataset import Dataset
from infogain.errors import InputError
from infogain.teaching import problems
from infogain.teaching.document import Block, Heading
from infogain.teaching.practice import MIXED, ON_ROWS, problem_of
from infogain.teaching.steps import Problem
from infogain.teaching.working import USUAL, Notation

Maker = Callable[[str, int], Problem]  # Makes the problem of a kind and a seed.
MOST_PROBLEMS = 200
MOST_REPEATS = 30  # After so many in a row, a table is taken to have no more problems.


def _mark(material: object) -> str:
    return hashlib.sha256(repr(material).encode()).hexdigest()[:8]


def fingerprint(seed: int, kind: str, make: Maker = problem_of) -> str:
    """A short code that is the same for all seeds that give the same problem."""
    if kind == "entropy":
        return _mark(problems.draw_counts(seed))
    if kind in ("gain", "trap"):
        return _mark(problems.draw_split(seed, kind == "trap"))
    problem = make(kind, seed)
    return _mark((problem.statement, problem.grid))


def _is_new(seed: int, kind: str, seen: Collection[str], make: Maker) -> bool:
    with suppress(InputError):  # That seed's samples of a table do not allow the kind.
        return fingerprint(seed, kind, make) not in seen
    return False


def unseen_seed(start: int, kind: str, seen: Collection[str], make: Maker = problem_of) -> int | None:
    """The first seed from start on whose problem is new, or None if its kind has no more."""
    if (pool := problems.all_of_kind(kind)) and all(_mark(each) in seen for each in pool):
        return None
    seeds = count(start) if pool else range(start, start + MOST_REPEATS)
    return next((seed for seed in seeds if _is_new(seed, kind, seen, make)), None)


class Entry(NamedTuple):
    seed: int
    kind: str
    problem: Problem


@dataclass(frozen=True)
class Sheet:
    entries: list[Entry]
    shortfall: str  # A sentence if there are fewer problems than were asked for, and else empty.


def sheet_of(first: int, size: int, kind: str, notation: Notation = USUAL, data: Dataset | None = None) -> Sheet:
    """Problems with the seeds from the first on. The kind "mixed" takes several in turn.

    A repeat gives its place to a seed from past the end, so that every other problem keeps its own.
    """
    kinds, make = kinds_of(first, kind, data), cache(partial(problem_of, notation=notation, data=data))
    entries, seen, spare, spent = list[Entry](), set[str](), first + size, set[str]()
    for n in range(size):
        seed, each = first + n, kinds[n % len(kinds)]
        if not _is_new(seed, each, seen, make):
            if each in spent or (found := unseen_seed(spare, each, seen, make)) is None:
                spent.add(each)
                continue
            seed, spare = found, found + 1
        seen.add(fingerprint(seed, each, make))
        entries.append(Entry(seed, each, make(each, seed)))
    there = "is 1 problem" if len(entries) == 1 else f"are {len(entries)} problems"
    return Sheet(entries, f"There {there} here, not {size}: any more would be repeats." * (len(entries) < size))


def kinds_of(seed: int, kind: str, data: Dataset | None) -> Sequence[str]:
    """The kinds that a sheet takes in turn. On a table, "mixed" is those that it allows, and none is an InputError."""
    if data is None:
        return MIXED if kind == "mixed" else [kind]
    make = partial(problem_of, data=data)
    make("best" if kind == "mixed" else kind, seed)
    return [each for each in ON_ROWS if _is_new(seed, each, (), make)] if kind == "mixed" else [kind]


def printed(sheet: Sheet, key: bool = False) -> list[Block]:
    """The worksheet, or its answer key. Only the key names a problem's kind, which could give its answer away."""
    blocks: list[Block] = [sheet.shortfall] if sheet.shortfall else []
    for n, (seed, kind, problem) in enumerate(sheet.entries, start=1):
        if key:
            blocks.append(Heading(f"Answers to problem {n} (seed {seed}, {kind})"))
            for letter, step in zip(ascii_lowercase, problem.steps, strict=False):
                blocks += [f"({letter}) {step.prompt} {step.answer}.", *step.working]
        else:
            prompts = filter(None, (step.prompt if step.on_paper is None else step.on_paper for step in problem.steps))
            blocks += [Heading(f"Problem {n} (seed {seed})"), problem.statement, problem.grid]
            blocks += [f"({letter}) {prompt}" for letter, prompt in zip(ascii_lowercase, prompts, strict=False)]
    return blocks
