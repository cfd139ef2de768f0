"""Problems on a few labelled rows, whether seeded or from a user's table. Each is None if the rows do not allow it."""

from dataclasses import replace
from functools import partial

import numpy as np

from infogain.core.best_attribute import Scoreboard, best_attribute
from infogain.core.columns import MISSING, Column
from infogain.core.dataset import Dataset
from infogain.core.grow import grow
from infogain.core.measures import gini, is_best
from infogain.core.question import Question
from infogain.core.rules import GAIN_RATIO, GINI, PLAIN, Rules
from infogain.core.split import Split
from infogain.core.tree import Tree
from infogain.teaching import working
from infogain.teaching.board_working import board_working, candidates_working
from infogain.teaching.checker import Verdict
from infogain.teaching.criteria import style_of
from infogain.teaching.details import NamedSplit, cut_of, cuts_of, fork_boards, split_of, unsplit
from infogain.teaching.document import Block, Grid
from infogain.teaching.score_checker import gini_methods, impurity_methods, ratio_methods
from infogain.teaching.sentences import winner_sentence
from infogain.teaching.slips import gain_methods
from infogain.teaching.steps import Problem, Step, check_choice, entropy_step, figure_step, gain_guide, logs_of
from infogain.teaching.tree_sentences import place, says
from infogain.teaching.working import Notation
from infogain.words import amount, listed

MOST_FORKS = 8
GINI_HINT = "Square each class's share of the rows, and take the sum from 1."


def rows_grid(columns: list[Column], rows: np.ndarray) -> Grid:
    return Grid([c.name for c in columns], [[Question(c).name(c.codes[row]) for c in columns] for row in rows])


def best_problem(data: Dataset, notation: Notation) -> Problem | None:
    return _ranking(f"Find the best attribute for predicting “{data.label.name}”.", best_attribute(data), notation)


def gini_problem(data: Dataset, notation: Notation) -> Problem | None:
    board = best_attribute(data, Rules(criterion=GINI))
    return _ranking(f"By Gini impurity, find the best attribute for predicting “{data.label.name}”.", board, notation)


def ratio_problem(data: Dataset, notation: Notation) -> Problem | None:
    board = best_attribute(data, Rules(criterion=GAIN_RATIO))
    return _ranking(f"By the gain ratio, find the best attribute for predicting “{data.label.name}”.", board, notation)


def child_problem(data: Dataset, notation: Notation, branch: int | None = None) -> Problem | None:
    """Find the next split in a child of the root: the given branch, or else the largest that can be split."""
    if not (root := best_attribute(data)).winners:
        return None
    asked = root.candidates.question(root.winners[0])
    parts = asked.partition(asked.column, data.rows)
    for each in sorted(parts, key=lambda each: -parts[each].size) if branch is None else [branch]:
        name, answer = asked.column.name, asked.name(each)
        task = (
            f"A tree for “{data.label.name}” has split its root on “{name}”. Find the next split in the child where "
            f"{name} {'= ' * (type(asked) is Question or each == MISSING)}{answer}."
        )
        if problem := _ranking(task, best_attribute(data, rows=parts[each]), notation, root):
            return problem
    return None


def cut_problem(data: Dataset, notation: Notation) -> Problem | None:
    """Find the best cut of the number attribute that gains the most."""
    whole = best_attribute(data)
    if not (numbers := [data.attributes[i] for i in whole.ranking if cut_of(whole, i)]):
        return None
    board = best_attribute(data := replace(data, attributes=numbers[:1]))
    if not (_can_split(board) and (cuts := cuts_of(board, 0)) and len(cuts.cuts) > 1):
        return None
    names, gains = [cut.name(0) for cut in cuts.cuts], np.array([each.gain for each in cuts.splits])
    tied = [name for name, ties in zip(names, is_best(gains), strict=True) if ties]
    other = max(range(len(names)), key=lambda i: (i != cuts.best, gains[i]))  # The runner-up, to warm up on.
    choice = Step(
        "Which cut gains the most?",
        names[cuts.best],
        "Sort the rows. A cut between two rows of the same class cannot win, so try only the others.",
        candidates_working(board, 0)[:-1],
        partial(check_choice, tied, "Not that one. Another cut gains more."),
        options=tuple(names),
    )
    warm_up = _gain_step(f"the cut {data.names[0]} {names[other]}", cuts.splits[other], notation)
    best = _gain_step("the best cut", cuts.splits[cuts.best], notation)
    task = f"Find the best cut of “{data.names[0]}” for predicting “{data.label.name}”."
    steps = [_label_step(board, notation), warm_up, choice, best]
    return _problem(task, board, steps, _among(best, best.prompt, gains), cuts.splits, [])


