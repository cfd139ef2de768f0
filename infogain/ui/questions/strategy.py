"""The best way to play twenty questions, beside other ways and the bounds on it."""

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
from infogain.ui.frame import display, prose
from infogain.ui.state import visit, widgets
from infogain.ui.state.chance import MOST_QUESTIONS
from infogain.words import brief, counted, fixed

MOST_OUTCOMES = 200


def best_of(p: np.ndarray) -> Strategy:
    return visit.current().questions.memo("best", p.tobytes(), lambda: best_strategy(p))


def explain(p: np.ndarray) -> None:
    state = visit.current().questions
    best, h, others = best_of(p), entropy(p), state.memo("others", p.tobytes(), lambda: [halving(p), one_at_a_time(p)])
    st.subheader("The best strategy", anchor=False)
    figures, limited = st.columns(2, gap="medium")
    with figures:
        names = ["The best strategy, L", "Halving the sorted list", "One at a time"]
        rows = [[name, fixed(average)] for name, average in zip(names, [best.average, *others], strict=True)]
        written = display.notation().written
        bound = Formula(written(f"H ≤ L < H + 1: here {fixed(h)} ≤ {fixed(best.average)} < {fixed(h + 1)}"))
        rule = written(
            "The best strategy, found by Huffman, tells the two least likely groups apart last. "
            "Its average L is within one question of the entropy H."
        )
        prose.blocks([Grid(["Strategy", "Questions on average"], rows, bold=[0]), rule, bound])
    with limited:
        k = st.slider("With only k questions", 0, MOST_QUESTIONS, **widgets.view_of(state, "k"))
        prose.text(
            f"The best chance of winning with {counted(k, 'question')} is {brief(round(100 * best_chance(p, k), 1))}%.",
            "lead",
        )


def surprisals(p: np.ndarray) -> None:
    possible, lengths = np.flatnonzero(p), best_of(p).lengths
    rows = [[str(i + 1), chance_text(p[i]), fixed(surprisal(p[i])), str(lengths[i])] for i in possible[:MOST_OUTCOMES]]
    grid = Grid(["Outcome", "Probability p", "Surprisal, log₂(1/p)", "The best strategy's questions"], rows)
    more = [f"These are the first {MOST_OUTCOMES} of {len(possible):,}."] if len(possible) > MOST_OUTCOMES else []
    average = Formula(display.notation().written(average_surprisal(p)))
    prose.blocks(["The entropy is the average surprisal:", average, grid, *more])
