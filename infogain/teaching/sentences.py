"""What the present numbers mean, in a sentence."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from infogain.core.details import NamedSplit, gain_from_gaps
from infogain.core.errors import Note, Option
from infogain.core.holdout import Trial
from infogain.core.measures import TOLERANCE, binary_entropy
from infogain.core.scoreboard import Scoreboard
from infogain.core.split import Split
from infogain.core.tree import Node, Tree
from infogain.core.words import counted, fixed, listed, quoted

MANY_BRANCHES, TINY_BRANCH = 6, 8  # So many branches, of fewer rows than this on average, gain a lot by chance.


def bits(x: float) -> str:
    """Three decimals, or more where three would pass a small amount off as none."""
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
    if split.is_independent:
        return "Every child has the parent's proportions: Y and W are independent, and the gain is exactly 0."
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


def read_named_split(named: NamedSplit) -> str:
    if named.share == 1 or named.split.is_independent:
        return read_split(named.split, [f"“{name}”" for name in named.branches])
    known, rows = named.split.total, named.split.total / named.share
    return (
        f"The split gains {bits(named.gain)}: its gain on the rows where {quoted(named.attribute)} is known, "
        f"scaled by their share, {known:,.0f}/{rows:,.0f}."
    )


def score_text(board: Scoreboard, score: float) -> str:
    """A score under the board's criterion."""
    if board.criterion.name == "error":
        return f"{round(score * len(board.rows))}/{len(board.rows)}"
    return bits(score) if board.criterion.name == "gain" else fixed(score)


def question(board: Scoreboard, attribute: int) -> str:
    """An attribute's name, with its cut if it has one."""
    cut = board.cut(attribute)
    return board.data.names[attribute] + (f" <= {cut}" if cut else "")


def winner_sentence(board: Scoreboard) -> str:
    if not board.winners:
        return "No attribute can split these rows: each has a single value or is set aside."
    best, others = board.winners[0], board.tied[1:]
    cut = f", cut at {board.cut(best)}," if board.cut(best) else ""
    sentence = f"{board.best}{cut} wins with a {board.criterion.noun} of {score_text(board, board.scores[best])}."
    if others:
        sentence += f" It ties with {listed(others)}, and wins as the first column."
    if not board.entropy:
        sentence += " Every row has the same class, so there is nothing to gain."
    elif board.criterion.name == "error" and board.mistakes[best] == board.mistakes_unsplit:
        sentence += " No split at all does just as well."
    return " ".join([sentence, *(note.detail for note in caveats(board))])


def caveats(board: Scoreboard) -> list[Note]:
    """The ways in which the winner's score could mislead. Each is a whole sentence."""
    if not board.winners or not board.gain[best := board.winners[0]]:
        return []
    notes, name, gain = [], quoted(board.best), board.gain[best]
    gaps, part = gain_from_gaps(board, best)
    if part >= gain / 3:
        share, rest = (
            "all" if part >= gain - TOLERANCE else f"{min(part / gain, 0.99):.0%}",
            "cut" if board.cut(best) else "values",
        )
        words = [note for note in board.data.attributes[best].notes if note.kind == "missing word" and note.overrule]
        cells = counted(gaps, "missing cell") + (f" ({words[0].detail})" if words else "")
        detail = f"Of the gain of {name}, {share} comes from its {cells}, not from its {rest}."
        notes.append(Note("gaps win", detail, board.best, Option("missing", "scaled")))
    branches, rows = board.branch_counts[best], len(board.rows)
    if branches >= MANY_BRANCHES and rows < TINY_BRANCH * branches and board.criterion.name != "gain-ratio":
        detail = (
            f"{name} has {branches:,} branches for {rows:,} rows, and the {board.criterion.noun} has a known bias "
            "towards many tiny branches. The gain ratio corrects for it."
        )
        notes.append(Note("bias", detail, board.best, Option("criterion", "gain-ratio")))
    return notes


