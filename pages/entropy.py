"""The binary entropy curve."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from infogain.teaching import proofs
from infogain.teaching.chance import UNITS
from infogain.teaching.lessons import TWO_COINS
from infogain.teaching.numbers import parse_probability
from infogain.teaching.readouts import FLIPS, Readout, coin_frames, coin_readout
from infogain.teaching.sentences import storage_sentence, storing
from infogain.ui.charts import live
from infogain.ui.charts.splits import coin_chart
from infogain.ui.frame import display, prose, sections
from infogain.ui.homework import lookup
from infogain.ui.state import visit, widgets

LOGS = {"bits": "log₂", "nats": "ln", "bans": "log₁₀"}
coin = visit.current().coin

live.follow(["p_slider"], frames=coin_frames(coin.unit, coin.flips, display.hidden()))


def explore() -> None:
    unit = coin.unit
    readout = coin_readout(parse_probability(coin.p), unit, coin.flips, "/" in coin.p, display.hidden())

    def figure(template: str, look: str = "") -> str:
        return live.span(template, readout, look)

    controls, chart = st.columns([1, 2], gap="medium")
    with controls:
        view = widgets.view_of(coin, "slid", "p_slider")
        st.slider("p, the fraction labelled 1", 0.0, 1.0, step=0.01, **view)
        with st.container(horizontal=True, key="exact"):
            st.text_input(
                "Exact p, such as 3/8", width=170, **widgets.view_of(coin, "typed", "typed_p", asks_anew=True)
            )
            st.selectbox("Unit", list(UNITS), **widgets.view_of(coin, "unit"))
        with prose.errors():
            parse_probability(coin.typed)
        p, q, log = figure("{p_text}"), figure("{q_text}"), LOGS[unit]
        formula = f"{display.notation().h}({p}) = − {p} {log}({p})<br>&emsp;&emsp;&emsp;&emsp;− {q} {log}({q})"
        if not display.hidden():
            formula += (
                f"<br>= {figure('{ones}', 'ones')} + {figure('{zeros}', 'zeros')} <b>{figure('{sum}')} {unit}</b>"
            )
        st.html(f'<p class="sum">{formula}</p>{live.marker([coin.slid], readout)}')
    with chart:
        if display.hidden():
            display.ask_first("What is the entropy of this mix?")
        else:
            live.chart(
                "coin",
                coin_chart(unit, display.projecting(), display.notation().h),
                readout,
                "The entropy curve, with the present p marked",
            )
            st.html(f'<p class="lead">{figure("{sentence}")}</p>')
    ones = figure("{heads:0}")
    st.html(
        f"{flips(readout, live.span)}<p>{FLIPS} examples drawn from this mix, like flips of a bent coin. "
        f"Ones: {ones}.</p>"
    )


def flips(readout: Readout, span: Callable[[str, Readout, str], str]) -> str:
    return f'<div class="flips">{"".join(span(f"{{flip{i}}}", readout, "flip") for i in range(FLIPS))}</div>'


def two_coins() -> None:
    for p in TWO_COINS:
        readout = coin_readout(p, "bits", coin.flips)
        prose.text(f"A coin that shows 1 with probability {p}" + f": {storing(p)}" * (not display.hidden()), "lead")
        st.html(flips(readout, live.still))
    if not display.hidden():
        prose.text(storage_sentence())


explore()
if not display.projecting():
    st.button("Flip again", **widgets.action("flip", partial(coin.change, "flips", (coin.flips + 1) % 10**9)))
sections.section("Two coins, and entropy as compression", "coins", two_coins)
if not display.hidden():
    sections.section("The lookup table for exams", "lookup", lookup.table)
    sections.explanation("When H is 0, and what 0 log 0 is", "zero", proofs.WHEN_ZERO)
    sections.explanation("Why k classes hold at most log₂ k bits", "log_k", proofs.AT_MOST_LOG_K)
