"""One node of a decision tree as a card: what it asks or says, its rows, and how mixed they are."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from infogain.core.columns import Rows
from infogain.core.question import Cut
from infogain.core.target import Vote
from infogain.core.tree import Tree
from infogain.render.palette import MUTED
from infogain.render.pictures import layout, marks, svg
from infogain.render.pictures.histograms import histogram
from infogain.render.pictures.lettering import told_apart, width_of
from infogain.teaching import mixes
from infogain.teaching.piles import impurity_text, size_text
from infogain.teaching.tree_sentences import is_tied, node_sentence, says
from infogain.words import signs

NAME_WIDTH, BRANCH_WIDTH, BINS = 150, 120, 18


@dataclass(frozen=True, eq=False)
class Deck:
    """What the cards of one tree share. A fork that is not among those made shows a "?"."""

    tree: Tree
    made: Collection[int]
    h: str = "H"  # The letter for the entropy. Without one, no impurity is shown.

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


class Format(NamedTuple):
    """How much room a card takes."""

    fork: svg.Room  # The least room of its picture.
    leaf: svg.Room
    gap: int
    drop: int


ROOMY = Format(svg.Room(140, 40), svg.Room(76, 18), 16, 20)  # It also has the count of each class.
COMPACT = Format(svg.Room(90, 24), svg.Room(40, 11), 6, 12)
BARE = Format(svg.Room(60, 15), svg.Room(28, 11), 5, 8)  # It has no figures.


class Card:
    def __init__(self, deck: Deck, index: int, form: Format) -> None:
        tree, node, summary = deck.tree, deck.tree.nodes[index], deck.tree.nodes[index].summary
        self.deck, self.index, self.node = deck, index, node
        self.question = node.question if index in deck.made else None
        self.title = deck.attributes[self.question.column.name] if self.question else ["?"]
        if node.stop:
            self.title = [*deck.classes.get(says(tree, node), [says(tree, node)]), *["(tie)"] * is_tied(tree, node)]
        self.foot = [size_text(tree.data, summary.size)]
        if deck.h and node.stop not in ("pure", "no rows"):
            self.foot.append(impurity_text(tree.rules, summary, deck.h, " "))
        if form is BARE:
            self.foot = []
        elif isinstance(summary, Vote) and not node.stop:
            self.foot = [" · ".join(self.foot)]
        self.tally = None
        if form is ROOMY and isinstance(summary, Vote) and np.count_nonzero(summary.counts) > 1:
            self.tally = marks.keyed(deck.kinds, marks.counts(deck.kinds, summary.counts, 4))
        least, self.tall = form.fork if self.question else form.leaf
        widths = 1.04 * width_of(*self.title), width_of(*self.foot), self.tally.width if self.tally else 0
        self.width = max(least, *widths) + 8
        self.height = (
            svg.LINE * (len(self.title) + len(self.foot) + bool(self.tally)) + self.tall + 4 + 2 * (form is BARE)
        )

    def drawn(self, rows: Rows, is_lit: bool, is_next: bool) -> str:
        """Centred on x = 0, with its top at y = 0."""
        box, colour = (-self.width / 2, 0, self.width, self.height), self.deck.paint(self.index)[1]
        rim = {"stroke": colour if self.node.stop else MUTED, "stroke_width": 1.2, "class_": "rim"}
        rim |= {"stroke": "currentColor", "stroke_width": 3.5 if is_lit else 2} if is_lit or is_next else {}
        rim |= {} if self.question or self.node.stop else {"stroke_dasharray": "5 3"}
        parts = [svg.plate(*box, rx=5), svg.wash(*box, colour, 0.16 * bool(self.node.stop), **rim)]
        parts.append(svg.lines(self.title, 0, 1, bold=True))
        top = 2.0 + svg.LINE * len(self.title)
        parts.append(svg.group(self._picture(rows, self.width - 12, self.tall), 6 - self.width / 2, top))
        top += self.tall + 1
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
            return histogram(kinds, mixes.histogram(kinds, self.question, rows, BINS), width, height)
        groups = mixes.branches(self.question, rows, most=12) if self.question else [mixes.Group("", rows)]
        split, height = [kinds.mix(each.rows) for each in groups], height - 4 * bool(self.question)
        return marks.heaps(kinds, split, width, height, marks.packing([split], width, height), groups[-1].is_rest)


def stripes(deck: Deck, mix: np.ndarray, thickest: float = layout.THICKEST) -> layout.Stripes:
    """The ribbon that carries these rows."""
    thick = layout.thickness(mix.sum() / deck.tree.nodes[0].summary.size, thickest)
    return [(marks.colour(deck.kinds, kind), share * thick) for kind, share in mixes.parts_of(mix)] or [(MUTED, 1)]
