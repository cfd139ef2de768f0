"""Marks a score that the student has worked out, without showing the right one."""

import hashlib
from collections.abc import Callable
from functools import partial

import streamlit as st

from infogain.core.split import Split
from infogain.teaching.checker import Verdict
from infogain.teaching.criteria import BY_GAIN, Style
from infogain.teaching.details import NamedSplit
from infogain.teaching.steps import Guide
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


def score_box(named: NamedSplit, style: Style = BY_GAIN, root: Split | None = None) -> None:
    answer_box(
        (named, style.asked, root),
        style.asked,
        lambda typed: style.check(named, typed, root),
        partial(style.guide, named),
    )


def answer_box(subject: object, label: str, mark: Callable[[str], Verdict], steps: Callable[[], Guide] = Guide) -> None:
    """An answer belongs to the subject that it was given for. Another gets an empty box."""
    question = hashlib.sha256(repr(subject).encode()).hexdigest()[:12]
    answer = visit.current().answers.get(question, OwnAnswer())
    view = widgets.view("own_answer", answer.typed, lambda text: _answer_to(question).change("typed", text), question)
    with st.container(width=620):
        st.text_input(label, placeholder="Type it and press Enter", autocomplete="off", **view)
        prose.text(guide.HOW_TO_ANSWER, "aside")
        if answer.typed.strip():
            guide.show_verdict(verdict := mark(answer.typed))
            if verdict.is_unexplained:
                guide.lead(steps(), answer.trail, question)
