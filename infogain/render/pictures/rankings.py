"""A scoreboard as a picture: each attribute's branches, and then its score."""

import numpy as np

from infogain.core.best_attribute import Scoreboard
from infogain.render.palette import GAIN, MUTED, PARENT
from infogain.render.pictures import marks, svg
from infogain.render.pictures.lettering import shortened, told_apart, width_of
from infogain.teaching import mixes
from infogain.teaching.criteria import ERROR, score_text, style_of

MOST_LINES, MOST_BRANCHES, LEAST_HEIGHT, HEAD = 10, 12, 38, 22


def _verdict(board: Scoreboard, attribute: int) -> list[str]:
    """One that is set aside shows no score here, since it would dwarf the rest."""
    score = score_text(board, board.scores[attribute]).removesuffix(" bits")
    if not board.data.may_win[attribute]:
        return ["set aside"]
    if attribute in board.winners:
        return [score + " tie" * (len(board.winners) > 1)]
    is_passed_over = board.can_win[attribute] and np.isneginf(board.merit[attribute])
    return [score, *["low gain"] * bool(is_passed_over and board.scores[attribute] > board.scores[board.ranking[0]])]


def ranking_picture(board: Scoreboard, room: svg.Room, chosen: int | None = None, act: str = "Look at") -> svg.Picture:
    """act is what a click on a line does."""
    data, style, kinds, ranking = board.data, style_of(board), mixes.kinds_of(board.data), board.ranking
    count = min(max(int((room.height - HEAD - svg.LINE) // LEAST_HEIGHT), 3), MOST_LINES)
    shown = ranking[:count]
    if chosen is not None and chosen not in shown:
        shown[-1] = chosen
    names = told_apart([data.names[i] for i in shown], room.width * 0.36)
    verdicts, scores = {i: _verdict(board, i) for i in shown}, board.scores * data.may_win
    left = max(width_of(*lines) for lines in names.values()) * 1.05 + 16
    free = room.width - left - max(width_of(*lines) for lines in verdicts.values()) - 28
    wide, tall = (
        free * 0.62,
        min(max((room.height - HEAD - svg.LINE) / len(shown), LEAST_HEIGHT), max(room.width / 8, 40), 64),
    )
    start, unit = left + wide + 14, (free - wide) / (scores[shown].max() or 1)

    splits = {
        i: [kinds.mix(each.rows) for each in mixes.branches(board.candidates.question(i), board.rows, MOST_BRANCHES)]
        for i in shown
        if data.may_win[i]
    }
    packed = marks.packing(list(splits.values()), wide, 26)

    title = shortened(style.score.title + style.hint, room.width - left)
    parts = [svg.text(title, title_at := min(start, room.width - width_of(title)), 0, "start")]
    if left + width_of("Its branches ") <= title_at:
        parts.insert(0, svg.text("Its branches", left, 0, "start"))
    for line, i in enumerate(shown):
        is_winner, name, middle = i in board.winners, names[data.names[i]], tall / 2
        look = {"fill": MUTED, "fill_opacity": 0.16 * (i == chosen), "stroke": MUTED if i == chosen else "none"}
        drawn = svg.rect(1, 1, room.width - 2, tall - 2, rx=7, class_="rim", **look)
        drawn += svg.lines(name, left - 9, middle - len(name) * svg.LINE / 2, "end", is_winner)
        if data.may_win[i]:
            drawn += svg.group(
                marks.heaps(kinds, splits[i], wide, 26, packed, board.branch_counts[i] > MOST_BRANCHES),
                left,
                middle - 15,
            )
        colour = MUTED if not is_winner else PARENT if style.score is ERROR else GAIN
        drawn += svg.rect(start, middle - 10, float(scores[i] * unit), 20, fill=colour)
        top = middle - len(verdicts[i]) * svg.LINE / 2
        drawn += svg.lines(verdicts[i], start + float(scores[i] * unit) + 5, top, "start", is_winner)
        says = f"{act} {data.names[i]}: {', '.join(verdicts[i])}"
        parts.append(svg.group(svg.button(drawn, says, "choose", i), 0, HEAD + line * tall))
    height = HEAD + len(shown) * tall
    if rest := len(ranking) - len(shown):
        parts.append(svg.text(f"and {rest:,} more", left, height, "start"))
    return svg.Picture(
        room.width, height + svg.LINE * bool(rest), "".join(parts), "The attributes, ranked by their score"
    )
