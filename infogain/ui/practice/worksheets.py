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
        st.number_input("Problems", 1, MOST_PROBLEMS, width=160, **widgets.view_of(practice, "sheet_size"))
        titles, view = {"mixed": "Each kind in turn"} | KINDS, widgets.view_of(practice, "sheet_kind")
        st.selectbox("Kind", list(titles), format_func=titles.__getitem__, width=300, **view)
    with st.container(horizontal=True):
        for name, ending, write in FORMATS:
            for part, is_key in (("Worksheet", False), ("Answers", True)):
                file_name = f"{part.lower()}-{practice.seed}.{ending}"
                takeaway.download_button(f"{part} as {name}", partial(written, write, is_key), file_name)
