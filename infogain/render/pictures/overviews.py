"""A split and a scoreboard, each as one picture that stands alone, away from its page."""

from dataclasses import replace

from infogain.core.best_attribute import Scoreboard
from infogain.core.split import Split
from infogain.render.palette import AVERAGE, GAIN, PARENT
from infogain.render.pictures import svg
from infogain.render.pictures.piles import piles_picture
from infogain.render.pictures.rankings import ranking_picture
from infogain.render.pictures.sorting import sorting_picture
from infogain.teaching.details import NamedSplit
from infogain.teaching.piles import Pile, kinds_of_counts, piles_of_counts
from infogain.teaching.working import USUAL
from infogain.words import counted, fixed

MOST_BRANCHES, MARGIN, GAP = 8, 8, 36


def split_picture(named: NamedSplit) -> svg.Picture:
    """Its rows, beside its gain."""
    if not named.split.total:
        return _side_by_side(_gain_bars(named.split))
    piles = piles_of_counts(named, USUAL.h)
    if len(named.branches) > MOST_BRANCHES:
        rest = named.split.counts[MOST_BRANCHES - 1 :]
        piles[MOST_BRANCHES:] = [Pile(counted(len(rest), "more branch", "more branches"), rest.sum(axis=0), [], True)]
    kinds, room = replace(kinds_of_counts(named), label=named.label), svg.Room(380, 60 + 66 * len(piles))
    return _side_by_side(piles_picture(kinds, piles, room, named.attribute), _gain_bars(named.split))


def board_picture(board: Scoreboard) -> svg.Picture:
    """The ranking, beside the rows as the best attribute sorts them."""
    best = board.ranking[0]
    ranking = ranking_picture(board, svg.Room(400, 460), best if board.winners else None, "The score of")
    rows = sorting_picture(board, board.candidates.question(best), svg.Room(520, 420), USUAL.h, None)
    return _side_by_side(ranking, rows)


def _gain_bars(split: Split) -> svg.Picture:
    """The gain's bar starts where the average's ends, so that the two add up to the parent's."""
    bars = [
        (f"Before the split: {USUAL.parent}", 0.0, split.parent_entropy, PARENT),
        (f"The branches, weighted: {USUAL.average}", 0.0, split.conditional_entropy, AVERAGE),
        (f"The gain: {USUAL.gain}", split.conditional_entropy, split.gain, GAIN),
    ]
    width, tall, parts = 280, 56, []
    unit = width / max(split.parent_entropy, 1)
    for line, (name, start, bits, colour) in enumerate(bars):
        drawn = svg.text(f"{name} = {fixed(bits)}", 0, 0, "start", bold=colour == GAIN)
        drawn += svg.rect(start * unit, svg.LINE + 3, max(bits * unit, 1), 24, fill=colour)
        parts.append(svg.group(drawn, 0, line * tall))
    return svg.Picture(width + 1, len(bars) * tall - 12, "".join(parts), "The gain, in bits")


def _side_by_side(*pictures: svg.Picture) -> svg.Picture:
    left, parts = float(MARGIN), []
    for picture in pictures:
        parts.append(svg.group(picture.body, left, MARGIN))
        left += picture.width + GAP
    height, alt = max(each.height for each in pictures), ". ".join(each.alt for each in pictures)
    return svg.Picture(left - GAP + MARGIN, height + 2 * MARGIN, "".join(parts), alt)
