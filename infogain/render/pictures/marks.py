"""Rows as marks, heaps and bars, and the legend that says which is which."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import ceil

import numpy as np

from infogain.render.palette import MUTED, band_colour, class_colour
from infogain.render.pictures import svg
from infogain.render.pictures.lettering import told_apart, width_of
from infogain.teaching.mixes import OTHERS, Kinds, parts_of
from infogain.words import amount, is_whole

HALF_CROSS = [(-0.4, -1.1), (0.4, -1.1), (0.4, -0.4), (1.1, -0.4), (1.1, 0.4), (0.4, 0.4)]
# After the circle: a square, a triangle, a diamond, a triangle on its point, a cross and an hourglass.
CORNERS: list[list[tuple[float, float]]] = [
    [(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)],
    [(0, -1.1), (1.15, 0.9), (-1.15, 0.9)],
    [(0, -1.2), (1.15, 0), (0, 1.2), (-1.15, 0)],
    [(0, 1.1), (-1.15, -0.9), (1.15, -0.9)],
    [*HALF_CROSS, *((-x, -y) for x, y in HALF_CROSS)],
    [(-1, -1), (1, -1), (0.25, 0), (1, 1), (-1, 1), (-0.25, 0)],
]
PITCHES = (26, 22, 18, 15, 13, 11, 9)  # From one mark of a heap to the next.
MOST_NAMED = 12
Keyed = list[tuple[int | None, str]]  # Words, each with the kind whose mark goes before it.
Packing = tuple[int, int] | None  # The pitch of a heap, and its number of lines. None makes it a bar.


def colour(kinds: Kinds, kind: int) -> str:
    if kind == OTHERS:
        return MUTED
    return band_colour(kind, len(kinds.names)) if kinds.are_bands else class_colour(kind)


@lru_cache(maxsize=512)
def _outline(shape: int, r: float) -> str:
    """From a mark's centre."""
    if not shape:
        r = round(r, 1)
        return f"m{-r:.1f} 0a{r:.1f} {r:.1f} 0 1 0 {2 * r:.1f} 0a{r:.1f} {r:.1f} 0 1 0 {-2 * r:.1f} 0z"
    steps = np.diff([(0, 0), *CORNERS[shape - 1]], axis=0) * r
    return "m" + " ".join(f"{x:.1f} {y:.1f}" for x, y in steps) + "z"


def marks(kinds: Kinds, kind: int, centres: Iterable[tuple[float, float]], radius: float, **look: object) -> str:
    outline = _outline(0 if kinds.are_bands else kind % (len(CORNERS) + 1), radius)
    path = "".join(f"M{x:.1f} {y:.1f}{outline}" for x, y in centres)
    return svg.tag("path", d=path, **{"fill": colour(kinds, kind)} | look)


def _gap(groups: int, width: float) -> float:
    return min(max(width / 14, 9), 18, width / (3 * groups))


