"""A table that is typed or pasted. The text box and the grid are two views of one text."""

import csv
import io
from functools import partial

import streamlit as st
from pydantic import Field, ValidationError

from infogain.reading.dialect import find_separator, records
from infogain.ui import scripts
from infogain.ui.frame import prose
from infogain.ui.state import widgets
from infogain.ui.state.model import Model
from infogain.ui.state.tables import FIRST_TEXT, Tables

MOST_GRID_CELLS = 5_000


class GridEdit(Model):
    name: str
    rows: list[list[str]] = Field(default_factory=list)
    text: str | None = None  # In place of the rows, for a paste that replaces the whole table.


def enter(tables: Tables) -> None:
    table, view = tables.open, widgets.view_of(tables, "typed_view")
    is_blank = table.text == FIRST_TEXT or not table.text.strip()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.segmented_control("Enter it as", ["text", "grid"], format_func=str.capitalize, required=True, **view)
        st.button("Clear", **widgets.action("clear", partial(_replace, tables, "")))
    rows = _cells(table.text) if tables.typed_view == "grid" else None
    if rows is not None:
        data = {
            "rows": rows,
            "edit": tables.grid_edit * tables.grid_has_edit,
            "most": MOST_GRID_CELLS,
            "is_blank": is_blank,
        }
        scripts.run("grid", "grid", data=data, on_edit_change=widgets.listen("grid", partial(_take, tables)))
    else:
        view = widgets.view("typed_table", table.text, table.retype, asks_anew=True)
        st.text_area("Paste from a spreadsheet, or type with commas", height=170, **view)
    is_too_large = tables.typed_view == "grid" and rows is None
    limit = f"The grid holds {MOST_GRID_CELLS:,} cells, so here is all of it as text. " * is_too_large
    sample = "This is a sample: type or paste over it. " * (table.text == FIRST_TEXT)
    prose.text(f"{limit}{sample}Your table is kept in this tab, and is not in the address.", "aside")


def _replace(tables: Tables, text: str) -> None:
    tables.grid_has_edit = False
    widgets.check_length(text)
    tables.opened["typed"].retype(text)


def _separator(text: str) -> str:
    return find_separator(text.splitlines(keepends=True)[:50]) if text.strip() else ","


def _cells(text: str) -> list[list[str]] | None:
    """None if there are too many for the grid."""
    if text.count("\n") > MOST_GRID_CELLS:
        return None
    rows = [record.cells for record in records(io.StringIO(text, newline=""), _separator(text), complete=False)]
    return rows if len(rows) * max(map(len, rows), default=0) <= MOST_GRID_CELLS else None


def _take(tables: Tables, report: dict[str, object]) -> None:
    """The text keeps its separator, on which the meaning of a cell such as 1,250 depends."""
    try:
        edit = GridEdit.model_validate(report.get("edit"))
    except ValidationError:
        return
    if edit.name == tables.grid_edit:
        return
    tables.grid_edit, tables.grid_has_edit = edit.name, True
    if edit.text is not None:
        return _replace(tables, edit.text)
    widgets.check_length("".join(map("".join, edit.rows)))
    table, text = tables.opened["typed"], io.StringIO()
    width = max((i + 1 for row in edit.rows for i, cell in enumerate(row) if cell), default=0)
    writer = csv.writer(text, delimiter=_separator(table.text).replace(" ", "\t"), lineterminator="\n")
    for row in edit.rows:
        writer.writerow([*row, *[""] * width][:width] if any(row) else [])
    table.retype(text.getvalue().rstrip("\n") + "\n")
