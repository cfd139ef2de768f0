"""BestAttribute on an example or on the user's own table."""

from functools import partial

import streamlit as st

from infogain.export.boards import board_csv
from infogain.teaching import proofs
from infogain.teaching.sentences import winner_sentence
from infogain.teaching.working import board_working
from infogain.ui import attribute, charts, comparison, shell, show, study, workspace
from infogain.ui.board_charts import ranking_chart

shell.header("The scoreboard", "Split on every attribute, score each split, and keep the best.")
controls, results = st.columns([1, 3], gap="medium")
board = workspace.open_board(controls, results, default="poll")
if board:
    large = shell.projecting()
    if shell.hidden():
        with results:
            shell.ask_first(f"Which attribute best predicts “{board.data.label.name}”?")
            workspace.show_rows(board)
    elif large and attribute.pick(board, controls, "The ranking"):
        with results:
            attribute.look_at(board)
    else:
        with results:
            show.text(winner_sentence(board), "lead")
            workspace.show_label(board)
            charts.draw(
                "ranking", ranking_chart(board, large, 450 if large else 330), "The attributes, ranked by their score"
            )
            workspace.show_notes(board)
    if not shell.hidden() and not large:
        workspace.show_board(board)
        with st.container(horizontal=True, vertical_alignment="center"):
            # The mark at the start tells Excel that the file is UTF-8.
            st.download_button(
                "Download as CSV",
                partial(lambda each: board_csv(each).encode("utf-8-sig"), board),
                "scoreboard.csv",
                "text/csv",
                on_click="ignore",
            )
            if len(board.data.names) > workspace.MOST_LINES:
                show.text(f"These are the best {workspace.MOST_LINES}. The download has all {len(board.data.names):,}.")
        comparison.compare_criteria(board)
        st.divider()
        attribute.pick(board, st.container(width=400), "The winner")
        attribute.look_at(board)
    study.working_section(partial(board_working, board))
    study.check_section(partial(attribute.check_own_gain, board))
workspace.reading_section()
shell.explanation("Why scikit-learn, Weka or your textbook may differ", "others", proofs.OTHER_TOOLS)
shell.next_page("tree", "Next: grow the whole tree on this table")