def packing(splits: Sequence[Sequence[np.ndarray]], width: float, height: float, most: int = 18) -> Packing:
    """The largest marks at which the heaps of each split fit side by side."""
    if not all(is_whole(mix) for mixes in splits for mix in mixes):
        return None
    sizes = [[mix.sum() for mix in mixes] for mixes in splits]

    def fits(pitch: int, lines: int) -> bool:
        widths = (
            sum(ceil(n / lines) * pitch for n in each) + _gap(len(each), width) * (len(each) - 1) for each in sizes
        )
        return max(widths, default=0) <= width

    ways = ((pitch, lines) for pitch in PITCHES if pitch <= most for lines in range(1, int(height // pitch) + 1))
    return next((way for way in ways if fits(*way)), None)


def heap(kinds: Kinds, mix: np.ndarray, left: float, top: float, pitch: int, lines: int) -> str:
    """Filled a column at a time, so that its width is its weight."""
    drawn, start = [], 0
    for kind in mix.nonzero()[0].tolist():
        places = range(start, start := start + int(mix[kind]))
        centres = ((left + (i // lines + 0.5) * pitch, top + (i % lines + 0.5) * pitch) for i in places)
        drawn.append(marks(kinds, kind, centres, pitch * 0.4))
    return "".join(drawn)


def bar(kinds: Kinds, mix: np.ndarray, left: float, top: float, width: float, height: float) -> str:
    """Each part bears its class's shape, where there is room."""
    drawn, radius = [], min(height * 0.28, 5)
    for kind, share in parts_of(mix):
        part = max(share * width, 0.8)
        drawn.append(svg.rect(left, top, part, height, fill=colour(kinds, kind)))
        if part > 4 * radius and kind != OTHERS and not kinds.are_bands:
            drawn.append(marks(kinds, kind, [(left + part / 2, top + height / 2)], radius, fill="#fff"))
        left += share * width
    return "".join(drawn)


def others(left: float, width: float, height: float) -> str:
    """Several branches as one. It is grey, since its mix is not that of any of them."""
    return svg.wash(left, 0, width, height, MUTED, 0.35) + svg.text("…", left + width / 2, height / 2 - 12)


def heaps(
    kinds: Kinds, mixes: Sequence[np.ndarray], width: float, height: float, packed: Packing, has_rest: bool
) -> str:
    """Groups side by side, each as wide as its weight. A line runs under each of several."""
    gap, total, drawn = _gap(len(mixes), width), sum(mix.sum() for mix in mixes), []
    between = gap * (len(mixes) - 1)
    widths = [ceil(m.sum() / packed[1]) * packed[0] if packed else m.sum() / total * (width - between) for m in mixes]
    left = (width - between - sum(widths)) / 2
    for mix, own in zip(mixes, widths, strict=True):
        if has_rest and mix is mixes[-1]:
            drawn.append(others(left, own, height))
        elif packed:
            drawn.append(heap(kinds, mix, left, (height - packed[0] * packed[1]) / 2, *packed))
        else:
            drawn.append(bar(kinds, mix, left, 0, own, height))
        if between:
            drawn.append(svg.stroke(f"M{left:.1f} {height + 3:.1f}h{max(own, 1):.1f}", "currentColor", 1.2))
        left += own + gap
    return "".join(drawn)


def keyed(kinds: Kinds, items: Keyed, width: float = np.inf) -> svg.Picture:
    """Words, each after its class's mark, on as many lines as the width makes them take."""
    x, top, right, drawn = 0.0, 0.0, 0.0, []
    for kind, words in items:
        indent = 14 if kind is not None else 6 * bool(x)
        if x and x + indent + width_of(words) > width:
            x, top = 0, top + svg.LINE + 1
        drawn += [] if kind is None else [marks(kinds, kind, [(x + 5.5, top + 8.5)], 5)]
        drawn.append(svg.text(words, x + indent, top, "start"))
        right = max(right, x := x + indent + width_of(words))
        x += 10
    return svg.Picture(right, top + svg.LINE, "".join(drawn), ", ".join(words for _, words in items))


def counts(kinds: Kinds, mix: np.ndarray, most: int) -> Keyed:
    """The count of each class, to be keyed."""
    parts = [(kind, amount(share * mix.sum())) for kind, share in parts_of(mix, most)]
    return [(None, f"+{count}") if kind == OTHERS else (kind, count) for kind, count in parts]


def legend(kinds: Kinds, width: float, *more: str) -> svg.Picture:
    names = told_apart(kinds.names[:MOST_NAMED], 400 if kinds.are_bands else 170, most=1)
    items: Keyed = [(None, told_apart([kinds.label], 170, 1)[kinds.label][0] + ":")]
    items += [(kind, names[name][0]) for kind, name in enumerate(kinds.names[:MOST_NAMED])]
    rest = [f"and {len(kinds.names) - MOST_NAMED:,} more"] * (len(kinds.names) > MOST_NAMED)
    return keyed(kinds, items + [(None, words) for words in (*rest, *more)], width)
