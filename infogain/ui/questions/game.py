"""The game of twenty questions. Its whole state is a seed and the questions asked, both in the address."""

from collections.abc import Iterable
from functools import partial

import numpy as np
import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from infogain.teaching.chance import entropy, surprisal
from infogain.teaching.document import Grid
from infogain.teaching.outcomes import outcomes_text, parse_outcomes
from infogain.teaching.twenty_questions import Game, best_strategy
from infogain.ui.frame import display, prose
from infogain.ui.state import visit, widgets
from infogain.ui.state.chance import WAYS, Questions
from infogain.words import counted, fixed

MOST_BUTTONS = 128


def _ask(state: Questions, game: Game, turn: tuple[int, int], chosen: Iterable[int]) -> None:
    """A question is for one turn of one game, and is dropped once that has passed."""
    if (state.game, len(state.asked)) == turn and (asked := game.candidates & set(chosen)):
        state.asked, state.picked = [*state.asked, outcomes_text(asked)], []


def play(p: np.ndarray, board: DeltaGenerator, log: DeltaGenerator) -> None:
    state = visit.current().questions
    game = Game(p, state.game)
    for text in state.asked:
        if not game.won:
            game.ask(parse_outcomes(text))
    with board:
        (_finish if game.won else _offer)(game)
    with log:
        _account(game)


def _offer(game: Game) -> None:
    state, candidates = visit.current().questions, sorted(game.candidates)
    turn, is_even = (state.game, len(state.asked)), np.ptp(game.p[candidates]) == 0
    ask, picked = partial(_ask, state, game, turn), [i for i in state.picked if i in game.candidates]

    def ask_about(i: int | None) -> None:
        if i is not None and i in game.candidates:  # A second click on a button lets go of it.
            ask([i] if state.way == "one" else range(i + 1))

    if len(candidates) > MOST_BUTTONS:
        view = widgets.view("last", (picked or candidates)[0], lambda i: state.change("picked", [i]), turn)
        st.select_slider("Is it this one or lower?", candidates, format_func=lambda i: str(i + 1), **view)
        st.button(
            "Ask", type="primary", **widgets.action("ask_them", lambda: ask(range((state.picked or candidates)[0] + 1)))
        )
        return
    view = widgets.view_of(state, "way")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.segmented_control("Ask: is it…", list(WAYS), format_func=WAYS.__getitem__, required=True, wrap=True, **view)
        if state.way == "set":
            st.button("Ask", type="primary", **widgets.action("ask_them", lambda: ask(state.picked)))
    if state.way == "set":
        view = widgets.view("picks", picked, partial(state.change, "picked"), turn)
    else:
        view = widgets.view("pick", None, ask_about, turn)
    with st.container(key="candidates"):
        st.pills(
            counted(len(candidates), "candidate"),
            candidates,
            selection_mode="multi" if state.way == "set" else "single",
            format_func=lambda i: str(i + 1) if is_even else f"**{i + 1}** ({game.chance([i]):.0%})",
            wrap=True,
            **view,
        )


def _finish(game: Game) -> None:
    prose.text(f"It was {game.secret + 1}. You found it with {counted(len(game.turns), 'question')}.", "lead")
    if not display.hidden():
        best = best_strategy(game.p)
        rows = [
            ["Your questions", str(len(game.turns))],
            ["The best strategy, for this outcome", str(best.lengths[game.secret])],
            ["The best strategy, on average", fixed(best.average)],
            ["The entropy H, which no average can beat", fixed(entropy(game.p))],
        ]
        bits = fixed(surprisal(game.p[game.secret]))
        total = f"Whatever you ask, the answers add up to this outcome's surprisal: {bits} bits."
        prose.blocks([Grid(["", "Questions"], rows, bold=[0]), total])


def _account(game: Game) -> None:
    """Each question with its answer, the bits to expect from it, and the bits that it gave."""
    columns = 2 if display.hidden() else 4
    if display.hidden():
        display.ask_first("How many questions will it take?")
    else:
        prose.text(f"{fixed(game.entropy)} bits of doubt left", "lead")
        st.progress(min(game.entropy / (entropy(game.p) or 1), 1.0))
    rows = [
        [outcomes_text(turn.asked, most=3) + "?", "yes" if turn.yes else "no", fixed(turn.worth), fixed(turn.learnt)][
            :columns
        ]
        for turn in game.turns
    ]
    if rows:
        prose.blocks([Grid(["Is it", "Answer", "Worth", "Gave"][:columns], rows)], "tight")
    if not display.hidden():
        prose.text(
            "A question is worth the entropy of its answer: a full bit if it halves the chances. "
            "A lucky answer gives more than that, and a likely one less.",
            "aside",
        )
