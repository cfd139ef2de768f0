"""The kinds of practice problem, and the problem that a kind and a seed give."""

from collections.abc import Callable
from dataclasses import replace
from itertools import chain, islice

from infogain.core.dataset import Dataset
from infogain.errors import InputError
from infogain.examples import BUNDLED, bundled, example_bytes
from infogain.reading.choices import Choices
from infogain.reading.dataset import prepare
from infogain.reading.files import read_table
from infogain.teaching import problems, row_problems
from infogain.teaching.count_problems import bag_problem, joint_problem, split_problem
from infogain.teaching.details import NamedSplit
from infogain.teaching.lessons import SPLITS
from infogain.teaching.samples import WHOLE_ROWS, samples
from infogain.teaching.steps import Problem
from infogain.teaching.working import USUAL, Notation
from infogain.words import listed, quoted

KINDS = {
    "best": "BestAttribute on a table",
    "entropy": "An entropy",
    "gain": "The gain of a split",
    "child": "The next split, inside a child",
    "trap": "A child above its parent",
    "cut": "The best cut of a number",
    "gini": "The best split by Gini",
    "ratio": "The best split by gain ratio",
    "joint": "The entropies of a joint table",
    "tree": "A whole small tree",
}
MIXED = ("best", "entropy", "gain", "child", "trap")  # Printed worksheets rely on this order.
# The kinds that any table can give, each with what it needs of the rows.
ON_ROWS: dict[str, tuple[Callable[[Dataset, Notation], Problem | None], str]] = {
    "best": (row_problems.best_problem, "two classes, and an attribute that parts them"),
    "child": (row_problems.child_problem, "a child that the first split leaves to be split again"),
    "cut": (row_problems.cut_problem, "a number attribute with three values or more"),
    "gini": (row_problems.gini_problem, "two classes, and an attribute that parts them"),
    "ratio": (row_problems.ratio_problem, "two classes, and an attribute that parts them"),
    "tree": (row_problems.tree_problem, f"a tree of 2 to {row_problems.MOST_FORKS} splits"),
}
DRAWS = {
    "best": problems.draw_table,
    "cut": problems.draw_cut,
    "gini": problems.draw_gini,
    "ratio": problems.draw_ratio,
    "tree": problems.draw_tree,
}
SECOND_CHANCES = 4  # Further samples that are tried in the place of a dull one.
COURSE_TABLES = ("poll", "run", "housing", "tennis")
GROUPS = {
    "New problems": KINDS,
    "Course splits": {key: lesson.title for key, lesson in SPLITS.items()},
    "Course tables": {key: BUNDLED[key].title for key in COURSE_TABLES},
}
ALL_KINDS = {key: title for kinds in GROUPS.values() for key, title in kinds.items()}


def problem_of(kind: str, seed: int, notation: Notation = USUAL, data: Dataset | None = None) -> Problem:
    """A problem of any kind, on a table if one is given. The courses' own problems ignore the seed."""
    if data is not None:
        return table_problem(data, seed, kind, notation)
    if kind in COURSE_TABLES:
        table = read_table(example_bytes(bundled(kind)))
        return _sure(row_problems.best_problem(prepare(table, Choices()), notation))
    if kind in SPLITS:
        return split_problem(SPLITS[kind].named, notation, trap=kind in ("exam", "guided"))
    return seeded_problem(seed, kind, notation)


def seeded_problem(seed: int, kind: str = "best", notation: Notation = USUAL) -> Problem:
    if kind in DRAWS:
        return _sure(ON_ROWS[kind][0](DRAWS[kind](seed), notation))
    if kind == "child":
        data, _, branch = problems.draw_child(seed)
        return _sure(row_problems.child_problem(data, notation, branch))
    if kind == "entropy":
        return bag_problem(problems.draw_counts(seed), notation)
    if kind == "joint":
        return joint_problem(problems.draw_joint(seed), notation)
    split = problems.draw_split(seed, trap=kind == "trap")
    return split_problem(NamedSplit(split, ["left", "right"], ["0", "1"]), notation, trap=kind == "trap")


def _sure(problem: Problem | None) -> Problem:
    assert problem, "our own rows are made for their kind"
    return problem


def table_problem(data: Dataset, seed: int, kind: str, notation: Notation = USUAL) -> Problem:
    if data.label.is_number:
        cause = f"Practice needs classes, and {quoted(data.label.name)} is a measurement. Choose another label."
        raise InputError(cause, "label")
    if kind not in ON_ROWS:
        raise InputError(f"A table gives problems of the kinds {listed(list(ON_ROWS), most=10)}, but not {kind}.")
    make, need = ON_ROWS[kind]
    is_possible = data.may_win.any() and (kind != "cut" or any(column.is_number for column in data.attributes))
    made = filter(None, (make(sample, notation) for sample in samples(data, seed) if is_possible))
    if not (first := next(made, None)):
        few = " in so few rows" * bool(is_possible and len(data) > WHOLE_ROWS)
        raise InputError(f"That kind of problem needs {need}, which this table does not give{few}.")
    if len(first.grid.rows) == (rows := len(data.rows.numbers)):
        return first
    problem = next(filter(_is_worth_working, chain([first], islice(made, SECOND_CHANCES))), first)
    part = f"These are {len(problem.grid.rows)} of the table's {rows:,} rows."
    return replace(problem, terms=(*problem.terms, part)) if len(problem.grid.rows) < rows else problem


def _is_worth_working(problem: Problem) -> bool:
    """Whether the problem has some rows to count, one winner, and an answer that cannot be seen at a glance."""
    board = problem.board
    return bool(
        board and len(board.rows.numbers) > 4 and len(board.winners) == 1 and float(problem.for_marks.answer) % 1
    )
