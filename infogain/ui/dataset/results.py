"""A table's rows, notes and scoreboard, as both of its pages show them."""

from infogain.core.scoreboard import Scoreboard
from infogain.export.boards import board_grid, reading_sentence
from infogain.teaching.practice import rows_grid
from infogain.teaching.sentences import all_notes
from infogain.ui.frame import display, prose
from infogain.ui.state import visit

PREVIEW_ROWS, PREVIEW_COLUMNS = 50, 40
MOST_LINES = 40


def show_label(board: Scoreboard) -> None:
    tables = visit.current().tables
    is_guess = tables.is_own and tables.open.choices.label != board.data.label.name
    prose.text(reading_sentence(board) + (" That label is a guess: change it if need be." if is_guess else ""))


def notes_of(board: Scoreboard) -> list[str]:
    return visit.current().tables.open.memo("notes", board, lambda: all_notes(board))


def show_notes(board: Scoreboard) -> None:
    """Each decision that changed what was read."""
    if not display.projecting():
        prose.blocks(notes_of(board), "notes")


def show_board(board: Scoreboard) -> None:
    """The course's table. Laying it out counts every row again, so it is kept between reruns."""
    notation, memo = display.notation(), visit.current().tables.open.memo
    prose.blocks([memo("grid", (board, notation), lambda: board_grid(board, notation, MOST_LINES))], "board")


def show_rows(board: Scoreboard) -> None:
    """The label comes first, so that it is in view however wide the table is."""
    data, rows = board.data, board.rows[:PREVIEW_ROWS]
    more = [f"These are the first {len(rows)} of {len(board.rows):,}."] if len(rows) < len(board.rows) else []
    prose.blocks([rows_grid([data.label, *data.attributes[:PREVIEW_COLUMNS]], rows), *more], "tight rows")
