"""A page's run from start to end: its style, its title and switches, its guide, and the way to the next."""

from base64 import b64encode
from functools import cache, partial
from itertools import pairwise
from pathlib import Path

import streamlit as st
from streamlit.delta_generator import DeltaGenerator
from streamlit.navigation.page import Page

from infogain.render import palette
from infogain.server import session
from infogain.teaching.chapter import PARTS
from infogain.ui import scripts
from infogain.ui.frame import areas, display, guide, prose, sections
from infogain.ui.lecture import screen
from infogain.ui.state import tab, visit, widgets

ICON = "data:image/svg+xml;base64," + b64encode((scripts.STATIC / "icon.svg").read_bytes()).decode()
COLOURS = {"gain": palette.GAIN, "parent": palette.PARENT, "child": palette.CHILD, "average": palette.AVERAGE}
COLOURS |= {f"class{i}{'-tint' * tint}": palette.class_colour(i, tint) for i in (0, 1) for tint in (False, True)}
SHEETS = {path.stem: path.read_text(encoding="utf-8") for path in scripts.STATIC.glob("*.css")}
STYLE = ":root{" + "".join(f"--{name}:{colour};" for name, colour in COLOURS.items()) + "}"
STYLE += SHEETS["page"] + SHEETS["pictures"] + SHEETS["guide"]
NEXT = dict(pairwise(PARTS))


class Pages(dict[str, Page]):
    """The app's pages, by name."""


def run(folder: Path) -> None:
    """folder holds a script for each page."""
    st.set_page_config(layout="wide", page_icon=ICON)
    if not (pages := session.own(Pages)):
        pages[""] = st.Page(folder / "start.py", title="Start", default=True)
        pages |= {name: st.Page(folder / f"{name}.py", title=part.menu) for name, part in PARTS.items()}
    page = st.navigation(list(pages.values()), position="hidden" if display.embedded() else "top")
    session.replace(sections.Offered())
    ignored = widgets.begin_page() + tab.arrive(page.url_path)
    modes = {"projector": display.projecting(), "lecture": display.lecturing(), "embed": display.embedded()}
    st.container(key="script_style").html(_style(*(mode for mode, is_on in modes.items() if is_on)))
    window = areas.hear(scripts.reported("page", "size"))
    scripts.run("page", data=[window.width, window.height], on_size_change=widgets.take_edits)
    scripts.run("pointing")
    ending = st.container(key="script_ending")
    for sentence in ignored:
        prose.error(sentence)
    menu, lecturing = _header(page.url_path), display.lecturing()
    has_guide = not (lecturing or display.embedded())
    if lecturing:
        screen.footer()
    with st.container(key="body"):
        if has_guide:
            _guide(page.url_path, is_top=True)
        with st.container(), prose.errors():
            screen.run_page(folder) if lecturing else page.run()
        if has_guide:
            _guide(page.url_path, is_top=False)
    sections.project(menu)
    widgets.end_page()
    with ending:
        tab.end_run()


@cache
def _style(*modes: str) -> str:
    """Without the span, Streamlit would move the sheet out of its place, and could not reuse it."""
    return f"<span></span><style>{STYLE}{''.join(SHEETS[mode] for mode in modes)}</style>"


def _header(name: str) -> DeltaGenerator:
    """Gives the place for the projector's list of sections."""
    now = visit.current()
    with st.container(horizontal=True, vertical_alignment="center", key="header"):
        if display.lecturing():
            screen.ask()
        if display.lecturing() or display.embedded():
            return st.empty()
        st.title(PARTS[name].title if name else "infogain, the entropy calculator", anchor=False)
        menu = st.container(key="menu") if display.projecting() else st.empty()
        if name and not display.projecting():
            st.toggle("Explain", **widgets.view_of(now.guide, "is_on_top", "explain"))
        if name not in ("", "practice"):
            st.toggle("Hide results", **widgets.view_of(now.display, "hide", asks_anew=True))
        st.toggle("Projector", **widgets.view_of(now.display, "projector"))
    return menu


def _guide(name: str, is_top: bool) -> None:
    """The page's explanation stands at its foot, out of a calculator's way, unless it is asked for at the top."""
    with st.container():
        if name and is_top and not display.projecting():
            st.html(guide.paragraph(PARTS[name].intro, "intro", display.notation()))
        if name and is_top == visit.current().guide.is_on_top:
            sections.unfolded("The idea", "idea", partial(guide.explain, name))
        if not is_top:
            sections.section("Glossary", "glossary", guide.glossary)
            if (onward := NEXT.get(name)) and not display.projecting():
                st.page_link(named(onward), label=f"**Next: {PARTS[onward].title}** →")


def named(name: str) -> Page:
    return session.own(Pages)[name]
