"""The binary entropy curve."""

from contextlib import suppress

import streamlit as st

from infogain.core.errors import InputError
from infogain.core.measures import UNITS
from infogain.core.words import brief
from infogain.teaching import proofs
from infogain.teaching.readouts import FLIPS, coin_frames, coin_readout
from infogain.teaching.typed import parse_probability
from infogain.ui import address, live, shell, show, study
from infogain.ui.split_charts import coin_chart

LOGS = {"bits": "log₂", "nats": "ln", "bans": "log₁₀"}
state = st.session_state


def on_slide() -> None:
    state.p = state.typed_p = brief(state.p_slider)


def on_type() -> None:
    # A slider that moves again before the page is redrawn sends the old text with it.
    if state.p_slider == state.drawn_p:
        take_typed()


def take_typed() -> None:
    with suppress(InputError):  # The page says so, and keeps the last good p.
        state.p_slider, state.p = round(float(parse_probability(state.typed_p)), 2), state.typed_p.strip()


shell.header("The entropy curve", "Entropy is the doubt about one example's label. Drag p, and see where it peaks.")
if address.was_asked("p") or "p_slider" not in state:
    state.typed_p = address.bind("p", "0.4", address.checked(parse_probability))
    take_typed()
address.bind("p", "0.4", always=True)
unit = address.bind("unit", "bits", address.one_of(UNITS))
seed = address.bind("flips", 1, address.whole())
live.follow(["p_slider"], frames=coin_frames(unit, seed, shell.hidden()))


@st.fragment
def explore() -> None:
    state.drawn_p = state.p_slider
    readout = coin_readout(parse_probability(state.p), unit, seed, "/" in state.p, shell.hidden())

    def figure(template: str, look: str = "") -> str:
        return live.span(template, readout, look)

    controls, chart = st.columns([1, 2], gap="medium")
    with controls:
        st.slider("p, the fraction labelled 1", 0.0, 1.0, step=0.01, key="p_slider", on_change=on_slide, **address.KEEP)
        with st.container(horizontal=True):
            st.text_input("Exact p, such as 3/8", key="typed_p", on_change=on_type, width=170, **address.KEEP)
            st.selectbox("Unit", list(UNITS), key="unit", on_change=shell.redraw_with, **address.KEEP)
        with show.errors():
            parse_probability(state.typed_p)
        p, q, log = figure("{p_text}"), figure("{q_text}"), LOGS[unit]
        formula = f"H({p}) = − {p} {log}({p})<br>&emsp;&emsp;&emsp;&emsp;− {q} {log}({q})"
        if not shell.hidden():
            formula += (
                f"<br>= {figure('{ones}', 'ones')} + {figure('{zeros}', 'zeros')} <b>{figure('{sum}')} {unit}</b>"
            )
        st.html(f'<p class="sum">{formula}</p>{live.marker([state.p_slider], readout)}')
    with chart:
        if shell.hidden():
            shell.ask_first("What is the entropy of this coin?")
        else:
            live.chart(
                "coin", coin_chart(unit, shell.projecting()), readout, "The entropy curve, with the present p marked"
            )
            st.html(f'<p class="lead">{figure("{sentence}")}</p>')
    flips = "".join(figure(f"{{flip{i}}}", "flip") for i in range(FLIPS))
    st.html(f'<div class="flips">{flips}</div><p>{FLIPS} flips of this coin. Ones: {figure("{heads:0}")}.</p>')
    address.publish()


explore()
if not shell.projecting():
    st.button("Flip again", on_click=state.update, args=({"flips": seed + 1},))
if not shell.hidden():
    shell.section("The lookup table for exams", "lookup", study.lookup_table)
    shell.explanation("Why k classes hold at most log₂ k bits", "log_k", proofs.AT_MOST_LOG_K)
shell.next_page("split", "Next: split the group in two")
