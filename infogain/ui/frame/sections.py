"""Sections that open on request, and cost nothing until then. A projector shows only those that hold controls."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from infogain.ui.frame import display, prose
from infogain.ui.state import visit, widgets


def _name(key: str) -> str:
    return f"{visit.current().page}/{key}"


def is_open(key: str, is_control: bool = False) -> bool:
    return (is_control or not display.projecting()) and visit.current().display.opened.get(_name(key), False)


def unfold(key: str) -> None:
    visit.current().display.opened[_name(key)] = True


def section(title: str, key: str, content: Callable[[], object], is_control: bool = False) -> None:
    if display.projecting() and not is_control:
        return
    toggle = partial(visit.current().display.opened.__setitem__, _name(key))
    box = st.expander(title, **widgets.view(f"section_{key}", is_open(key, is_control), toggle, subject=title))
    if is_open(key, is_control):
        with box, prose.errors():
            content()


def explanation(title: str, key: str, markdown: str) -> None:
    section(title, key, lambda: st.markdown(markdown))
