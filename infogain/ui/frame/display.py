"""The switches that hold on every page: projector mode, embedding, hidden results and the course's notation."""

import streamlit as st

from infogain.teaching.working import NOTATIONS, Notation
from infogain.ui.frame import prose
from infogain.ui.state import visit, widgets


def projecting() -> bool:
    return visit.current().display.projector or lecturing()


def lecturing() -> bool:
    return visit.current().lecture.scene > 0


def embedded() -> bool:
    """Streamlit keeps embed=true in the address by itself, and out of st.query_params."""
    return bool(st.context.is_embedded)


def lines() -> int | None:
    """How many lines of the working a scene of the lecture has come to, if it goes by lines."""
    return visit.current().lecture.lines


def hidden() -> bool:
    switches = visit.current().display
    return (switches.hide or visit.current().guide.is_asking) and not switches.is_revealed


def notation() -> Notation:
    return NOTATIONS[visit.current().display.notation]


def reveal() -> None:
    """Reveal is for the thing on screen. Hide stays on, for the next page and the next question."""
    visit.current().display.is_revealed, visit.current().guide.is_asking = True, False


def conceal() -> None:
    visit.current().display.is_revealed = False


def ask_first(question: str) -> None:
    """In place of hidden results: the question for the room, and the one click that reveals them."""
    if lecturing():  # Its scene asks, and its next stage reveals.
        return
    with st.container(horizontal=True, vertical_alignment="center", key="ask"):
        prose.text(question, "lead")
        st.button("Reveal", type="primary", **widgets.action("reveal", reveal))
