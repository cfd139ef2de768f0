"""A node's rows, sorted into the branches of one attribute: the table itself if it fits, and otherwise heaps."""

from itertools import accumulate

from infogain.core.best_attribute import Scoreboard
from infogain.core.columns import MISSING, Column, Rows
from infogain.core.question import Question
from infogain.render.palette import MUTED
from infogain.render.pictures import marks, svg
from infogain.render.pictures.lettering import shortened, told_apart, width_of
from infogain.render.pictures.piles import GAP, facts, piles_picture, sliding
from infogain.teaching import mixes
from infogain.teaching.piles import Pile, piles_of
from infogain.words import plain

MOST_ROWS, MOST_COLUMNS, CELL_WIDTH, MARK_WIDTH = 24, 8, 130, 16


def sorting_picture(board: Scoreboard, question: Question, room: svg.Room, h: str, told: int | None) -> svg.Picture:
    groups = mixes.branches(question, board.rows, most=min(max(int(room.height // 40) - 2, 3), 9))
    piles, kinds = piles_of(board, groups, h, told), mixes.kinds_of(board.data)
    return _table(board, question, groups, piles, room) or piles_picture(kinds, piles, room, question.column.name)


def _cells(column: Column, rows: Rows) -> list[str]:
    """Its name first."""
    cells = [
        column.name,
        *("?" if code == MISSING else plain(column.values[code]) for code in column.codes[rows.numbers]),
    ]
    fitted = told_apart(cells, CELL_WIDTH, most=1)
    return [fitted[cell][0] for cell in cells]


def _title(question: Question, pile: Pile, width: float) -> str:
    """A bare 0 or 1 would look like a count."""
    full = f"{question.column.name} = {pile.name}"
    is_value = type(question) is Question and not question.column.made_from and not pile.is_rest
    return full if is_value and width_of(full) < width else shortened(pile.name, width)


def _table(
    board: Scoreboard, question: Question, groups: list[mixes.Group], piles: list[Pile], room: svg.Room
) -> svg.Picture | None:
    data, rows, asked, kinds = board.data, board.rows, question.column, mixes.kinds_of(board.data)
    columns = [*(column for column in data.attributes if column is asked or not column.set_aside), data.label]
    if len(rows.numbers) > MOST_ROWS or len(columns) > MOST_COLUMNS or (rows.weights != 1).any():
        return None
    cells, at = [_cells(column, rows) for column in columns], columns.index(asked)
    widths = [1.05 * width_of(*each) + 14 for each in cells]
    *lefts, label, side = accumulate(widths, initial=8.0)
    lefts, side = [*lefts, label + MARK_WIDTH], side + MARK_WIDTH + 14
    free, first = room.width - side, 2 * svg.LINE + GAP
    parent, *figures = (facts(kinds, pile, free, pile is piles[0]) for pile in piles)

    def heights(line: int) -> list[float]:
        return [
            max(len(g.rows.numbers) * line, svg.LINE + each.height) for g, each in zip(groups, figures, strict=True)
        ]

    line = next((n for n in range(30, 17, -1) if first + sum(heights(n)) + GAP * len(groups) <= room.height), 0)
    if not line or free < max(130, *(each.width for each in figures)) or parent.height > svg.LINE:
        return None

    def written(place: int) -> str:
        texts = enumerate(zip(cells, lefts, strict=True))
        return "".join(svg.text(each[place], x, 0, "start", bold=i == at or not place) for i, (each, x) in texts)

    def caption(title: str, under: svg.Picture, top: float) -> str:
        return svg.text(title, side, top, "start", bold=True) + svg.group(under.body, side, top + svg.LINE)

    parts, top = [svg.group(written(0), 0, svg.LINE), caption(piles[0].name, parent, 0)], float(first)
    for group, pile, own, height in zip(groups, piles[1:], figures, heights(line), strict=True):
        parts.append(svg.stroke(f"M0 {top - GAP / 2:.1f}H{room.width}", MUTED, 1))
        parts.append(svg.wash(lefts[at] - 6, top, widths[at] - 2, height, MUTED, 0.18))
        parts.append(caption(_title(question, pile, free), own, top + (height - svg.LINE - own.height) / 2))
        for n, number in enumerate(group.rows.numbers):
            place, inset = int(rows.numbers.searchsorted(number)), (line - svg.LINE) / 2
            mark = marks.marks(kinds, int(kinds.codes[number]), [(label + 4, 8.5)], 6.5)
            parts.append(sliding(written(place + 1) + mark, top + n * line + inset, first + place * line + inset))
        top += height + GAP
    return svg.Picture(room.width, top - GAP + 2, "".join(parts), f"The rows, sorted by {asked.name}")
