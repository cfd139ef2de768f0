"""What the present numbers mean, in a sentence."""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from infogain.core.best_attribute import Scoreboard
from infogain.core.measures import TOLERANCE, error
from infogain.core.question import Cut, Grouping, Question
from infogain.core.split import Split
from infogain.errors import Note, Option
from infogain.teaching.chance import binary_entropy
from infogain.teaching.criteria import ERROR, GAIN, RATIO, fraction, score_text, style_of
from infogain.teaching.details import NamedSplit, cut_of, gain_from_gaps, is_independent
from infogain.words import amount, counted, fixed, listed, quoted

MANY_BRANCHES, TINY_BRANCH = 6, 8  # So many branches, of fewer rows than this on average, gain a lot by chance.


def bits(x: float) -> str:
    """An amount of bits to three decimals, or to more where three would pass a small amount off as none."""
    return f"{x:.1e} bits" if 0 < x < 0.0005 else f"{fixed(x)} bits"


def read_coin(p: float) -> str:
    if p in (0, 1):
        return "Every label is the same, so there is no doubt at all."
    if p == 0.5:
        return "An even mix is the hardest to guess: the peak of the curve."
    share = f"{min(max(binary_entropy(p), 0.001), 0.999):.1%}"
    if 0.3 <= p <= 0.7:
        return f"The top is flat: this mix still holds {share} of an even mix's doubt."
    return f"The sides are steep: this mix holds {share} of an even mix's doubt."


def storing(p: Fraction, flips: int = 1000) -> str:
    doubt = binary_entropy(float(p))
    return f"{bits(doubt)} a flip, so {flips:,} flips fit in about {flips * doubt:,.0f} bits"


def storage_sentence() -> str:
    return (
        "The entropy is also the fewest bits for each flip in which a long run can be stored. "
        "A fair coin needs a whole bit every time. "
        "A lopsided one has long stretches of zeros, and noting only where its ones are takes less. "
        f"With a 1 once in a thousand it is {storing(Fraction(1, 1000))}."
    )


def children_above_parent(split: Split) -> list[int]:
    return np.flatnonzero(split.branch_entropies > split.parent_entropy + TOLERANCE).tolist()


def read_split(split: Split, branches: list[str]) -> str:
    if not split.total:
        return "There are no examples, so there is nothing to be unsure of. Drag a slider to add some."
    if np.count_nonzero(split.sizes) == 1:
        side = branches[int(split.sizes.argmax())]
        return f"Every example is in {side} and the rest is empty. That is no split at all, so the gain is 0."
    if np.count_nonzero(split.parent) == 1:
        return "The parent is already pure, so no split has anything to gain."
    if is_independent(split):
        return "Every child has the parent's mix: the label is independent of the branch, and the gain is exactly 0."
    if not split.gain:
        return "The children's proportions differ, but so little that the gain is under 1e-12 bits and shows as 0."
    if np.count_nonzero(split.counts, axis=1).max() == 1:
        return f"A perfect split: every child is pure, so it gains all {bits(split.gain)} of the parent's entropy."
    if above := children_above_parent(split):
        return (
            f"The split gains {bits(split.gain)}, though the entropy of {branches[above[0]]} is above the parent's. "
            "That is allowed: only the weighted average cannot rise."
        )
    return f"The split gains {bits(split.gain)} of the parent's {fixed(split.parent_entropy)}."


def read_named_split(board: Scoreboard, named: NamedSplit) -> str:
    style, name = style_of(board), quoted(named.attribute)
    if style.score is GAIN and (named.share == 1 or is_independent(named.split)):
        return read_split(named.split, [f"“{name}”" for name in named.branches])
    sentence = f"The split has a {board.rules.criterion.noun} of {score_text(board, style.score.formula(named.whole))}"
    if named.share == 1 or style.score is ERROR:
        return sentence + "."
    share = fraction(named.share, named.whole.total)
    return f"{sentence}, from the rows where {name} is known, scaled by their share, {share}."


def _groups(asked: Question) -> str:
    """The smaller group, against the rest. Nothing unless three values or more are grouped."""
    if not isinstance(asked, Grouping) or len(asked.groups[0] + asked.groups[1]) < 3:
        return ""
    few, many = sorted(map(asked.values, (0, 1)), key=len)
    return f"{listed(few, most=4)} against {many[0] if len(many) == 1 else 'the rest'}"