def tree_problem(data: Dataset, notation: Notation) -> Problem | None:
    if not 2 <= len((tree := grow(data, PLAIN)).children) <= MOST_FORKS:
        return None
    steps, seconds, splits, boards = list[Step](), list[Step](), list[NamedSplit](), dict(fork_boards(tree))
    for node, board in boards.items():
        where = f"the rows where {place(tree, node)}" if node else "the root"
        splits.append(named := _split(board, board.winners[0]))
        hint = f"Run BestAttribute on {'only those' if node else 'all'} {amount(board.rows.size)} rows."
        prompt, check = f"Which attribute splits {where}?", partial(_check_first, board)
        steps.append(Step(prompt, named.attribute, hint, board_working(board, notation), check, options=(*data.names,)))
        at_root = _split(boards[0], board.winners[0], tree.nodes[node].question).split if node else None
        gain = _gain_step("that split", named, notation, at_root)
        steps.append(replace(gain, working=gain.working[-1:]))  # The step before shows the rest of the working.
        seconds += [gain] * (tree.nodes[node].depth == 1)
    steps.append(_leaves_step(tree))
    steps = [
        replace(step, on_paper="" if i else "Draw the tree, with the gain of each split.")
        for i, step in enumerate(steps)
    ]
    terms = ["If attributes tie, take the leftmost."]
    if numbers := [f"“{column.name}”" for column in data.attributes if column.is_number]:
        terms.append(f"For {listed(numbers, len(numbers))}, take the best cut, or the lowest of those that tie.")
    prompt = "What is the gain of the split one level below the root?"
    if len(seconds) > 1:
        prompt += " Of several, give the largest."
    second = replace(max(seconds, key=lambda step: float(step.answer)), prompt=prompt)
    return _problem(
        f"Grow the whole tree for “{data.label.name}”, by the gain.", boards[0], steps, second, splits, terms
    )


def _check_first(board: Scoreboard, answer: str) -> Verdict:
    if answer in board.tied[1:]:
        return Verdict(False, None, "That one ties for the best. Take the leftmost of those.", is_wrong=False)
    return check_choice(board.tied[:1], "Not that one. Count again with only this node's rows.", answer)


def _leaves_step(tree: Tree) -> Step:
    leaves = [
        [place(tree, i), amount(node.summary.size), says(tree, node)] for i, node in enumerate(tree.nodes) if node.stop
    ]
    return Step(
        "How many leaves does the tree have?",
        str(len(leaves)),
        "A branch ends in a leaf when its rows have one class, or no attribute can part them.",
        [Grid(["Leaf", "Rows", "Predicts"], leaves)],
        partial(check_choice, [str(len(leaves))], "Not that many. Count the branches that have rows and no split."),
        options=tuple(map(str, range(2, max(len(leaves) + 3, 8)))),
    )


def _can_split(board: Scoreboard) -> bool:
    return bool(board.winners and np.count_nonzero(unsplit(board).split.parent) > 1)


def _split(board: Scoreboard, attribute: int, question: Question | None = None) -> NamedSplit:
    named = split_of(board, attribute, question)
    assert named, "a table for paper is never too large"
    return named


