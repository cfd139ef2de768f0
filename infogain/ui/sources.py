"""Where the table comes from: an example, an upload, or typing. It stays in its owner's session alone."""

import csv
import io
from dataclasses import dataclass, field
from typing import Any

import pandas as pd
import streamlit as st
from streamlit.delta_generator import DeltaGenerator
from streamlit.runtime.scriptrunner import get_script_run_ctx

from infogain.core.errors import InputError
from infogain.core.words import quoted
from infogain.examples import EXAMPLES, example_bytes
from infogain.reading.dataset import check_shape
from infogain.reading.dialect import find_separator, records
from infogain.reading.files import read_table
from infogain.reading.table import Table
from infogain.ui import address, shell, show

OWN = ("upload", "typed")
FIRST_TEXT = "sky, wind, walk\nsun, calm, yes\nsun, gusty, yes\nrain, calm, yes\nrain, gusty, no\nrain, gusty, no\n"
MOST_GRID_ROWS = 2_000
state = st.session_state


@dataclass(eq=False)
class Source:
    name: str
    data: bytes
    label: str | None = None
    about: str = ""
    file_id: str = ""
    tables: dict[tuple[bool | None, str | None], Table] = field(default_factory=dict)

    def table(self, header: bool | None = None, sheet: str | None = None) -> Table:
        """Read once for each way of reading it."""
        if (header, sheet) not in self.tables:
            with st.spinner("Reading the table…", show_time=True):
                table = read_table(self.data, header=header, sheet=sheet)
            self.tables = dict([*list(self.tables.items())[:1], ((header, sheet), table)])
        return self.tables[header, sheet]


def is_own() -> bool:
    return state.example in OWN


def pick_source(controls: DeltaGenerator, results: DeltaGenerator, default: str) -> Source:
    with results:
        address.bind("example", default, address.one_of([*EXAMPLES, *OWN]), always=True)
        _take_upload(default)
    titles = {key: example.title for key, example in EXAMPLES.items()} | {"typed": "Type or paste a table"}
    if "upload" in state:
        titles["upload"] = f"Your file: {state.upload.name}"
    with controls:
        st.selectbox("Table", list(titles), format_func=titles.__getitem__, key="example", **address.KEEP)
        st.file_uploader("Or your own CSV or spreadsheet", key="file", on_change=_on_file)
        if state.example == "upload" and not state.get("file"):
            st.button("Forget your file", on_click=_drop_upload)
    if state.example == "upload":
        return state.upload
    if state.example == "typed":
        with results:
            text = _typed_text()
        return shell.kept("typed", text, lambda: Source("typed", text.encode(errors="replace")))
    key, example = state.example, EXAMPLES[state.example]
    return shell.kept("example", key, lambda: Source(key, example_bytes(key), example.label, example.about))


def _on_file() -> None:
    if state.file:
        state.incoming = Source(state.file.name, state.file.getvalue(), file_id=state.file.file_id)


def _drop_upload() -> None:
    """Let go of the file and of all that was made from it. Streamlit would keep its copy until the session ends."""
    if old := state.pop("upload", None):
        state.choices_of.pop(old, None)
        state.update(kept={}, table=None, tree_of=None, cuts_of=None, example=next(iter(EXAMPLES)))
        if context := get_script_run_ctx():
            files: Any = context.uploaded_file_mgr
            files.remove_file(context.session_id, old.file_id)


def _take_upload(default: str) -> None:
    """A file that cannot be read is refused, and the table from before it stays."""
    if incoming := state.get("incoming"):
        try:
            check_shape(incoming.table())
            _drop_upload()
            state.update(upload=incoming, example="upload")
        except InputError as error:
            state.refusal = f"{quoted(incoming.name)} was not read. {error}"
        else:
            state.pop("refusal", None)
        del state["incoming"]
    if state.get("file") and "refusal" in state:
        show.error(f"{state.refusal} Below is the table from before.")
    if state.example == "upload" and "upload" not in state:
        st.info("A link never holds an uploaded file. Upload it again to see its results.")
        state.example = default


def _typed_text() -> str:
    """Paste and grid are two views of one text."""
    state.setdefault("typed_table", FIRST_TEXT)
    view = st.segmented_control(
        "Enter it as", ["Text", "Grid"], default="Text", required=True, key="typed_view", **address.KEEP
    )
    show.text("A typed table is never put in the link, so a reload starts again from the sample.", "aside")
    lines = state.typed_table.splitlines(keepends=True)
    if view == "Text" or len(lines) > MOST_GRID_ROWS:
        return st.text_area(
            "Paste from a spreadsheet, or type with commas", key="typed_table", height=170, **address.KEEP
        )
    if "grid" not in state:
        separator = find_separator(lines[:50]) if lines else ","
        cells = pd.DataFrame([record.cells for record in records(lines, separator, complete=False)] or [[""]])
        spare = range(max(cells.shape[1] + 2, 8))
        state.grid_cells = (
            cells.reindex(columns=spare).astype(object).fillna("").astype(str).rename(columns=lambda i: str(i + 1))
        )
    edited = st.data_editor(
        state.grid_cells, key="grid", num_rows="dynamic", hide_index=True, height=250, placeholder=""
    )
    if not edited.equals(state.grid_cells) or state.get("grid_was_edited"):
        text = io.StringIO()
        cells = edited.fillna("")
        csv.writer(text, lineterminator="\n").writerows(cells.loc[:, (cells != "").any()].to_numpy().tolist())
        state.update(typed_table=text.getvalue(), grid_was_edited=True)
    return state.typed_table
