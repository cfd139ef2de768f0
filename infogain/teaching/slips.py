"""The right methods and the usual slips, each as working that any pen can replay."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import permutations

import numpy as np

from infogain.core.measures import shares
from infogain.core.split import Split
from infogain.teaching.chance import UNITS
from infogain.teaching.rounding import Pen
from infogain.words import is_whole

Working = Callable[[Pen], np.ndarray]

# For each slip: what the student did, worded to follow "you", and what to do instead.
SLIPS = {
    "unweighted": ("took a plain average of the children", "Weight each by its share of the rows."),
    "summed": ("added the children with no weights", "Multiply each by its share of the rows first."),
    "swapped_weights": ("swapped the children's weights", "Each child's weight is its own share of the rows."),
    "nats": ("worked in nats", "Use log base 2, or divide your natural logarithms by ln 2."),
    "log10": ("used log base 10", "Use log base 2, or divide your logarithms by log 2."),
    "conditional_entropy": ("stopped at the children's weighted entropy", "Subtract it from the parent's."),
    "added": ("added the children's entropy to the parent's", "Subtract it."),
    "even_parent": ("took the parent's entropy to be 1", "That holds only for an even mix of two classes."),
    "gini": ("used Gini impurity", "The question asks for entropy."),
    "sign": ("got the sign wrong", "Entropies and gains are never negative."),
    "root_counts": ("used counts from the root", "Inside a child, count again with only that child's rows."),
    "unscaled": ("stopped at the gain on the known rows", "Multiply it by their share of all the rows."),
    "miscount": ("miscounted one row", "Count the rows of each class again."),
    "undivided": ("stopped at the gain", "Divide it by the entropy of the branches' sizes."),
    "split_information": ("stopped at the split information", "Divide the gain by it."),
    "over_parent": ("divided by the parent's entropy", "Divide by the entropy of the branches' sizes."),
    "entropy": ("used entropy", "The question asks for Gini impurity: 1 less the squares of the classes' shares."),
    "squares": ("stopped at the sum of the squares", "Gini impurity is 1 less that sum."),
    "weighted_gini": ("stopped at the children's weighted Gini", "Subtract it from the parent's."),
    "not_best": ("scored a split that is not the best", "Score each candidate, and keep the largest."),
    "other_way": ("mixed up the rows and the columns", "Check which of the two is asked about."),
    "margins_added": ("added the two margins' entropies", "That holds only if they are independent. Use each cell."),
    "accuracy": ("gave the share that is right", "The error is the share that is wrong."),
    "error_count": ("stopped at the number of wrong rows", "Divide it by the number of all the rows."),
    "weighted_variance": ("stopped at the children's weighted variance", "Subtract it from the parent's."),
    "sample_variance": ("divided by n − 1", "A tree's variance divides by n."),
    "rate": ("stopped at the limit of the error rate", "Multiply it by the number of rows."),
    "deviation": ("used standard deviations", "Use their squares, the variances."),
}
RARE_SLIPS = ("added", "even_parent", "gini")  # Named first only when nothing else fits.
MOST_CELLS_TO_MISCOUNT = 40  # In a larger table, some miscount fits almost any answer.


@dataclass(frozen=True)
class Methods:
    """The ways to one answer."""

    cells: int
    usual: Working
    slips: list[tuple[str, Working]]
    others: list[Working] = field(default_factory=list)  # As right as the usual one, but they round differently.
    parts: tuple[Working, Working] | None = None  # The two sides of a difference, which may differ in their decimals.

    def or_slip(self, name: str, *values: float) -> Methods:
        """These methods with one more slip, which gives any of these values."""
        return replace(self, slips=[*self.slips, *((name, _about(value)) for value in values)])


def _in_other_units(working: Callable[[Pen, float], np.ndarray]) -> list[tuple[str, Working]]:
    return [
        ("nats", lambda pen: working(pen, UNITS["nats"])),
        ("log10", lambda pen: working(pen, UNITS["bans"])),
        ("sign", lambda pen: -working(pen, 1.0)),
    ]


def _converted_at_the_end(working: Callable[[Pen, float], np.ndarray]) -> list[Working]:
    """The working done in nats or in bans all the way, and only then divided by that base's log 2."""

    def converted(unit: float, pen: Pen) -> np.ndarray:
        decimals, result = pen.entropy_habits[0].result, working(pen, unit)
        quotients = np.concatenate([result / unit, result / round(unit, decimals)])
        return np.concatenate([quotients, quotients.round(decimals)])

    return [partial(converted, UNITS[name]) for name in ("nats", "bans")]


def entropy_methods(counts: np.ndarray, root: np.ndarray | None = None) -> Methods:
    def in_unit(pen: Pen, unit: float) -> np.ndarray:
        return pen.entropy(counts, unit)

    slips = _in_other_units(in_unit)
    if root is not None:
        slips.append(("root_counts", _entropy(root)))
    if len(wrong := _miscounted(counts[np.newaxis])):
        slips.append(("miscount", _entropy(wrong[:, 0])))
    return Methods(counts.size, _entropy(counts), slips, _converted_at_the_end(in_unit))


def term_methods(count: float, total: float) -> Methods:
    def term(pen: Pen, unit: float = 1.0) -> np.ndarray:
        return pen.entropy(np.array([count], dtype=float), unit, total)

    return Methods(1, term, _in_other_units(term), _converted_at_the_end(term))


