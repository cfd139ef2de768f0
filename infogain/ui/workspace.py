"""The table and the user's choices about it, shared by the scoreboard and the tree."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from infogain.api import Scoreboard
from infogain.core import scoreboard
from infogain.core.columns import Dataset
from infogain.core.scoreboard import CRITERIA, MISSING_RULES
from infogain.export.boards import board_grid, reading_sentence
from infogain.reading.dataset import Choices, check_shape, guess_label, prepare
from infogain.reading.table import Table
from infogain.teaching.document import Grid
from infogain.teaching.practice import rows_grid
from infogain.teaching.sentences import aside_sentences
from infogain.ui import address, shell, show, sources

COLUMN_CHOICES = {
    "categorical": "Read as categories",
    "numeric": "Read as numbers",
    "include": "Let these identifiers win",
    "keep_spellings": "Keep spellings apart",
}
HEADERS = {"auto": "Work it out", "yes": "Names", "no": "Data"}
# Settings that name a part of one table, and mean nothing in the next.
OF_THIS_TABLE = ("label", "attribute", "cut", "step", "choose", "tree_of", *COLUMN_CHOICES)
PREVIEW_ROWS, PREVIEW_COLUMNS = 50, 40
MOST_LINES = 40
state = st.session_state


def bind(name: str, default: object, parse: address.Parser = str) -> object:
    """Like address.bind, but nothing about a user's own table goes into the address."""
    return address.bind(name, default, parse, private=sources.is_own())


def open_board(controls: DeltaGenerator, results: DeltaGenerator, default: str) -> Scoreboard | None:
    """Draws the controls, and gives the scoreboard of the whole table, or shows why there is none."""
    source = sources.pick_source(controls, results, default)
    _switch_to(source if state.example == "upload" else state.example)
    with results, show.errors():
        criterion = address.bind("criterion", "gain", address.one_of(CRITERIA))
        missing = address.bind("missing", "branch", address.one_of(MISSING_RULES))
        table = state.table = _table(source, controls)
        choices = _choices(table, source.label)
        with controls:
            st.selectbox("Label", table.names, key="label", **address.KEEP)
            st.selectbox(
                "Criterion",
                list(CRITERIA),
                format_func=lambda key: CRITERIA[key].title,
                key="criterion",
                **address.KEEP,
            )
            show.text(source.about, "aside")
        with st.spinner("Scoring the attributes…", show_time=True):
            data = shell.kept("data", (table, choices), lambda: prepare(table, choices))
            return board_of(data, criterion, missing)
    return None


def _switch_to(source: object) -> None:
    """Each table keeps its own choices while the user looks at another."""
    saved, keys = state.setdefault("choices_of", {}), ("header_row", "sheet", "label", "attribute", *COLUMN_CHOICES)
    if (old := state.get("source")) != source:
        if isinstance(old, str) or (old and old is state.get("upload")):
            saved[old] = {key: state.get(key) for key in keys}
        state.choices_of = {
            each: kept for each, kept in saved.items() if isinstance(each, str) or each is state.get("upload")
        }
        _forget(*keys, *OF_THIS_TABLE)
        state.update(saved.get(source, {}))
    state.update(source=source, table=None)


def board_of(data: Dataset, criterion: str, missing: str) -> Scoreboard:
    boards = shell.kept("boards", (data, missing), dict[str, Scoreboard])
    if criterion not in boards:
        boards[criterion] = Scoreboard(data, criterion, missing)
    return boards[criterion]


def _forget(*keys: str) -> None:
    state.update({key: [] if key in COLUMN_CHOICES else "auto" if key == "header_row" else None for key in keys})


def _table(source: sources.Source, controls: DeltaGenerator) -> Table:
    first = source.table()
    if len(first.sheets) > 1:
        state.sheet = state.sheet or first.sheet
        controls.selectbox("Sheet", first.sheets, key="sheet", on_change=_forget, args=OF_THIS_TABLE, **address.KEEP)
    header = {"yes": True, "no": False}.get(str(bind("header_row", "auto", address.one_of(HEADERS))))
    return source.table(header, None if state.sheet == first.sheet else state.sheet)


def _choices(table: Table, usual_label: str | None) -> Choices:
    check_shape(table)
    bind("label", None, table.find)
    if state.label not in table.cells:
        state.label = state.guessed = usual_label if usual_label in table.cells else guess_label(table)
    for key in COLUMN_CHOICES:
        bind(key, [], table.find)
        if any(name not in table.cells for name in state[key]):
            state[key] = [name for name in state[key] if name in table.cells]
    return Choices(state.label, **{key: tuple(state[key]) for key in COLUMN_CHOICES})


def show_label(board: Scoreboard) -> None:
    is_guess = sources.is_own() and state.label == state.get("guessed")
    show.text(reading_sentence(board) + (" That label is a guess: change it if need be." if is_guess else ""))


def show_notes(board: Scoreboard) -> None:
    """Each decision that changed what was read."""
    if not shell.projecting():
        show.blocks([*aside_sentences(board), *board.notes], "notes")


def show_board(board: scoreboard.Scoreboard) -> None:
    """The course's table. Laying it out counts every row again, so it is kept between reruns."""
    notation = shell.notation()
    show.blocks([shell.kept("grid", (board, notation), lambda: board_grid(board, notation, MOST_LINES))], "board")


def show_rows(board: scoreboard.Scoreboard) -> None:
    """The label comes first, so that it is in view however wide the table is."""
    data, rows = board.data, board.rows[:PREVIEW_ROWS]
    more = [f"These are the first {len(rows)} of {len(board.rows):,}."] if len(rows) < len(board.rows) else []
    show.blocks([rows_grid([data.label, *data.attributes[:PREVIEW_COLUMNS]], rows), *more], "tight rows")


def reading_section() -> None:
    shell.section("How the table was read: preview it, or overrule a decision", "reading", _reading)


def _reading() -> None:
    with st.container(horizontal=True, gap="large"):
        st.radio(
            "The first row holds",
            list(HEADERS),
            format_func=HEADERS.__getitem__,
            key="header_row",
            horizontal=True,
            on_change=_forget,
            args=OF_THIS_TABLE,
            **address.KEEP,
        )
        rules = dict(zip(MISSING_RULES, ("Form a branch", "Scale the gain (C4.5)"), strict=True))
        st.radio(
            "Missing cells",
            MISSING_RULES,
            format_func=rules.__getitem__,
            key="missing",
            horizontal=True,
            **address.KEEP,
        )
    if (table := state.table) is None:
        return
    for column, (key, label) in zip(st.columns(4), COLUMN_CHOICES.items(), strict=True):
        column.multiselect(label, table.names, key=key, placeholder="Choose columns", select_all=False, **address.KEEP)
    names = table.names[:PREVIEW_COLUMNS]
    extent = f"The first {min(len(table), PREVIEW_ROWS)} of {len(table):,} rows, before any cleaning:"
    show.blocks([extent, Grid(names, table.first_rows(PREVIEW_ROWS, names))])