def question(board: Scoreboard, attribute: int) -> str:
    """An attribute's name, with its cut or its groups."""
    asked = board.candidates.question(attribute)
    if groups := _groups(asked):
        return f"{asked.column.name}: {groups}"
    is_cut = isinstance(asked, Cut) and board.branch_counts[attribute] > 1
    return f"{asked.column.name} {asked.name(0)}" if is_cut else asked.column.name


def winner_sentence(board: Scoreboard) -> str:
    if not board.winners and board.rules.min_rows:
        return f"No attribute can split these rows so that two branches hold {counted(board.rules.min_rows, 'row')}."
    if not board.winners:
        return "No attribute can split these rows: each has a single value or is set aside."
    best, others, criterion = board.winners[0], board.tied[1:], board.rules.criterion
    asked = board.candidates.question(best)
    how = f", cut at {asked}," if isinstance(asked, Cut) else ""
    how += f", {groups}," if (groups := _groups(asked)) else ""
    sentence = f"{board.best}{how} wins with a {criterion.noun} of {score_text(board, board.scores[best])}."
    if others:
        sentence += f" It ties with {listed(others)}, and wins as the first column."
    if passed := [
        i for i in np.flatnonzero(np.isneginf(board.merit) & board.can_win) if board.scores[i] > board.scores[best]
    ]:
        names = listed([board.data.names[i] for i in passed], most=3)
        sentence += f" {names} {'scores' if len(passed) == 1 else 'score'} more, but with less than the average gain."
    if not board.parent.impurity(error):
        sentence += " Every row has the same label, so there is nothing to gain."
    elif style_of(board).score is ERROR and board.scores[best] >= board.parent.impurity(error) - TOLERANCE:
        sentence += " No split at all does just as well."
    return " ".join([sentence, *(note.detail for note in caveats(board))])


def average_rule_sentence(board: Scoreboard) -> str:
    if not (board.rules.above_average and board.winners):
        return ""
    names = [board.data.names[i] for i in np.flatnonzero(board.can_win & np.isfinite(board.merit))]
    average = fixed(board.gain[board.can_win].mean())
    return f"The average gain is {average}. C4.5 picks among the attributes that reach it: {listed(names, most=8)}."


def caveats(board: Scoreboard) -> list[Note]:
    """The ways in which the winner's score could mislead. Each is a whole sentence."""
    if not board.winners or not board.gain[best := board.winners[0]]:
        return []
    notes, name, gain = [], quoted(board.best), board.gain[best]
    gaps, part = gain_from_gaps(board, best)
    if part >= gain / 3:
        share = "all" if part >= gain * (1 - 1e-9) else f"{min(part / gain, 0.99):.0%}"
        words = [note for note in board.data.attributes[best].notes if note.kind == "missing word" and note.overrule]
        cells = counted(gaps, "missing cell") + (f" ({words[0].detail})" if words else "")
        rest = "cut" if cut_of(board, best) else "values"
        detail = f"Of the gain of {name}, {share} comes from its {cells}, not from its {rest}."
        notes.append(Note("gaps win", detail, board.best, Option("missing", "scaled")))
    branches, rows = board.branch_counts[best], max(board.rows.size, len(board.rows.numbers))
    if branches >= MANY_BRANCHES and rows < TINY_BRANCH * branches and style_of(board).score is not RATIO:
        cure, option = "The gain ratio corrects for it.", Option("criterion", "gain-ratio")
        if board.data.label.is_number:
            cure, option = "Two groups of values limit it.", Option("binary", True)
        detail = (
            f"{name} has {branches:,} branches for {amount(rows)} rows, and the {board.rules.criterion.noun} has a "
            f"known bias towards many tiny branches. {cure}"
        )
        notes.append(Note("bias", detail, board.best, option))
    return notes


def agreement_sentence(boards: Sequence[Scoreboard]) -> str:
    """A sentence on whether several criteria pick the same attribute."""
    first, *rest = boards
    if others := [board for board in rest if board.best != first.best]:
        picks = listed([f"{board.rules.criterion.noun} picks {board.best}" for board in [first, *others]])
        return f"The criteria disagree: {picks}."
    return f"All {len(boards)} criteria pick {first.best}." if first.best else ""
