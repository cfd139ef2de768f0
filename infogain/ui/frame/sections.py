"""Sections that open on request, and cost nothing until then. A projector shows one at a time, in the page's place."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from infogain.server import session
from infogain.ui.frame import display, prose
from infogain.ui.state import visit, widgets

Content = Callable[[], object]
EMBEDDED = ("notes",)  # What was done to a table belongs to its result, so an embedded page keeps that section.


class Offered(dict[str, tuple[str, Content]]):
    """The title and the content of each section that this run of a projected page has met."""


def _name(key: str) -> str:
    return f"{visit.current().page}/{key}"


def is_open(key: str, is_control: bool = False) -> bool:
    is_shown = not display.projecting() or (is_control and not display.lecturing())
    return is_shown and visit.current().display.opened.get(_name(key), False)


def unfold(key: str) -> None:
    visit.current().display.opened[_name(key)] = True


def switch(key: str, is_control: bool = False, subject: str = "") -> dict[str, Any]:
    """The arguments that make a widget open and close a section."""
    toggle = partial(visit.current().display.opened.__setitem__, _name(key))
    return widgets.view(f"section_{key}", is_open(key, is_control), toggle, subject)


def unfolded(title: str, key: str, content: Content) -> None:
    """A section that is always open, except on a projector or an embedded page."""
    if display.projecting():
        session.own(Offered)[key] = title, content
    elif key in EMBEDDED or not display.embedded():
        content()


def section(title: str, key: str, content: Content) -> None:
    def folded() -> None:
        box = st.expander(title, **switch(key, subject=title))
        if is_open(key):
            with box, prose.errors():
                content()

    unfolded(title, key, content if display.projecting() else folded)


def explanation(title: str, key: str, markdown: str) -> None:
    written = display.notation().written
    section(written(title), key, lambda: st.markdown(written(markdown)))


def project(menu: DeltaGenerator) -> None:
    """At the end of a run: offers the page's sections, and draws the one that is wanted."""
    offered, switches = dict(session.own(Offered)), visit.current().display
    session.own(Offered).clear()  # They hold results, which a forgotten table must not outlive.
    key = switches.show if switches.show in offered else ""
    if offered and not (display.lecturing() or display.embedded()):
        titles = {"": "The picture"} | {key: title for key, (title, _) in offered.items()}
        view = widgets.view("show", key, partial(switches.change, "show"))
        menu.selectbox("On screen", list(titles), format_func=titles.__getitem__, **view)
    if key:
        with st.container(key="on_screen"), prose.errors():
            offered[key][1]()
