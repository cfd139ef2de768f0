"""The finished tree: alone, beside its scatter plot, or beside the greedy one."""

from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from infogain.core.best_attribute import Scoreboard
from infogain.render.pictures.folding import MOST_FITTED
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
            prose.text(
                f"You clicked: {close.where}." + " Its rows and scoreboard are below." * (not display.projecting())
            )
        else:
            prose.text(
                "Click a node to look into it." if learnt.own_choices else f"The whole tree: {summary(learnt)}.",
                "" if learnt.own_choices else "lead",
            )
    area = area.less(64 * display.projecting())
    if learnt.own_choices:
        _both(learnt, greedy, area)
    else:
        _one(learnt, close, root, bar, area)
    if close and (learnt.own_choices or display.projecting()):
        close.verdict()
        if not display.projecting():
            close.details(root)
    elif not learnt.own_choices:
        tree = learnt.tree
        why = leaf_sentence(tree, tree.nodes[0]) if tree.nodes[0].stop else stops_sentence(tree)
        prose.text(" ".join([*pruning_sentences(learnt), why]), "about")


def _one(learnt: Learnt, close: nodes.Closeup | None, root: Scoreboard, bar: DeltaGenerator, area: Area) -> None:
    """A tree that needs the whole width gets it, and its plot goes underneath."""
    tree, axes, share = learnt.tree, plot.axes(learnt.grown), 0.6
    is_cramped = bool(axes) and not drawn.drawing("beside", tree, area.part(share)).is_whole
    if is_cramped and display.projecting() and drawn.drawing("alone", tree, area).is_whole:
        axes = None  # A projector has no underneath.
    is_ranked = bool(close and display.projecting() and not axes)
    is_beside = is_ranked or (axes and (display.projecting() or not is_cramped))
    with st.container(key="linked"):
        panes = area.columns(share, 1 - share) if is_beside else [(st.container(), area)]
        with panes[0][0]:
            drawing = drawn.drawing("tree", tree, panes[0][1])
            drawn.show("tree", drawing, panes[0][1])
        if close and not display.projecting():
            close.verdict()
            close.details(root)
        where, side = panes[1] if is_beside else (st.container(), area.part(share))
        with where:
            if axes:
                plot.show(tree, axes, side, WHOLE)
            elif close and is_ranked:
                close.ranking(side, can_override=False)
    with bar:
        drawn.offer_all("tree", drawing)
        if axes or not is_cramped:
            plot.switch(tree, is_below=is_cramped and not is_beside)


def _both(own: Learnt, greedy: Learnt, area: Area) -> None:
    """Whole, on sheets of one size, and so at one scale."""
    sides = {"tree": ("Your tree", own), "greedy": ("The greedy tree", greedy)}
    area = area.less(70)
    is_small = all(len(each.tree.nodes) <= MOST_FITTED for each in (own, greedy))
    drawings = {
        key: drawn.drawing(key, each.tree, None if is_small else area, may_be_roomy=False)
        for key, (_, each) in sides.items()
    }
    width, height = (max(getattr(each.picture, side) for each in drawings.values()) for side in ("width", "height"))
    is_beside = display.projecting() or width * areas.least_zoom() <= area.part(0.5).width
    tall = Area(area.width, max(area.height, height * areas.least_zoom() + 20))
    panes = area.columns(1, 1) if is_beside else [(st.container(), tall) for _ in sides]
    for (key, (title, each)), (where, part) in zip(sides.items(), panes, strict=True):
        with where:
            prose.text(f"{title}: {summary(each)}.", "lead")
            part = part if display.projecting() else Area(part.width, tall.height)
            drawn.show(key, drawings[key], part, picture=drawings[key].picture.padded(width, height))
