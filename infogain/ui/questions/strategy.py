"""The best way to play twenty questions, beside other ways and the bounds on it."""

import numpy as np
import streamlit as st

from infogain.teaching.chance import entropy, surprisal
from infogain.teaching.document import Grid
from infogain.teaching.twenty_questions import Strategy, best_chance, best_strategy, halving, one_at_a_time
from infogain.ui.frame import prose, sections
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
        names = ["The best strategy (Huffman's), L", "Halving the sorted list", "One at a time"]
        rows = [[name, fixed(average)] for name, average in zip(names, [best.average, *others], strict=True)]
        bound = f"H ≤ L < H + 1: here {fixed(h)} ≤ {fixed(best.average)} < {fixed(h + 1)}."
        prose.blocks([Grid(["Strategy", "Questions on average"], rows, bold=[0]), bound])
    with limited:
        k = st.slider("With only k questions", 0, MOST_QUESTIONS, **widgets.view_of(state, "k"))
        prose.text(
            f"The best chance of winning with {counted(k, 'question')} is {brief(round(100 * best_chance(p, k), 1))}%.",
            "lead",
        )

    def outcomes() -> None:
        possible, lengths = np.flatnonzero(p), best.lengths
        rows = [[str(i + 1), brief(p[i]), fixed(surprisal(p[i])), str(lengths[i])] for i in possible[:MOST_OUTCOMES]]
        grid = Grid(["Outcome", "Probability p", "Surprisal, log₂(1/p)", "The best strategy's questions"], rows)
        more = [f"These are the first {MOST_OUTCOMES} of {len(possible):,}."] if len(possible) > MOST_OUTCOMES else []
        prose.blocks([f"Entropy is the average surprisal: {fixed(h)} bits.", grid, *more])

    sections.section("Each outcome's surprisal", "surprisal", outcomes)
