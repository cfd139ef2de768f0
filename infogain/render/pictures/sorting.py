"""A node's rows, sorted into the branches of one attribute. On a page they slide there."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from infogain.core.best_attribute import Scoreboard
from infogain.core.columns import MISSING
from infogain.core.question import Question
from infogain.render.palette import MUTED
from infogain.render.pictures import marks, svg
from infogain.render.pictures.lettering import shortened, told_apart, width_of
from infogain.teaching import mixes
from infogain.teaching.criteria import style_of
from infogain.teaching.details import NamedSplit
from infogain.teaching.mixes import Kinds
from infogain.words import counted, figure, fixed, plain, signs

MOST_ROWS, MOST_COLUMNS, CELL_WIDTH, GAP = 24, 8, 130, 10


class Pile(NamedTuple):
    name: str
    mix: np.ndarray
    figures: str  # Such as its entropy.


def sorting_picture(board: Scoreboard, question: Question, room: svg.Room) -> svg.Picture:
    """The table itself if it fits, and otherwise heaps."""
    kinds, style = mixes.kinds_of(board.data), style_of(board)
    groups = mixes.branches(question, board.rows, most=min(max(int(room.height // 44) - 2, 3), 9))

    def pile(group: mixes.Group) -> Pile:
        summary = board.data.target.summary(group.rows)
        figures = f"{style.symbol} = {style.way.number(summary.impurity(style.way.impurity))}"
        mean = f"mean {figure(summary.estimate[0])}, " if kinds.are_bands else ""
        return Pile(signs(group.name), kinds.mix(group.rows), "" if group.is_rest else mean + figures)

    parent, piles = pile(mixes.Group("All", board.rows)), [*map(pile, groups)]
    return _table(board, question, groups, parent, piles, room) or piles_picture(
        kinds, parent, piles, room, question.column.name
    )


def counts_picture(named: NamedSplit, room: svg.Room) -> svg.Picture:
    """A table of counts, as the rows that it stands for."""
    split, kinds = named.split, Kinds(named.label, named.classes, np.zeros(0))
    groups = zip(
        ["", *named.branches],
        [split.parent, *split.counts],
        [split.parent_entropy, *split.branch_entropies],
        strict=True,
    )
    parent, *piles = (
        Pile(name, mix, f"H = {fixed(entropy)}" if mix.any() else "empty") for name, mix, entropy in groups
    )
    return piles_picture(kinds, parent, piles, room, named.attribute)


def _facts(kinds: Kinds, pile: Pile, width: float) -> svg.Picture:
    """The count of each class, or only the size where those do not fit, and then the figures."""
    ways = [[*marks.counts(kinds, pile.mix, most), (None, pile.figures)] for most in (8, 3) if not kinds.are_bands]
    drawn = [marks.keyed(kinds, way) for way in ways]
    brief = marks.keyed(
        kinds, [(None, counted(pile.mix.sum(), "row")), *((None, each) for each in pile.figures.split(", "))], width
    )
    return next((each for each in drawn if each.width <= width), brief)


def _sliding(body: str, top: float, before: float) -> str:
    return svg.group(svg.group(body, class_="slides", style=f"--from: {before - top:.0f}px"), 0, top)


def piles_picture(kinds: Kinds, parent: Pile, piles: Sequence[Pile], room: svg.Room, attribute: str) -> svg.Picture:
    """The parent's heap, and under it each branch's at the same scale."""
    legend, indent, total = marks.legend(kinds, room.width), 22, parent.mix.sum()
    wide, each = room.width - indent, (room.height - legend.height - 2 * svg.LINE) / (len(piles) + 1)
    tall = min(max(each - svg.LINE - GAP - 2, 14), 66)
    packed = marks.packing([[pile.mix] for pile in (parent, *piles)], wide, tall, most=26)
    tall = packed[0] * packed[1] if packed else min(tall, 30)
    names = told_apart([pile.name for pile in piles], room.width * 0.4, most=1)

    def drawn(pile: Pile, name: str, left: float) -> tuple[str, float]:
        start = left + 1.05 * width_of(name) + 14
        facts = _facts(kinds, pile, room.width - start)
        rows = (
            marks.heap(kinds, pile.mix, indent, facts.height + 2, *packed)
            if packed
            else marks.bar(kinds, pile.mix, indent, facts.height + 2, pile.mix.sum() / total * wide, tall)
        )
        return svg.text(name, left, 0, "start", bold=True) + svg.group(
            facts.body, start, 0
        ) + rows, facts.height + 2 + tall + GAP

    first = legend.height + GAP
    body, height = drawn(parent, "All" if abs(total - 1) < 1e-9 else f"All {counted(total, 'row')}", 0)
    parts, top = [legend.body, svg.group(body, 0, first)], first + height
    parts.append(svg.text(f"Sorted by {shortened(attribute, room.width - 80)}:", 0, top, "start"))
    stem = top = top + svg.LINE + 5
    for pile in piles:
        body, height = drawn(pile, names[pile.name][0], indent)
        parts += [svg.stroke(f"M6 {stem - 3:.1f}V{top + 3:.1f}q0 6 6 6h6", MUTED), _sliding(body, top, first)]
        top += height
    return svg.Picture(room.width, top - GAP + 2, "".join(parts), f"The rows, sorted by {attribute}")


def _table(
    board: Scoreboard, question: Question, groups: list[mixes.Group], parent: Pile, piles: list[Pile], room: svg.Room
) -> svg.Picture | None:
    data, rows, asked, kinds = board.data, board.rows, question.column, mixes.kinds_of(board.data)
    columns = [column for column in data.attributes if column is asked or not column.set_aside]
    if len(rows.numbers) > MOST_ROWS or len(columns) > MOST_COLUMNS or (rows.weights != 1).any():
        return None
    columns.append(data.label)
    cells = [
        [c.name, *("?" if code == MISSING else plain(c.values[code]) for code in c.codes[rows.numbers])]
        for c in columns
    ]
    cells = [[short[cell][0] for cell in each] for each in cells if (short := told_apart(each, CELL_WIDTH, most=1))]
    edges = np.cumsum([8, *(1.05 * width_of(*each) + 14 for each in cells)])
    edges[-2:] += 16  # For the label's mark.
    names = told_apart([pile.name for pile in piles], CELL_WIDTH, most=1)
    side = float(edges[-1]) + 14
    if type(question) is Question and not asked.made_from:  # A bare 0 or 1 would look like a count.
        names = {
            name: [full if width_of(full := f"{asked.name} = {name}") < room.width - side else short]
            for name, (short,) in names.items()
        }
    free = room.width - side
    facts = [_facts(kinds, pile, free) for pile in (parent, *piles)]
    least = [svg.LINE + each.height for each in facts]
    spare = room.height - least[0] - GAP * (len(piles) + 1)
    line = next(
        (
            n
            for n in range(30, 17, -1)
            if sum(max(len(g.rows.numbers) * n, h) for g, h in zip(groups, least[1:], strict=True)) <= spare
        ),
        0,
    )
    if not line or free < max(130, *(each.width for each in facts)):
        return None

    def written(place: int, is_head: bool = False) -> str:
        words = zip(columns, cells, edges.tolist(), strict=False)
        return "".join(svg.text(each[place], x, 0, "start", is_head or column is asked) for column, each, x in words)

    def caption(name: str, fact: svg.Picture, top: float) -> str:
        return svg.text(name, side, top, "start", bold=True) + svg.group(fact.body, side, top + svg.LINE)

    first = top = least[0] + GAP
    at = columns.index(asked)
    parts = [
        svg.group(written(0, True), 0, least[0] - svg.LINE),
        caption(f"All {counted(rows.size, 'row')}", facts[0], 0),
    ]
    for group, pile, fact, height in zip(groups, piles, facts[1:], least[1:], strict=True):
        height = max(height, len(group.rows.numbers) * line)
        parts.append(svg.stroke(f"M0 {top - GAP / 2:.1f}H{room.width}", MUTED, 1))
        parts.append(
            svg.rect(
                float(edges[at]) - 6,
                top,
                float(edges[at + 1] - edges[at]) - 2 - 16 * (at == len(columns) - 2),
                height,
                rx=5,
                fill=MUTED,
                fill_opacity=0.18,
            )
        )
        parts.append(caption(names[pile.name][0], fact, top + (height - svg.LINE - fact.height) / 2))
        for n, number in enumerate(group.rows.numbers):
            place = int(rows.numbers.searchsorted(number))
            mark = marks.marks(kinds, int(kinds.codes[number]), [(float(edges[-2]) - 12, 8.5)], 6.5)
            inset = (line - svg.LINE) / 2
            parts.append(_sliding(written(place + 1) + mark, top + n * line + inset, first + place * line + inset))
        top += height + GAP
    return svg.Picture(room.width, top - GAP + 2, "".join(parts), f"The rows, sorted by {asked.name}")
