"""The scatter plot beside the tree, with the cut that a student can drag."""

from functools import partial

import streamlit as st

from infogain.core.tree import Tree
from infogain.render.pictures.folding import Sight
from infogain.render.pictures.space import SpaceDrawing
from infogain.render.pictures.svg import Picture
from infogain.teaching import space
from infogain.teaching.space import Axes
from infogain.ui import scripts
from infogain.ui.charts import pictures
from infogain.ui.frame import areas, display, prose
from infogain.ui.frame.areas import Area
from infogain.ui.state import visit, widgets
from infogain.ui.state.looks import SIDES
from infogain.ui.tree import drawn
from infogain.ui.tree.own_cut import Cutting


def axes(greedy: Tree) -> Axes | None:
    """None if there is to be no plot. The greedy tree picks them, so that the student's choices move no axis."""
    tables = visit.current().tables
    wanted = tables.open.choices.x, tables.open.choices.y
    return tables.open.kept(space.axes_of, greedy, wanted, tables.board()) if tables.side == "plot" else None


def switch(tree: Tree) -> None:
    """Beside a whole tree there is the plot, or nothing."""
    tables = visit.current().tables

    def turn(is_on: bool) -> None:
        tables.side = "plot" if is_on else "ranking"

    if space.has_axes(tree.data):
        st.toggle("Plot", **widgets.view("plot", tables.side == "plot", turn))


def pick_side(tree: Tree) -> None:
    tables = visit.current().tables
    sides = [side for side in SIDES if side != "plot" or space.has_axes(tree.data)]
    view = widgets.view(
        "side", tables.side if tables.side in sides else "ranking", partial(tables.change, "side"), sides
    )
    st.segmented_control(
        "Beside the tree", sides, format_func=SIDES.__getitem__, required=True, label_visibility="collapsed", **view
    )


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


def show(tree: Tree, shown: Axes, area: Area, sight: Sight) -> None:
    table, picked = visit.current().tables.open, drawn.look_at("tree", tree).picked
    asked = tree, shown, area, sight, picked
    own_cut, look = table.label_choices.own_cut, (display.hidden(), display.projecting(), areas.zoom(), areas.growth())
    key = asked, look, own_cut and own_cut.model_dump()
    picture, said, can_cut = table.memo("plot", key, partial(_drawn, *asked))
    subject = f"{drawn.subject_of(tree)} {sight.focus} {sight.pending} {[column.name for column in shown]}"
    acts = {"pick": drawn.picking("tree", tree)}
    if can_cut and sight.pending is not None:
        acts["cut"] = Cutting(tree, sight.pending, shown).resting()
    pictures.show("plot", picture, subject=subject, acts=acts)
    scripts.run("cut")
    prose.text(said, "about")
    pick_axes(tree, shown)


def _drawn(tree: Tree, shown: Axes, area: Area, sight: Sight, picked: int | None) -> tuple[Picture, str, bool]:
    """The picture, what it leaves out, and whether the pending cut is in it."""
    made = sight.forks(tree)
    focus = sight.focus if picked is None else picked
    # Where the plot can follow only one of the two, a cut that has just been made goes before the pending one.
    question, ends = tree.nodes[focus or 0].question, [end for end in (focus, sight.pending) if end is not None]
    ends = ends if picked is not None or (question and question.column in shown) else ends[::-1]
    plane = space.plane_of(tree, shown, made, [node for end in ends for node in tree.path(end)])
    cutting = Cutting(tree, sight.pending, shown) if sight.pending is not None and sight.pending in plane.ends else None
    tried = Cutting(tree, focus, shown).tried if focus is not None and focus in made else None

    said = " ".join(space.plane_sentences(tree, shown, plane, tree.data))
    lines = -(-len(said) * 8.5 * areas.growth() // area.width) * display.projecting()  # They must stay on the screen.
    drawing = SpaceDrawing(tree, shown, plane, area.less(26 * lines).squared().room(), sight.made is not None)
    picture = drawing.still(focus, cutting.pending() if cutting else None, tried and (tried[0], tried[1].threshold))
    return picture, said, bool(cutting)
