"""A table's label, rows and scoreboard, as both of its pages show them."""

from functools import partial

import streamlit as st

from infogain.core.best_attribute import Scoreboard
from infogain.core.columns import Rows
from infogain.core.dataset import Dataset
from infogain.reading.table import Table
from infogain.render.boards import board_grid, reading_sentence
from infogain.teaching import notes as wording
from infogain.teaching.criteria import AVERAGE, style_of
from infogain.teaching.document import Grid
from infogain.teaching.row_problems import rows_grid
from infogain.teaching.working import Notation
from infogain.ui.frame import display, prose
from infogain.ui.state import visit
from infogain.words import amount

PREVIEW_ROWS, PREVIEW_COLUMNS = 50, 40
MOST_LINES = 40


def show_label(board: Scoreboard, only_a_guess: bool = False) -> bool:
    """A guess is called one wherever it is used. Says whether the label is one."""
    guess = wording.sentences(board.data, [note for note in board.data.notes if note.kind == "label"])
    if guess or not only_a_guess:
        prose.text(guess[0] if only_a_guess else reading_sentence(board) + " That label is a guess." * bool(guess))
    return bool(guess)


def show_cells(table: Table, names: list[str], rows: int = PREVIEW_ROWS) -> None:
    """As they were written."""
    names = names[:PREVIEW_COLUMNS]
    cells = visit.current().tables.open.memo("cells", (table, names, rows), partial(table.first_rows, rows, names))
    prose.blocks([Grid(names, cells)])


def show_board(board: Scoreboard) -> None:
    st.html(visit.current().tables.open.kept(_board_html, board, display.notation()))


def _board_html(board: Scoreboard, notation: Notation) -> str:
    look = "board" if AVERAGE in style_of(board).columns else "board own"
    return prose.html_of([board_grid(board, notation, MOST_LINES)], look)


def show_rows(board: Scoreboard) -> None:
    st.html(visit.current().tables.open.memo("rows", board, partial(rows_html, board.data, board.rows)))


def rows_html(data: Dataset, all_rows: Rows) -> str:
    """The label comes first, so that it is in view however wide the table is."""
    rows, total = all_rows.take(slice(PREVIEW_ROWS)), len(all_rows.numbers)
    grid = rows_grid([data.label, *data.attributes[:PREVIEW_COLUMNS]], rows.numbers)
    if (all_rows.weights != 1).any():
        grid = Grid(
            ["Weight", *grid.header], [[amount(w), *cells] for w, cells in zip(rows.weights, grid.rows, strict=True)]
        )
    more = [f"These are the first {PREVIEW_ROWS} of {total:,}."] * (total > PREVIEW_ROWS)
    return prose.html_of([grid, *more], "tight rows")
