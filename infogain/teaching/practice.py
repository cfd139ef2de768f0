"""Practice problems, each a statement and the steps that a student answers in turn."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from infogain.core.best_attribute import Scoreboard, best_attribute
from infogain.core.columns import Column
from infogain.core.dataset import Dataset
from infogain.core.question import Question
from infogain.core.split import Split
from infogain.examples import EXAMPLES, example_bytes
from infogain.reading.choices import Choices
from infogain.reading.dataset import prepare
from infogain.reading.files import read_table
from infogain.teaching import problems
from infogain.teaching.checker import RIGHT, Verdict, check_conditional_entropy, check_entropy, check_gain
from infogain.teaching.details import NamedSplit, split_of, unsplit
from infogain.teaching.document import Grid
from infogain.teaching.lessons import SPLITS
from infogain.teaching.sentences import children_above_parent, winner_sentence
from infogain.teaching.steps import AVERAGE_HINT, ENTROPY_HINT, Step, average_guide, entropy_guide, gain_guide
from infogain.teaching.working import USUAL, Notation, average_working, entropy_working, gain_working
from infogain.words import brief, fixed, listed

KINDS = {
    "best": "BestAttribute on a table",
    "entropy": "An entropy",
    "gain": "The gain of a split",
    "child": "The next split, inside a child",
    "trap": "A child above its parent",
}
COURSE_TABLES = ("poll", "run", "housing", "tennis")
GROUPS = {
    "New problems": KINDS,
    "Course splits": {key: lesson.title for key, lesson in SPLITS.items()},
    "Course tables": {key: EXAMPLES[key].title for key in COURSE_TABLES},
}
ALL_KINDS = {key: title for kinds in GROUPS.values() for key, title in kinds.items()}


@dataclass(frozen=True)
class Problem:
    statement: str
    grid: Grid
    steps: list[Step]
    board: Scoreboard | None = None
    logs: tuple[int, ...] = ()  # The counts whose logarithms the working takes, if the lookup table may lack them.


def problem_of(kind: str, seed: int, notation: Notation = USUAL) -> Problem:
    """A problem of any kind. The courses' own take no seed."""
    if kind in COURSE_TABLES:
        return table_problem(prepare(read_table(example_bytes(kind)), Choices()), notation)
    if kind in SPLITS:
        return split_problem(SPLITS[kind].named, notation, trap=kind in ("exam", "guided"))
    return seeded_problem(seed, kind, notation)


def seeded_problem(seed: int, kind: str = "best", notation: Notation = USUAL) -> Problem:
    if kind == "entropy":
        counts = np.array(problems.draw_counts(seed))
        classes = ["red", "green", "blue"][: len(counts)]
        step = _entropy_step("the colour", counts, classes, notation)
        return Problem("A bag holds these marbles, and one is drawn.", Grid(classes, [[*map(str, counts)]]), [step])
    if kind == "best":
        return table_problem(problems.draw_table(seed), notation)
    if kind == "child":
        return _child_problem(*problems.draw_child(seed), notation)
    split = problems.draw_split(seed, trap=kind == "trap")
    return split_problem(NamedSplit(split, ["left", "right"], ["0", "1"]), notation, trap=kind == "trap")


def split_problem(named: NamedSplit, notation: Notation = USUAL, trap: bool = False) -> Problem:
    split = named.split
    grid = Grid(
        ["Branch", *(f"Labelled {name}" for name in named.classes)],
        [[name, *map(brief, row)] for name, row in zip(named.branches, split.counts, strict=True)],
    )
    steps = [_entropy_step("the parent", split.parent, named.classes, notation)]
    if trap:
        child = children_above_parent(split)[0]
        what, symbol = f"the {named.branches[child]} child", notation.branch.format(child + 1)
        steps += [_entropy_step(what, split.counts[child], named.classes, notation, symbol), _trap_step(split)]
    average = Step(
        f"What is the children's weighted entropy, {notation.average}?",
        fixed(split.conditional_entropy),
        AVERAGE_HINT,
        average_working(named, notation),
        partial(check_conditional_entropy, split),
        average_guide(named),
    )
    gain = Step(
        f"What is the gain, {notation.gain}?",
        fixed(split.gain),
        "Take the children's weighted entropy from the parent's.",
        gain_working(named, notation),
        partial(check_gain, split),
        gain_guide(named),
    )
    groups = [group for group in (split.parent, *split.counts) if np.count_nonzero(group) > 1]
    logs = tuple(int(n) for group in groups for n in (*group, group.sum()))
    return Problem("A split sends the examples down these branches.", grid, [*steps, average, gain], logs=logs)


