"""The cut with the least entropy, with no sort: count into coarse bins, and look only into those that could hold it.

A cut's cost is size × entropy, left plus right. With f(x, whole) = x log x + (whole − x) log (whole − x), that is
f(the left side's size) − Σ f(the left side's count of a class). Every array has a line for each attribute.
"""

import math

import numpy as np

from infogain.core.fast.counting import Search
from infogain.core.measures import log2, x_log_x

FEWEST_ROWS, MOST_VALUES_A_ROW = 1_500, 16


def suit(search: Search, codes: np.ndarray) -> bool:
    """Whether the bins' counts would be few beside the rows, and the codes in a bin not too thinly used."""
    rows = codes.shape[1]
    return rows > max(FEWEST_ROWS, (6 * search.target.width) ** 2) and int(codes.max()) < MOST_VALUES_A_ROW * rows


def close_cuts(search: Search, codes: np.ndarray, slack: float) -> tuple[np.ndarray, np.ndarray, np.ndarray] | None:
    """Some cuts, among them all within slack of their line's best: each one's line, the code below it, and its cost.

    None if so many bins could hold the best cut that sorting is quicker.
    """
    # Chance moves a count by about √rows, so a bin of far fewer rows seldom hides a surprise.
    tops = codes.max(axis=1)
    top = max(int(tops.max()), 0)
    shift = (top // math.isqrt(50 * codes.shape[1])).bit_length()
    bins = codes >> shift
    edges = search.count(bins, (top >> shift) + 1).transpose(2, 0, 1)  # From here on, the class comes first.
    edges[..., 0] = 0  # The missing cells are on neither side.
    edges = edges.cumsum(axis=2)
    is_open = np.zeros(edges.shape[1:], dtype=bool)  # Its last column stands for the missing cells.
    is_open[:, :-1] = _bounds(edges) <= _costs(search, edges, edges[..., -1:]).min(axis=1, keepdims=True) + 2 * slack
    is_open[:, :-1] &= (edges[..., 1:] > edges[..., :-1]).any(axis=0)
    lines, opened = is_open.nonzero()
    if (size := len(lines) << shift) * len(edges) > 2 * codes.size:
        return None

    # Each open bin gets a stretch of counts, with a place for each of its codes.
    cells = np.flatnonzero([each.take(own) for each, own in zip(is_open, bins, strict=True)])
    line, row = np.divmod(cells, codes.shape[1])
    starts, own = (is_open.cumsum().reshape(is_open.shape) - 1) << shift, codes.take(cells)
    counts = search.totals(starts[line, own >> shift] + (own & (1 << shift) - 1), size, row)
    counts = counts.reshape(len(edges), len(lines), 1 << shift)
    used = counts.any(axis=0).ravel().nonzero()[0]
    left = (counts.cumsum(axis=2) + edges[:, lines, opened, np.newaxis]).reshape(len(edges), size).take(used, axis=1)
    line, below = lines[used >> shift], (opened[used >> shift] << shift) + (used & (1 << shift) - 1)
    return line, below, np.where(below < tops[line], _costs(search, left, edges[..., -1].take(line, axis=1)), np.inf)


def _f(part: np.ndarray, whole: np.ndarray) -> np.ndarray:
    return x_log_x(part) + x_log_x(whole - part)


def _costs(search: Search, left: np.ndarray, whole: np.ndarray) -> np.ndarray:
    size, total = left.sum(axis=0), whole.sum(axis=0)
    return np.where(search.is_too_small(size, total), np.inf, _f(size, total) - _f(left, whole).sum(axis=0))


def _bounds(edges: np.ndarray) -> np.ndarray:
    """For each bin, a cost that no cut inside it can be under.

    f is convex, so its tangent at the bin's middle can stand in for f(size). What is left is a sum with a concave
    term for each class, and each term is least at one of the bin's two edges.
    """
    sizes, terms = edges.sum(axis=0), _f(edges, edges[..., -1:])
    middle, total = (sizes[:, :-1] + sizes[:, 1:]) / 2, sizes[:, -1:]
    slope = log2(middle) - (rest := log2(total - middle))
    least = np.minimum(slope * edges[..., :-1] - terms[..., :-1], slope * edges[..., 1:] - terms[..., 1:])
    return total * rest + least.sum(axis=0)
