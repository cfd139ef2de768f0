"""A decision tree as cards and ribbons."""

from functools import cache, cached_property, partial

from infogain.core.columns import Rows
from infogain.core.tree import Tree
from infogain.render.palette import MUTED
from infogain.render.pictures import folding, layout, marks, svg
from infogain.render.pictures.cards import COMPACT, ROOMY, Card, Deck, Format, stripes
from infogain.render.pictures.folding import MOST_FITTED, MOST_NODES, Shown, Sight
from infogain.render.pictures.layout import Layout, Size
from infogain.render.pictures.lettering import width_of
from infogain.teaching.criteria import STYLES
from infogain.words import counted

Forms = tuple[Format, ...]
WHOLE = Sight()
TAB = 19  # The height of the tab under a folded card.
MORE_BRANCHES = 30  # How many each click adds.


def tree_picture(tree: Tree, room: svg.Room | None = None, sight: Sight = WHOLE) -> svg.Picture:
    """Without a room, all of it up to 2,000 nodes. Whatever is not drawn is counted on a tab."""
    return TreeDrawing(tree, room, sight).picture


class TreeDrawing:
    def __init__(self, tree: Tree, room: svg.Room | None, sight: Sight, forms: Forms = (ROOMY, COMPACT)) -> None:
        """Its cards take the first of the forms in which all of it fits, or else the last."""
        self.tree, self.room, self.sight, self.top = tree, room, sight, folding.top_of(tree, sight)
        self.lit = sight.focus if sight.picked is None else sight.picked
        self.deck = deck = Deck(tree, sight.forks(tree), sight.h)
        self.card = cache(partial(Card, deck))
        self.names = cache(lambda fork, children: deck.branch_names(fork, list(children)))

        most = MOST_FITTED if room else MOST_NODES
        whole = folding.opened(tree, sight, lambda _: most, most)
        is_all = all(len(whole.get(fork, ())) == len(tree.children[fork]) for fork in deck.made)
        form = next((form for form in forms if is_all and (not room or self._fits(whole, form))), None)
        self.is_whole, self.form = bool(form), form or forms[-1]
        if self.is_whole:
            self.shown = folding.opened(tree, sight, lambda fork: sight.folds.get(fork, most))
        else:
            self.shown = folding.fitted(tree, sight, lambda shown: self._fits(shown, self.form), most)

    @cached_property
    def under(self) -> list[int]:
        return folding.nodes_under(self.tree, self.sight)

    def _fits(self, shown: Shown, form: Format) -> bool:
        if not self.room:
            return sum(map(len, shown.values())) < MOST_NODES - 100
        placed = self._arranged(shown, form)
        return self.room.holds(placed.width, placed.height + self._legend(placed)[1])

    def _labels(self, shown: Shown) -> dict[int, list[str]]:
        labels = {child: name for fork in shown for child, name in self.names(fork, tuple(shown[fork])).items()}
        return labels | ({self.top: [f"from depth {self.tree.nodes[self.top].depth:,}"]} if self.top else {})

    def _arranged(self, shown: Shown, form: Format, spread: tuple[float, float] = (0, 0)) -> Layout:
        sizes, labels = {}, self._labels(shown)
        for index in (self.top, *(child for children in shown.values() for child in children)):
            if index < 0:
                sizes[index] = Size(84, 2 * svg.LINE + 6)
                continue
            card, label = self.card(index, form), labels.get(index, [])
            tab = TAB * (index in self.deck.made and index not in shown)
            sizes[index] = Size(max(card.width, width_of(*label) + 4), card.height + tab, svg.LINE * len(label))
        return layout.arrange(self.top, shown, sizes, form.gap + spread[0], form.drop + spread[1])

    def _filling(self) -> Layout:
        """A page scales the picture to its room. The gaps take up what would then be left over."""
        tight = self._arranged(self.shown, self.form)
        if not self.room:
            return tight
        scale = max(min(self.room.width / tight.width, self.room.height / (tight.height + self._legend(tight)[1])), 1)
        ends, levels = len(tight.x) - len(self.shown), len(set(tight.y.values()))
        wider = (self.room.width / scale - tight.width) / ends
        taller = (self.room.height / scale - tight.height - self._legend(tight)[1]) / levels
        return self._arranged(self.shown, self.form, (min(max(wider, 0), 50), min(max(taller, 0), 24)))

    def _legend(self, placed: Layout) -> tuple[svg.Picture, float]:
        """With the height that it adds: none, if it fits beside the root."""
        h = self.sight.h * (STYLES[self.tree.rules.criterion].symbol == "{h}")
        width = max(placed.width, 0.7 * self.room.width if self.room else 0, 300)
        legend = marks.legend(self.deck.kinds, width, *[f"{h} is the entropy"] * bool(h))
        corner = svg.Room(placed.x[self.top] - placed.sizes[self.top].width / 2 - 12, svg.LINE)
        return legend, 0 if corner.holds(legend.width, legend.height) else legend.height + 6

    @cached_property
    def picture(self) -> svg.Picture:
        tree, placed, labels = self.tree, self._filling(), self._labels(self.shown)
        no_rows = tree.data.rows.take(slice(0))
        visits = tree.route(tree.data.columns, tree.data.rows, along={*placed.x, *tree.path(self.top)})
        striped, boxes = {}, {}

        def draw(index: int, rows: Rows) -> None:
            striped[index] = stripes(self.deck, self.deck.kinds.mix(rows))
            boxes[index] = self._node(index, rows) + layout.label(labels.get(index, []))

        for visit in visits:  # A node at a time, so that no more rows are held than the routing needs.
            if visit.node in placed.x:
                draw(visit.node, visit.rows)
        for index in placed.x.keys() - boxes.keys():
            if index >= 0:
                draw(index, no_rows)
            else:
                striped[index], boxes[index] = self._other_branches(~index)

        def fade(index: int) -> float | None:
            return 0.42 if self.sight.way and index not in self.sight.way else None

        body = [svg.group(ribbon, opacity=fade(index)) for index, ribbon in layout.ribbons(placed, striped).items()]
        for index, x in placed.x.items():
            look = "focus" if index == (self.lit or self.top) else None
            body.append(svg.group(boxes[index], x, placed.y[index], opacity=fade(index), class_=look))
        legend, lift = self._legend(placed)
        width = max(placed.width, legend.width + 8)
        drawn = svg.group(legend.body, 4, 1) + svg.group("".join(body), (width - placed.width) / 2, lift)
        return svg.Picture(width, placed.height + lift, drawn, f"The decision tree for {tree.data.label.name}")

    def _node(self, index: int, rows: Rows) -> str:
        card = self.card(index, self.form)
        drawn = card.drawn(rows, is_lit=index == self.lit, is_next=index == self.sight.pending)
        if index in self.shown:
            minus = svg.plate(-9, -9, 18, 18, rx=9, stroke=MUTED) + svg.stroke("M-5 0h10")
            return drawn + svg.button(svg.group(minus, card.width / 2 - 3, 6), "Fold", "fold", f"{index} 0", opacity=0)
        if card.question:
            words = f"+ {counted(self.under[index], 'node')}"
            width = width_of(words) + 12
            tab = svg.plate(-width / 2, 0, width, TAB, rx=9, stroke="currentColor") + svg.text(words, 0, 1)
            return drawn + svg.button(svg.group(tab, 0, card.height), f"Open {words[2:]}", "fold", f"{index} 8")
        return drawn

    def _other_branches(self, fork: int) -> tuple[layout.Stripes, str]:
        shown, nodes = self.shown[fork], self.tree.nodes
        rest = set(self.tree.children[fork].values()).difference(shown)
        words = [f"+ {len(rest):,} more", "branches"]
        box = svg.plate(-42, 0, 84, 2 * svg.LINE + 6, rx=9, stroke="currentColor") + svg.lines(words, 0, 3)
        share = sum(nodes[child].summary.size for child in rest) / nodes[0].summary.size
        wanted = f"{fork} {len(shown) + MORE_BRANCHES}"
        return [(MUTED, layout.thickness(share))], svg.button(box, "Open more branches", "fold", wanted)
