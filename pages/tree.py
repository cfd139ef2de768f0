"""The tree, one split at a time."""

from functools import partial

import streamlit as st

from infogain.teaching.board_working import board_working
from infogain.ui.dataset import notes, own_score, picker, reading, results
from infogain.ui.frame import display, page, prose, sections
from infogain.ui.homework import check, working
from infogain.ui.tree import export, growing, other_files, predict, pruning, steps, testing

MOST_NODES = 400

page.header("The tree, a split at a time", "Each node runs BestAttribute again, on its own rows alone.")
controls, main = st.columns([1, 3.6], gap="medium")
with main:
    other_files.take()
root = picker.open_board(controls, main, growing.pick_rules)
with main:
    trees = root and growing.trees(root)
if root and trees:
    learnt, greedy = trees
    with main:
        step = steps.step_through(learnt, greedy)
    if step.board and not display.projecting():
        rows, scores = st.columns([2, 3], gap="medium")
        with rows:
            prose.text("The rows that reach this node:")
            results.show_rows(step.board)
        if not display.hidden():
            with scores:
                prose.text("Their scoreboard, counted afresh:")
                results.show_board(step.board)
        working.section(partial(board_working, step.board))
        check.section(partial(own_score.mark, step.board, step.asked, root))
    if step.comparison is not None:
        check.section(partial(pruning.mark, learnt, step.comparison))
    if not display.hidden():
        notes.show(root)
        if len(learnt.tree.nodes) <= MOST_NODES:
            sections.section("Draw every node", "all", partial(export.draw_all, learnt.tree))
        sections.section("Predict a new example", "predict", partial(predict.predict, learnt.tree))
        sections.section("Test it: does a deeper tree do better?", "depth", partial(testing.test, learnt, root))
        sections.section("Export the tree", "export", partial(export.export, learnt, root))
reading.section()
page.link_onward("practice", "Next: do it by hand")
