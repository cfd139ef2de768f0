"""How the table was read: its cells before cleaning, and the controls that overrule each decision."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import streamlit as st

from infogain.reading.derived import DATE_PARTS, ORDERS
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
PARTS = {part: part for part in DATE_PARTS}
PARTS |= {f"{part}:{order}": f"{part}:{order} ({form})" for order, form in ORDERS.items() for part in DATE_PARTS[1:]}
HEADERS = {"auto": "Work it out", "yes": "Names", "no": "Data"}


def section() -> None:
    if not visit.current().tables.open.is_gone:
        sections.section("How the table was read: preview, overrules, weights, bins and dates", "reading", _content)


def _content() -> None:
    tables = visit.current().tables
    opened, choices = tables.open, tables.open.choices
    view = widgets.view("header_row", choices.header_row, opened.set_header_row, (opened.key, opened.sheet))
    st.radio("The first row holds", list(HEADERS), format_func=HEADERS.__getitem__, horizontal=True, **view)
    table = opened.table
    for column, (name, label) in zip([*st.columns(3), *st.columns(3)], OVERRULES.items(), strict=True):
        view = widgets.view(name, choices.overrules(name, table), partial(choices.overrule, name), opened.subject)
        if name == "not_missing":
            words = [*dict.fromkeys([*USUAL_GAPS, *choices.not_missing])]
            column.multiselect(label, words, placeholder="Choose words", select_all=False, **view)
        else:
            column.multiselect(label, table.names, placeholder="Choose columns", select_all=False, **view)
    weight, bins, dates = st.columns(3)
    with weight:
        picked = choices.weight if choices.weight in table.cells else None
        view = widgets.view("weight", picked, partial(choices.change, "weight"), opened.subject)
        found = data.weight.name if (data := tables.data_if_any) and data.weight else "Choose a column"
        st.selectbox("Weight of each row", table.names, None, placeholder=found, **view)
    with bins:
        for name, view in _pairs("bins", "Put into bins", ""):
            st.text_input(prose.literal(f"Edges for “{name}”"), placeholder="18, 25, 35", autocomplete="off", **view)
    with dates:
        for name, view in _pairs("date_part", "Take a part of these dates", "month"):
            st.selectbox(prose.literal(f"Part of “{name}”"), list(PARTS), format_func=PARTS.__getitem__, **view)
    with st.container(), prose.errors():  # The top of the page says so too, but the user is looking here.
        tables.board()
    prose.text(f"The first {min(len(table), results.PREVIEW_ROWS)} of {len(table):,} rows, as they were written:")
    results.show_cells(table, table.names)


def _pairs(option: str, label: str, first: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """Offers the columns, and gives each chosen one with the view of its setting."""
    opened = visit.current().tables.open

    def choose(names: list[str]) -> None:
        opened.choices.change(option, {name: getattr(opened.choices, option).get(name, first) for name in names})

    def assign(name: str, text: str) -> None:
        opened.choices.change(option, getattr(opened.choices, option) | {name: text})

    chosen = {name: text for name, text in getattr(opened.choices, option).items() if name in opened.table.cells}
    view = widgets.view(option, list(chosen), choose, opened.subject)
    st.multiselect(label, opened.table.names, placeholder="Choose columns", select_all=False, **view)
    for name, text in chosen.items():
        yield name, widgets.view(f"{option}_{name}", text, partial(assign, name), opened.subject)
