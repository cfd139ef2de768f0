"""The outcomes of twenty questions as tiles, each with the area of its probability. tiles.js previews a question."""

import json
from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from infogain.render.palette import CHILD, MUTED
from infogain.render.pictures import svg
from infogain.render.pictures.lettering import width_of
from infogain.render.pictures.tiling import Tile, tiles_of
from infogain.teaching.twenty_questions import Game, Preview

HEAD = 2 * svg.LINE + 12


def tiles_picture(
    game: Game, outcomes: list[int], previews: Mapping[int, Preview], resting: Preview, way: str, room: svg.Room
) -> svg.Picture:
    """Only an outcome that has a preview can be asked about. resting is shown while the pointer is on none."""
    chances, parts = game.p[outcomes], []
    tiles = dict(zip(outcomes, _laid_out(chances.tobytes(), room), strict=True))
    is_even, found = np.ptp(chances) == 0, game.secret if game.won else None
    for i, tile in tiles.items():
        is_in = i in game.candidates
        chance = [f"{game.chance([i]):.1%}".replace(".0%", "%")] if is_in and not is_even else []
        drawn = _face(tile, (str(i + 1), *chance), is_in, i == found)
        parts.append(_button(drawn, i, previews[i]) if i in previews else drawn)
    if game.turns and (asked := [i for i in game.turns[-1].asked if i in tiles]):
        parts.append(_answer(tiles[max(asked)], "Yes" if game.turns[-1].yes else "No", room.width))
    board = svg.group("".join(parts), 0, HEAD, data_way=way, data_resting=json.dumps(resting))
    return svg.Picture(*room, _scales(resting, room.width) + board, "The outcomes, with the areas of their chances")


# Each student's game is their own, but its tiles are those of many others.
@lru_cache(maxsize=256)
def _laid_out(chances: bytes, room: svg.Room) -> list[Tile]:
    return tiles_of(np.frombuffer(chances), Tile(0, 0, room.width, room.height - HEAD))


@lru_cache(maxsize=5_000)
def _button(face: str, outcome: int, preview: Preview) -> str:
    return svg.button(face, preview.question, "ask", outcome, data_preview=json.dumps(preview), class_="tile")


@lru_cache(maxsize=20_000)
def _face(tile: Tile, wanted: tuple[str, ...], is_in: bool, is_found: bool) -> str:
    left, top, width, height = tile
    words = [word for n, word in enumerate(wanted, 1) if width_of(word) < width and n * svg.LINE <= height + 2]
    large = f"scale({min(max(min(width, height) / 60, 1), 2):.2f})"
    label = svg.tag("g", svg.lines(words, 0, -len(words) * svg.LINE / 2), transform=large)
    face = svg.wash(
        left + 1, top + 1, max(width - 2, 1), max(height - 2, 1), CHILD, 0.6 if is_found else 0.27, class_="rim"
    )
    face += svg.group(label, left + width / 2, top + height / 2)
    return face if is_in else svg.group(face, opacity=0.22)


def _scales(preview: Preview, width: float) -> str:
    """How a question parts the chances."""
    parts = [
        svg.text(preview.question, 0, 0, "start", bold=True, class_="question"),
        svg.text(preview.worth, width, 0, "end", class_="worth"),
        svg.wash(0, svg.LINE + 3, width, svg.LINE + 2, MUTED, 0.25),
        svg.wash(0, svg.LINE + 3, preview.chance * width, svg.LINE + 2, CHILD, 0.55, class_="chance"),
        svg.text(preview.yes, 6, svg.LINE + 4, "start", class_="yes"),
        svg.text(preview.no, width - 6, svg.LINE + 4, "end", class_="no"),
    ]
    return "".join(parts)


def _answer(tile: Tile, word: str, width: float) -> str:
    """A bubble on the tile that was clicked."""
    x = min(max(tile.left + tile.width / 2, 25), width - 25)
    bubble = svg.tag("path", d="M-18 -32h36q6 0 6 6v14q0 6 -6 6h-12l-6 7 -6 -7h-12q-6 0 -6 -6v-14q0 -6 6 -6z")
    bubble += svg.text(word, 0, -27.5, bold=True, fill="#fff", class_="ground")
    return svg.group(
        bubble, x, tile.top + max(tile.height / 2 - 2.2 * svg.LINE, 6), class_="answer", pointer_events="none"
    )
