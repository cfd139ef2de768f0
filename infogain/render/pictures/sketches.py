"""A tree without its cards, so that the whole of its shape can be seen as it deepens."""

from itertools import accumulate

import numpy as np

from infogain.core.question import Cut
from infogain.core.tree import Tree
from infogain.render.pictures import layout, marks, svg
from infogain.render.pictures.cards import Deck, stripes
from infogain.render.pictures.layout import Size
from infogain.render.pictures.lettering import width_of
from infogain.render.pictures.space import at_depths
from infogain.words import signs

MOST_NODES, MOST_LEVELS = 700, 40


def deepest_sketched(tree: Tree) -> int:
    counts = accumulate(np.bincount([node.depth for node in tree.nodes[: MOST_NODES + 1]]).tolist())
    return min(sum(count <= MOST_NODES for count in counts) - 1, MOST_LEVELS)


def sketch(tree: Tree, room: svg.Room) -> svg.Picture:
    """Every depth at once. A node is a mark of its vote while it is an end, and a fork is named if there is room."""
    deck, deepest, nodes = Deck(tree, tree.children), deepest_sketched(tree), tree.nodes
    children = {fork: list(each.values()) for fork, each in tree.children.items() if nodes[fork].depth < deepest}
    sizes = {index: Size(1, 0) for index in (0, *(child for each in children.values() for child in each))}
    tight, legend = layout.arrange(0, children, sizes, gap=0.2, drop=1), marks.legend(deck.kinds, room.width)
    spacing, top = min((room.width - 16) / (tight.width - 2 * layout.MARGIN), 110), legend.height + 18
    x = {index: room.width / 2 + (at - tight.width / 2) * spacing for index, at in tight.x.items()}
    # The upper levels get more of the height, so that a shallow cut can be read too.
    levels = 1 - 0.86 ** np.arange(deepest + 1)
    levels *= min((room.height - top - 12) / (levels[-1] or 1), 800)
    y = {index: top + float(levels[nodes[index].depth]) for index in x}

    striped = dict.fromkeys(x, stripes(deck, np.zeros(1)))
    for visit in tree.route(tree.data.columns, tree.data.rows, along=x):
        striped[visit.node] = stripes(deck, deck.kinds.mix(visit.rows), thickest=18)
    ribbons = layout.ribbons(layout.Layout(children, sizes, x, y, *room), striped)
    parts = [at_depths(ribbon, nodes[index].depth) for index, ribbon in ribbons.items()]
    for index in x:
        node, question = nodes[index], nodes[index].question
        radius = max(min(spacing / 2, 9), 2.5) + 9 * (node.summary.size / nodes[0].summary.size) ** 0.5
        mark = marks.marks(deck.kinds, deck.paint(index)[0], [(x[index], y[index])], min(radius, 11))
        parts.append(at_depths(mark, node.depth, node.depth if index in children else None))
        if question and index in children:
            name = question.column.name + (f" {signs(question.name(0))}" if isinstance(question, Cut) else "")
            first, last = children[index][0], children[index][-1]
            if width_of(name) + 10 < x[last] - x[first] and y[first] - y[index] > 24:
                parts.append(at_depths(svg.group(layout.label([name]), x[index], y[index] + 9), node.depth + 1))
    return svg.Picture(*room, legend.body + "".join(parts), "The shape of the tree, down to the chosen depth")
