"""The game of twenty questions. Its whole state is a seed and the questions asked, both in the address."""

import numpy as np
import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from infogain.core.measures import entropy, surprisal
from infogain.core.questions import Game, best_strategy
from infogain.core.words import counted, fixed
from infogain.teaching.document import Grid
from infogain.teaching.typed import outcomes_text, parse_outcomes
from infogain.ui import address, shell, show

WAYS = {"up-to": "Up to the one I click", "one": "Just the one I click", "set": "A set that I pick"}
MOST_BUTTONS = 128
state = st.session_state


def restart() -> None:
    state.update(asked=[], game=state.get("game", 0) + 1)


def _ask(game: Game, way: str, key: str) -> None:
    picked = state[key]
    chosen = picked if way == "set" else [picked] if way == "one" else range(picked + 1)
    if asked := game.candidates & set(chosen):
        state.asked = [*state.asked, outcomes_text(asked)]


def play(p: np.ndarray, board: DeltaGenerator, log: DeltaGenerator) -> None:
    game = Game(p, address.bind("game", 1, address.whole(), always=True))
    for text in address.bind("asked", list[str](), address.checked(parse_outcomes)):
        if not game.won:
            game.ask(parse_outcomes(text))
    with board:
        (_finish if game.won else _offer)(game)
    with log:
        _account(game)


def _offer(game: Game) -> None:
    candidates = sorted(game.candidates)
    way = address.bind("way", "up-to", address.one_of(WAYS)) if len(candidates) <= MOST_BUTTONS else "up-to"
    key, is_even = f"pick_{state.game}_{len(game.turns)}_{way}", np.ptp(game.p[candidates]) == 0
    if len(candidates) > MOST_BUTTONS:
        st.select_slider("Is it this one or lower?", candidates, format_func=lambda i: str(i + 1), key=key)
    else:
        st.segmented_control(
            "Ask: is it…", list(WAYS), format_func=WAYS.__getitem__, key="way", required=True, wrap=True, **address.KEEP
        )
        with st.container(key="candidates"):
            st.pills(
                counted(len(candidates), "candidate"),
                candidates,
                selection_mode="multi" if way == "set" else "single",
                format_func=lambda i: str(i + 1) if is_even else f"**{i + 1}** ({game.chance([i]):.0%})",
                key=key,
                on_change=None if way == "set" else _ask,
                args=(game, way, key),
                wrap=True,
            )
    if way == "set" or len(candidates) > MOST_BUTTONS:
        st.button("Ask", type="primary", disabled=state[key] == [], on_click=_ask, args=(game, way, key))


def _finish(game: Game) -> None:
    show.text(f"It was {game.secret + 1}. You found it with {counted(len(game.turns), 'question')}.", "lead")
    if not shell.hidden():
        best = best_strategy(game.p)
        rows = [
            ["Your questions", str(len(game.turns))],
            ["The best strategy, for this outcome", str(best.lengths[game.secret])],
            ["The best strategy, on average", fixed(best.average)],
            ["The entropy H, which no average can beat", fixed(entropy(game.p))],
        ]
        bits = fixed(surprisal(game.p[game.secret]))
        total = f"Whatever you ask, the answers add up to this outcome's surprisal: {bits} bits."
        show.blocks([Grid(["", "Questions"], rows, bold=[0]), total])


def _account(game: Game) -> None:
    """Each question with its answer, the bits to expect from it, and the bits that it gave."""
    columns = 2 if shell.hidden() else 4
    if shell.hidden():
        shell.ask_first("How many questions will it take?")
    else:
        show.text(f"{fixed(game.entropy)} bits of doubt left", "lead")
        st.progress(min(game.entropy / (entropy(game.p) or 1), 1.0))
    rows = [
        [outcomes_text(turn.asked, most=3) + "?", "yes" if turn.yes else "no", fixed(turn.worth), fixed(turn.learnt)][
            :columns
        ]
        for turn in game.turns
    ]
    if rows:
        show.blocks([Grid(["Is it", "Answer", "Worth", "Gave"][:columns], rows)], "tight")
    if not shell.hidden():
        show.text(
            "A question is worth the entropy of its answer: a full bit if it halves the chances. "
            "A lucky answer gives more than that, and a likely one less.",
            "aside",
        )