def _ranking(task: str, board: Scoreboard, notation: Notation, root: Scoreboard | None = None) -> Problem | None:
    """The problem of scoring each attribute, and then naming the winner."""
    if not _can_split(board):
        return None
    splits = {i: _split(board, i) for i in np.flatnonzero(board.can_win).tolist()}
    steps, scores, noun = [_label_step(board, notation, root)], {}, style_of(board).score.noun
    for i, named in splits.items():
        at_root = _split(root, i, board.candidates.question(i)).split if root else None
        steps += SCORINGS[board.rules.criterion](named, notation, at_root)
        scores[i] = steps[-1]
    check = partial(check_choice, board.tied, f"Not that one. Compare the {noun}s again.")
    hint, why = f"BestAttribute keeps the largest {noun}.", [winner_sentence(board)]
    steps.append(Step("Which attribute wins?", str(board.best), hint, [*why], check, options=(*board.contenders,)))
    cuts = [cut for i in splits if (cut := cut_of(board, i))]
    given = listed([f"“{cut.column.name}” at {cut}" for cut in cuts], len(cuts))
    prompt = f"What is the {noun} of the best attribute{' there' * bool(root)}?"
    best = _among(scores[board.winners[0]], prompt, board.scores[board.can_win])
    problem = _problem(task, board, steps, best, [*splits.values()], [f"Cut {given}."] * bool(cuts))
    above = cut_of(root, root.winners[0]) if root else None
    return replace(problem, cuts=(*cuts, above) if above else (*cuts,))


def _among(best: Step, prompt: str, scores: np.ndarray) -> Step:
    """The best candidate's step as a quiz asks it, where another candidate's score is one more slip."""
    return replace(
        best, prompt=prompt, methods=best.methods and best.methods.or_slip("not_best", *scores[~is_best(scores)])
    )


def _problem(
    task: str, board: Scoreboard, steps: list[Step], for_marks: Step, splits: list[NamedSplit], terms: list[str]
) -> Problem:
    data = board.data
    if any((column.codes == MISSING).any() for column in data.attributes if not column.set_aside):
        terms.append("Missing cells form a branch of their own.")
    if data.weight:
        terms.append(f"“{data.weight.name}” says how many rows each line stands for.")
    grid = rows_grid([*data.attributes, *filter(None, [data.weight]), data.label], np.arange(len(data)))
    return Problem(task, grid, steps, for_marks, board, logs_of(each.split for each in splits), (*terms,))


def _label_step(board: Scoreboard, notation: Notation, root: Scoreboard | None = None) -> Step:
    what, whole = f"“{board.data.label.name}”" + (" in this child" if root else ""), unsplit(board)
    if board.rules.criterion is GINI:
        lines = working.parent_working("The counts", whole, notation, working.BY_GINI)
        methods = impurity_methods(whole.split.parent)
        return figure_step(f"What is the Gini impurity of {what}?", methods, GINI_HINT, lines, digits=4)
    at_root = unsplit(root).split.parent if root else None
    return entropy_step(what, whole.split.parent, whole.classes, notation.parent, at_root)


def _parting_hint(named: NamedSplit) -> str:
    return f"Part the {amount(named.split.total)} rows by “{named.attribute}”, and count each class in each branch."


def _gain_step(what: str, named: NamedSplit, notation: Notation, root: Split | None = None) -> Step:
    methods, lines = gain_methods(named.split, root), working.drop_working(named, notation)
    return figure_step(f"What is the gain of {what}?", methods, _parting_hint(named), lines, gain_guide(named))


def _by_gain(named: NamedSplit, notation: Notation, root: Split | None) -> list[Step]:
    return [_gain_step(f"“{named.attribute}”", named, notation, root)]


def _by_ratio(named: NamedSplit, notation: Notation, root: Split | None) -> list[Step]:
    hint, lines = "Divide the gain by the entropy of the branches' sizes.", working.dividing_working(named, notation)
    ratio = figure_step(f"What is the gain ratio of “{named.attribute}”?", ratio_methods(named), hint, lines)
    return [*_by_gain(named, notation, root), ratio]


def _by_gini(named: NamedSplit, notation: Notation, _: Split | None) -> list[Step]:
    methods = gini_methods(named)[1].or_slip("weighted_gini", named.split.average(gini)).or_slip("entropy", named.gain)
    hint = f"{_parting_hint(named)} Take their weighted Gini from the parent's."
    lines: list[Block] = working.drop_working(named, notation, working.BY_GINI)
    return [figure_step(f"What is the Gini gain of “{named.attribute}”?", methods, hint, lines, digits=4)]


SCORINGS = {PLAIN.criterion: _by_gain, GAIN_RATIO: _by_ratio, GINI: _by_gini}
