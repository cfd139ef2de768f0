"""Marks an answer, and finds out why it is wrong by replaying the usual slips on the same split."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import permutations, product

import numpy as np

from infogain.core.columns import is_whole
from infogain.core.errors import InputError
from infogain.core.measures import ENTROPY, UNITS, log2, shares
from infogain.core.split import Split
from infogain.core.words import rounded
from infogain.teaching.typed import parse_number

SLIPS = {
    "unweighted": "That is the result with a plain average of the children. Weight each by its share of the rows.",
    "nats": "That is the answer in nats. Use log base 2, or divide your natural logarithms by ln 2.",
    "log10": "That is the answer with log base 10. Use log base 2, or divide yours by log 2.",
    "conditional_entropy": "That is the children's weighted entropy. Subtract it from the parent's to get the gain.",
    "sign": "The size is right but the sign is not. Entropies and gains are never negative.",
    "root_counts": "That uses counts from the root. Inside a child, count again with only that child's rows.",
    "miscount": "That is the result with one row miscounted. Count the rows of each class again.",
}
MOST_CELLS_TO_MISCOUNT = 40  # In a larger table, some miscount fits almost any answer.


@dataclass(frozen=True)
class Verdict:
    correct: bool
    slip: str | None
    message: str


def check_gain(split: Split, answer: str | float, root: Split | None = None, share: float = 1.0) -> Verdict:
    """Mark a gain. Inside a tree, root is the same attribute's split of all the rows.

    share scales the gain, for C4.5's rule. The message never gives the right answer away.

    >>> check_gain(Split([[3, 4], [0, 1]]), "0.462").slip
    'unweighted'
    """

    def gains(weights: np.ndarray, unit: float = 1.0) -> np.ndarray:
        return share * (_entropies(split.parent, unit) - _averages(split, weights, unit))

    right = gains(split.weights)
    results = {
        "unweighted": gains(_equal_weights(split)),
        "nats": gains(split.weights, UNITS["nats"]),
        "log10": gains(split.weights, UNITS["bans"]),
        "conditional_entropy": _averages(split, split.weights),
        "sign": -right,
    }
    if root:
        results["root_counts"] = _with_root_counts(split, root)
    miscounts = (share * wrong.gain for wrong in _miscounts(split))
    step_before = "What did you get for the parent's entropy, and for the children's weighted average?"
    return _mark(answer, right, results, miscounts, step_before)


def check_conditional_entropy(split: Split, answer: str | float) -> Verdict:
    right = _averages(split, split.weights)
    results = {
        "unweighted": _averages(split, _equal_weights(split)),
        "nats": _averages(split, split.weights, UNITS["nats"]),
        "log10": _averages(split, split.weights, UNITS["bans"]),
        "sign": -right,
    }
    miscounts = (wrong.conditional_entropy for wrong in _miscounts(split))
    return _mark(answer, right, results, miscounts, "What did you get for each child's entropy and weight?")


def check_entropy(counts: np.ndarray, answer: str | float, root: np.ndarray | None = None) -> Verdict:
    right = _entropies(counts)
    results = {"nats": _entropies(counts, UNITS["nats"]), "log10": _entropies(counts, UNITS["bans"]), "sign": -right}
    if root is not None:
        results["root_counts"] = _entropies(root)
    miscounts = (wrong.parent_entropy for wrong in _miscounts(Split([counts])))
    return _mark(answer, right, results, miscounts, "What fraction of the rows did you get for each class?")


def _mark(
    answer: str | float, right: np.ndarray, slips: dict[str, np.ndarray], miscounts: Iterable[float], step_before: str
) -> Verdict:
    """Each array holds the exact result first, then the results of rounding along the way."""
    text = re.sub(r"(?i)^[=≈ ]+|bits?$", "", str(answer).strip()[:100]).strip()
    try:
        value = float(parse_number(text))
    except InputError as error:
        return Verdict(False, None, str(error))
    decimals = _decimals(text)

    def fits(results: Iterable[float], decimals: int = max(decimals, 2)) -> bool:
        return any(abs(value - result) <= 0.5 * 10.0**-decimals + 1e-9 for result in results)

    if fits(right):
        return Verdict(True, None, "Right.")
    if decimals < 2 and value and fits(right, decimals):
        return Verdict(False, None, "Give at least two decimals.")
    exact = [(slip, results[:1]) for slip, results in slips.items()]
    replays: list[tuple[str, Iterable[float]]] = [*exact, *slips.items(), ("miscount", miscounts)]
    if slip := next((slip for slip, results in replays if fits(results)), None):
        return Verdict(False, slip, SLIPS[slip])
    return Verdict(False, None, f"Not right, and none of the usual slips gives that number. {step_before}")


def _decimals(text: str) -> int:
    """The precision that an answer claims. A fraction is taken to claim three decimals."""
    if "/" in text:
        return 3
    digits, _, exponent = text.lower().rstrip("% ").partition("e")
    return len(re.split("[.,]", digits + ".")[1]) - int(exponent or 0) + 2 * text.endswith("%")


# Where a student may round to three decimals: inside an entropy, and inside the weighted average.
ENTROPY_WAYS = ("result", "terms", "logs", "table logs", "everything")
AVERAGE_WAYS = ("result", "sum", "products", "weights", "everything")
WAYS = list(product(ENTROPY_WAYS, AVERAGE_WAYS))


def _entropies(counts: np.ndarray, unit: float = 1.0) -> np.ndarray:
    """The entropy of each row of counts: exact, then once for each of the WAYS."""
    p, total = shares(counts), counts.sum(axis=-1, keepdims=True)
    surprisals = -log2(p) * unit
    terms = {
        "result": p * surprisals,
        "terms": rounded(p * surprisals),
        "logs": p * rounded(surprisals),
        "table logs": p * (rounded(log2(total) * unit) - rounded(log2(counts) * unit)),
        "everything": rounded(rounded(p) * rounded(-log2(rounded(p)) * unit)),
    }
    results = {way: rounded(each.sum(axis=-1)) for way, each in terms.items()}
    return np.array([ENTROPY(counts) * unit, *(results[way] for way, _ in WAYS)])


def _averages(split: Split, weights: np.ndarray, unit: float = 1.0) -> np.ndarray:
    """The children's average entropy: exact, then once for each of the WAYS."""
    children = _entropies(split.counts, unit)
    sums = {
        "result": np.full(len(children), children[0] @ weights),
        "sum": children @ weights,
        "products": rounded(children * weights).sum(axis=-1),
        "weights": children @ rounded(weights),
        "everything": rounded(children * rounded(weights)).sum(axis=-1),
    }
    return np.array([sums["result"][0], *rounded(np.array([sums[way][i] for i, (_, way) in enumerate(WAYS, 1)]))])


def _equal_weights(split: Split) -> np.ndarray:
    return shares(np.sign(split.sizes))


def _with_root_counts(split: Split, root: Split) -> np.ndarray:
    """The gain with the root's entropy, with all of the root's counts, and with the root's weights."""
    here, at_root = _entropies(split.parent), _entropies(root.parent)
    results = [at_root - _averages(split, split.weights), at_root - _averages(root, root.weights)]
    results.append(here - _averages(split, split.sizes / root.total))
    if root.counts.shape == split.counts.shape:
        results.append(here - _averages(split, root.weights))
    return np.concatenate(results)


def _miscounts(split: Split) -> Iterator[Split]:
    """The split with one row put in the wrong cell, missed, or counted twice."""
    counts = split.counts.ravel()
    if len(counts) > MOST_CELLS_TO_MISCOUNT or not is_whole(counts):
        return
    one = np.eye(len(counts))
    moved = (to - away for to, away in permutations(one, 2))
    for change in (*moved, *(sign * cell for sign, cell in product((-1, 1), one))):
        if (counts + change >= 0).all():
            yield Split((counts + change).reshape(split.counts.shape))
