"""The split calculator: four sliders, five bars, and the proof as a picture."""

from functools import partial

import streamlit as st

from infogain.core.details import NamedSplit
from infogain.core.split import Split
from infogain.teaching import proofs
from infogain.teaching.checker import check_gain
from infogain.teaching.lessons import TWO_BY_TWO
from infogain.teaching.readouts import n_log_n_table, split_counts, split_readout
from infogain.teaching.sentences import read_split
from infogain.teaching.working import split_working
from infogain.ui import address, live, shell, show, study
from infogain.ui.split_charts import bars_chart, chord_chart, diagram

SLIDERS = {"l0": "Left: zeros", "l1": "Left: ones", "r0": "Right: zeros", "r1": "Right: ones"}
RANGES = [step * 10**power for power in range(1, 10) for step in (5, 10, 20)]
MOST_LIVE = 2_000  # Past this range the browser's table would be too large, and charts wait for the release.
state = st.session_state


def set_counts(counts: list[int]) -> None:
    state.update(zip(SLIDERS, counts, strict=True))
    state.slider_range = next(most for most in RANGES if most >= max(counts))


def is_echo() -> bool:
    """A slider that moves again before the page is redrawn sends the other controls' old values with it."""
    return [state[key] for key in SLIDERS] != state.drawn_counts


def on_lesson() -> None:
    if state.lesson and not is_echo():
        set_counts([count for row in TWO_BY_TWO[state.lesson].counts for count in row])


def on_typed() -> None:
    if not is_echo():
        set_counts([state[f"typed_{key}"] for key in SLIDERS])
        st.rerun()


def type_counts() -> None:
    for column, (key, label) in zip(st.columns(4), SLIDERS.items(), strict=True):
        state[f"typed_{key}"] = state[key]
        column.number_input(label, 0, 10**9, key=f"typed_{key}", on_change=on_typed)


shell.header("The split calculator", "Send examples to two children. Can you make the red bar go below zero?")
is_new = "slider_range" not in state or any(map(address.was_asked, SLIDERS))
first = [count for row in TWO_BY_TWO["first"].counts for count in row]
counts = [address.bind(key, count, address.whole(), always=True) for key, count in zip(SLIDERS, first, strict=True)]
if is_new:
    set_counts(counts)
live.follow(SLIDERS, n_log_n=n_log_n_table(4 * min(state.slider_range, MOST_LIVE)))


@st.fragment
def calculator() -> None:
    rows = [[state.l0, state.l1], [state.r0, state.r1]]
    split, notation, large = Split(rows), shell.notation(), shell.projecting()
    readout = split_counts(split) if shell.hidden() else split_readout(split)
    lesson = next((key for key, lesson in TWO_BY_TWO.items() if lesson.counts == rows), None)
    state.update(lesson=lesson, drawn_counts=[*rows[0], *rows[1]])
    # A title such as "A useless split" would give the answer away.
    titles = {
        key: f"Lesson {n}" if shell.hidden() else each.title for n, (key, each) in enumerate(TWO_BY_TWO.items(), 1)
    }
    controls, results = st.columns([1, 3.6], gap="medium")
    with controls:
        st.selectbox(
            "Lesson", list(TWO_BY_TWO), None, titles.get, "lesson", on_change=on_lesson, placeholder="Your own split"
        )
        with st.container(key="sliders"):
            for key, label in SLIDERS.items():
                st.slider(label, 0, state.slider_range, key=key, **address.KEEP)
    drawing = live.marker(state.drawn_counts, readout)
    if shell.hidden():
        with results:
            st.html(drawing + diagram(readout, notation))
            shell.ask_first("How much does this split gain?")
    else:
        bars, chord = results.columns([4, 3])
        with bars:
            live.chart(
                "bars", bars_chart(notation, large), readout, "Five bars: parent, left, right, weighted and gain"
            )
        with chord:
            live.chart(
                "chord",
                chord_chart(large),
                readout,
                "The children on the entropy curve, with the gain above their chord",
            )
        drawing += show.paragraph(read_split(split, ["the left child", "the right child"]), "lead settled")
        drawing += show.paragraph(TWO_BY_TWO[lesson].point if lesson else "\xa0", "settled point")
        results.html(drawing)
        if not large:
            st.html(diagram(readout, notation))
    with st.container(key="settled"):
        study.working_section(partial(split_working, NamedSplit(split, ["left", "right"], ["0", "1"])))
        study.check_section(lambda: study.check_box(partial(check_gain, split)))
        shell.section("Type exact counts", "counts", type_counts)
    address.publish()


calculator()
if not shell.hidden():
    shell.explanation("Why the gain is never negative", "jensen", proofs.NEVER_NEGATIVE)
shell.next_page("table", "Next: more branches and more classes")
