"""The working that a student would write for one split. Each line adds up as it is printed, or says ≈."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from infogain.core.measures import Impurity, entropy, error, gini, log2, variance
from infogain.teaching.details import NamedSplit
from infogain.teaching.document import Block, Formula
from infogain.words import amount, brief, counted, figure, fixed, is_whole, listed, rounded

MOST_TERMS, MOST_BRANCHES = 4, 6  # Longer working is shortened, and says so.
Number = Callable[[float], str]


@dataclass(frozen=True)
class Notation:
    gain: str
    parent: str
    branch: str
    average: str
    attribute: str = "W"
    sides: tuple[str, str] = ("", "")  # The left and the right child of the split calculator.
    h: str = "H"  # The letter for an entropy.
    label: str = "Y"
    value: str = "w"  # The letter for one of the attribute's values.

    def written(self, usual: str) -> str:
        """Our own text, from the usual notation into this one. A user's text never goes through here."""
        if self.label != "Y":  # That letter names a group of examples, so it cannot stand for the label in a sentence.
            usual = usual.replace("label Y", "label")
        letters = {"H": self.h, "Y": self.label, "W": self.attribute, "w": self.value}
        return re.sub(r"I\(Y;W\)|\b[HYWw]\b", lambda found: letters.get(found[0], self.gain), usual)


NOTATIONS = {
    "mutual": Notation("I(Y;W)", "H(Y)", "H(Y|W=w_{})", "H(Y|W)", "W", ("H(Y|W=1)", "H(Y|W=0)")),
    "ig": Notation("IG(Y|X)", "H(Y)", "H(Y|X=x_{})", "H(Y|X)", "X", ("H(Y|X=1)", "H(Y|X=0)"), value="x"),
    "gain": Notation("Gain(D, a)", "Ent(D)", "Ent(D_{})", "Ent(D|a)", "a", ("Ent(D₁)", "Ent(D₂)"), "Ent", "D", "v"),
}
USUAL = NOTATIONS["mutual"]


def _tally(counts: np.ndarray, classes: list[str]) -> str:
    return listed([f"{brief(counts[i])} labelled {classes[i]}" for i in np.flatnonzero(counts)], most=MOST_TERMS + 1)


def entropy_working(title: str, symbol: str, counts: np.ndarray, classes: list[str]) -> list[Block]:
    total, used = float(counts.sum()), counts[counts > 0].astype(float)
    if not total:
        return [f"{title}: empty, so its weight is 0."]
    if len(used) == 1:
        return [f"{title}: all {_tally(counts, classes)}, so it is pure.", Formula(f"{symbol} = 0")]
    fractions = [_share(count, total) for count in used[:MOST_TERMS]]
    if not is_whole(used):  # Probabilities are not in the lookup table.
        logs = rounded(-log2(used / total))
        factors = [fixed(log) for log in logs[:MOST_TERMS]]
    else:  # log2(8/3) is log2 8 − log2 3, and the table has both.
        whole, parts = rounded(log2(total)), rounded(log2(used))
        logs, factors = whole - parts, [f"({fixed(whole)} − {fixed(part)})" for part in parts[:MOST_TERMS]]
    more = len(used) > MOST_TERMS
    definition = " ".join(f"− {p} log₂({p})" for p in fractions) + " − …" * more
    lookup = " + ".join(f"{p} × {factor}" for p, factor in zip(fractions, factors, strict=True)) + " + …" * more
    is_exact = np.allclose(logs, -log2(used / total), rtol=0, atol=1e-12)
    return [
        f"{title}: {_tally(counts, classes)}.",
        Formula(f"{symbol} = {definition}"),
        Formula(f"{'=' if is_exact else '≈'} {lookup} {result_text(used @ logs / total, entropy(counts))}"),
    ]


def _entropy_group(title: str, symbol: str, counts: np.ndarray, named: NamedSplit) -> list[Block]:
    return entropy_working(title, symbol, counts, named.classes)


