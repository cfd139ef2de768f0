"""Runs of problems in which none comes twice: a worksheet, and the next one on the page."""

import hashlib
from collections.abc import Collection
from itertools import count

from infogain.teaching import problems
from infogain.teaching.document import Block, Heading
from infogain.teaching.practice import KINDS, seeded_problem
from infogain.teaching.working import USUAL, Notation

MOST_PROBLEMS = 200


def _mark(material: object) -> str:
    return hashlib.sha256(repr(material).encode()).hexdigest()[:8]


def fingerprint(seed: int, kind: str) -> str:
    """The same for all seeds that give the same problem."""
    if kind == "entropy":
        return _mark(problems.draw_counts(seed))
    return _mark(
        problems.draw_split(seed, kind == "trap") if kind in ("gain", "trap") else seeded_problem(seed, kind).grid
    )


def unseen_seed(start: int, kind: str, seen: Collection[str]) -> int | None:
    """The first seed from start on whose problem is new, or None if its kind has no more."""
    if (pool := problems.all_of_kind(kind)) and all(_mark(each) in seen for each in pool):
        return None
    return next(seed for seed in count(start) if fingerprint(seed, kind) not in seen)


def _seeds(first: int, size: int, kind: str) -> list[tuple[int, str]]:
    """A repeat gives its place to a seed from past the end, so that every other problem keeps its own."""
    sheet, seen, spare = [], set[str](), first + size
    for n in range(size):
        seed, each = first + n, list(KINDS)[n % len(KINDS)] if kind == "mixed" else kind
        if (mark := fingerprint(seed, each)) in seen:
            if (found := unseen_seed(spare, each, seen)) is None:
                continue
            seed, spare, mark = found, found + 1, fingerprint(found, each)
        seen.add(mark)
        sheet.append((seed, each))
    return sheet


def worksheet(seed: int, count: int, kind: str, notation: Notation = USUAL, key: bool = False) -> list[Block]:
    """Problems with the seeds from this one on, or their answer key. The kind "mixed" takes each in turn."""
    blocks, sheet = list[Block](), _seeds(seed, count, kind)
    if len(sheet) < count:
        blocks.append(f"There are {len(sheet)} problems here, not {count}: any more would be repeats.")
    for n, (own_seed, each) in enumerate(sheet, start=1):
        problem = seeded_problem(own_seed, each, notation)
        blocks.append(Heading(f"{'Answers to problem' if key else 'Problem'} {n} (seed {own_seed}, {each})"))
        blocks += [] if key else [problem.statement, problem.grid]
        for letter, step in zip("abcdefgh", problem.steps, strict=False):
            blocks.append(f"({letter}) {step.prompt}" + (f" {step.answer}." if key else ""))
            blocks += step.working if key else []
    return blocks
