"""The working that a student would write. Each line adds up as it is printed, or says ≈."""

from dataclasses import dataclass

import numpy as np

from infogain.core.columns import is_whole
from infogain.core.details import NamedSplit, split_of
from infogain.core.measures import ENTROPY, log2
from infogain.core.scoreboard import Scoreboard
from infogain.core.words import brief, counted, fixed, listed, rounded
from infogain.teaching.document import Block, Formula, Heading
from infogain.teaching.sentences import question, winner_sentence

MOST_TERMS, MOST_BRANCHES, MOST_ATTRIBUTES = 4, 6, 8  # Longer working is shortened, and says so.


@dataclass(frozen=True)
class Notation:
    gain: str
    parent: str
    branch: str
    average: str
    attribute: str
    sides: tuple[str, str]  # The left and the right child of the split calculator.


NOTATIONS = {
    "mutual": Notation("I(Y;W)", "H(Y)", "H(Y|W=w_{})", "H(Y|W)", "W", ("H(Y|W=1)", "H(Y|W=0)")),
    "ig": Notation("IG(Y|X)", "H(Y)", "H(Y|X=x_{})", "H(Y|X)", "X", ("H(Y|X=1)", "H(Y|X=0)")),
    "gain": Notation("Gain(D, a)", "Ent(D)", "Ent(D_{})", "Ent(D|a)", "a", ("Ent(D₁)", "Ent(D₂)")),
}
USUAL = NOTATIONS["mutual"]


def split_working(named: NamedSplit, notation: Notation = USUAL) -> list[Block]:
    if not named.split.total:
        return ["There are no examples, so there is nothing to work out."]
    parent = entropy_working("Before the split", notation.parent, named.split.parent, named.classes)
    return [*parent, *average_working(named, notation), *gain_working(named, notation)]


def board_working(board: Scoreboard, notation: Notation = USUAL) -> list[Block]:
    blocks = entropy_working("Before any split", notation.parent, board.parent, board.data.classes)
    shown = sorted(i for i in board.ranking[:MOST_ATTRIBUTES] if board.can_win[i])
    for i in shown:
        blocks.append(Heading(f"Split on {question(board, i)}"))
        if not (named := split_of(board, i)):
            blocks.append(f"It has too many branches to write out. Its gain is {fixed(board.gain[i])}.")
            continue
        if named.share < 1:
            blocks += entropy_working("The rows where it is known", notation.parent, named.split.parent, named.classes)
        blocks += average_working(named, notation) + gain_working(named, notation)
        blocks += _criterion_working(board, i, named)
    if rest := int(board.can_win.sum()) - len(shown):
        blocks.append(f"Not written out: {counted(rest, 'more attribute')}, none with a better score.")
    aside = [
        f"{board.data.names[i]} is set aside. It would gain {fixed(board.gain[i])}, "
        f"with a gain ratio of {fixed(board.gain_ratio[i])}."
        for i in np.flatnonzero(~board.data.may_win)[:MOST_ATTRIBUTES]
    ]
    return [*blocks, Heading("The winner"), winner_sentence(board), *aside]


def entropy_working(title: str, symbol: str, counts: np.ndarray, classes: list[str]) -> list[Block]:
    present = np.flatnonzero(counts)
    total, used, result = float(counts.sum()), counts[present].astype(float), ENTROPY(counts)
    if not total:
        return [f"{title}: empty, so its weight is 0."]
    tally = listed([f"{brief(counts[i])} labelled {classes[i]}" for i in present], most=MOST_TERMS + 1)
    if len(used) == 1:
        return [f"{title}: all {tally}, so it is pure.", Formula(f"{symbol} = 0")]
    fractions = [_share(count, total) for count in used[:MOST_TERMS]]
    if not is_whole(used):  # Probabilities are not in the lookup table.
        logs = rounded(-log2(used / total))
        factors = [fixed(log) for log in logs[:MOST_TERMS]]
    else:  # log2(8/3) is log2 8 − log2 3, and the table has both.
        whole, parts = rounded(log2(total)), rounded(log2(used))
        logs, factors = whole - parts, [f"({fixed(whole)} − {fixed(part)})" for part in parts[:MOST_TERMS]]
    more = len(used) > MOST_TERMS
    definition = " ".join(f"− {p} log₂({p})" for p in fractions) + (" − …" if more else "")
    lookup = " + ".join(f"{p} × {factor}" for p, factor in zip(fractions, factors, strict=True)) + (
        " + …" if more else ""
    )
    is_exact = np.allclose(logs, -log2(used / total), rtol=0, atol=1e-12)
    return [
        f"{title}: {tally}.",
        Formula(f"{symbol} = {definition}"),
        Formula(f"{'=' if is_exact else '≈'} {lookup} {result_text(used @ logs / total, result)}"),
    ]


