"""The split calculator: four sliders, five bars, and the proof as a picture.

A whole class drags these sliders at once, so a release redraws only the parts that need it.
"""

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
LESSONS = {key: [*lesson.counts[0], *lesson.counts[1]] for key, lesson in TWO_BY_TWO.items()}
RANGES = [step * 10**power for power in range(1, 10) for step in (5, 10, 20)]
MOST_LIVE = 2_000  # Past this range the browser's table would be too large, and charts wait for the release.
state = st.session_state


def counts() -> list[int]:
    return [state[key] for key in SLIDERS]


def split() -> Split:
    return Split([counts()[:2], counts()[2:]])


def lesson() -> str | None:
    return next((key for key, each in LESSONS.items() if each == counts()), None)


def set_counts(new: list[int]) -> None:
    state.update(zip(SLIDERS, new, strict=True))
    state.slider_range = next(most for most in RANGES if most >= max(new))


def on_control(new: list[int] | None) -> None:
    # A slider that moves again before the page is redrawn sends the other controls' old values with it.
    if new and counts() == state.drawn_counts:
        set_counts(new)
        st.rerun()


def on_release() -> None:
    is_stale = {
        "lesson": state.lesson or lesson(),
        "pictures": not live.is_drawing(),
        "words": True,
        "sections": any(map(shell.is_open, ("working", "check", "counts"))),
    }
    if state.is_drawn_whole:  # Or else this release cut a full run short, and that must be made again.
        st.rerun([part for part in is_stale if is_stale[part]])


@st.fragment(key="lesson")
def lesson_picker() -> None:
    # A title such as "A useless split" would give the answer away.
    titles = {key: f"Lesson {n}" if shell.hidden() else TWO_BY_TWO[key].title for n, key in enumerate(LESSONS, 1)}
    state.lesson = lesson()
    st.selectbox(
        "Lesson",
        list(LESSONS),
        None,
        titles.__getitem__,
        "lesson",
        on_change=lambda: on_control(LESSONS.get(state.lesson)),
        placeholder="Your own split",
    )


@st.fragment(key="pictures")
def pictures() -> None:
    if not shell.hidden():
        readout, large, (bars, chord) = split_readout(split()), shell.projecting(), st.columns([4, 3])
        with bars:
            live.chart(
                "bars", bars_chart(shell.notation(), large), readout, "Bars: parent, left, right, weighted and gain"
            )
        with chord:
            live.chart(
                "chord", chord_chart(large), readout, "The children on the curve, with the gain above their chord"
            )


@st.fragment(key="words")
def words() -> None:
    now, key, state.drawn_counts = split(), lesson(), counts()
    readout = split_counts(now) if shell.hidden() else split_readout(now)
    parts = [live.marker(counts(), readout)]
    if not shell.hidden():
        parts.append(show.paragraph(read_split(now, ["the left child", "the right child"]), "lead settled"))
        parts.append(show.paragraph(TWO_BY_TWO[key].point if key else "\xa0", "settled"))
    if shell.hidden() or not shell.projecting():
        parts.append(diagram(readout, shell.notation()))
    st.html("".join(parts))
    address.publish()


def type_counts() -> None:
    for column, (key, label) in zip(st.columns(4), SLIDERS.items(), strict=True):
        state[f"typed_{key}"] = state[key]
        column.number_input(
            label, 0, 10**9, key=f"typed_{key}", on_change=lambda: on_control([state[f"typed_{k}"] for k in SLIDERS])
        )


@st.fragment(key="sections")
def sections() -> None:
    with st.container(key="settled"):
        study.working_section(partial(split_working, NamedSplit(split(), ["left", "right"], ["0", "1"])))
        study.check_section(lambda: study.check_box(partial(check_gain, split())))
        shell.section("Type exact counts", "counts", type_counts)


state.is_drawn_whole = False
shell.header("The split calculator", "Send examples to two children. Can you make the red bar go below zero?")
is_new = "slider_range" not in state or any(map(address.was_asked, SLIDERS))
for key, count in zip(SLIDERS, LESSONS["first"], strict=True):
    address.bind(key, count, address.whole(), always=True)
if is_new:
    set_counts(counts())
live.follow(SLIDERS, n_log_n=n_log_n_table(4 * min(state.slider_range, MOST_LIVE)))

controls, results = st.columns([1, 3.6], gap="medium")
with controls:
    lesson_picker()
    with st.container(key="sliders"):
        for key, label in SLIDERS.items():
            st.slider(label, 0, state.slider_range, key=key, on_change=on_release, **address.KEEP)
with results:
    pictures()
    words()
    if shell.hidden():
        shell.ask_first("How much does this split gain?")
sections()
if not shell.hidden():
    shell.explanation("Why the gain is never negative", "jensen", proofs.NEVER_NEGATIVE)
shell.next_page("table", "Next: more branches and more classes")
state.is_drawn_whole = True