def _gini_group(title: str, symbol: str, counts: np.ndarray, named: NamedSplit) -> list[Block]:
    if len(used := counts[counts > 0]) < 2:
        return _entropy_group(title, symbol, counts, named)
    squares = "".join(f" − ({_share(count, used.sum())})²" for count in used[:MOST_TERMS])
    formula = f"{symbol} = 1{squares}{' − …' * (len(used) > MOST_TERMS)} = {fixed(gini(counts), 4)}"
    return [f"{title}: {_tally(counts, named.classes)}.", Formula(formula)]


def _variance_group(title: str, symbol: str, sums: np.ndarray, named: NamedSplit) -> list[Block]:
    size, spread = sums[0], variance(sums)
    result = result_text(_as_printed(size * spread, bare) / size, spread, bare)
    return [
        f"{title}: {counted(size, 'row')}, with mean {figure(named.mean + sums[1] / size)}.",
        Formula(f"{symbol} = Σ(y − mean)² ÷ n = {bare(size * spread)} ÷ {brief(size)} {result}"),
    ]


def bare(x: float) -> str:
    return figure(x).replace(",", "")


@dataclass(frozen=True)
class Way:
    """How one impurity is written out."""

    impurity: Impurity
    number: Number
    group: Callable[[str, str, np.ndarray, NamedSplit], list[Block]]
    symbols: Notation | None = None  # None for entropy, which is written in the student's own notation.


BY_ENTROPY = Way(entropy, fixed, _entropy_group)
BY_GINI = Way(gini, partial(fixed, digits=4), _gini_group, Notation("ΔGini", "Gini(Y)", "Gini(Y|W=w_{})", "Gini(Y|W)"))
BY_VARIANCE = Way(variance, bare, _variance_group, Notation("ΔVar", "Var(Y)", "Var(Y|W=w_{})", "Var(Y|W)"))


def split_working(named: NamedSplit, notation: Notation = USUAL) -> list[Block]:
    if not named.split.total:
        return ["There are no examples, so there is nothing to work out."]
    return parent_working("Before the split", named, notation) + drop_working(named, notation)


def _branch_symbol(named: NamedSplit, notation: Notation, branch: int) -> str:
    return notation.sides[branch] if named.is_sided else notation.branch.format(branch + 1)


def brief_working(named: NamedSplit, notation: Notation = USUAL) -> list[tuple[str, Block]]:
    """One named line for each figure of the gain."""
    split = named.split

    def line(symbol: str, counts: np.ndarray) -> Formula:
        terms = " ".join(f"− {p} log₂({p})" for count in counts[counts > 0] for p in [_share(count, counts.sum())])
        return Formula(
            f"{symbol} = {terms} = {fixed(entropy(counts))}" if np.count_nonzero(counts) > 1 else f"{symbol} = 0"
        )

    symbols = [_branch_symbol(named, notation, i) for i in range(len(named.branches))]
    children = zip(named.branches, symbols, split.counts, strict=True)
    lines: list[tuple[str, Block]] = [("The parent", line(notation.parent, split.parent))]
    lines += [
        (f"The child where {named.attribute} = {name}", line(symbol, counts)) for name, symbol, counts in children
    ]
    lines += [
        ("Weight the children", average_working(named, notation)[-1]),
        ("Subtract", gain_working(named, notation)[-1]),
    ]
    for i, (name, each) in enumerate(lines):
        if isinstance(each, Formula) and "≈" in each.text:
            lines[i] = name, Formula(f"{each.text} (with no rounding on the way)")
    return lines if split.total else []


def parent_working(title: str, named: NamedSplit, notation: Notation = USUAL, way: Way = BY_ENTROPY) -> list[Block]:
    return way.group(title, (way.symbols or notation).parent, named.split.parent, named)


def drop_working(named: NamedSplit, notation: Notation = USUAL, way: Way = BY_ENTROPY) -> list[Block]:
    known = parent_working("The rows where it is known", named, notation, way) if named.share < 1 else []
    return known + average_working(named, notation, way) + gain_working(named, notation, way)


