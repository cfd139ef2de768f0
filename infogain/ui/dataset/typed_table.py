"""A table that is typed or pasted. The text box and the grid are two views of one text."""

import csv
import io
from functools import partial

import streamlit as st
from pydantic import ValidationError

from infogain.reading.dialect import find_separator, records
from infogain.ui import scripts
from infogain.ui.frame import prose
from infogain.ui.state import widgets
from infogain.ui.state.model import Model
from infogain.ui.state.tables import MOST_TYPED, Tables

MOST_GRID_CELLS = 5_000


class GridEdit(Model):
    name: str
    rows: list[list[str]]


def enter(tables: Tables) -> None:
    table, view = tables.open, widgets.view_of(tables, "typed_view")
    st.segmented_control("Enter it as", ["text", "grid"], format_func=str.capitalize, required=True, **view)
    rows = _cells(table.text) if tables.typed_view == "grid" else None
    if rows is not None:
        data = {"rows": rows, "edit": tables.grid_edit, "most": MOST_GRID_CELLS}
        scripts.run("grid", "grid", data=data, on_edit_change=widgets.listen("grid", partial(_take, tables)))
    else:
        view = widgets.view("typed_table", table.text, table.retype, asks_anew=True)
        st.text_area("Paste from a spreadsheet, or type with commas", height=170, **view)
    is_too_large = tables.typed_view == "grid" and rows is None
    limit = f"The grid holds {MOST_GRID_CELLS:,} cells, so here is all of it as text. " * is_too_large
    prose.text(limit + "It is kept in this tab, and never put in the link.", "aside")


def _separator(text: str) -> str:
    return find_separator(text.splitlines(keepends=True)[:50]) if text.strip() else ","


def _cells(text: str) -> list[list[str]] | None:
    """None if there are too many for the grid."""
    if len(text) > MOST_TYPED:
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
    table, text = tables.opened["typed"], io.StringIO()
    width = max((i + 1 for row in edit.rows for i, cell in enumerate(row) if cell), default=0)
    writer = csv.writer(text, delimiter=_separator(table.text).replace(" ", "\t"), lineterminator="\n")
    for row in edit.rows:
        writer.writerow([*row, *[""] * width][:width] if any(row) else [])
    table.retype(text.getvalue().rstrip("\n") + "\n")
    tables.grid_edit = edit.name
