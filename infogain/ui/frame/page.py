"""A page's run from start to end: its style, its title and switches, and the way to the next."""

import streamlit as st
from streamlit.navigation.page import Page

from infogain.render import palette
from infogain.server import session
from infogain.ui import scripts
from infogain.ui.frame import areas, display, prose
from infogain.ui.state import tab, visit, widgets

ICON = (scripts.STATIC / "icon.svg").read_text(encoding="utf-8")
COLOURS = {"gain": palette.GAIN, "parent": palette.PARENT, "child": palette.CHILD, "average": palette.AVERAGE}
COLOURS |= {f"class{i}{'-tint' * tint}": palette.class_colour(i, tint) for i in (0, 1) for tint in (False, True)}
STYLE = ":root{" + "".join(f"--{name}:{colour};" for name, colour in COLOURS.items()) + "}"
STYLE += "".join((scripts.STATIC / f"{name}.css").read_text(encoding="utf-8") for name in ("page", "pictures"))
PROJECTOR_STYLE = (scripts.STATIC / "projector.css").read_text(encoding="utf-8")


class Pages(dict[str, Page]):
    """The app's pages, by name."""


def run(page: Page, pages: dict[str, Page]) -> None:
    session.replace(Pages(pages))
    ignored = widgets.begin_page() + tab.arrive(page.url_path)
    st.html(f"<style>{STYLE}{PROJECTOR_STYLE * display.projecting()}</style>")
    window = areas.hear(st.session_state.get("script_page", {}).get("size"))
    scripts.run("page", data=[window.width, window.height], on_size_change=widgets.take_edits)
    scripts.run("pointing")
    ending = st.container(key="script_ending")
    for sentence in ignored:
        prose.error(sentence)
    with prose.errors():
        page.run()
    widgets.end_page()
    with ending:
        tab.end_run()


def header(title: str, sentence: str, can_hide: bool = True) -> None:
    switches = visit.current().display
    with st.container(horizontal=True, vertical_alignment="center", key="header"):
        st.title(title, anchor=False)
        if can_hide:
            st.toggle("Hide results", **widgets.view_of(switches, "hide", asks_anew=True))
        st.toggle("Projector", **widgets.view_of(switches, "projector"))
    if not display.projecting():
        prose.text(sentence, "intro")


def named(name: str) -> Page:
    return session.own(Pages)[name]


def link_onward(name: str, label: str) -> None:
    if not display.projecting():
        st.page_link(named(name), label=f"**{label}** →")
