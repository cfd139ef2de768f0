"""What every page has: the style, the title and its switches, and sections that open on request."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import streamlit as st
from streamlit.navigation.page import Page

from infogain.export import palette
from infogain.teaching.working import NOTATIONS, Notation
from infogain.ui import address, show

T = TypeVar("T")
STATIC = Path(__file__).parent / "static"
ICON = (STATIC / "icon.svg").read_text(encoding="utf-8")
COLOURS = {"gain": palette.GAIN, "parent": palette.PARENT, "child": palette.CHILD, "average": palette.AVERAGE}
COLOURS |= {f"class{i}{'-tint' * tint}": palette.class_colour(i, tint) for i in (0, 1) for tint in (False, True)}
STYLE = ":root{" + "".join(f"--{name}:{colour};" for name, colour in COLOURS.items()) + "}"
STYLE += (STATIC / "page.css").read_text(encoding="utf-8")
PROJECTOR_STYLE = (STATIC / "projector.css").read_text(encoding="utf-8")
SCRIPTS = {path.stem: path.read_text(encoding="utf-8") for path in STATIC.glob("*.js")}


def run(page: Page, pages: dict[str, Page]) -> None:
    st.session_state.pages = pages
    address.arrive(page.url_path)
    address.bind("projector", False, address.flag)
    address.bind("notation", "mutual", address.one_of(NOTATIONS))
    st.html(f"<style>{STYLE}{PROJECTOR_STYLE * projecting()}</style>")
    script("page")
    with show.errors():
        page.run()
    address.publish()


def script(name: str, **options: object) -> None:
    """Run one of our scripts in the browser. Registering it again, unchanged, is free."""
    mount: Callable[..., object] = st.components.v2.component(f"infogain_{name}", js=SCRIPTS[name])
    mount(key=f"script_{name}", **options)


def header(title: str, sentence: str, can_hide: bool = True) -> None:
    with st.container(horizontal=True, vertical_alignment="center", key="header"):
        st.title(title, anchor=False)
        if can_hide:
            address.bind("hide", False, address.flag)
            st.toggle("Hide results", key="hide", **address.KEEP)
        st.toggle("Projector", key="projector", **address.KEEP)
    if not projecting():
        show.text(sentence, "intro")


def projecting() -> bool:
    return st.session_state.projector


def hidden() -> bool:
    return st.session_state.hide


def notation() -> Notation:
    return NOTATIONS[st.session_state.notation]


def ask_first(question: str) -> None:
    """In place of hidden results: the question for the room, and the one click that reveals them."""
    with st.container(horizontal=True, vertical_alignment="center", key="ask"):
        show.text(question, "lead")
        st.button("Reveal", type="primary", on_click=redraw_with, kwargs={"hide": False})


def redraw_with(**changes: object) -> None:
    """A callback that changes settings and redraws the whole page, even from inside a fragment."""
    st.session_state.update(changes)
    st.rerun()


def section(title: str, key: str, content: Callable[[], object]) -> None:
    """An expander whose content costs nothing until it is opened. A projector shows none."""
    if not projecting() and (box := st.expander(title, key=f"section_{key}", on_change="rerun")).open:
        with box, show.errors():
            content()


def is_open(section: str) -> bool:
    return bool(st.session_state.get(f"section_{section}"))


def explanation(title: str, key: str, markdown: str) -> None:
    section(title, key, lambda: st.markdown(markdown))


def next_page(name: str, label: str) -> None:
    if not projecting():
        st.page_link(st.session_state.pages[name], label=f"**{label}** →")


def kept(slot: str, key: object, compute: Callable[[], T]) -> T:
    """compute(), remembered in this user's session until the key changes."""
    memo = st.session_state.setdefault("kept", {})
    if slot not in memo or memo[slot][0] != key:
        memo.pop(slot, None)  # Let the old value go before making the new one.
        memo[slot] = key, compute()
    return memo[slot][1]
