"""The outcomes of twenty questions as tiles, each with the area of its probability. tiles.js previews a question."""

import json
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from infogain.render.palette import CHILD, GRID
from infogain.render.pictures import svg
from infogain.render.pictures.lettering import width_of
from infogain.teaching.twenty_questions import Game, Preview

HEAD = 2 * svg.LINE + 12


class Tile(NamedTuple):
    left: float
    top: float
    width: float
    height: float


def tiles_of(p: np.ndarray, width: float, height: float) -> list[Tile]:
    """In reading order, on the number of lines that leaves them nearest to square."""
    p = p / p.sum()

    def lay(lines: int) -> tuple[float, np.ndarray]:
        line = np.unique(((p.cumsum() - p / 2) * lines).astype(int), return_inverse=True)[1]
        tall = np.bincount(line, p)
        above = (tall.cumsum() - tall)[line]
        boxes = np.column_stack([(p.cumsum() - p - above) / tall[line], above, p / tall[line], tall[line]])
        is_ragged = np.ptp(np.bincount(line)) > 0
        return p @ np.abs(np.log(boxes[:, 2] * width / (boxes[:, 3] * height))) + 0.8 * is_ragged, boxes

    with np.errstate(divide="ignore"):
        best = min(map(lay, range(1, min(len(p), 24) + 1)), key=lambda each: each[0])[1]
    return [Tile(*box) for box in (best * [width, height, width, height]).tolist()]


def tiles_picture(
    game: Game, outcomes: list[int], previews: Mapping[int, Preview], resting: Preview, way: str, room: svg.Room
) -> svg.Picture:
    """Only an outcome that has a preview can be asked about. resting is shown while the pointer is on none."""
    tiles = dict(zip(outcomes, tiles_of(game.p[outcomes], room.width, room.height - HEAD), strict=True))
    is_even, parts = np.ptp(game.p[outcomes]) == 0, []
    for i, (left, top, width, height) in tiles.items():
        words = [str(i + 1), *[f"{game.p[i]:.1%}".replace(".0%", "%")] * (not is_even)]
        words = [word for n, word in enumerate(words, 1) if width_of(word) < width - 2 and n * svg.LINE < height]
        face = {"fill": CHILD, "fill_opacity": 0.6 if game.won and i == game.secret else 0.27, "class_": "rim", "rx": 4}
        drawn = svg.rect(left + 1, top + 1, max(width - 2, 0.5), max(height - 2, 0.5), **face)
        large = f"scale({min(max(min(width, height) / 60, 1), 2):.2f})"
        label = svg.tag("g", svg.lines(words, 0, -len(words) * svg.LINE / 2), transform=large)
        drawn += svg.group(label, left + width / 2, top + height / 2)
        if preview := previews.get(i):
            parts.append(svg.button(drawn, preview.question, "ask", i, data_preview=json.dumps(preview), class_="tile"))
        else:
            parts.append(svg.group(drawn, opacity=None if i in game.candidates else 0.22))
    if game.turns and (asked := [i for i in game.turns[-1].asked if i in tiles]):
        parts.append(_answer(tiles[max(asked)], "Yes" if game.turns[-1].yes else "No", room.width))
    board = svg.group("".join(parts), 0, HEAD, data_way=way, data_resting=json.dumps(resting))
    return svg.Picture(*room, _scales(resting, room.width) + board, "The outcomes, with the areas of their chances")


def _scales(preview: Preview, width: float) -> str:
    """How a question parts the chances."""
    return "".join(
        [
            svg.text(preview.question, 0, 0, "start", bold=True, class_="question"),
            svg.text(preview.worth, width, 0, "end", class_="worth"),
            svg.rect(0, svg.LINE + 3, width, svg.LINE + 2, rx=4, fill=GRID),
            svg.rect(
                0,
                svg.LINE + 3,
                preview.chance * width,
                svg.LINE + 2,
                rx=4,
                fill=CHILD,
                fill_opacity=0.55,
                class_="chance",
            ),
            svg.text(preview.yes, 6, svg.LINE + 4, "start", class_="yes"),
            svg.text(preview.no, width - 6, svg.LINE + 4, "end", class_="no"),
        ]
    )


def _answer(tile: Tile, word: str, width: float) -> str:
    """A bubble on the tile that was clicked."""
    x = min(max(tile.left + tile.width / 2, 25), width - 25)
    bubble = svg.tag("path", d="M-18 -32h36q6 0 6 6v14q0 6 -6 6h-12l-6 7 -6 -7h-12q-6 0 -6 -6v-14q0 -6 6 -6z")
    bubble += svg.text(word, 0, -27.5, bold=True, fill="#fff", class_="ground")
    return svg.group(bubble, x, tile.top + max(tile.height / 2 - svg.LINE, 6), class_="answer", pointer_events="none")
