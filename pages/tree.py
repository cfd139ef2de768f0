"""The tree, one split at a time."""

from functools import partial

import streamlit as st

from infogain.teaching.working import board_working
from infogain.ui import attribute, shell, show, stepper, study, tree_tools, workspace

MOST_NODES = 400

shell.header("The tree, a split at a time", "Each node runs BestAttribute again, on its own rows alone.")
controls, results = st.columns([1, 3.6], gap="medium")
root = workspace.open_board(controls, results, default="tennis")
if root:
    with controls:
        rules = stepper.pick_rules(root)
    with results:
        tree, greedy = stepper.grown(root, rules)
        board = stepper.step_through(tree, greedy)
    if board and not shell.projecting():
        rows, scores = st.columns([2, 3], gap="medium")
        with rows:
            show.text("The rows that reach this node:")
            workspace.show_rows(board)
        if not shell.hidden():
            with scores:
                show.text("Their scoreboard, counted afresh:")
                workspace.show_board(board)
        study.working_section(partial(board_working, board))
        study.check_section(partial(attribute.check_own_gain, board, root))
    if not shell.hidden():
        workspace.show_notes(root)
        if len(tree.nodes) <= MOST_NODES:
            shell.section("Draw every node", "all", partial(tree_tools.draw_all, tree))
        shell.section("Predict a new example", "predict", partial(tree_tools.predict, tree))
        shell.section("Does a deeper tree do better?", "depth", partial(tree_tools.error_by_depth, tree))
        shell.section("Export the tree", "export", partial(tree_tools.export, tree, root.notes))
workspace.reading_section()
shell.next_page("practice", "Next: do it by hand")
