"""Parting a rectangle among outcomes, in their order, by their probabilities."""

from typing import NamedTuple

import numpy as np

from infogain.teaching.twenty_questions import half_way

THINNEST, SMALLEST = 25, 640  # A tile that its probability would leave too small to read or to click gets this much.


class Tile(NamedTuple):
    left: float
    top: float
    width: float
    height: float


def tiles_of(p: np.ndarray, whole: Tile) -> list[Tile]:
    """Equal ones go on lines. Others are parted across the longer side, where that comes nearest to halving them."""
    if np.ptp(p) == 0:
        return _lines(len(p), whole)
    left, top, width, height = whole
    count = half_way(p)
    long, short = max(width, height), min(width, height)
    least = [min(max(THINNEST, SMALLEST * n / short), long * n / len(p)) for n in (count, len(p) - count)]
    at = min(max(long * float(p[:count].sum() / p.sum()), least[0]), long - least[1])
    if width >= height:
        first, second = Tile(left, top, at, height), Tile(left + at, top, width - at, height)
    else:
        first, second = Tile(left, top, width, at), Tile(left, top + at, width, height - at)
    return tiles_of(p[:count], first) + tiles_of(p[count:], second)


def _lines(count: int, whole: Tile) -> list[Tile]:
    """As many as leave the tiles nearest to square, and of one length if that can be."""

    def misfit(lines: int) -> float:
        return abs(np.log(whole.width * lines**2 / (whole.height * count))) + 0.8 * bool(count % lines)

    tiles = list[Tile]()
    for line in np.array_split(np.arange(count), min(range(1, count + 1), key=misfit)):
        top, width = whole.top + whole.height * len(tiles) / count, whole.width / len(line)
        tiles += [Tile(whole.left + i * width, top, width, whole.height * len(line) / count) for i in range(len(line))]
    return tiles
