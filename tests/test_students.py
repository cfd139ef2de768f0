"""A seeded class of students works the practice problems in decimal arithmetic, each in their own way."""

import math
import random
from dataclasses import dataclass, replace
from decimal import ROUND_DOWN, ROUND_HALF_UP, Decimal
from functools import cache

import pytest

from infogain.core.best_attribute import best_attribute
from infogain.teaching.details import split_of
from infogain.teaching.practice import ALL_KINDS, KINDS, MIXED, problem_of
from infogain.teaching.slips import SLIPS

ln = cache(Decimal.ln)


def to(x, places, how=ROUND_HALF_UP):
    return x if places is None else x.quantize(Decimal("1e-20")).quantize(Decimal(10) ** -places, how)


@dataclass
class Student:
    draw: random.Random
    places: int | None
    logs: str  # calculator, table, lookup, ln or log10
    is_steady: bool  # Or else they round some steps and not others.
    base: Decimal = Decimal(2)

    def step(self, x):
        return to(x, self.places) if self.is_steady or self.draw.random() < 0.5 else x

    def surprisal(self, count, total):
        if self.logs == "table":
            return to(ln(total) / ln(self.base), self.places) - to(ln(count) / ln(self.base), self.places)
        if self.logs in ("ln", "log10"):
            log = getattr(Decimal, self.logs)
            return self.step(self.step(log(total / count)) / self.step(log(self.base)))
        return self.step(ln(total / count) / ln(self.base))

    def entropy(self, counts):
        counts = [Decimal(int(n)) for n in counts if n]
        if self.logs == "lookup":
            return to(sum(n / sum(counts) * ln(sum(counts) / n) for n in counts) / ln(self.base), self.places)
        return self.step(sum(self.step(n / sum(counts) * self.surprisal(n, sum(counts))) for n in counts) + Decimal(0))

    def average(self, rows, weights=None):
        weights = weights or [Decimal(sum(row)) / sum(map(sum, rows)) for row in rows]
        return self.step(
            sum(self.step(w * self.entropy(row)) for w, row in zip(weights, rows, strict=True) if any(row))
        )

    def answer(self, asked, rows, weights=None, parent=None):
        if self.logs.endswith("at the end"):
            other = Decimal(10) if "10" in self.logs else Decimal(math.e)
            result = replace(self, logs="calculator", base=other).answer(asked, rows)
            return result / self.step(ln(Decimal(2)) / ln(other))
        before = self.entropy(parent or [*map(sum, zip(*rows, strict=True))])
        after = self.average(rows, weights)
        return {"entropy": before, "average": after, "gain": before - after}[asked]

    def types(self, x):
        as_shown = f"{to(x, 9).normalize():f}"
        return [as_shown, f"H = {to(x, 3)}", f"{to(x, 4)}".replace(".", ","), f"{to(x, 5, ROUND_DOWN)}"]


def students(draw, places):
    for logs in ("calculator", "table", "lookup", "ln", "log10", "ln at the end", "log10 at the end"):
        yield Student(draw, places, logs, is_steady=True)
    if places != 2:
        yield from (Student(draw, places, logs, is_steady=False) for logs in ("calculator", "table", "lookup"))


def questions(kind):
    """Each step that takes a number, with what it asks for, its counts, and the root's where it is in a child."""
    for seed in range(4 if kind in KINDS else 1):
        problem = problem_of(kind, seed)
        steps = [step for step in problem.steps if not step.options]
        if board := problem.board:
            names = [board.data.names.index(name) for name in board.contenders]
            tables = [split_of(board, i).split.counts.astype(int).tolist() for i in names]
            root = best_attribute(board.data).parent.counts.tolist() if kind == "child" else None
            asked = [("entropy", tables[0]), *(("gain", rows) for rows in tables)]
        else:
            rows, root = [[int(cell) for cell in row if cell.isdigit()] for row in problem.grid.rows], None
            above = [
                [row] for row, name in zip(rows, problem.grid.rows, strict=True) if f"the {name[0]} child" in str(steps)
            ]
            asked = [("entropy", each) for each in (rows, *above)] + [("average", rows), ("gain", rows)] * (
                len(rows) > 1
            )
        yield from ((step, *each, root) for step, each in zip(steps, asked, strict=True))


