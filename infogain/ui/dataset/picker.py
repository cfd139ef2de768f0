"""Which table to score: an example, an upload, or typing. The user's own stays in their session alone."""

import codecs
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator
from streamlit.typing import UploadedFile

from infogain.core.best_attribute import Scoreboard
from infogain.core.dataset import Dataset
from infogain.errors import InputError
from infogain.examples import EXAMPLES
from infogain.reading.encodings import COMMON, telling_word
from infogain.reading.table import Table
from infogain.server import session
from infogain.ui.dataset import options, results, typed_table
from infogain.ui.frame import areas, display, prose, sections
from infogain.ui.frame.areas import Area
from infogain.ui.state import contents, visit, widgets
from infogain.ui.state.contents import Contents
from infogain.ui.state.open_table import OWN, OpenTable
from infogain.ui.state.settings import FIRST_EXAMPLES
from infogain.ui.state.tables import Tables
from infogain.words import counted, quoted

QUICK_BYTES = 200_000


def open_board(more_options: Callable[[], object] | None = None) -> tuple[DeltaGenerator, Area, Scoreboard | None]:
    """Draws the controls. Gives the place for the results, and the scoreboard unless it shows why there is none."""
    tables, toolbar = visit.current().tables, _toolbar()
    area = areas.first_screen().less(50 * (not display.lecturing()))
    if sections.is_open("options", is_control=True):
        (side, _), (main, area) = area.columns(1, 3.6)
    else:
        side = main = st.container()
    working, board = main.container(), None
    if not _offer_tables(tables, toolbar, main, working):
        return main, area, None
    with (
        main,
        prose.errors(),
        working,
        _spinner("Scoring the attributes…", len(tables.open.contents.data) > QUICK_BYTES),
    ):
        with toolbar:
            _pick_label(tables)
            options.pick_algorithm()
        with main.container():  # The caption comes and goes, and what follows it keeps its place.
            area = area.less(32 * options.show_caption(on_tree=bool(more_options)))
        if sections.is_open("options", is_control=True):
            with side, st.container(key="options"):
                options.pick_singly(more_options)
        if tables.open.guess.rivals:
            _ask_for_label(tables.open)
        else:
            board = tables.board()
    return main, area, board


def open_data() -> Dataset | None:
    """Like open_board, for a page that has no choice of algorithm."""
    tables, toolbar, main = visit.current().tables, _toolbar(), st.container()
    if _offer_tables(tables, toolbar, main, main.container()):
        with main, prose.errors():
            with toolbar:
                _pick_label(tables)
            if not tables.open.guess.rivals:
                return tables.open.data(cuts=True)
            _ask_for_label(tables.open)
    return None


def _spinner(words: str, may_be_slow: bool) -> AbstractContextManager[object]:
    """Each one costs a thread."""
    return st.spinner(words, show_time=True) if may_be_slow else nullcontext()


def _toolbar() -> DeltaGenerator:
    return st.container(horizontal=True, vertical_alignment="center", key="toolbar")


def _offer_tables(tables: Tables, toolbar: DeltaGenerator, main: DeltaGenerator, working: DeltaGenerator) -> bool:
    """Says whether a table is open."""
    with working, _spinner("Reading the table…", bool(_offered("file"))):
        _take_upload(tables)
    tables.example = tables.example or FIRST_EXAMPLES[visit.current().page]
    with toolbar:
        _pick_table(tables)
    with main:
        if tables.refusal:
            prose.error(tables.refusal)
        if tables.example == "typed":
            typed_table.enter(tables)
    if tables.open.is_gone:
        main.warning(prose.literal(tables.open.why_gone))
    return not tables.open.is_gone


def credit() -> None:
    if example := EXAMPLES.get(visit.current().tables.open.key):
        prose.text(f"{example.title}. {example.about}", "aside")


