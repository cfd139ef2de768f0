"""The tree, one split at a time."""

from functools import partial

import streamlit as st

from infogain.teaching.working import board_working
from infogain.ui.dataset import notes, own_gain, picker, reading, results
from infogain.ui.frame import display, page, prose, sections
from infogain.ui.homework import check, working
from infogain.ui.state import visit
from infogain.ui.tree import depth, export, growing, predict, steps

MOST_NODES = 400

page.header("The tree, a split at a time", "Each node runs BestAttribute again, on its own rows alone.")
controls, main = st.columns([1, 3.6], gap="medium")
root = picker.open_board(controls, main)
if root:
    with controls:
        growing.pick_rules()
    with main:
        results.show_label(root, only_a_guess=True)
        if not display.hidden():
            notes.show_urgent(root)
        with growing.progress_bar() as progress:
            tree, greedy = (visit.current().tables.tree(is_greedy, progress) for is_greedy in (False, True))
        node = steps.step_through(tree, greedy)
    if node and not display.projecting():
        board, asked = node
        rows, scores = st.columns([2, 3], gap="medium")
        with rows:
            prose.text("The rows that reach this node:")
            results.show_rows(board)
        if not display.hidden():
            with scores:
                prose.text("Their scoreboard, counted afresh:")
                results.show_board(board)
        working.section(partial(board_working, board))
        check.section(partial(own_gain.mark, board, asked, root))
    if not display.hidden():
        notes.show(root)
        if len(tree.nodes) <= MOST_NODES:
            sections.section("Draw every node", "all", partial(export.draw_all, tree))
        sections.section("Predict a new example", "predict", partial(predict.predict, tree))
        sections.section("Does a deeper tree do better?", "depth", partial(depth.error_by_depth, tree))
        sections.section("Export the tree", "export", partial(export.export, tree, root))
reading.section()
page.link_onward("practice", "Next: do it by hand")
