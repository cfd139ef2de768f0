"""Problems that give the counts, and no rows."""

from dataclasses import replace
from functools import partial

import numpy as np

from infogain.core.split import Split
from infogain.teaching.checker import mark
from infogain.teaching.details import NamedSplit
from infogain.teaching.document import Grid
from infogain.teaching.sentences import children_above_parent
from infogain.teaching.slips import average_methods, gain_methods
from infogain.teaching.steps import (
    AVERAGE_HINT,
    Problem,
    Step,
    average_guide,
    check_choice,
    entropy_step,
    figure_step,
    gain_guide,
    logs_of,
)
from infogain.teaching.working import Notation, average_working, gain_working
from infogain.words import brief, fixed


def bag_problem(counts: list[int], notation: Notation) -> Problem:
    classes = ["red", "green", "blue"][: len(counts)]
    step = entropy_step("the colour", np.array(counts), classes, notation.parent)
    return Problem("A bag holds these marbles, and one is drawn.", Grid(classes, [[*map(str, counts)]]), [step], step)


def split_problem(named: NamedSplit, notation: Notation, trap: bool = False) -> Problem:
    split = named.split
    grid = Grid(
        ["Branch", *(f"Labelled {name}" for name in named.classes)],
        [[name, *map(brief, row)] for name, row in zip(named.branches, split.counts, strict=True)],
    )
    steps = [entropy_step("the parent", split.parent, named.classes, notation.parent)]
    if trap:
        child = children_above_parent(split)[0]
        what, symbol = f"the {named.branches[child]} child", notation.branch.format(child + 1)
        steps += [entropy_step(what, split.counts[child], named.classes, symbol), _trap_step(split)]
    steps.append(_average_step(f"What is the children's weighted entropy, {notation.average}?", named, notation))
    steps.append(_gain_step(f"What is the gain, {notation.gain}?", named, notation))
    return Problem("A split sends the examples down these branches.", grid, steps, steps[-1], logs=logs_of([split]))


def joint_problem(split: Split, notation: Notation) -> Problem:
    skies, moods = ["clear", "cloudy", "stormy"][: len(split.sizes)], ["late", "on time"]
    named, written, total = NamedSplit(split, skies, moods, "sky", "bus"), notation.written, brief(split.total)
    rows = [
        [sky, *(f"{n:.0f}/{total}" if n else "0" for n in row)] for sky, row in zip(skies, split.counts, strict=True)
    ]
    cells = [f"{sky} and {mood}" for sky in skies for mood in moods]

    def asked(what: str, counts: np.ndarray, classes: list[str], symbol: str) -> Step:
        step = entropy_step(what, counts, classes, symbol)
        return replace(step, prompt=f"What is the entropy of {what}, {symbol}, in bits?")

    def margin(what: str, own: NamedSplit, symbol: str, lines: str) -> Step:
        step = asked(what, own.split.parent, own.classes, symbol)
        step = replace(step, hint=f"Add up each of the table's {lines} first. {step.hint}")
        return _or_slip(step, "other_way", own.split.split_information)

    given = _average_step(f"What is the entropy of the bus given the sky, {notation.average}?", named, notation)
    hint = f"Find the entropy within each row and weight it by that row's sum. Or take {written('H(W) from H(Y,W)')}."
    given = _or_slip(replace(given, hint=hint), "other_way", split.swapped().conditional_entropy)
    both = asked("the two together", split.counts.ravel(), cells, written("H(Y,W)"))
    steps = [
        margin("the bus", named, notation.parent, "columns"),
        margin("the sky", named.swapped(), written("H(W)"), "rows"),
        _or_slip(both, "margins_added", split.parent_entropy + split.split_information),
        given,
        _gain_step(f"What is their mutual information, {notation.gain}?", named, notation),
    ]
    statement = f"These are the joint probabilities of the sky and the bus, counted over {total} days."
    return Problem(statement, Grid(["Sky", "Bus late", "Bus on time"], rows), steps, given)


def _or_slip(step: Step, name: str, value: float) -> Step:
    assert step.methods
    methods = step.methods.or_slip(name, value)
    return replace(step, methods=methods, check=partial(mark, methods))


def _average_step(prompt: str, named: NamedSplit, notation: Notation) -> Step:
    working = average_working(named, notation)
    return figure_step(prompt, average_methods(named.split), AVERAGE_HINT, working, average_guide(named))


def _gain_step(prompt: str, named: NamedSplit, notation: Notation) -> Step:
    hint = "Take the children's weighted entropy from the parent's."
    return figure_step(prompt, gain_methods(named.split), hint, gain_working(named, notation), gain_guide(named))


def _trap_step(split: Split) -> Step:
    options = ("Yes, a split never raises entropy", "No, that can happen")
    why = (
        "No. Only the children's weighted average is sure not to rise above the parent's entropy. Here it "
        f"falls from {fixed(split.parent_entropy)} to {fixed(split.conditional_entropy)}."
    )
    return Step(
        "That child is above its parent. Is there a mistake?",
        options[1],
        "The gain compares the parent with an average.",
        [why],
        partial(check_choice, [options[1]], "Your two entropies are right. So what is it that cannot rise?"),
        options=options,
        on_paper="Compare those two entropies. Is there a mistake?",
    )