def _pick_table(tables: Tables) -> None:
    def turn_to(example: str) -> None:
        tables.change("example", example)
        tables.refusal = ""

    titles = {key: example.title for key, example in EXAMPLES.items()} | {"typed": OWN["typed"]}
    if tables.example == "linked" or "linked" in tables.opened:
        titles["linked"] = OWN["linked"]
    upload = tables.open if tables.example == "upload" else tables.opened.get("upload")
    if upload and (upload.file_name or tables.example == "upload"):
        titles["upload"] = f"Your file: {upload.file_name}" if upload.file_name else OWN["upload"]
    view = widgets.view("example", tables.example, turn_to, subject=titles.get("upload"), asks_anew=True)
    st.selectbox("Table", list(titles), format_func=titles.__getitem__, **view)
    # Each file gets a fresh uploader, so that only the list says which table is open.
    st.file_uploader("or your own file", key=f"file_{tables.uploads}", on_change=widgets.take_edits)
    if tables.example == "upload" and tables.open.file_name:
        st.button("Forget your file", **widgets.action("forget", visit.current().forget_upload))


def _offered(key: str) -> UploadedFile | None:
    return st.session_state.get(f"{key}_{visit.current().tables.uploads}")


def take_file(
    key: str, replacing: str, read: Callable[[Contents], Table] = Contents.table
) -> tuple[str, str, Contents] | None:
    """The name, the ticket and the contents of a file that has just come to the uploader with this key."""
    tables = visit.current().tables
    if not (file := _offered(key)):
        return None
    offered = Contents(file.getvalue())
    tables.uploads += 1
    session.release_upload(file.file_id)
    try:
        return file.name, contents.check_in(offered, replacing, read), offered
    except InputError as error:
        raise InputError(f"{quoted(file.name)} was not read, so nothing has changed. {error.cause}") from None


def _take_upload(tables: Tables) -> None:
    """A file that cannot be read is refused, and the table from before it stays."""
    before = tables.opened.get("upload")
    try:
        if not (taken := take_file("file", before.ticket if before else "")):
            return
    except InputError as error:
        tables.refusal = error.cause
        return
    name, ticket, offered = taken
    upload = OpenTable(key="upload", file_name=name, ticket=ticket)
    if before and before.file_name == name:  # The same file again, perhaps mended.
        upload.others = before.others
        upload.sheets, upload.sheet = before.sheets, before.sheet if before.sheet in offered.table().sheets else None
    tables.opened["upload"], tables.example, tables.refusal = upload, "upload", ""
    display.conceal()


def _pick_label(tables: Tables) -> None:
    table = tables.open
    if len(sheets := table.contents.table().sheets) > 1:
        sheet = table.sheet or table.contents.table().sheet
        st.selectbox("Sheet", sheets, **widgets.view("sheet", sheet, table.turn_to, table.ticket, asks_anew=True))
    guessed = [note.detail for note in table.contents.table().notes if note.kind == "encoding"]
    if guessed and tables.is_own:  # A course's file is its instructor's to mend, who is told at the start.
        _pick_encoding(table, guessed[0])
    guess = table.guess
    view = widgets.view(
        "label", None if guess.rivals else guess.label, partial(table.choices.change, "label"), table.subject, True
    )
    st.selectbox("Label", table.table.names, None if guess.rivals else 0, placeholder="Choose a column", **view)


def _pick_encoding(table: OpenTable, guessed: str) -> None:
    word = table.memo("word", None, partial(telling_word, table.contents.data))
    names = {"": "guessed", **COMMON}
    spelt = {key: codecs.getincrementaldecoder(key or guessed)("replace").decode(word) for key in names}
    fitting = [key for key in names if "\ufffd" not in spelt[key] or key in ("", table.encoding)]
    titles = {key: f"{spelt[key]} ({names[key]})" for key in fitting}
    view = widgets.view("encoding", table.encoding or "", table.set_encoding, table.ticket)
    st.selectbox("Encoding", list(titles), format_func=titles.__getitem__, **view)


def _ask_for_label(table: OpenTable) -> None:
    """Two columns or more are about as likely, and a winner for the wrong one would only mislead."""
    names = [table.guess.label, *table.guess.rivals]
    prose.text("Which column do you want to predict?", "lead")
    with st.container(horizontal=True):
        for name in names:
            choose = partial(table.choices.change, "label", name)
            st.button(prose.literal(name), type="primary", **widgets.action(f"predict_{name}", choose))
    prose.text(f"Or pick any other under “Label”. The table has {counted(len(table.table), 'row')}, and begins:")
    results.show_cells(table.table, [*dict.fromkeys([*names, *table.table.names])], rows=6)
