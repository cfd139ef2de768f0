"""The parent's heap, and under it each branch's at the same scale. On a page they slide there."""

from infogain.render.palette import MUTED
from infogain.render.pictures import marks, svg
from infogain.render.pictures.lettering import shortened, told_apart, width_of
from infogain.teaching.mixes import Kinds
from infogain.teaching.piles import Pile
from infogain.words import amount

GAP, INDENT = 10, 22


def facts(kinds: Kinds, pile: Pile, width: float, is_parent: bool = False) -> svg.Picture:
    """The count of each class, or only the size where those do not fit, and then the figures."""
    figures: marks.Keyed = [(None, each) for each in pile.figures]
    for most in () if kinds.are_bands or pile.is_rest else (8, 3):
        if (drawn := marks.keyed(kinds, marks.counts(kinds, pile.mix, most) + figures)).width <= width:
            return drawn
    return marks.keyed(kinds, figures if is_parent else [(None, f"size {amount(pile.mix.sum())}"), *figures], width)


def sliding(body: str, top: float, before: float) -> str:
    return svg.group(svg.group(body, class_="slides", style=f"--from: {before - top:.0f}px"), 0, top)


def piles_picture(kinds: Kinds, piles: list[Pile], room: svg.Room, attribute: str) -> svg.Picture:
    parent, *branches = piles
    legend, wide = marks.legend(kinds, room.width), room.width - INDENT
    tall = min(max((room.height - legend.height - 2 * svg.LINE) / len(piles) - svg.LINE - GAP - 2, 11), 66)
    packed = marks.packing([[pile.mix] for pile in piles], wide, tall, most=26)
    tall = packed[0] * packed[1] if packed else min(tall, 30)
    names = told_apart([pile.name for pile in piles], room.width * 0.45, most=1)

    def drawn(pile: Pile, left: float) -> tuple[str, float]:
        """With its height."""
        name, width = names[pile.name][0], pile.mix.sum() / parent.mix.sum() * wide
        start = left + 1.05 * width_of(name) + 14
        figures = facts(kinds, pile, room.width - start, pile is parent)
        if pile.is_rest:
            rows = marks.others(0, pile.mix.sum() / packed[1] * packed[0] if packed else width, tall)
        else:
            rows = (
                marks.heap(kinds, pile.mix, 0, 0, *packed) if packed else marks.bar(kinds, pile.mix, 0, 0, width, tall)
            )
        caption = svg.text(name, left, 0, "start", bold=True) + svg.group(figures.body, start, 0)
        return caption + svg.group(rows, INDENT, figures.height + 2), figures.height + 2 + tall + GAP

    first, (body, height) = legend.height + GAP, drawn(parent, 0)
    parts, top = [legend.body, svg.group(body, 0, first)], first + height
    parts.append(svg.text(f"Sorted by {shortened(attribute, room.width - 80)}:", 0, top, "start"))
    stem = top = top + svg.LINE + 5
    for pile in branches:
        body, height = drawn(pile, INDENT)
        parts += [svg.stroke(f"M6 {stem - 3:.1f}V{top + 3:.1f}q0 6 6 6h6", MUTED), sliding(body, top, first)]
        top += height
    return svg.Picture(room.width, top - GAP + 2, "".join(parts), f"The rows, sorted by {attribute}")
