"""Marks a gain that the student has worked out, without showing the right one."""

import hashlib
from collections.abc import Callable
from functools import partial

import streamlit as st

from infogain.core.details import NamedSplit
from infogain.core.split import Split
from infogain.teaching.checker import Verdict, check_gain
from infogain.ui.frame import prose, sections
from infogain.ui.state import visit, widgets

MOST_ANSWERS = 50


def section(content: Callable[[], None]) -> None:
    sections.section("Check your own answer", "check", content)


def _keep(question: str, answer: str) -> None:
    others = [each for each in visit.current().answers.items() if each[0] != question]
    visit.current().answers = dict([*others[-MOST_ANSWERS:], (question, answer)])


def gain_box(named: NamedSplit, root: Split | None = None) -> None:
    """An answer belongs to the split that it was given for. Another split gets an empty box."""
    question = hashlib.sha256(repr((named, root)).encode()).hexdigest()[:12]
    answer = visit.current().answers.get(question, "")
    st.text_input(
        "Your gain, in bits",
        placeholder="Type it and press Enter",
        autocomplete="off",
        width=320,
        **widgets.view("own_answer", answer, partial(_keep, question), subject=question),
    )
    if answer:
        show_verdict(check_gain(named.split, answer, root, named.share))


def show_verdict(verdict: Verdict) -> None:
    (st.success if verdict.correct else prose.error)(verdict.message)