def table_problem(data: Dataset, notation: Notation = USUAL) -> Problem:
    statement = f"Find the best attribute for predicting “{data.label.name}”."
    return _board_problem(statement, best_attribute(data), None, notation)


def _child_problem(data: Dataset, first: int, branch: int, notation: Notation) -> Problem:
    column = data.attributes[first]
    statement = (
        f"A tree for “{data.label.name}” has split its root on “{column.name}”. "
        f"Find the next split in the child where {column.name} = {column.values[branch]}."
    )
    child = best_attribute(data, rows=data.rows.take(column.codes == branch))
    return _board_problem(statement, child, best_attribute(data), notation)


def _board_problem(statement: str, board: Scoreboard, root: Scoreboard | None, notation: Notation) -> Problem:
    data = board.data
    what = f"“{data.label.name}”" + (" in this child" if root else "")
    steps = [
        _entropy_step(
            what, unsplit(board).split.parent, data.classes, notation, root=unsplit(root).split.parent if root else None
        )
    ]
    for i in np.flatnonzero(board.can_win).tolist():
        named, at_root = split_of(board, i), root and split_of(root, i)
        assert named, "a table for paper is never too large"
        hint = f"Part the {len(board.rows.numbers)} rows by “{named.attribute}”, and count each class in each branch."
        working = average_working(named, notation) + gain_working(named, notation)
        check = partial(check_gain, named.split, root=at_root.split if at_root else None)
        steps.append(
            Step(
                f"What is the gain of “{named.attribute}”?", fixed(named.gain), hint, working, check, gain_guide(named)
            )
        )
    options = tuple(board.contenders)
    check_best = partial(_check_choice, board.tied, "Not that one. Compare the gains again.")
    hint = "BestAttribute keeps the largest gain."
    steps.append(
        Step("Which attribute wins?", str(board.best), hint, [winner_sentence(board)], check_best, options=options)
    )
    return Problem(statement, rows_grid([*data.attributes, data.label], np.arange(len(data))), steps, board)


def _entropy_step(
    what: str,
    counts: np.ndarray,
    classes: list[str],
    notation: Notation,
    symbol: str = "",
    root: np.ndarray | None = None,
) -> Step:
    working = entropy_working("The counts", symbol or notation.parent, counts, classes)
    check = partial(check_entropy, counts, root=root)
    return Step(
        f"What is the entropy of {what}, in bits?",
        fixed(Split([counts]).parent_entropy),
        ENTROPY_HINT,
        working,
        check,
        entropy_guide(what, counts, classes),
    )


def _trap_step(split: Split) -> Step:
    options = ("Yes, a split never raises entropy", "No, that can happen")
    why = (
        "No. Only the children's weighted average is sure not to rise above the parent's entropy. Here it "
        f"falls from {fixed(split.parent_entropy)} to {fixed(split.conditional_entropy)}."
    )
    check = partial(_check_choice, [options[1]], "Your two entropies are right. So what is it that cannot rise?")
    hint = "The gain compares the parent with an average."
    return Step("That child is above its parent. Is there a mistake?", options[1], hint, [why], check, options=options)


def _check_choice(right: list[str], otherwise: str, answer: str) -> Verdict:
    if answer not in right:
        return Verdict(False, None, otherwise)
    others = [each for each in right if each != answer]
    return replace(RIGHT, message=f"Right. It ties with {listed(others)}.") if others else RIGHT


def rows_grid(columns: list[Column], rows: np.ndarray) -> Grid:
    return Grid([c.name for c in columns], [[Question(c).name(c.codes[row]) for c in columns] for row in rows])
