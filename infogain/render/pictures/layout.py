"""Where the boxes of any tree go, and the ribbons between them."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from infogain.render.pictures import svg
from infogain.render.pictures.lettering import width_of

Children = Mapping[int, Sequence[int]]  # Parents come first. A box with no children need not be there.
Point = tuple[float, float]
Stripes = Sequence[tuple[str, float]]  # A colour and a thickness for each.
Outline = list[tuple[float, float]]  # How far a subtree reaches to the left and to the right, at each level.
THICKEST, THINNEST, MARGIN = 24, 1.6, 4


class Size(NamedTuple):
    width: float
    height: float
    label: float = 0  # The height of its branch's name, which stands on top of it.


class Layout(NamedTuple):
    children: Children
    sizes: Mapping[int, Size]
    x: dict[int, float]  # Of each box's centre.
    y: dict[int, float]  # Of its top, under its label.
    width: float
    height: float


def arrange(root: int, children: Children, sizes: Mapping[int, Size], gap: float, drop: float) -> Layout:
    """Each subtree is pushed as close to its left neighbour as their outlines allow, and a parent is centred."""
    outlines, shift = {box: [(-size.width / 2, size.width / 2)] for box, size in sizes.items()}, {}
    for parent in reversed(list(children)):
        below: Outline = []
        for child in children[parent]:
            own = outlines.pop(child)
            shift[child] = at = max((r + gap - left for (_, r), (left, _) in zip(below, own, strict=False)), default=0)
            own = [(left + at, right + at) for left, right in own]
            shared = [(left, right) for (left, _), (_, right) in zip(below, own, strict=False)]
            below = shared + (below[len(shared) :] or own[len(shared) :])
        middle = shift[children[parent][-1]] / 2
        shift |= {child: shift[child] - middle for child in children[parent]}
        reach = max(sizes[parent].width / 2, middle + min(gap, 6))  # Its ribbons leave it sideways.
        outlines[parent] = [(-reach, reach), *((left - middle, right - middle) for left, right in below)]

    x, y = {root: MARGIN - min(left for left, _ in outlines[root])}, dict[int, float]()
    level, bottom = [root], MARGIN - drop
    while level:
        top = bottom + drop + max(sizes[box].label for box in level)
        y |= dict.fromkeys(level, top)
        bottom = top + max(sizes[box].height for box in level)
        x |= {child: x[box] + shift[child] for box in level for child in children.get(box, ())}
        level = [child for box in level for child in children.get(box, ())]
    return Layout(children, sizes, x, y, x[root] + max(right for _, right in outlines[root]) + MARGIN, bottom + MARGIN)


def ribbons(layout: Layout, stripes: Mapping[int, Stripes]) -> dict[int, str]:
    """The ribbon into each box. Those that leave a parent on one side lie on each other, the longest on top."""
    drawn = {}
    for parent, children in layout.children.items():
        x, size = layout.x[parent], layout.sizes[parent]
        for side in (-1, 1):
            own = [child for child in children[::-side] if (layout.x[child] > x) == (side > 0)]
            thick = {child: sum(thickness for _, thickness in stripes[child]) for child in own}
            squeeze = min(1, max(size.height - 8, THICKEST) / (sum(thick.values()) or 1))
            lane = layout.y[parent] + (size.height - squeeze * sum(thick.values())) / 2
            for child in own:
                end, half = (layout.x[child], layout.y[child] - 1.12 * layout.sizes[child].label), thick[child] / 2
                if abs(end[0] - x) > size.width / 2 + half + 3 or not size.height:
                    path = partial(_elbow, (x, lane + squeeze * half), end, side, half)
                else:
                    foot = x + side * min(abs(end[0] - x), max(size.width / 2 - half - 6, 0))
                    path = partial(_bend, (foot, layout.y[parent] + size.height), end)
                edges = accumulate((each for _, each in stripes[child]), initial=-half)
                strokes = (
                    svg.stroke(path(edge + t / 2), colour, t)
                    for (colour, t), edge in zip(stripes[child], edges, strict=False)
                )
                drawn[child], lane = svg.group("".join(strokes), opacity=0.75), lane + squeeze * thick[child]
    return drawn


def _elbow(start: Point, end: Point, side: int, half: float, offset: float) -> str:
    """Sideways, round a corner and down. offset is the stripe's, from the middle of its ribbon."""
    r = max(min(10 + half, abs(end[0] - start[0]), end[1] - start[1]) + side * offset, 0)
    corner = f"a{r:.1f} {r:.1f} 0 0 {int(side > 0)} {side * r:.1f} {r:.1f}"
    return f"M{start[0]:.1f} {start[1] - side * offset:.1f}H{end[0] + offset - side * r:.1f}{corner}V{end[1]:.1f}"


def _bend(start: Point, end: Point, offset: float) -> str:
    """Down from under its parent."""
    across, down = end[0] - start[0], end[1] - start[1] + 4
    curve = f"c0 {down / 2:.1f} {across:.1f} {down / 2:.1f} {across:.1f} {down:.1f}"
    return f"M{start[0] + offset:.1f} {start[1] - 4:.1f}{curve}"


def thickness(share: float, thickest: float = THICKEST) -> float:
    """Of a ribbon that carries this share of all the rows."""
    return max(share * thickest, THINNEST)


def label(lines: list[str]) -> str:
    """A branch's name, at the end of its ribbon and on top of its box."""
    width, height = width_of(*lines) + 6, len(lines) * svg.LINE
    return svg.plate(-width / 2, -height, width, height - 2, rx=5) + svg.lines(lines, 0, -height - 2) if lines else ""