def agreement_sentence(boards: Sequence[Scoreboard]) -> str:
    """Whether several criteria pick the same attribute."""
    first, *rest = boards
    if others := [board for board in rest if board.best != first.best]:
        picks = listed([f"{board.criterion.noun} picks {board.best}" for board in [first, *others]])
        return f"The criteria disagree: {picks}."
    return f"All {len(boards)} criteria pick {first.best}." if first.best else ""


STOPS = {
    "pure": "all of its rows have one class",
    "depth limit": "it is at the depth limit",
    "no attribute left": "no attribute is left that can part its rows",
    "gain too small": "its split would gain less than the least gain",
}


def place(tree: Tree, index: int) -> str:
    """Where a node is: the answers that lead to it."""
    answers = [condition(tree, tree.nodes[each]) for each in tree.path(index)[1:][-4:]]
    return (("…, " if tree.nodes[index].depth > 4 else "") + ", ".join(answers)) or "the root"


def condition(tree: Tree, node: Node) -> str:
    """The answer that leads to a node."""
    parent, branch = tree.nodes[node.parent or 0], tree.branch_name(node)
    return f"{tree.asks(parent).name} {'' if parent.cut and node.branch >= 0 else '= '}{branch}"


def leaf_sentence(tree: Tree, node: Node) -> str:
    tie = " The vote was a tie, which goes to the class that sorts first." if node.vote_is_tied else ""
    where = condition(tree, node) if node.parent is not None else "The root"
    return f"{where} is a leaf that says {tree.data.classes[node.vote]}: {STOPS[str(node.stop)]}.{tie}"


def prediction_sentence(tree: Tree, index: int, value: str | None) -> str:
    """Why an example that ended at this node gets its class. value is its cell for the node's attribute."""
    node = tree.nodes[index]
    votes = f"{node.counts.max():,} of {counted(node.counts.sum(), 'row')}" + (", a tie" if node.vote_is_tied else "")
    answer = f"The tree predicts {tree.data.classes[node.vote]}."
    if node.stop:
        return f"{answer} The example reaches the leaf at {place(tree, index)} ({votes})."
    cause = f"{quoted(value)} has no branch" if value else "is missing, and no row here was missing it"
    return f"{answer} At {place(tree, index)}, {tree.asks(node).name} {cause}, so that node votes ({votes})."


def tree_sentence(tree: Tree) -> str:
    wrong = round(tree.training_error * len(tree.rows))
    return f"{counted(len(tree.leaves), 'leaf', 'leaves')}, depth {tree.depth}, training error {wrong}/{len(tree.rows)}"


def stops_sentence(tree: Tree) -> str:
    stops = Counter(leaf.stop for leaf in tree.leaves)
    return f"Why the leaves stopped: {listed([f'{stop} ({count:,})' for stop, count in stops.items()])}."


def trial_sentences(trial: Trial, tree: Tree) -> list[str]:
    """What a test on held-out rows shows about this tree, and no more."""
    unseen, best, last = trial.unseen, int(trial.unseen.argmin()), trial.tree.depth
    said = [f"Grown on {len(trial.tree.rows):,} rows and tested on the other {len(trial.held_out):,}."]
    if tree.chosen and len(trial.tree.chosen) == len(tree.chosen):
        said.append("It follows your own choices of attribute.")
    elif tree.chosen:
        said.append(
            f"It follows {len(trial.tree.chosen)} of your {len(tree.chosen)} choices: these rows grow otherwise."
        )
    said.append(f"Held-out error is lowest at depth {best}, at {unseen[best]:.1%}.")
    if best == last:
        said.append(f"Training error there is {trial.seen[last]:.1%}.")
    else:
        said.append(f"At depth {last} it is {unseen[last]:.1%}, and training error is {trial.seen[last]:.1%}.")
    if trial.is_overfitted:
        said.append("The deeper splits help only the training rows: they memorise.")
    elif more := trial.spoilt - trial.mended:
        said.append(f"That is only {counted(more, 'more row')} wrong, which could be chance. Try another seed.")
    if any(leaf.stop == "depth limit" for leaf in trial.tree.leaves):
        said.append(f"The depth limit stops it at {last}, so raise the limit to see deeper trees.")
    return said
