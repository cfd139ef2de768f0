"""The named figures that a chart, a diagram or a formula shows for one position of the sliders."""

from fractions import Fraction
from functools import lru_cache

import numpy as np

from infogain.core.best_attribute import Scoreboard
from infogain.core.measures import error, shares, snap, x_log_x
from infogain.core.split import Split
from infogain.teaching.chance import UNITS, binary_entropy
from infogain.teaching.criteria import ERROR, style_of
from infogain.teaching.details import Cuts, NamedSplit
from infogain.teaching.sentences import read_coin
from infogain.teaching.tree_sentences import error_text
from infogain.teaching.trials import Trial
from infogain.teaching.working import result_text
from infogain.words import amount, brief, counted, rounded

Readout = dict[str, float | str | None]
FLIPS = 30
LINE_OF = {"parent": 1, "left": 2, "right": 3, "plain": 3, "left_weight": 4, "right_weight": 4, "average": 4, "gain": 5}


def coin_readout(p: Fraction, unit: str, seed: int, as_fraction: bool = False, hide: bool = False) -> Readout:
    chances = np.array([float(p), float(1 - p)])
    p_text, q_text = (str(p), str(1 - p)) if as_fraction else map(brief, chances)
    flips = np.random.default_rng(seed).random(FLIPS) < float(p)
    readout: Readout = {"p": float(p), "p_text": p_text, "q_text": q_text, "heads": int(flips.sum())}
    readout |= {f"flip{i}": str(int(flip)) for i, flip in enumerate(flips)}
    if not hide:
        ones, zeros = (snap(-x_log_x(chances)) * UNITS[unit]).tolist()
        entropy = binary_entropy(float(p)) * UNITS[unit]
        readout |= {"ones": ones, "zeros": zeros, "entropy": entropy, "sentence": read_coin(float(p))}
        readout["sum"] = result_text(rounded(ones) + rounded(zeros), entropy)
    return readout


@lru_cache(maxsize=32)
def coin_frames(unit: str, seed: int, hide: bool) -> list[Readout]:
    """A readout for each hundredth of p."""
    return [coin_readout(Fraction(step, 100), unit, seed, hide=hide) for step in range(101)]


def curve(unit: str = "bits") -> tuple[list[float], list[float]]:
    """Points along the entropy curve, closer together at its steep ends."""
    p = np.sin(np.linspace(0, np.pi / 2, 61)) ** 2
    return p.round(4).tolist(), (binary_entropy(p) * UNITS[unit]).round(4).tolist()


def split_counts(split: Split) -> Readout:
    """What can be shown of a two-by-two split without giving its entropies away."""
    readout: Readout = {}
    for name, (zeros, ones) in _groups(split).items():
        readout |= {f"{name}_0": zeros, f"{name}_1": ones, f"{name}_n": zeros + ones}
    readout["left_weight"], readout["right_weight"] = split.weights.tolist()
    return readout


def split_readout(split: Split, lines: int | None = None) -> Readout:
    """The figures that the first so many lines of the working give, or all. live.js uses the same names.

    An empty group has no entropy and no place on the curve.
    """
    readout = split_counts(split)
    entropies = [split.parent_entropy, *split.branch_entropies.tolist()]
    for (name, counts), entropy in zip(_groups(split).items(), entropies, strict=True):
        readout[name] = entropy if sum(counts) else None
        readout[f"{name}_p"] = float(shares(np.array(counts))[1]) if sum(counts) else None
    readout["average"], readout["gain"] = (split.conditional_entropy, split.gain) if split.total else (None, None)
    readout["plain"] = float(split.branch_entropies.mean()) if split.sizes.all() else None
    for when, share in (("before", error(split.parent)), ("after", split.training_error)):
        readout |= {f"error_{when}": share, f"wrong_{when}": share * split.total}
    return {name: figure for name, figure in readout.items() if lines is None or LINE_OF.get(name, 0) <= lines}


def _groups(split: Split) -> dict[str, list[float]]:
    return dict(zip(("parent", "left", "right"), [split.parent.tolist(), *split.counts.tolist()], strict=True))


@lru_cache(maxsize=32)
def n_log_n_table(most: int) -> list[float]:
    """All that the browser needs to look up the entropy of up to so many examples."""
    return x_log_x(np.arange(most + 1.0)).tolist()


def cut_frames(board: Scoreboard, cuts: Cuts) -> list[Readout]:
    return [_cut_readout(board, cut.threshold, named) for cut, named in zip(cuts.cuts, cuts.splits, strict=True)]


def _cut_readout(board: Scoreboard, threshold: float, named: NamedSplit) -> Readout:
    style, sizes, rows = style_of(board), named.split.sizes, named.whole.total
    gaps = f", with {amount(sizes[2])} missing" if len(sizes) > 2 else ""
    figures = dict.fromkeys([style.of_cuts, *(each for each in style.columns if each in (style.score, ERROR))])
    scores = (f"{each.noun} {each.text(each.formula(named.whole), rows)}" for each in figures)
    return {
        "cut": threshold,
        "gain": style.of_cuts.formula(named.whole),
        "sentence": f"{named.attribute} {named.branches[0]} sends {amount(sizes[0])} left and "
        f"{amount(sizes[1])} right{gaps}: {', '.join(scores)}.",
    }


def depth_frames(trial: Trial) -> list[Readout]:
    """A readout for each depth at which the tree could be cut off."""
    tree, frames = trial.tree, list[Readout]()
    nodes, leaves = (
        np.bincount([n.depth for n in each], minlength=tree.depth + 1) for each in (tree.nodes, tree.leaves)
    )
    for depth, ends in enumerate((nodes + leaves.cumsum() - leaves).tolist()):
        seen, unseen = float(trial.seen[depth]), float(trial.unseen[depth])
        errors = f"training error {error_text(tree, seen)}, test error {error_text(tree, unseen)}"
        sentence = f"At depth {depth}: {counted(ends, 'leaf', 'leaves')}, {errors}."
        frames.append({"depth": depth, "seen": seen, "unseen": unseen, "sentence": sentence})
    return frames
