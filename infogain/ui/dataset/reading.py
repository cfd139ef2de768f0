"""How the table was read: its cells before cleaning, and the controls that overrule each decision."""

from functools import partial

import streamlit as st

from infogain.reading.spellings import USUAL_GAPS
from infogain.ui.dataset import results
from infogain.ui.frame import prose, sections
from infogain.ui.state import visit, widgets

OVERRULES = {
    "categorical": "Read as categories",
    "numeric": "Read as numbers",
    "include": "Let these identifiers win",
    "exclude": "Leave out",
    "keep_spellings": "Keep spellings apart",
    "not_missing": "Values, not missing cells",
}
HEADERS = {"auto": "Work it out", "yes": "Names", "no": "Data"}
MISSING = {"branch": "Form a branch", "scaled": "Scale the gain (C4.5)"}


def section() -> None:
    if not visit.current().tables.open.is_gone:
        sections.section("How the table was read: preview it, or overrule a decision", "reading", _content)


def _content() -> None:
    tables = visit.current().tables
    opened, choices = tables.open, tables.open.choices
    with st.container(horizontal=True, gap="large"):
        view = widgets.view("header_row", choices.header_row, opened.set_header_row, (opened.key, opened.sheet))
        st.radio("The first row holds", list(HEADERS), format_func=HEADERS.__getitem__, horizontal=True, **view)
        view = widgets.view_of(tables, "missing")
        st.radio("Missing cells", list(MISSING), format_func=MISSING.__getitem__, horizontal=True, **view)
    table = opened.table
    for column, (name, label) in zip([*st.columns(3), *st.columns(3)], OVERRULES.items(), strict=True):
        view = widgets.view(name, choices.overrules(name, table), partial(choices.overrule, name), opened.subject)
        if name == "not_missing":
            words = [*dict.fromkeys([*USUAL_GAPS, *choices.not_missing])]
            column.multiselect(label, words, placeholder="Choose words", select_all=False, **view)
        else:
            column.multiselect(label, table.names, placeholder="Choose columns", select_all=False, **view)
    with st.container(), prose.errors():  # The top of the page says so too, but the user is looking here.
        tables.board()
    prose.text(f"The first {min(len(table), results.PREVIEW_ROWS)} of {len(table):,} rows, as they were written:")
    results.show_cells(table, table.names)
