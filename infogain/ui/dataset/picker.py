"""Which table to score: an example, an upload, or typing. The user's own stays in their session alone."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from infogain.core.errors import InputError
from infogain.core.scoreboard import CRITERIA, Scoreboard
from infogain.core.words import quoted
from infogain.examples import EXAMPLES
from infogain.reading.dataset import check_shape
from infogain.server import session
from infogain.ui.dataset import typed_table
from infogain.ui.frame import display, prose
from infogain.ui.state import address, contents, visit, widgets
from infogain.ui.state.tables import OpenTable, Tables


def open_board(controls: DeltaGenerator, results: DeltaGenerator) -> Scoreboard | None:
    """Draws the controls, and gives the scoreboard of the whole table, or shows why there is none."""
    tables, working = visit.current().tables, results.container()
    with working, st.spinner("Reading the table…", show_time=True):
        _take_upload(tables)
    tables.example = tables.example or address.FIRST_EXAMPLES[visit.current().page]
    with controls:
        _pick_table(tables)
    if tables.example == "typed":
        with results:
            typed_table.enter(tables)
    if tables.open.is_gone:
        results.warning(prose.literal(tables.open.why_gone))
        return None
    with results, prose.errors(), working, st.spinner("Scoring the attributes…", show_time=True):
        with controls:
            _pick_label(tables)
        return tables.board()
    return None


def _pick_table(tables: Tables) -> None:
    def turn_to(example: str) -> None:
        tables.change("example", example)
        tables.refusal = ""

    titles = {key: example.title for key, example in EXAMPLES.items()} | {"typed": "Type or paste a table"}
    upload = tables.open if tables.example == "upload" else tables.opened.get("upload")
    if upload and (upload.file_name or tables.example == "upload"):
        titles["upload"] = f"Your file: {upload.file_name}" if upload.file_name else "Your file"
    view = widgets.view("example", tables.example, turn_to, subject=titles.get("upload"), asks_anew=True)
    st.selectbox("Table", list(titles), format_func=titles.__getitem__, **view)
    with st.container():
        # Each file gets a fresh uploader, so that only the list above says which table is open.
        st.file_uploader("Or your own CSV or spreadsheet", key=f"file_{tables.uploads}")
        if tables.refusal:
            prose.error(tables.refusal)
        if tables.example == "upload" and tables.open.file_name:
            st.button("Forget your file", **widgets.action("forget", visit.current().forget_upload))


def _take_upload(tables: Tables) -> None:
    """A file that cannot be read is refused, and the table from before it stays."""
    if not (file := st.session_state.get(f"file_{tables.uploads}")):
        return
    offered, before = contents.Contents(file.getvalue()), tables.opened.get("upload")
    tables.uploads += 1
    session.release_upload(file.file_id)
    try:
        check_shape(offered.table())
    except InputError as error:
        tables.refusal = f"{quoted(file.name)} was not read, so the table is still the one from before. {error}"
        return
    upload = OpenTable(key="upload", file_name=file.name, ticket=contents.check_in(offered))
    if before and before.file_name == file.name:  # The same file again, perhaps mended.
        upload.sheets, upload.sheet = before.sheets, before.sheet if before.sheet in offered.table().sheets else None
    tables.opened["upload"], tables.example, tables.refusal = upload, "upload", ""
    display.conceal()


def _pick_label(tables: Tables) -> None:
    table = tables.open
    if len(sheets := table.contents.table().sheets) > 1:
        sheet = table.sheet or table.contents.table().sheet
        st.selectbox("Sheet", sheets, **widgets.view("sheet", sheet, table.turn_to, table.ticket, asks_anew=True))
    choices = table.choices
    view = widgets.view("label", table.label, lambda name: choices.change("label", name), table.subject, True)
    st.selectbox("Label", table.table.names, **view)
    view = widgets.view_of(tables, "criterion", asks_anew=True)
    st.selectbox("Criterion", list(CRITERIA), format_func=lambda key: CRITERIA[key].title, **view)
    if table.key in EXAMPLES:
        prose.text(EXAMPLES[table.key].about, "aside")
