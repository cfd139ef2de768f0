"""The tree on rows that it has not seen: a test file, or some of the table's own that are held out."""

from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from infogain.core.best_attribute import Scoreboard
from infogain.core.dataset import Dataset
from infogain.render.pictures.sketches import deepest_sketched, sketch
from infogain.render.pictures.space import SpaceDrawing
from infogain.render.pictures.svg import Picture, Room
from infogain.teaching import space
from infogain.teaching.learning import Learnt
from infogain.teaching.notes import other_file_sentences
from infogain.teaching.readouts import depth_frames
from infogain.teaching.tree_sentences import confusion_blocks, depth_grid, trial_sentences
from infogain.teaching.trials import Trial
from infogain.ui.charts import live, pictures
from infogain.ui.charts.boards import depth_chart
from infogain.ui.frame import areas, display, prose
from infogain.ui.frame.areas import Area
from infogain.ui.state import visit, widgets
from infogain.ui.tree import growing, other_files, plot
from infogain.words import counted

MOST_DEPTHS = 30


def test(learnt: Learnt, greedy: Learnt, root: Scoreboard, bar: DeltaGenerator, area: Area) -> None:
    tables, slider = visit.current().tables, bar.container()
    with bar:
        growing.pick_pruning()
    if display.hidden():
        return display.ask_first("Does a deeper tree do better on rows that it has not seen?")
    with prose.errors():
        if len(root.data) < 4 and "test" not in tables.open.others:
            prose.text("The table needs four rows or more, to hold some out.")
        else:
            with growing.progress_bar() as progress:
                tested, trial = tables.trial(learnt, progress)
            # A test file was read for the pruned tree's columns only.
            has_ghost = tested is not learnt and tested.grown is not tested.tree
            unpruned = tables.open.memo(
                "unpruned", trial, lambda: Trial(tested.grown, trial.test) if has_ghost else None
            )
            said = _by_depth(trial, unpruned, plot.axes(greedy.grown), tested is not learnt, slider, area)
            _account(learnt, tested, trial, root, said)
    if not display.projecting():
        with st.container(horizontal=True, vertical_alignment="bottom"):
            other_files.pick("test")
            if aside := [column.name for column in root.data.attributes if column.set_aside]:
                include = partial(tables.open.choices.overrule, "include", [*tables.open.choices.include, *aside])
                st.button("Let the identifiers win", **widgets.action("identifiers", include))


def _by_depth(
    trial: Trial, unpruned: Trial | None, axes: space.Axes | None, is_held_out: bool, slider: DeltaGenerator, area: Area
) -> list[str]:
    """The tree, its regions and its errors, which all follow one slider. Gives what the pictures leave out."""
    table, tree = visit.current().tables.open, trial.tree
    choices, frames, said = table.label_choices, table.kept(depth_frames, trial), []
    at = tree.depth if choices.cut_off is None else min(choices.cut_off, tree.depth)
    if tree.depth:
        view = widgets.view(
            "cut_off", at, lambda depth: choices.change("cut_off", depth if depth < tree.depth else None), tree.depth
        )
        slider.slider("Depth", 0, tree.depth, **view)
    live.follow(["cut_off"] * bool(tree.depth), frames=frames)

    area = area.less(120 if display.projecting() else 90).squared(0.75 if areas.is_phone() else 0.42)
    *panes, (errors, side) = area.columns(*([5, 5, 4] if axes else [3, 2]))
    with panes[-1][0]:
        room = panes[-1][1].room()
        pictures.show("sketch", table.kept(sketch, tree, room))
    if (deepest := table.kept(deepest_sketched, tree)) < tree.depth:
        said.append(f"The tree is drawn to depth {deepest}.")
    if axes:
        picture, left_out = table.kept(
            _regions, trial, axes, panes[0][1].room(), is_held_out, visit.current().tables.data
        )
        with panes[0][0]:
            pictures.show("depths", picture)
        said += left_out
    with errors:
        height = round(side.height / areas.growth())
        chart = table.kept(depth_chart, trial, unpruned, display.projecting(), height, display.lines())
        live.chart("depth", chart, frames[at], "Training and test error against depth")
    st.html(
        f'<p class="lead">{live.span("{sentence}", frames[at])}</p>{live.marker([at] * bool(tree.depth), frames[at])}'
    )
    return said


def _regions(trial: Trial, axes: space.Axes, room: Room, is_held_out: bool, data: Dataset) -> tuple[Picture, list[str]]:
    tree = trial.tree
    plane = space.plane_of(tree, axes, tree.children)
    picture = SpaceDrawing(tree, axes, plane, room).by_depth(trial.test if is_held_out else None)
    return picture, ["Hollow marks are test rows."] * is_held_out + space.plane_sentences(tree, axes, plane, data)


def _account(learnt: Learnt, tested: Learnt, trial: Trial, root: Scoreboard, said: list[str]) -> None:
    rows, unseen = counted(trial.tree.data.times.sum(), "row"), counted(trial.test.times.sum(), "row")
    opening = (
        f"Tested on the file's {unseen}."
        if tested is learnt
        else f"Grown again on {rows}, and tested on {unseen} held out."
    )
    if display.projecting():
        return prose.text(" ".join([opening, *said]), "about")
    table = visit.current().tables.open
    prose.text(" ".join([opening, *_own_choices(learnt, tested), *said]))
    prose.text(" ".join(["With the whole tree:", *table.kept(trial_sentences, trial)]))
    depths, confusion = st.columns([2, 3])
    with depths:
        prose.blocks([table.kept(depth_grid, trial, MOST_DEPTHS)], "tight")
    with confusion:
        prose.blocks(table.kept(confusion_blocks, trial), "tight wrapped")
    if tested is learnt:
        prose.blocks(other_file_sentences(root, None, trial))


def _own_choices(learnt: Learnt, tested: Learnt) -> list[str]:
    if tested.own_choices < learnt.own_choices:
        return [f"It follows {tested.own_choices} of your {learnt.own_choices} choices: these rows grow otherwise."]
    return ["It follows your own choices of attribute."] * bool(learnt.own_choices)
