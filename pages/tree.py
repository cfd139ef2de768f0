"""The tree: grown a split at a time, asked for a prediction, or tested on unseen rows."""

from functools import partial

import streamlit as st

from infogain.teaching import proofs
from infogain.ui.dataset import notes, picker, reading, sharing
from infogain.ui.frame import display, sections
from infogain.ui.state import visit, widgets
from infogain.ui.state.looks import VIEWS
from infogain.ui.tree import growing, other_files, predict, steps, testing

other_files.take()
main, area, root = picker.open_board(growing.pick_rules)
with main, growing.stoppable():
    if root and (trees := growing.trees(root, area.less(50))):
        learnt, greedy, area = trees
        choices = visit.current().tables.open.label_choices
        with (bar := st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="bar")):
            view = widgets.view_of(choices, "view", asks_anew=True)
            st.segmented_control(
                "View", list(VIEWS), format_func=VIEWS.__getitem__, required=True, label_visibility="collapsed", **view
            )
        if choices.view == "predict":
            predict.predict(learnt.tree, bar, area)
        else:
            (steps.step_through if choices.view == "grow" else testing.test)(learnt, greedy, root, bar, area)
        if choices.view != "test":
            growing.say_held_out(learnt)
        picker.credit()
        if not display.hidden():
            notes.show(root)
            sections.section("Export the tree", "export", partial(growing.export_whole, learnt, root))
sections.explanation("ID3, C4.5 and CART, and what a tree costs", "trees", proofs.ABOUT_TREES)
reading.section()
sharing.section()
