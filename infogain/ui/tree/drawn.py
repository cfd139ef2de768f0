"""A tree on the page, which the user can fold and click."""

import zlib
from dataclasses import replace
from functools import partial

import streamlit as st

from infogain.core.tree import Tree
from infogain.render.pictures.cards import BARE, COMPACT, ROOMY
from infogain.render.pictures.folding import MOST_NODES, Sight
from infogain.render.pictures.svg import Room
from infogain.render.pictures.trees import WHOLE, Forms, TreeDrawing
from infogain.ui.charts import pictures
from infogain.ui.frame import areas, display
from infogain.ui.frame.areas import Area
from infogain.ui.state import visit, widgets
from infogain.ui.state.looks import Look


def subject_of(tree: Tree) -> str:
    return visit.current().tables.open.kept(_fingerprint, tree)


def _fingerprint(tree: Tree) -> str:
    """The same for the same tree in any session."""
    top = [(node.parent, node.summary.size, node.question and node.question.column.name) for node in tree.nodes[:200]]
    return f"{len(tree.nodes)}-{zlib.crc32(ascii(top).encode())}"


def look_at(key: str, tree: Tree) -> Look:
    looks, subject = visit.current().tables.open.label_choices.looks, subject_of(tree)
    if key not in looks or looks[key].subject != subject:
        looks[key] = Look(subject=subject)
    return looks[key]


def picking(key: str, tree: Tree) -> pictures.Act:
    """What a click on a node does. A second click lets go."""
    table, look = visit.current().tables.open, look_at(key, tree)

    def pick(node: int = -1, *_: int) -> None:
        wanted = node if node != look.picked and 0 <= node < len(tree.nodes) else None
        for each in table.label_choices.looks.values():
            each.picked = None
        look.picked, table.choices.checked = wanted, None

    return pick


def drawing(
    key: str, tree: Tree, area: Area | None, sight: Sight = WHOLE, forms: Forms = (ROOMY, COMPACT)
) -> TreeDrawing:
    """Without an area, nothing is folded."""
    look = look_at(key, tree)
    room = area.room(areas.least_zoom()) if area and not look.is_all_open else None
    h = display.notation().h * (not display.hidden() and BARE not in forms)
    asked = tree, room, replace(sight, folds=dict(look.folds), picked=look.picked, h=h), forms
    return visit.current().tables.open.memo(f"drawing {key}", asked, partial(TreeDrawing, *asked))


def show(key: str, drawn: TreeDrawing, area: Area, can_pick: bool = True, sheet: Room | None = None) -> None:
    """A tree that is all open starts as an overview, and one on a given sheet shrinks further before it is panned."""
    tree, look = drawn.tree, look_at(key, drawn.tree)

    def fold(fork: int = 0, branches: int = 0, *_: int) -> None:
        look.folds[fork] = branches

    acts: dict[str, pictures.Act] = {"fold": fold} | ({"pick": picking(key, tree)} if can_pick else {})
    subject = f"{look.subject} {drawn.sight.focus} {look.is_all_open} {drawn.room}"
    least = 0.3 if look.is_all_open else areas.LEAST_ZOOM if sheet else None
    pictures.show(key, drawn.picture.padded(*sheet) if sheet else drawn.picture, area, subject, acts, least=least)


def offer_all(key: str, drawn: TreeDrawing) -> None:
    look = look_at(key, drawn.tree)

    def switch() -> None:
        look.is_all_open, look.folds = not look.is_all_open, {}

    if look.is_all_open or not drawn.is_whole:
        label = "Open all" if len(drawn.tree.nodes) <= MOST_NODES else f"Open {MOST_NODES:,} nodes"
        st.button("Fold to fit" if look.is_all_open else label, **widgets.action("open_all", switch))
