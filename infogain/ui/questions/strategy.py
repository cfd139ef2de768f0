"""The best way to play twenty questions, beside other ways and the bounds on it."""

from functools import partial

import numpy as np
import streamlit as st

from infogain.teaching.chance import entropy, surprisal
from infogain.teaching.document import Formula, Grid
from infogain.teaching.twenty_questions import (
    Strategy,
    average_surprisal,
    best_chance,
    best_strategy,
    chance_text,
    halving,
    one_at_a_time,
)
from infogain.teaching.working import Notation
from infogain.ui.frame import display, prose
from infogain.ui.state import visit, widgets
from infogain.ui.state.chance import MOST_QUESTIONS
from infogain.words import brief, counted, fixed

MOST_OUTCOMES = 200


def best_of(p: np.ndarray) -> Strategy:
    return visit.current().questions.shared("best", None, lambda: best_strategy(p))


def _comparison(p: np.ndarray, notation: Notation) -> str:
    best, h = best_of(p).average, entropy(p)
    averages = {"The best strategy, L": best, "Halving the sorted list": halving(p), "One at a time": one_at_a_time(p)}
    rows = [[name, fixed(average)] for name, average in averages.items()]
    bound = Formula(notation.written(f"H ≤ L < H + 1: here {fixed(h)} ≤ {fixed(best)} < {fixed(h + 1)}"))
    rule = notation.written(
        "The best strategy, found by Huffman, tells the two least likely groups apart last. "
        "Its average L is within one question of the entropy H."
    )
    return prose.html_of([Grid(["Strategy", "Questions on average"], rows, bold=[0]), rule, bound])


def explain(p: np.ndarray) -> None:
    state, notation = visit.current().questions, display.notation()
    st.subheader("The best strategy", anchor=False)
    figures, limited = st.columns(2, gap="medium")
    figures.html(state.shared("comparison", notation, partial(_comparison, p, notation)))
    with limited:
        st.slider("With only k questions", 0, MOST_QUESTIONS, **widgets.view_of(state, "k"))
        k, chance = state.k, state.shared("chance", state.k, partial(best_chance, p, state.k))
        prose.text(
            f"The best chance of winning with {counted(k, 'question')} is {brief(round(100 * chance, 1))}%.", "lead"
        )


def surprisals(p: np.ndarray) -> None:
    possible, lengths = np.flatnonzero(p), best_of(p).lengths
    rows = [[str(i + 1), chance_text(p[i]), fixed(surprisal(p[i])), str(lengths[i])] for i in possible[:MOST_OUTCOMES]]
    grid = Grid(["Outcome", "Probability p", "Surprisal, log₂(1/p)", "The best strategy's questions"], rows)
    more = [f"These are the first {MOST_OUTCOMES} of {len(possible):,}."] if len(possible) > MOST_OUTCOMES else []
    average = Formula(display.notation().written(average_surprisal(p)))
    prose.blocks(["The entropy is the average surprisal:", average, grid, *more])
