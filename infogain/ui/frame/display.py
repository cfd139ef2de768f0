"""The switches that hold on every page: projector mode, hidden results and the course's notation."""

import streamlit as st

from infogain.teaching.working import NOTATIONS, Notation
from infogain.ui.frame import prose
from infogain.ui.state import visit, widgets


def projecting() -> bool:
    return visit.current().display.projector


def hidden() -> bool:
    switches = visit.current().display
    return switches.hide and not switches.is_revealed


def notation() -> Notation:
    return NOTATIONS[visit.current().display.notation]


def reveal() -> None:
    """Reveal is for the thing on screen. Hide stays on, for the next page and the next question."""
    visit.current().display.is_revealed = True


def conceal() -> None:
    visit.current().display.is_revealed = False


def ask_first(question: str) -> None:
    """In place of hidden results: the question for the room, and the one click that reveals them."""
    with st.container(horizontal=True, vertical_alignment="center", key="ask"):
        prose.text(question, "lead")
        st.button("Reveal", type="primary", **widgets.action("reveal", reveal))
