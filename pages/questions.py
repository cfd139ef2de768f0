"""Twenty questions: the game, then the best strategy."""

from functools import partial

import numpy as np
import streamlit as st

from infogain.teaching import proofs
from infogain.teaching.chance import probabilities
from infogain.teaching.lessons import GAMES
from infogain.teaching.typed import Reader, parse_weights
from infogain.ui.frame import areas, display, doubts, sections
from infogain.ui.questions import game, strategy
from infogain.ui.state import visit, widgets
from infogain.words import brief, counted, listed

TITLES = {key: title for key, (title, _) in GAMES.items()} | {"own": "Your own weights"}
state = visit.current().questions


def start_with(name: str = "", value: str = "") -> None:
    if name:
        state.change(name, value)
        state.meant = {} if name == "weights" else state.meant
    state.restart()
    display.conceal()


def chances(reader: Reader) -> np.ndarray:
    if state.preset != "own":
        return probabilities(GAMES[state.preset][1])
    weights = parse_weights(state.weights, reader)
    reader.notes.append(f"Read as {counted(len(weights), 'outcome')}: {listed([*map(brief, weights)], most=10)}.")
    return probabilities(weights)


with (bar := st.container(horizontal=True, vertical_alignment="center", key="toolbar")):
    view = widgets.view("outcomes", state.preset, partial(start_with, "preset"))
    st.selectbox("Outcomes", list(TITLES), format_func=TITLES.__getitem__, **view)
    if state.preset == "own":
        st.text_input(
            "A weight for each outcome", **widgets.view("weights", state.weights, partial(start_with, "weights"))
        )
    st.button("New game", **widgets.action("new_game", start_with))
if (p := doubts.read(chances, state.meant)) is not None:
    game.play(p, bar, areas.first_screen().less(60 * (not display.lecturing()) + 95 * (state.preset == "own")))
    if not display.hidden():
        sections.unfolded("The best strategy", "strategy", partial(strategy.explain, p))
        sections.section("Each outcome's surprisal", "surprisal", partial(strategy.surprisals, p))
        if state.preset == "students":
            sections.explanation("Why six questions are too few for 128", "six", proofs.SIX_ARE_TOO_FEW)
        sections.explanation("Why a logarithm", "logarithm", proofs.WHY_A_LOGARITHM)
