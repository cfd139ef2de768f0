"""One node of a decision tree as a card: what it asks or says, its rows, and how mixed they are."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from infogain.core.columns import Rows
from infogain.core.question import Cut
from infogain.core.target import Vote
from infogain.core.tree import Tree
from infogain.render.palette import MUTED
from infogain.render.pictures import layout, marks, svg
from infogain.render.pictures.lettering import told_apart, width_of
from infogain.teaching import mixes
from infogain.teaching.criteria import STYLES
from infogain.teaching.tree_sentences import is_tied, node_sentence, says
from infogain.words import counted, figure, signs

NAME_WIDTH, BRANCH_WIDTH, BINS = 150, 120, 18


@dataclass(frozen=True, eq=False)
class Deck:
    """What the cards of one tree share. A fork that is not among those made shows a "?"."""

    tree: Tree
    made: Collection[int]

    @cached_property
    def kinds(self) -> mixes.Kinds:
        return mixes.kinds_of(self.tree.data)

    @cached_property
    def attributes(self) -> dict[str, list[str]]:
        return told_apart(sorted(column.name for column in self.tree.asked), NAME_WIDTH)

    @cached_property
    def classes(self) -> dict[str, list[str]]:
        return told_apart(self.tree.data.classes, BRANCH_WIDTH)

    def branch_names(self, fork: int, children: list[int]) -> dict[int, list[str]]:
        question, nodes = self.tree.nodes[fork].question, self.tree.nodes
        names = {child: signs(question.name(nodes[child].branch)) for child in children if question and child >= 0}
        lines = told_apart(names.values(), BRANCH_WIDTH)
        return {child: lines[name] for child, name in names.items()}

    def paint(self, index: int) -> tuple[int, str]:
        """The kind that a node predicts, and its colour."""
        kind = self.kinds.of(self.tree.prediction(self.tree.nodes[index]))
        return kind, marks.colour(self.kinds, kind)


class Card:
    def __init__(self, deck: Deck, index: int, is_roomy: bool) -> None:
        """A roomy card has a taller picture, and the count of each class."""
        tree, node = deck.tree, deck.tree.nodes[index]
        self.deck, self.index, self.node = deck, index, node
        self.question = node.question if index in deck.made else None
        self.title = deck.attributes[self.question.column.name] if self.question else ["?"]
        if node.stop:
            self.title = [*deck.classes.get(says(tree, node), [says(tree, node)]), *["(tie)"] * is_tied(tree, node)]
        style, summary = STYLES[tree.rules.criterion], node.summary
        rows, impurity = counted(summary.size, "row"), summary.impurity(style.way.impurity)
        self.foot = (
            [rows] if node.stop in ("pure", "no rows") else [rows, f"{style.symbol} {style.way.number(impurity)}"]
        )
        if isinstance(summary, Vote):
            self.foot = self.foot if node.stop else [" · ".join(self.foot)]
        elif self.foot[1:]:
            self.foot[1] = f"variance {figure(round(impurity) if impurity >= 1000 else impurity)}"
        self.tally = None
        if is_roomy and isinstance(summary, Vote) and np.count_nonzero(summary.counts) > 1:
            self.tally = marks.keyed(deck.kinds, marks.counts(deck.kinds, summary.counts, 4))
        self.picture_height = (40 if is_roomy else 24) if self.question else 18 if is_roomy else 11
        least = (140 if is_roomy else 90) if self.question else 76 if is_roomy else 40
        widths = 1.04 * width_of(*self.title), width_of(*self.foot), self.tally.width if self.tally else 0
        self.width = max(least, *widths) + 8
        self.height = svg.LINE * (len(self.title) + len(self.foot) + bool(self.tally)) + self.picture_height + 4

    def drawn(self, rows: Rows, is_lit: bool, is_next: bool) -> str:
        """Centred on x = 0, with its top at y = 0."""
        box, colour = (-self.width / 2, 0, self.width, self.height), self.deck.paint(self.index)[1]
        look: dict[str, object] = {
            "fill": "none",
            "stroke": MUTED,
            "stroke_dasharray": None if self.question else "5 3",
        }
        if self.node.stop:
            look = {"fill": colour, "fill_opacity": 0.16, "stroke": colour}
        look |= {"stroke": "currentColor", "stroke_width": 3} if is_lit else {"stroke_width": 1.2}
        look |= {"stroke": "currentColor", "stroke_width": 2} if is_next and not is_lit else {}
        top = 2 + svg.LINE * len(self.title)
        parts = [
            svg.plate(*box, rx=7),
            svg.rect(*box, rx=7, class_="rim", **look),
            svg.lines(self.title, 0, 1, bold=True),
        ]
        parts.append(svg.group(self._picture(rows, self.width - 12, self.picture_height), 6 - self.width / 2, top))
        top += self.picture_height + 1
        if self.tally:
            parts.append(svg.group(self.tally.body, -self.tally.width / 2, top))
        parts.append(svg.lines(self.foot, 0, top + svg.LINE * bool(self.tally)))
        sentence = node_sentence(self.deck.tree, self.index, is_asked=bool(self.question))
        return svg.button("".join(parts), sentence, "pick", self.index, data_node=self.index)

    def _picture(self, rows: Rows, width: float, height: float) -> str:
        kinds = self.deck.kinds
        if not len(rows.numbers):
            return ""
        if isinstance(self.question, Cut):
            return _histogram(kinds, mixes.histogram(kinds, self.question, rows, BINS), width, height)
        groups = mixes.branches(self.question, rows, most=12) if self.question else [mixes.Group("", rows)]
        split, height = [kinds.mix(each.rows) for each in groups], height - 4 * bool(self.question)
        return marks.heaps(kinds, split, width, height, marks.packing([split], width, height), groups[-1].is_rest)


def stripes(deck: Deck, mix: np.ndarray, thickest: float = layout.THICKEST) -> layout.Stripes:
    """The ribbon that carries these rows."""
    thick = layout.thickness(mix.sum() / deck.tree.nodes[0].summary.size, thickest)
    return [(marks.colour(deck.kinds, kind), share * thick) for kind, share in mixes.parts_of(mix)] or [(MUTED, 1)]


def _histogram(kinds: mixes.Kinds, spread: mixes.Histogram, width: float, height: float) -> str:
    """A few rows are marks along the axis, and more are stacked bars. The upright line is the cut."""
    step, tallest, floor = width / len(spread.bins), spread.bins.sum(axis=1).max(), height - 1.5
    radius = min(floor / tallest / 2, 4.5)
    are_marks = radius >= 3 and spread.is_countable
    paths, centres = dict[int, str](), dict[int, list[tuple[float, float]]]()
    for i, mix in enumerate(spread.bins):
        y = floor
        for kind, share in mixes.parts_of(mix):
            count = share * mix.sum()
            if are_marks:
                x = (i + 0.5) * step + (radius - step / 2 + 1) * ((i == spread.cut) - (i == spread.cut - 1))
                centres.setdefault(kind, []).extend((x, y - (2 * n + 1) * radius) for n in range(round(count)))
            tall = 2 * radius * count if are_marks else max(count / tallest * floor, 1.2)
            paths[kind] = (
                paths.get(kind, "") + f"M{i * step:.1f} {y:.1f}h{step - 0.6:.1f}v{-tall:.1f}h{0.6 - step:.1f}z"
            )
            y -= tall
    drawn = [marks.marks(kinds, kind, each, radius) for kind, each in centres.items()]
    drawn = drawn or [svg.tag("path", d=path, fill=marks.colour(kinds, kind)) for kind, path in paths.items()]
    axis = svg.stroke(f"M0 {floor + 0.5}h{width:.1f}", MUTED, 1)
    return "".join(drawn) + axis + svg.stroke(f"M{spread.cut * step - 0.3:.1f} 0V{height + 1}", "currentColor", 1.8)
