"""The working, in the notation of the student's course, to read or to take away."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from infogain.render.formats import DOCUMENT_FORMATS
from infogain.teaching.document import Block
from infogain.teaching.working import NOTATIONS, Notation
from infogain.ui.frame import display, prose, sections, takeaway
from infogain.ui.state import visit, widgets


def notation_picker(key: str = "notation") -> None:
    st.radio(
        "Your course's notation",
        list(NOTATIONS),
        format_func=lambda key: NOTATIONS[key].gain,
        horizontal=True,
        **widgets.view_of(visit.current().display, "notation", key),
    )


def takeaway_buttons(blocks: list[Block]) -> None:
    with st.container(horizontal=True):
        for name, ending, write in DOCUMENT_FORMATS.values():
            takeaway.copy_button(f"Copy as {name}", write(blocks))
            takeaway.download_button(f"Download {name}", partial(write, blocks), f"working.{ending}")


def section(write: Callable[[Notation], list[Block]]) -> None:
    def content() -> None:
        blocks = write(display.notation())
        if not display.projecting():
            notation_picker()
            takeaway_buttons(blocks)
        prose.blocks(blocks)

    if not display.hidden():
        sections.section("Show the working", "working", content)
