"""BestAttribute on an example or on the user's own table."""

from functools import partial
from pathlib import Path

import streamlit as st

from infogain.core.best_attribute import Scoreboard
from infogain.render.boards import board_csv
from infogain.teaching import proofs
from infogain.teaching.board_working import board_working
from infogain.teaching.pseudocode import best_attribute_lines
from infogain.teaching.sentences import winner_sentence
from infogain.ui.charts import code
from infogain.ui.dataset import notes, own_score, picker, reading, results, sharing
from infogain.ui.frame import display, prose, sections, takeaway
from infogain.ui.homework import check, working
from infogain.ui.scoreboard import attribute, comparison
from infogain.ui.state import visit


def as_csv(board: Scoreboard) -> bytes:
    return board_csv(board).encode("utf-8-sig")  # The mark at the start tells Excel that the file is UTF-8.


def show_table(board: Scoreboard) -> None:
    results.show_board(board)
    if display.lecturing():
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        takeaway.download_button("Download as CSV", partial(as_csv, board), "scoreboard.csv")
        if (count := len(board.data.names)) > results.MOST_LINES:
            prose.text(f"These are the best {results.MOST_LINES}. The download has all {count:,}.")
    comparison.compare_criteria(board)


def as_pseudocode() -> None:
    steps, why = st.columns(2, gap="medium")
    with steps:
        code.show(best_attribute_lines())
    why.markdown(display.notation().written(proofs.LEAST_LEFT))


def other_tools() -> None:
    """The manual's page, without its title."""
    manual = Path(__file__).parent.parent / "docs" / "other-tools.md"
    st.markdown(manual.read_text(encoding="utf-8").partition("\n")[2])


main, area, board = picker.open_board()
with main:
    if board and display.hidden():
        display.ask_first(f"Which attribute best predicts “{board.data.label.name}”?")
        results.show_label(board, only_a_guess=True)
        with st.container(key="all_rows"):
            results.show_rows(board)
    elif board and (lines := display.lines()) is not None:
        attribute.work_out(board, lines, area)
    elif board:
        (left, own), (right, side) = area.columns(1, 1)
        with left:
            prose.text(visit.current().tables.open.kept(winner_sentence, board), "lead")
            with st.container(horizontal=True, vertical_alignment="center"):
                results.show_label(board)
                notes.offer_remedies(board)
            attribute.ranking(board, own.less(150 if display.projecting() else 110))
            notes.show_urgent(board)
        attribute.look_at(board, right, side)
        notes.show(board)
        sections.unfolded("The scoreboard as a table", "board", partial(show_table, board))
    if board:
        picker.credit()
        working.section(partial(board_working, board))
        check.section(partial(own_score.mark, board, visit.current().tables.looked_at))
sections.section("BestAttribute as pseudocode, and a short cut", "code", as_pseudocode)
reading.section()
sharing.section()
sections.section("Why scikit-learn, Weka or your textbook may differ", "others", other_tools)