def average_working(named: NamedSplit, notation: Notation = USUAL) -> list[Block]:
    split, blocks = named.split, list[Block]()
    for i, name in enumerate(named.branches[:MOST_BRANCHES]):
        blocks += entropy_working(f"Branch “{name}”", notation.branch.format(i + 1), split.counts[i], named.classes)
    more = max(len(named.branches) - MOST_BRANCHES, 0)
    if more:
        blocks.append(f"The same goes for {counted(more, 'more branch', 'more branches')}.")
    entropies = rounded(split.branch_entropies)
    terms = [
        f"{_share(n, split.total)} × {fixed(h)}" for n, h in zip(split.sizes[:MOST_BRANCHES], entropies, strict=False)
    ]
    result = result_text(split.weights @ entropies, split.conditional_entropy)
    formula = f"{notation.average} = {' + '.join(terms + ['…'] * bool(more))} {result}"
    return [*blocks, "Weight each branch by its share of the rows, and add.", Formula(formula)]


def gain_working(named: NamedSplit, notation: Notation = USUAL) -> list[Block]:
    before, after = rounded(np.array([named.split.parent_entropy, named.split.conditional_entropy]))
    symbols, numbers = f"{notation.parent} − {notation.average}", f"{fixed(before)} − {fixed(after)}"
    lead = "Subtract."
    if named.share < 1:
        share = _share(named.split.total, round(named.split.total / named.share))
        symbols, numbers = f"{share} × ({symbols})", f"{share} × ({numbers})"
        lead = "Subtract, and scale by the share of rows that are known."
    return [
        lead,
        Formula(f"{notation.gain} = {symbols} = {numbers} {result_text(named.share * (before - after), named.gain)}"),
    ]


def _criterion_working(board: Scoreboard, i: int, named: NamedSplit) -> list[Block]:
    """The training error, and the score that picks the winner if that is not the gain."""
    blocks: list[Block] = [
        f"Each branch votes for its commonest class: training error {board.mistakes[i]}/{len(board.rows)}."
    ]
    if board.criterion.name == "gain-ratio":
        gain, information = rounded(np.array([board.gain[i], board.split_information[i]]))
        result = result_text(gain / information if information else np.inf, board.gain_ratio[i])
        blocks += ["The gain ratio divides the gain by the entropy of the branch sizes."]
        blocks += [Formula(f"{fixed(gain)} ÷ {fixed(information)} {result}")]
    elif board.criterion.name == "gini":
        before, after = rounded(named.share * np.array([named.split.parent_gini, named.split.conditional_gini]))
        blocks += ["The Gini gain is the parent's Gini impurity less the branches' weighted average."]
        blocks += [Formula(f"{fixed(before)} − {fixed(after)} {result_text(before - after, board.gini_gain[i])}")]
    return blocks


def _share(part: float, whole: float) -> str:
    return brief(part) if abs(whole - 1) < 1e-9 else f"{brief(part)}/{brief(whole)}"


def result_text(from_printed: float, exact: float) -> str:
    """The true result, after = if the printed numbers before it give the same three decimals."""
    return f"{'=' if fixed(from_printed) == fixed(exact) else '≈'} {fixed(exact)}"
