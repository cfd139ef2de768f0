"""The scatter plot beside the tree, with the cut that a student can drag."""

from collections.abc import Collection
from functools import partial

import streamlit as st

from infogain.core.tree import Tree
from infogain.render.pictures.folding import Sight
from infogain.render.pictures.own_cut import Pending
from infogain.render.pictures.space import SpaceDrawing
from infogain.teaching import space
from infogain.teaching.learning import board_at
from infogain.teaching.space import Axes, Stop
from infogain.ui import scripts
from infogain.ui.charts import pictures
from infogain.ui.frame import display, prose
from infogain.ui.frame.areas import Area
from infogain.ui.state import visit, widgets
from infogain.ui.state.looks import OwnCut
from infogain.ui.tree import drawn


def axes(greedy: Tree) -> Axes | None:
    """None if there is to be no plot. The greedy tree picks them, so that the student's choices move no axis."""
    tables = visit.current().tables
    return space.axes_of(greedy, [tables.open.choices.x, tables.open.choices.y]) if tables.plot else None


def switch(tree: Tree, is_below: bool = False) -> None:
    if space.axes_of(tree):
        st.toggle("Plot" + " (below)" * is_below, **widgets.view_of(visit.current().tables, "plot"))


def pick_axes(tree: Tree, shown: Axes) -> None:
    table, names = visit.current().tables.open, space.plottable(tree.data)
    fields = {"x": "Across"} | ({} if tree.data.label.is_number else {"y": "Up"})

    def assign(field: str, name: str) -> None:
        """Taking the other axis's column swaps the two."""
        now = dict(zip(fields, (column.name for column in shown), strict=False))
        for each in fields:
            table.choices.change(each, name if each == field else now[field] if now[each] == name else now[each])

    if len(names) > len(fields) and not display.projecting():
        with st.container(horizontal=True, key="axes"):
            for (field, label), column in zip(fields.items(), shown, strict=False):
                st.selectbox(
                    label, names, **widgets.view(f"axis_{field}", column.name, partial(assign, field), table.subject)
                )


def _stops(tree: Tree, node: int, shown: Axes) -> list[list[Stop]]:
    def compute() -> list[list[Stop]]:
        board = board_at(tree, node)
        return [space.stops_of(board, column) for column in shown]

    return visit.current().tables.open.memo(f"stops {node % 2}", (tree, node, shown), compute)


def _own_stop(tree: Tree, node: int | None, shown: Axes) -> tuple[int, int] | None:
    """The axis and the stop of the student's cut at a node, if they have dragged it."""
    own, names = visit.current().tables.open.label_choices.own_cut, [column.name for column in shown]
    if node is None or not own or own.subject != str(tree.place(node)) or own.column not in names:
        return None
    axis = names.index(own.column)
    thresholds = [stop.threshold for stop in _stops(tree, node, shown)[axis]]
    return (axis, thresholds.index(own.threshold)) if own.threshold in thresholds else None


def _pending(tree: Tree, node: int, shown: Axes) -> Pending | None:
    """It starts in the middle."""
    if not any(stops := _stops(tree, node, shown)):
        return None
    axis = int(not stops[0])
    return Pending(node, stops, *(_own_stop(tree, node, shown) or (axis, len(stops[axis]) // 2)))


def show(tree: Tree, shown: Axes, area: Area, sight: Sight) -> None:
    table, picked = visit.current().tables.open, drawn.look_at("tree", tree).picked
    made: Collection[int] = tree.children if sight.made is None else sight.made
    focus = sight.focus if picked is None else picked
    question = tree.nodes[focus or 0].question
    # Where the plot can follow only one of the two, a cut that has just been made goes before the pending one.
    ends = (
        [focus, sight.pending]
        if picked is not None or (question and question.column in shown)
        else [sight.pending, focus]
    )
    plane = space.plane_of(tree, shown, made, [node for end in ends if end is not None for node in tree.path(end)])
    pending = (
        _pending(tree, sight.pending, shown) if sight.pending is not None and sight.pending in plane.ends else None
    )
    tried = _own_stop(tree, focus, shown) if focus in made else None
    stop = _stops(tree, focus or 0, shown)[tried[0]][tried[1]] if tried else None

    def rest(axis: int = -1, at: int = -1, *_: int) -> None:
        if pending and 0 <= axis < len(shown) and 0 <= at < len(pending.stops[axis]):
            threshold = pending.stops[axis][at].threshold
            table.label_choices.own_cut = OwnCut(
                subject=str(tree.place(pending.node)), column=shown[axis].name, threshold=threshold
            )

    said = space.plane_sentences(tree, shown, plane)
    if tried and stop:
        said.insert(0, f"Your cut, {shown[tried[0]].name} {stop.cut} (dotted), had a {stop.score}.")
    room = (
        area.less(30 * (1 + len(" ".join(said)) * 8.5 // area.width) * bool(said) * display.projecting())
        .squared()
        .room()
    )
    guess = (tried[0], stop.threshold) if tried and stop else None
    picture = SpaceDrawing(tree, shown, plane, room, has_readout=sight.made is not None).still(focus, pending, guess)
    subject = f"{drawn.subject_of(tree)} {sight.focus} {sight.pending} {[column.name for column in shown]}"
    pictures.show("plot", picture, subject=subject, cut=rest, pick=drawn.picking("tree", tree))
    scripts.run("cut")
    prose.text(" ".join(said), "about")
    pick_axes(tree, shown)
