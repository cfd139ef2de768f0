"""Problems to work by hand, a step at a time."""

from functools import partial

import streamlit as st

from infogain.ui.dataset import picker, reading, sharing
from infogain.ui.frame import prose, sections
from infogain.ui.homework import lookup
from infogain.ui.practice import choice, quiz, worksheets
from infogain.ui.state import visit

practice = visit.current().practice
with st.container():
    data = picker.open_data() if practice.is_on_table else None
is_ready = data is not None or not practice.is_on_table

sheet, answers = st.columns([1, 1], gap="large")
with answers:
    choice.pick(data)
problem = None
if is_ready:
    with sheet, prose.errors():
        problem, name = choice.chosen(data)
        choice.show(problem)
        if data is not None:
            choice.show_notes(data)
        with answers:
            quiz.ask(problem, name)
sections.section("The lookup table", "lookup", partial(lookup.table, problem.logs if problem else ()))
if is_ready:
    title = "For instructors: a worksheet or a quiz, from this seed on"
    sections.section(title, "worksheet", partial(worksheets.offer, data))
if practice.is_on_table:
    reading.section()
    sharing.section()
