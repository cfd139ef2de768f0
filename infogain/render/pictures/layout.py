"""Where the boxes of any tree go, and the ribbons between them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from infogain.render.pictures import svg
from infogain.render.pictures.lettering import width_of

Children = Mapping[int, Sequence[int]]  # Parents come first. A box with no children need not be there.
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
                end = layout.x[child], layout.y[child] - layout.sizes[child].label / 2
                is_under = abs(end[0] - x) + thick[child] / 2 <= size.width / 2
                drawn[child] = _ribbon(
                    (x, lane + squeeze * thick[child] / 2), end, 0 if is_under else side, stripes[child]
                )
                lane += squeeze * thick[child]
    return drawn


def _ribbon(start: tuple[float, float], end: tuple[float, float], side: int, stripes: Stripes) -> str:
    """Sideways, round a corner and down; or, on side 0, straight down."""
    offset, drawn = -sum(thickness for _, thickness in stripes) / 2, []
    corner = min(10 - offset, abs(end[0] - start[0]), end[1] - start[1])
    for colour, thickness in stripes:
        middle, offset = offset + thickness / 2, offset + thickness
        x, y, r = end[0] + middle, start[1] - side * middle, max(corner + side * middle, 0)
        turn = f"M{start[0]:.1f} {y:.1f}H{x - side * r:.1f}a{r:.1f} {r:.1f} 0 0 {int(side > 0)} {side * r:.1f} {r:.1f}"
        drawn.append(svg.stroke(f"{turn if side else f'M{x:.1f} {y:.1f}'}V{end[1]:.1f}", colour, thickness))
    return svg.group("".join(drawn), opacity=0.62)


def thickness(share: float, thickest: float = THICKEST) -> float:
    """Of a ribbon that carries this share of all the rows."""
    return max(share * thickest, THINNEST)


def label(lines: list[str]) -> str:
    """A branch's name, at the end of its ribbon and on top of its box."""
    width, height = width_of(*lines) + 6, len(lines) * svg.LINE
    return svg.plate(-width / 2, -height, width, height - 2, rx=5) + svg.lines(lines, 0, -height - 2) if lines else ""