def average_working(named: NamedSplit, notation: Notation = USUAL, way: Way = BY_ENTROPY) -> list[Block]:
    split, notation, blocks = named.split, way.symbols or notation, list[Block]()
    for i, name in enumerate(named.branches[:MOST_BRANCHES]):
        title = f"The {name} child" if named.is_sided else f"Branch “{name}”"
        blocks += way.group(title, _branch_symbol(named, notation, i), split.counts[i], named)
    more = max(len(named.branches) - MOST_BRANCHES, 0)
    if more:
        blocks.append(f"The same goes for {counted(more, 'more branch', 'more branches')}.")
    each = [_as_printed(x, way.number) for x in split.impurities(way.impurity)]
    terms = [
        f"{_share(n, split.total)} × {way.number(x)}" for n, x in zip(split.sizes[:MOST_BRANCHES], each, strict=False)
    ]
    result = result_text(split.weights @ each, split.average(way.impurity), way.number)
    formula = f"{notation.average} = {' + '.join(terms + ['…'] * bool(more))} {result}"
    return [*blocks, "Weight each branch by its share of the rows, and add.", Formula(formula)]


def gain_working(named: NamedSplit, notation: Notation = USUAL, way: Way = BY_ENTROPY) -> list[Block]:
    split, notation, lead = named.split, way.symbols or notation, "Subtract."
    before, after = (_as_printed(x, way.number) for x in (way.impurity(split.parent), split.average(way.impurity)))
    symbols, numbers = f"{notation.parent} − {notation.average}", f"{way.number(before)} − {way.number(after)}"
    if named.share < 1:
        share = _share(split.total, named.whole.total)
        symbols, numbers = f"{share} × ({symbols})", f"{share} × ({numbers})"
        lead = "Subtract, and scale by the share of rows that are known."
    result = result_text(named.share * (before - after), named.whole.drop(way.impurity), way.number)
    return [lead, Formula(f"{notation.gain} = {symbols} = {numbers} {result}")]


def ratio_working(named: NamedSplit, notation: Notation = USUAL) -> list[Block]:
    return drop_working(named, notation) + dividing_working(named, notation)


def dividing_working(named: NamedSplit, notation: Notation = USUAL) -> list[Block]:
    """The working that leads from the gain to the gain ratio."""
    whole, symbol = named.whole, f"{notation.h}({notation.attribute})"
    gain, information = _as_printed(whole.gain, fixed), _as_printed(whole.split_information, fixed)
    sizes = np.roll(whole.sizes, -whole.scaled)  # The missing cells come last.
    result = result_text(gain / information if information else np.inf, whole.gain_ratio)
    return [
        f"The split information is the entropy of the branches' sizes{', the missing cells included' * whole.scaled}.",
        *entropy_working("", symbol, sizes, [""] * len(sizes))[1:],
        "The gain ratio divides the gain by it.",
        Formula(f"{notation.gain} ÷ {symbol} = {fixed(gain)} ÷ {fixed(information)} {result}"),
    ]


def error_working(named: NamedSplit, _: Notation = USUAL) -> list[Block]:
    whole, blocks = named.whole, list[Block]()
    names, wrong = ["(missing)"] * whole.scaled + named.branches, whole.sizes * whole.impurities(error)
    for name, counts, mistakes in list(zip(names, whole.counts, wrong, strict=True))[:MOST_BRANCHES]:
        blocks.append(f"Branch “{name}”: {_tally(counts, named.classes)}. Its vote gets {amount(mistakes)} wrong.")
    terms = " + ".join([amount(each, False) for each in wrong[:MOST_BRANCHES]] + ["…"] * (len(wrong) > MOST_BRANCHES))
    return [*blocks, Formula(f"({terms}) ÷ {brief(whole.total)} = {fixed(whole.training_error)}")]


def _share(part: float, whole: float) -> str:
    return brief(part) if abs(whole - 1) < 1e-9 else f"{brief(part)}/{brief(whole)}"


def _as_printed(x: float, number: Number) -> float:
    return float(number(x))


def result_text(from_printed: float, exact: float, number: Number = fixed) -> str:
    """The true result, after = if the printed numbers before it give the same digits."""
    return f"{'=' if number(from_printed) == number(exact) else '≈'} {number(exact)}"
