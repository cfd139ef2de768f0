"""The start page's picture, which every visitor shares."""

from functools import lru_cache

from infogain.render.pictures.folding import Sight
from infogain.render.pictures.svg import Picture, Room
from infogain.render.pictures.trees import tree_picture
from infogain.teaching.opening import tennis_tree


@lru_cache(maxsize=128)
def tennis_picture(way: tuple[int, ...], room: Room) -> Picture:
    """It shows no entropy, which has yet to be explained."""
    return tree_picture(tennis_tree(), room, Sight(focus=way[-1], way=way, h=""))