@pytest.mark.parametrize("kind", [kind for kind in ALL_KINDS if kind in MIXED or kind not in KINDS])
def test_right_working_is_accepted_and_never_blamed(kind):
    draw = random.Random(kind)
    for step, asked, rows, _ in questions(kind):
        for places in (None, 4, 3, 2):
            for student in students(draw, places):
                result = student.answer(asked, rows)
                typed = draw.choice(student.types(result))
                verdict = step.check(typed)
                may_need_digits = places == 2 or (
                    student.logs.startswith(("ln", "log10")) and "If you did" in verdict.message
                )
                assert verdict.correct or (may_need_digits and not verdict.is_wrong), (
                    rows,
                    asked,
                    student,
                    typed,
                    verdict,
                )
                assert not step.check(str(to(result, 2))).is_wrong, (rows, asked, student, result)


def slips(student, asked, rows, root):
    def in_base(base):
        return Student(student.draw, student.places, student.logs, student.is_steady, base).answer(asked, rows)

    made = {"nats": in_base(Decimal(math.e)), "log10": in_base(Decimal(10)), "sign": -student.answer(asked, rows)}
    if asked != "entropy":
        shares = [Decimal(sum(row)) / sum(map(sum, rows)) for row in rows]
        wrong = {"unweighted": [1 / Decimal(len(rows))] * len(rows), "summed": [1] * len(rows)}
        wrong |= {"swapped_weights": shares[::-1]}
        made |= {name: student.answer(asked, rows, weights) for name, weights in wrong.items()}
    if asked == "gain":
        made["conditional_entropy"] = student.average(rows)
    if root:
        made["root_counts"] = student.answer(asked, rows, parent=root)
    moved = [[rows[-1][0] - 1, rows[-1][1] + 1, *rows[-1][2:]] if rows[-1][0] else [1, rows[-1][1] - 1]]
    parent = [*map(sum, zip(*rows, strict=True))] if asked == "gain" else None
    return made | {"miscount": student.answer(asked, rows[:-1] + moved, parent=parent)}


@pytest.mark.parametrize("kind", [*MIXED, "tennis", "income", "first"])
def test_each_slip_that_can_be_told_apart_is_named(kind):
    draw, named = random.Random(kind), set()
    for step, asked, rows, root in questions(kind):
        exact = Student(draw, None, "calculator", True)
        results = slips(exact, asked, rows, root) | {"right": exact.answer(asked, rows)}
        for places, logs in (
            (None, "calculator"),
            (4, "table"),
            (3, "table"),
            (3, "lookup"),
            (3, "calculator"),
            (2, "lookup"),
        ):
            student, gap = (
                Student(draw, places, logs, is_steady=places == 2 or draw.random() < 0.5),
                0.03 if places == 2 else 0.008,
            )
            for slip, result in slips(student, asked, rows, root).items():
                others = (value for name, value in results.items() if name != slip)
                if abs(results[slip] - results["right"]) > 0.05 and all(
                    abs(results[slip] - value) > gap for value in others
                ):
                    if slip == "miscount" and places == 2:
                        continue  # At two decimals, nearly any number is some miscount's.
                    verdict = step.check(str(result) if places == 2 else draw.choice(student.types(result)))
                    also_fits = verdict.slip and SLIPS[slip][0] in verdict.message and slip == "miscount"
                    assert verdict.slip == slip or also_fits, (rows, asked, student, result, verdict)
                    named.add(slip)
    assert named >= {"nats", "log10", "sign"} and ("miscount" in named or kind == "income")
