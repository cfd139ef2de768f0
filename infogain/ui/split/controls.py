"""Three ways to set the four counts: a lesson, the sliders, and typing."""

from functools import partial

import streamlit as st

from infogain.teaching.lessons import TWO_BY_TWO
from infogain.ui.state import visit, widgets
from infogain.ui.state.counts import CELLS

LABELS = dict(zip(CELLS, ("Left: zeros", "Left: ones", "Right: zeros", "Right: ones"), strict=True))


def lesson_picker() -> None:
    calculator, hide = visit.current().calculator, visit.current().display.hide
    # A title such as "A useless split" would give the answer away.
    titles = {key: f"Lesson {n}" if hide else each.title for n, (key, each) in enumerate(TWO_BY_TWO.items(), 1)}
    titles |= {"own": "Your own split"} if calculator.lesson == "own" else {}
    view = widgets.view_of(calculator, "lesson", subject=hide, asks_anew=True)
    st.selectbox("Lesson", list(titles), format_func=titles.__getitem__, **view)


def sliders() -> None:
    calculator = visit.current().calculator
    with st.container(key="sliders"):
        for name, label in LABELS.items():
            view = widgets.view_of(calculator, name, subject=calculator.most)
            st.slider(label, 0, calculator.most, **view)


def count_boxes() -> None:
    calculator = visit.current().calculator
    for column, (name, label) in zip(st.columns(4), LABELS.items(), strict=True):
        count, assign = getattr(calculator, name), partial(calculator.type_in, name)
        column.number_input(label, 0, 10**9, **widgets.view(f"typed_{name}", count, assign, asks_anew=True))
