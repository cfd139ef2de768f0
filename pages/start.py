"""A prediction to try at once, the question that it raises, and the ways to the answer."""

from functools import partial

import streamlit as st

from infogain.examples import bundled
from infogain.render.pictures.opening import tennis_picture
from infogain.teaching.chapter import FIRST_QUESTION, ITS_ANSWER, OPENING, PARTS
from infogain.teaching.opening import tennis_tree, way_of
from infogain.teaching.tree_sentences import says
from infogain.ui.charts import pictures
from infogain.ui.frame import areas, display, guide, page, prose
from infogain.ui.lecture import moves
from infogain.ui.state import visit, widgets

now, tree = visit.current(), tennis_tree()


def set_day(name: str, value: str) -> None:
    now.change("day", now.day | {name: value})


def learn() -> None:
    """The later pages open on tennis, so as to come back to this question."""
    now.guide.is_on_top, now.tables.example = True, now.tables.example or bundled("tennis")
    st.switch_page(page.named("questions"))


screen = areas.first_screen().less(0 if display.lecturing() else 80)
(problem, _), (picture, area) = screen.columns(2, 3)
with problem:
    st.html(guide.paragraph(OPENING, "intro", display.notation()))
    with st.container(key="day"):
        for name, value in now.day.items():
            view = widgets.view(f"day_{name}", value, partial(set_day, name))
            st.segmented_control(name, sorted(tree.data.columns[name].values), required=True, **view)
    way = way_of(*now.day.items())
    prose.text(f"Tennis today? The tree says {says(tree, tree.nodes[way[-1]])}.", "lead")
with picture:
    pictures.show("tennis", tennis_picture(way, area.room(areas.least_zoom())), area, str(way))

with st.container() if screen.is_narrow else problem, st.container(key="way_in"):
    prose.text(FIRST_QUESTION, "lead")
    prose.text(ITS_ANSWER)
    with st.container(horizontal=True):
        st.button("Learn it, step by step", type="primary", **widgets.action("learn", learn))
        st.button("Give the lecture", **widgets.action("lecture", partial(moves.open_scene, 1)))
with st.container(key="cards"):
    for number, (name, part) in enumerate(PARTS.items(), start=1):
        with st.container(border=True, key=f"card_{name}"):
            st.page_link(page.named(name), label=f"**{number}\\. {part.title}**")
            prose.text(part.motto, "aside")
