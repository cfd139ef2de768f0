"""A worksheet and its key, for instructors."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from infogain.teaching.document import Block
from infogain.teaching.practice import KINDS
from infogain.teaching.worksheets import MOST_PROBLEMS, worksheet
from infogain.ui.frame import display, takeaway
from infogain.ui.homework.working import FORMATS
from infogain.ui.state import visit, widgets


def offer() -> None:
    practice, notation = visit.current().practice, display.notation()

    def written(write: Callable[[list[Block]], str], is_key: bool) -> str:
        return write(worksheet(practice.seed, practice.sheet_size, practice.sheet_kind, notation, is_key))

    with st.container(horizontal=True):
        # With limits of its own, the box would show one size while the download had another.
        view = widgets.view(
            "sheet_size", practice.sheet_size, lambda n: practice.change("sheet_size", min(max(n, 1), MOST_PROBLEMS))
        )
        st.number_input(f"Problems, up to {MOST_PROBLEMS}", value=10, width=160, **view)
        titles, view = {"mixed": "Each kind in turn"} | KINDS, widgets.view_of(practice, "sheet_kind")
        st.selectbox("Kind", list(titles), format_func=titles.__getitem__, width=300, **view)
    with st.container(horizontal=True):
        for name, ending, write in FORMATS:
            for part, is_key in (("Worksheet", False), ("Answers", True)):
                file_name = f"{part.lower()}-{practice.seed}.{ending}"
                takeaway.download_button(f"{part} as {name}", partial(written, write, is_key), file_name)
