"""The finished tree: alone, beside its scatter plot, or beside the greedy one."""

from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from infogain.core.best_attribute import Scoreboard
from infogain.render.pictures.cards import BARE, COMPACT
from infogain.render.pictures.folding import MOST_FITTED
from infogain.render.pictures.svg import Room
from infogain.render.pictures.trees import WHOLE
from infogain.teaching.learning import Learnt
from infogain.teaching.pruning import pruning_sentences
from infogain.teaching.tree_sentences import leaf_sentence, stops_sentence, tree_sentence
from infogain.ui.frame import areas, display, prose
from infogain.ui.frame.areas import Area
from infogain.ui.state import visit
from infogain.ui.tree import drawn, nodes, plot


def summary(learnt: Learnt) -> str:
    slot = "own summary" if learnt.own_choices else "summary"
    return visit.current().tables.open.memo(slot, learnt.tree, partial(tree_sentence, learnt.tree))


def show(learnt: Learnt, greedy: Learnt, root: Scoreboard, bar: DeltaGenerator, area: Area) -> None:
    if display.hidden():
        return display.ask_first("What does the whole tree look like?")
    trees = {"tree": learnt.tree} | ({"greedy": greedy.tree} if learnt.own_choices else {})
    picks = ((tree, drawn.look_at(key, tree).picked) for key, tree in trees.items())
    close = next((nodes.Closeup(tree, picked) for tree, picked in picks if picked is not None), None)
    with bar:
        if close:
            prose.text(f"You clicked: {close.where}.")
            if not display.projecting():
                st.html(
                    '<button class="plain" data-scroll=".st-key-closeup">Its rows and working ↓</button>',
                    width="content",
                )
        elif learnt.own_choices:
            prose.text("Click a node to look into it.")
        else:
            prose.text(f"The whole tree: {summary(learnt)}.", "lead")
    area = area.less(50 * display.projecting())
    with st.container(key="linked"):
        pictures, closeup, underneath = st.container(), st.container(key="closeup"), st.container()
    with pictures:
        if learnt.own_choices:
            _both(learnt, greedy, area)
        else:
            _one(learnt, bar, underneath, area)
    with closeup:
        if close:
            close.verdict()
            close.details(root)
        elif not learnt.own_choices:
            tree, table = learnt.tree, visit.current().tables.open
            why = leaf_sentence(tree, tree.nodes[0]) if tree.nodes[0].stop else table.kept(stops_sentence, tree)
            prose.text(" ".join([*pruning_sentences(learnt), why]), "about")


def _one(learnt: Learnt, bar: DeltaGenerator, underneath: DeltaGenerator, area: Area) -> None:
    """A tree that needs the whole width gets it, and its plot goes underneath."""
    tree, axes, share = learnt.tree, plot.axes(learnt.grown), 0.6
    is_cramped = bool(axes) and not drawn.drawing("beside", tree, area.part(share)).is_whole
    if is_cramped and display.projecting() and drawn.drawing("alone", tree, area).is_whole:
        axes = None  # A projector has no underneath.
    is_beside = axes and (display.projecting() or not is_cramped)
    apart = [(st.container(), area), (underneath, area.part(share))]
    (left, own), (right, side) = area.columns(share, 1 - share) if is_beside else apart
    with left:
        drawn.show("tree", drawing := drawn.drawing("tree", tree, own), own)
    if axes:
        with right:
            plot.show(tree, axes, side, WHOLE)
    with bar:
        drawn.offer_all("tree", drawing)
        if axes or not is_cramped:
            plot.switch(tree)


def _both(own: Learnt, greedy: Learnt, area: Area) -> None:
    """Whole, on sheets of one size, and so at one scale. A projector drops the figures if that makes them fit."""
    sides, area = {"tree": ("Your tree", own), "greedy": ("The greedy tree", greedy)}, area.less(36)
    room = None if all(len(each.tree.nodes) <= MOST_FITTED for each in (own, greedy)) else area
    for form in (COMPACT, BARE) if display.projecting() else (COMPACT,):
        drawings = {key: drawn.drawing(key, each.tree, room, forms=(form,)) for key, (_, each) in sides.items()}
        shown = [each.picture for each in drawings.values()]
        sheet = Room(max(each.width for each in shown), max(each.height for each in shown))
        if area.part(0.5).room(areas.least_zoom()).holds(*sheet):
            break
    if not display.projecting():
        area = Area(area.width, max(area.height, sheet.height * areas.least_zoom() + 20))
    is_beside = display.projecting() or sheet.width * areas.least_zoom() <= area.part(0.5).width
    panes = area.columns(1, 1) if is_beside else [(st.container(), area) for _ in sides]
    for (key, (title, each)), (where, part) in zip(sides.items(), panes, strict=True):
        with where:
            prose.text(f"{title}: {summary(each)}.", "title")
            drawn.show(key, drawings[key], part, sheet=sheet)
