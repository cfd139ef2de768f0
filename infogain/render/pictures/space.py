"""The rows on a plane, under the regions that a tree has cut it into."""

from itertools import pairwise

import numpy as np

from infogain.core.columns import Rows
from infogain.core.dataset import Dataset
from infogain.core.tree import Tree
from infogain.render.palette import GRID, MUTED
from infogain.render.pictures import marks, own_cut, svg
from infogain.render.pictures.axes import frame
from infogain.teaching.mixes import kinds_of
from infogain.teaching.space import Axes, Plane, points_of

HATCH = svg.tag(
    "pattern",
    svg.stroke("M0 0v7", MUTED, 2, opacity=0.4),
    id="hatch",
    width=7,
    height=7,
    patternUnits="userSpaceOnUse",
    patternTransform="rotate(45)",
)


def at_depths(body: str, least: int, most: int | None = None) -> str:
    """Shown only while a page's depth slider is in this range."""
    return svg.group(body, data_least=least, data_most=most)


class SpaceDrawing:
    def __init__(self, tree: Tree, axes: Axes, plane: Plane, room: svg.Room, has_readout: bool = False) -> None:
        self.tree, self.axes, self.plane, self.room, self.kinds = tree, axes, plane, room, kinds_of(tree.data)
        ranges = [(float(column.values[0]), float(column.values[-1])) for column in axes]
        top = own_cut.HEIGHT if has_readout else 4
        self.across, self.up, self.frame = frame([column.name for column in axes], ranges, room, top)

    def still(
        self, focus: int | None = None, pending: own_cut.Pending | None = None, guess: tuple[int, float] | None = None
    ) -> svg.Picture:
        """guess is where the student had put the cut that the focus has now made."""
        plane = self.plane
        parts = [self._region(end) + self._hatch(end) for end in plane.ends]
        parts += [self._cut(fork, *cut, width=3 if fork == focus else 1.2) for fork, cut in plane.cuts.items()]
        look: dict[str, object] = {"fill": "none", "stroke": "currentColor", "stroke_width": 3}
        if self.kinds.are_bands:  # The steps lie over the rows, and no other line may look like one.
            parts, look = [self._points(self.tree.data), *parts, self._risers()], {"fill": MUTED, "fill_opacity": 0.18}
        else:
            parts.append(self._points(self.tree.data))
        for node in plane.boxes:  # The page lights these together with their nodes.
            opacity = int(node == focus != 0 and node in plane.drawn)
            parts.append(svg.rect(*self._box(node), class_="reach", data_node=node, opacity=opacity, **look))
        if guess and focus in plane.boxes:
            parts.append(svg.group(self._cut(focus or 0, *guess, width=2, is_own=True), stroke_dasharray="2 4"))
        if pending:
            names = [column.name for column in self.axes]
            parts.append(own_cut.draggable(pending, names, [self.across, self.up], self._box(pending.node)))
        return self._picture(parts)

    def by_depth(self, unseen: Dataset | None) -> svg.Picture:
        """Every depth at once. Unseen rows are hollow."""
        nodes, ends = self.tree.nodes, set(self.plane.ends)
        parts = [
            at_depths(self._region(i), nodes[i].depth, None if i in ends else nodes[i].depth) for i in self.plane.drawn
        ]
        parts += [at_depths(hatch, nodes[end].depth + 1) for end in ends if (hatch := self._hatch(end))]
        parts += [at_depths(self._cut(i, *cut, width=1), nodes[i].depth + 1) for i, cut in self.plane.cuts.items()]
        points = [self._points(self.tree.data), self._points(unseen, is_hollow=True) if unseen else ""]
        return self._picture(points + parts if self.kinds.are_bands else parts + points)

    def _picture(self, parts: list[str]) -> svg.Picture:
        alt = f"The rows by {self.axes[0].name} and {self.axes[1].name}, with what the tree predicts there"
        return svg.Picture(*self.room, svg.tag("defs", HATCH) + self.frame + "".join(parts), alt)

    def _box(self, node: int) -> tuple[float, float, float, float]:
        across, up = self.plane.boxes[node]
        (left, right), (bottom, top) = self.across.at(np.array(across)).tolist(), self.up.at(np.array(up)).tolist()
        return left, top, right - left, bottom - top

    def _level(self, node: int) -> float:
        return float(self.up.at(self.tree.prediction(self.tree.nodes[node])))

    def _region(self, node: int) -> str:
        """Tinted by its vote or, for a measurement, a step at its mean."""
        box, acts = self._box(node), {"data_node": node, "data_act": "pick", "data_value": node}
        if self.kinds.are_bands:
            dashes = "6 4" if node not in self.plane.cuts and self.plane.is_parted(self.tree, node) else None
            step = f"M{box[0]:.1f} {self._level(node):.1f}h{box[2]:.1f}"
            return svg.stroke(step, "currentColor", 3.5, stroke_dasharray=dashes, **acts)
        colour = marks.colour(self.kinds, self.tree.prediction(self.tree.nodes[node]))
        return svg.rect(*box, fill=colour, fill_opacity=0.24 if node or self.plane.ends != [0] else 0, **acts)

    def _hatch(self, end: int) -> str:
        is_hatched = self.plane.is_parted(self.tree, end) and not self.kinds.are_bands
        return svg.rect(*self._box(end), fill="url(#hatch)", pointer_events="none") if is_hatched else ""

    def _risers(self) -> str:
        """They join the steps of a measurement."""
        pairs = pairwise(sorted(self.plane.ends, key=self.plane.boxes.__getitem__))
        path = "".join(f"M{self._box(b)[0]:.1f} {self._level(a):.1f}V{self._level(b):.1f}" for a, b in pairs)
        return svg.stroke(path, "currentColor", 2)

    def _cut(self, node: int, axis: int, threshold: float, width: float, is_own: bool = False) -> str:
        left, top, wide, tall = self._box(node)
        at = float((self.up if axis else self.across).at(threshold))
        path = f"M{left:.1f} {at:.1f}h{wide:.1f}" if axis else f"M{at:.1f} {top:.1f}v{tall:.1f}"
        colour = GRID if self.kinds.are_bands and not is_own else "currentColor"
        return svg.stroke(path, colour, width, pointer_events="none")

    def _points(self, data: Dataset, is_hollow: bool = False) -> str:
        """A row fades if it goes down a branch that is not drawn."""
        rows, drawn = points_of(data, self.axes)[0], []
        visits = self.tree.route(data.columns, rows, along=set(self.plane.drawn)) if self.plane.slices else ()
        reached = [number for each in visits if each.node in self.plane.ends for number in each.rows.numbers]
        is_on = np.isin(rows.numbers, reached) | (not self.plane.slices)
        radius = float(np.clip(np.sqrt(self.room.width * self.room.height / (len(self.tree.data) + 1)) / 7, 2.4, 8))
        for part, opacity in ((rows.take(~is_on), 0.15), (rows.take(is_on), 0.9)):
            for kind in np.unique(self.kinds.codes[part.numbers]).tolist():
                centres = self._centres(part.take(self.kinds.codes[part.numbers] == kind))
                hollow = {"fill": "none", "stroke": marks.colour(self.kinds, kind), "stroke_width": 1.3}
                drawn.append(
                    marks.marks(self.kinds, kind, centres, radius, opacity=opacity, **(hollow if is_hollow else {}))
                )
        return svg.group("".join(drawn), pointer_events="none")

    def _centres(self, rows: Rows) -> list[tuple[float, float]]:
        x, y = (column.values[column.codes[rows.numbers]] for column in self.axes)
        return list(zip(self.across.at(x).tolist(), self.up.at(y).tolist(), strict=True))
