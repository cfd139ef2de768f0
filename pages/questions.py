"""Twenty questions: the game, then the best strategy."""

import streamlit as st

from infogain.core.measures import probabilities
from infogain.teaching import proofs
from infogain.teaching.lessons import GAMES
from infogain.teaching.typed import parse_weights
from infogain.ui import address, game, shell, show, strategy

TITLES = {key: title for key, (title, _) in GAMES.items()} | {"own": "Your own weights"}
state = st.session_state

shell.header("Twenty questions", "One outcome is hidden. Find it with as few yes/no questions as you can.")
if address.was_asked("weights") and not address.was_asked("preset"):
    state.outcomes = "own"
preset = address.bind("preset", "students", address.one_of(TITLES), key="outcomes", always=True)
address.bind("weights", "3, 2, 1, 1, 1", private=preset != "own")

play, log = st.columns([2, 1], gap="medium")
with play, st.container(horizontal=True, vertical_alignment="bottom"):
    st.selectbox(
        "Outcomes", list(TITLES), format_func=TITLES.__getitem__, key="outcomes", on_change=game.restart, **address.KEEP
    )
    if preset == "own":
        st.text_input("A weight for each outcome", key="weights", on_change=game.restart, **address.KEEP)
    st.button("New game", on_click=game.restart)
with show.errors():
    p = probabilities(parse_weights(state.weights) if preset == "own" else GAMES[preset][1])
    game.play(p, play, log)
    if not shell.hidden() and not shell.projecting():
        strategy.explain(p)
        shell.explanation("Why six questions are too few for 128", "six", proofs.SIX_ARE_TOO_FEW)
shell.next_page("entropy", "Next: the entropy of a coin")
