"""Problems to work by hand, a step at a time."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from infogain.examples import EXAMPLES, example_bytes
from infogain.export.documents import as_latex, as_markdown
from infogain.reading.dataset import Choices, prepare
from infogain.reading.files import read_table
from infogain.teaching.document import Block
from infogain.teaching.lessons import SPLITS
from infogain.teaching.practice import (
    KINDS,
    MOST_PROBLEMS,
    Problem,
    seeded_problem,
    split_problem,
    table_problem,
    worksheet,
)
from infogain.ui import address, quiz, shell, show, study

TABLES = ("poll", "run", "housing", "tennis")
TITLES = KINDS | {key: f"Course table: {EXAMPLES[key].title}" for key in TABLES}
TITLES |= {key: f"Course case: {lesson.title}" for key, lesson in SPLITS.items()}
state = st.session_state


def problem_of(kind: str, seed: int) -> Problem:
    if kind in TABLES:
        return table_problem(prepare(read_table(example_bytes(kind)), Choices()), shell.notation())
    if kind in SPLITS:
        return split_problem(SPLITS[kind].named, shell.notation(), trap=kind in ("exam", "guided"))
    return seeded_problem(seed, kind, shell.notation())


def next_problem() -> None:
    state.update(seed=(state.seed + 1) % 10**15, kind=state.kind if state.kind in KINDS else "best")


def worksheets() -> None:
    with st.container(horizontal=True):
        count = st.number_input("Problems", 1, MOST_PROBLEMS, 10, width=160)
        chosen = st.selectbox(
            "Kind", ["mixed", *KINDS], format_func=lambda key: KINDS.get(key, "Each kind in turn"), width=300
        )
    notation = shell.notation()

    def written(write: Callable[[list[Block]], str], key: bool) -> str:
        return write(worksheet(seed, count, chosen, notation, key))

    with st.container(horizontal=True):
        for name, ending, write in (("Markdown", "md", as_markdown), ("LaTeX", "tex", as_latex)):
            for part, key in (("Worksheet", False), ("Answers", True)):
                st.download_button(
                    f"{part} as {name}",
                    partial(written, write, key),
                    f"{part.lower()}-{seed}.{ending}",
                    on_click="ignore",
                )


shell.header("Practice", "Work each step on paper. If it goes wrong, we look for the slip.", can_hide=False)
seed = address.bind("seed", 1, address.whole(10**15), always=True)
kind = address.bind("kind", "best", address.one_of(TITLES))
problem = problem_of(kind, seed)

sheet, answers = st.columns([1, 1], gap="large")
with answers, st.container(horizontal=True, vertical_alignment="bottom"):
    st.selectbox("Problem", list(TITLES), format_func=TITLES.__getitem__, key="kind", **address.KEEP)
    st.number_input("Seed", 0, 10**15, key="seed", width=90, disabled=kind not in KINDS, **address.KEEP)
    st.button("Another", on_click=next_problem)
with sheet:
    show.text(problem.statement, "lead")
    show.blocks([problem.grid], "paper")
with answers:
    quiz.ask(problem, f"{kind}_{seed}" if kind in KINDS else kind)
shell.section("The lookup table", "lookup", study.lookup_table)
shell.section("Notation", "notation", study.notation_picker)
shell.section("For instructors: a worksheet and its key, from this seed on", "worksheet", worksheets)
