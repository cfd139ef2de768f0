"""Problems to work by hand, a step at a time."""

import streamlit as st

from infogain.teaching.practice import ALL_KINDS, GROUPS, KINDS, problem_of
from infogain.teaching.worksheets import fingerprint
from infogain.ui.frame import display, prose, sections
from infogain.ui.homework import lookup
from infogain.ui.practice import quiz, worksheets
from infogain.ui.state import visit, widgets
from infogain.ui.state.answers import MOST_SEED

practice = visit.current().practice

asked = practice.kind, practice.seed, display.notation()
problem = practice.memo("problem", asked, lambda: problem_of(*asked))
if practice.kind in KINDS:
    mark = practice.memo("fingerprint", asked, lambda: fingerprint(practice.seed, practice.kind))
    practice.seen += [mark] * (mark not in practice.seen)

sheet, answers = st.columns([1, 1], gap="large")
with answers, st.container(horizontal=True, vertical_alignment="bottom", key="picker"):
    group = next(name for name, kinds in GROUPS.items() if practice.kind in kinds)
    turn = widgets.view("group", group, lambda name: practice.change("kind", next(iter(GROUPS[name]))))
    st.selectbox("From", list(GROUPS), width=175 if display.projecting() else 150, **turn)
    view = widgets.view_of(practice, "kind", subject=group)
    st.selectbox("Problem", list(GROUPS[group]), format_func=ALL_KINDS.__getitem__, **view)
    if practice.kind in KINDS:
        st.number_input(
            "Seed",
            0,
            MOST_SEED,
            help="The same number gives the same problem.",
            width=80,
            **widgets.view_of(practice, "seed"),
        )
    st.button("Another", **widgets.action("another", practice.move_on))
with sheet:
    prose.text(problem.statement, "lead")
    prose.blocks([problem.grid], "paper")
with answers:
    quiz.ask(problem)
sections.section("The lookup table", "lookup", lambda: lookup.table(problem.logs))
sections.section("For instructors: a worksheet and its key, from this seed on", "worksheet", worksheets.offer)