def average_methods(split: Split) -> Methods:
    def in_unit(pen: Pen, unit: float) -> np.ndarray:
        return _average(split.counts, split.weights, unit)(pen)

    slips = _wrong_weights(split) + _in_other_units(in_unit)
    if len(wrong := _miscounted(split.counts)):
        slips += [("miscount", working) for working in _miscounted_averages(split, wrong)]
    others = [_by_chain_rule(split), *_converted_at_the_end(in_unit)]
    return Methods(split.counts.size, _average(split.counts, split.weights), slips, others)


def gain_methods(split: Split, root: Split | None = None, share: float = 1.0) -> Methods:
    def gain(before: Working, after: Working, scale: float = share) -> Working:
        return lambda pen: scaled(pen, pen.minus(before(pen), after(pen)), scale)

    def in_unit(pen: Pen, unit: float) -> np.ndarray:
        return gain(_entropy(split.parent, unit), _average(split.counts, split.weights, unit))(pen)

    parent, average, other = _entropy(split.parent), _average(split.counts, split.weights), split.swapped()
    slips = [(name, gain(parent, working)) for name, working in _wrong_weights(split)]
    slips += [*_in_other_units(in_unit), ("conditional_entropy", average)]
    slips += [("added", lambda pen: parent(pen) + average(pen)), ("even_parent", gain(_entropy(np.ones(2)), average))]
    slips.append(("gini", _just(share * split.gini_gain)))
    if root:
        afters = [average, _average(root.counts, root.weights)]
        slips += [("root_counts", gain(_entropy(root.parent), after)) for after in afters]
        weights = [split.sizes / root.total, *([root.weights] if root.sizes.shape == split.sizes.shape else [])]
        slips += [("root_counts", gain(parent, _average(split.counts, each))) for each in weights]
    if share < 1:
        slips.append(("unscaled", gain(parent, average, 1.0)))
    if len(wrong := _miscounted(split.counts)):
        # The parent is counted on its own, so the miscount may be in it, in a branch, or in both.
        right_parent, wrong_parent = _entropy(split.parent[np.newaxis]), _entropy(wrong.sum(axis=1))
        afters = _miscounted_averages(split, wrong)
        pairs = [(right_parent, after) for after in afters] + [(wrong_parent, afters[0])]
        pairs.append((wrong_parent, _average(split.counts[np.newaxis], split.weights)))
        slips += [("miscount", gain(*pair)) for pair in pairs]
    others = [gain(parent, _by_chain_rule(split)), gain(_entropy(other.parent), _average(other.counts, other.weights))]
    others += _converted_at_the_end(in_unit)
    slips.sort(key=lambda slip: list(SLIPS).index(slip[0]))
    return Methods(split.counts.size, gain(parent, average), slips, others, (parent, average) if share == 1 else None)


def _just(value: float) -> Working:
    """A result that is the same for every pen."""
    return lambda _: np.full((1, 1), value)


def _about(value: float) -> Working:
    """A result that a pen which mixes its habits may miss by a thousandth."""
    return lambda pen: value + np.array([[-0.001], [0.001]] if pen.mixes else [[0.0]])


def _entropy(counts: np.ndarray, unit: float = 1.0) -> Working:
    return cache(lambda pen: pen.entropy(counts, unit))  # Many slips share a step, which is then worked once.


def _average(counts: np.ndarray, weights: np.ndarray, unit: float = 1.0) -> Working:
    return cache(lambda pen: pen.average(pen.entropy(counts, unit), weights))


def scaled(pen: Pen, gains: np.ndarray, share: float) -> np.ndarray:
    if share == 1:
        return gains
    return pen.average(gains.reshape(-1, 1, *gains.shape[2:], 1), np.array([share]))


def _by_chain_rule(split: Split) -> Working:
    """H(Y|W) = H(Y,W) − H(W)"""
    return lambda pen: pen.minus(pen.entropy(split.counts.ravel()), pen.entropy(split.sizes))


def wrong_weights(split: Split) -> tuple[np.ndarray, list[tuple[str, np.ndarray]]]:
    """The branches that are not empty, and each wrong way to weight them."""
    counts, weights = split.counts[split.sizes > 0], split.weights[split.sizes > 0]
    wrong = [("unweighted", shares(np.sign(weights))), ("summed", np.sign(weights))]
    orders = list(permutations(weights))[1:] if len(weights) <= 3 else []
    wrong += [("swapped_weights", np.array(order)) for order in orders]
    return counts, wrong


def _wrong_weights(split: Split) -> list[tuple[str, Working]]:
    counts, wrong = wrong_weights(split)
    return [(name, _average(counts, each)) for name, each in wrong]


def _miscounted_averages(split: Split, wrong: np.ndarray) -> list[Working]:
    """Weighted by the miscounted sizes over their own total, over the true total, or by the true weights."""
    sizes = wrong.sum(axis=-1)
    return [_average(wrong, weights) for weights in (shares(sizes), sizes / split.total, split.weights)]


def _miscounted(counts: np.ndarray) -> np.ndarray:
    """Each table with one row missed, counted twice, or put in the wrong class or branch (in a 2×2, or both)."""
    if counts.size > MOST_CELLS_TO_MISCOUNT or not is_whole(counts.ravel()) or not counts.any():
        return np.empty(0)

    def is_near(to: tuple[int, ...], away: tuple[int, ...]) -> bool:
        return counts.size == 4 or to[0] == away[0] or to[1] == away[1]

    one = dict(zip(np.ndindex(counts.shape), np.eye(counts.size).reshape(-1, *counts.shape), strict=True))
    moved = [one[to] - one[away] for to, away in permutations(one, 2) if is_near(to, away)]
    tables = counts + np.array([*moved, *one.values(), *(-cell for cell in one.values())])
    return tables[(tables >= 0).all(axis=(1, 2))]
