"""Sections that open on request, and cost nothing until then. A projector shows only those that hold controls."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from infogain.ui.frame import display, prose
from infogain.ui.state import visit, widgets


def _name(key: str) -> str:
    return f"{visit.current().page}/{key}"


def is_open(key: str, is_control: bool = False) -> bool:
    return (is_control or not display.projecting()) and visit.current().display.opened.get(_name(key), False)


def unfold(key: str) -> None:
    visit.current().display.opened[_name(key)] = True


def switch(key: str, is_control: bool = False, subject: str = "") -> dict[str, Any]:
    """The arguments that make a widget open and close a section."""
    toggle = partial(visit.current().display.opened.__setitem__, _name(key))
    return widgets.view(f"section_{key}", is_open(key, is_control), toggle, subject)


def section(title: str, key: str, content: Callable[[], object]) -> None:
    if display.projecting():
        return
    box = st.expander(title, **switch(key, subject=title))
    if is_open(key):
        with box, prose.errors():
            content()


def explanation(title: str, key: str, markdown: str) -> None:
    section(title, key, lambda: st.markdown(markdown))
