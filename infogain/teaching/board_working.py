"""The working of a whole scoreboard, and of a whole tree."""

from itertools import islice

import numpy as np

from infogain.core.best_attribute import Scoreboard
from infogain.core.question import Cut, Grouping
from infogain.teaching.criteria import ERROR, GAIN, RATIO, fraction, score_text, style_of
from infogain.teaching.details import NamedSplit, cuts_of, fork_boards, groupings_of, split_of, unsplit
from infogain.teaching.document import Block, Grid, Heading
from infogain.teaching.learning import Learnt
from infogain.teaching.pruning import comparison_sentence, pruning_working, terms_of
from infogain.teaching.sentences import average_rule_sentence, question, winner_sentence
from infogain.teaching.tree_sentences import place
from infogain.teaching.working import USUAL, Notation, parent_working
from infogain.words import amount, counted, fixed

MOST_ATTRIBUTES, MOST_CUTS, MOST_FORKS, MOST_COMPARISONS = 8, 20, 15, 100  # Longer working is shortened, and says so.


def board_working(board: Scoreboard, notation: Notation = USUAL) -> list[Block]:
    style = style_of(board)
    blocks = parent_working("Before any split", unsplit(board), notation, style.way)
    shown = sorted(i for i in board.ranking[:MOST_ATTRIBUTES] if board.can_win[i])
    for i in shown:
        blocks.append(Heading(f"Split on {question(board, i)}"))
        if not (named := split_of(board, i)):
            blocks.append(f"It has too many branches to write out. It scores {score_text(board, board.scores[i])}.")
            continue
        blocks += candidates_working(board, i) + style.working(named, notation)
        if ERROR in style.columns:
            error = fraction(named.whole.training_error, board.rows.size)
            blocks.append(f"Each branch votes for its commonest class: training error {error}.")
    if rest := int(board.can_win.sum()) - len(shown):
        blocks.append(f"Not written out: {counted(rest, 'more attribute')}, none with a better score.")
    blocks += [Heading("The winner"), *filter(None, [average_rule_sentence(board)]), winner_sentence(board)]
    for i in np.flatnonzero(~board.data.may_win)[:MOST_ATTRIBUTES].tolist():
        would = f"{board.data.names[i]} is set aside. It would score {score_text(board, board.scores[i])}"
        ratio = fixed(board.candidates.each(RATIO.formula)[i]) if style.score is GAIN else ""
        blocks.append(f"{would}, with a gain ratio of {ratio}." if ratio else f"{would}.")
    return blocks


def candidates_working(board: Scoreboard, attribute: int) -> list[Block]:
    """The cuts or the groupings that an attribute's best was picked from."""
    best, figure = board.candidates.question(attribute), style_of(board).of_cuts

    def grid(title: str, names: list[str], splits: list[NamedSplit], at: int) -> Grid:
        sizes = (", ".join(map(amount, each.split.sizes)) for each in splits)
        scores = (figure.text(figure.formula(each.whole), board.rows.size) for each in splits)
        return Grid([title, "Rows", figure.title], [*map(list, zip(names, sizes, scores, strict=True))], [at])

    if isinstance(best, Cut) and (cuts := cuts_of(board, attribute, MOST_CUTS)) and len(cuts.cuts) > 1:
        lead = "Try a cut midway between each two neighbouring values"
        lead += (
            f" that leaves {counted(board.rules.min_rows, 'row')} on each side." if board.rules.min_rows > 1 else "."
        )
        if cuts.candidates > len(cuts.cuts):
            lead += f" There are {cuts.candidates:,}, and these are the best from {len(cuts.cuts)} stretches."
        return [lead, grid("Cut", [cut.name(0) for cut in cuts.cuts], cuts.splits, cuts.best), "For the best of them:"]
    if isinstance(best, Grouping) and len(found := groupings_of(board, attribute)) > 1:
        names = [f"{each.name(0)} against {each.name(1)}" for each in found]
        table = grid("Groups", names, [*found.values()], list(found).index(best))
        return ["Try each way to part the values in two.", table, "For the best of them:"]
    return []


def tree_working(learnt: Learnt, notation: Notation = USUAL) -> list[Block]:
    tree, blocks = learnt.grown, list[Block]()
    for number, (node, board) in enumerate(islice(fork_boards(tree), MOST_FORKS), start=1):
        blocks.append(Heading(f"Split {number}: {counted(board.rows.size, 'row')} at {place(tree, node)}"))
        blocks += board_working(board, notation)
    if (rest := len(tree.children) - MOST_FORKS) > 0:
        blocks.append(f"Not written out: {counted(rest, 'more split')}.")
    if learnt.comparisons:
        blocks += [Heading("Pruning"), f"{terms_of(learnt).rule} {terms_of(learnt).formula}".strip()]
    for each in learnt.comparisons[:MOST_COMPARISONS]:
        blocks += [
            Heading(f"The fork at {place(tree, each.node)}"),
            *pruning_working(learnt, each),
            comparison_sentence(learnt, each),
        ]
    if (rest := len(learnt.comparisons) - MOST_COMPARISONS) > 0:
        blocks.append(f"Not written out: {counted(rest, 'more fork')}.")
    return blocks
