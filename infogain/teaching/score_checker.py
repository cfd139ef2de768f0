"""Marks the scores other than the gain: the gain ratio, Gini, training error and variance reduction."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

import numpy as np

from infogain.core.measures import entropy, gini, ratio, shares, variance
from infogain.core.split import Split
from infogain.errors import InputError
from infogain.teaching.answers import parse_answer
from infogain.teaching.checker import MORE_DIGITS, NO_SLIP, RIGHT, Verdict, check_gain, mark, slip_sentence
from infogain.teaching.details import NamedSplit
from infogain.teaching.rounding import Pen
from infogain.teaching.slips import Methods, Working, gain_methods, scaled, wrong_weights

Root = Split | None  # Inside a tree, the same attribute's split of all the rows.


def check_named_gain(named: NamedSplit, answer: str, root: Root) -> Verdict:
    return check_gain(named.split, answer, root, named.share)


def ratio_methods(named: NamedSplit, root: Root = None) -> Methods:
    def over(gain: Working, counts: np.ndarray = named.whole.sizes) -> Working:
        return lambda pen: pen.divide(gain(pen), pen.entropy(counts))

    gains, whole = gain_methods(named.split, root, named.share), named.whole
    slips = [("undivided", gains.usual), ("split_information", lambda pen: pen.entropy(whole.sizes))]
    slips += [("over_parent", over(gains.usual, whole.parent))]
    # Another base cancels in a ratio, and there are too many miscounts to divide each.
    slips += [(name, over(working)) for name, working in gains.slips if name not in ("miscount", "nats", "log10")]
    return Methods(gains.cells, over(gains.usual), slips, [*map(over, gains.others[:2])])


def check_gain_ratio(named: NamedSplit, answer: str, root: Root) -> Verdict:
    return mark(ratio_methods(named, root), answer)


def impurity_methods(counts: np.ndarray) -> Methods:
    """The methods that lead to the Gini impurity of one group."""
    methods = Methods(counts.size, lambda pen: pen.gini(counts), [])
    return methods.or_slip("entropy", entropy(counts)).or_slip("squares", 1 - gini(counts))


def gini_methods(named: NamedSplit) -> tuple[Methods, Methods]:
    """The methods that lead to the children's weighted Gini, and those that lead to the Gini gain."""
    split = named.split

    def average(pen: Pen, counts: np.ndarray = split.counts, weights: np.ndarray = split.weights) -> np.ndarray:
        return pen.average(pen.gini(counts), weights)

    def drop(after: Working) -> Working:
        return lambda pen: scaled(pen, pen.minus(pen.gini(split.parent), after(pen)), named.share)

    counts, wrong = wrong_weights(split)
    slips: list[tuple[str, Working]] = [(name, partial(average, counts=counts, weights=each)) for name, each in wrong]
    weighted = Methods(split.counts.size, average, slips).or_slip("entropy", named.gain, split.conditional_entropy)
    gain = Methods(split.counts.size, drop(average), [(name, drop(each)) for name, each in slips])
    return weighted.or_slip("squares", 1 - split.average(gini)), gain


def check_gini(named: NamedSplit, answer: str, _: Root) -> Verdict:
    """Books ask for the children's weighted Gini as often as for the Gini gain, so either is right."""
    as_average, as_gain = (mark(methods, answer) for methods in gini_methods(named))
    for verdict, what in ((as_gain, "the Gini gain"), (as_average, "the children's weighted Gini")):
        if verdict.correct:
            return replace(RIGHT, message=f"Right: that is {what}.")
    return min(as_average, as_gain, key=lambda verdict: (verdict.is_wrong, not verdict.slip))


def check_error(named: NamedSplit, answer: str, _: Root) -> Verdict:
    exact, rows = named.whole.training_error, named.whole.total
    return check_number(exact, answer, 0.0005, {"accuracy": 1 - exact, "error_count": exact * rows})


def check_variance(named: NamedSplit, answer: str, _: Root) -> Verdict:
    split = named.split
    before, each, sizes = variance(split.parent), split.impurities(variance), split.sizes
    by_n_less_one = before * ratio(split.total, split.total - 1) - split.weights @ (each * ratio(sizes, sizes - 1))
    drops = {"unweighted": before - shares(np.sign(sizes)) @ each, "summed": before - each.sum()}
    drops |= {"sample_variance": by_n_less_one, "deviation": before**0.5 - split.weights @ each**0.5}
    slips = {name: named.share * drop for name, drop in drops.items()} | {"weighted_variance": split.average(variance)}
    # Right working strays by what rounding the weights to three decimals does, and by a little for each term.
    slack = abs(split.weights.round(3) - split.weights) @ each + 0.0005 * (len(each) + 1) * min(before, 1)
    return check_number(named.gain, answer, slack, slips)


def check_number(exact: float, typed: str, slack: float, slips: Mapping[str, float]) -> Verdict:
    """Mark a figure of any size, to three significant digits. Right working may miss it by the slack."""
    try:
        answer = parse_answer(typed)
    except InputError as error:
        return Verdict(False, None, error.cause, is_wrong=False)
    step = 0.5 * 10.0 ** -min(answer.decimals, 15)

    def fits(value: float, within: float) -> bool:
        return abs(answer.value - value) <= within + slack + 1e-12

    if fits(exact, min(step, 0.005 * exact)):
        return RIGHT
    if fits(exact, step):
        return Verdict(False, None, MORE_DIGITS, is_wrong=False)
    found = [name for name, value in slips.items() if fits(value, min(step, 0.05 * abs(value)))]
    return Verdict(False, found[0], slip_sentence(found)) if found else Verdict(False, None, NO_SLIP)
