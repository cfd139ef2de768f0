"""Marks a gain that the student has worked out, without showing the right one."""

import hashlib
from collections.abc import Callable

import streamlit as st

from infogain.core.details import NamedSplit
from infogain.core.split import Split
from infogain.teaching.checker import check_gain
from infogain.teaching.steps import gain_guide
from infogain.ui.frame import prose, sections
from infogain.ui.homework import guide
from infogain.ui.state import visit, widgets
from infogain.ui.state.answers import OwnAnswer

MOST_ANSWERS = 50


def section(content: Callable[[], None]) -> None:
    sections.section("Check your own answer", "check", content)


def _answer_to(question: str) -> OwnAnswer:
    answers = visit.current().answers
    for old in list(answers)[:-MOST_ANSWERS]:
        del answers[old]
    return answers.setdefault(question, OwnAnswer())


def gain_box(named: NamedSplit, root: Split | None = None) -> None:
    """An answer belongs to the split that it was given for. Another split gets an empty box."""
    question = hashlib.sha256(repr((named, root)).encode()).hexdigest()[:12]
    answer = visit.current().answers.get(question, OwnAnswer())
    view = widgets.view("own_answer", answer.typed, lambda text: _answer_to(question).change("typed", text), question)
    with st.container(width=620):
        st.text_input("Your gain, in bits", placeholder="Type it and press Enter", autocomplete="off", **view)
        prose.text(guide.HOW_TO_ANSWER, "aside")
        if answer.typed.strip():
            guide.show_verdict(verdict := check_gain(named.split, answer.typed, root, named.share))
            if verdict.is_unexplained:
                guide.lead(gain_guide(named), answer.trail, question)
