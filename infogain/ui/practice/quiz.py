"""One practice problem, answered a step at a time, and the tally for the visit."""

from functools import partial

import streamlit as st

from infogain.teaching.practice import Problem, Step
from infogain.ui.frame import prose, sections
from infogain.ui.homework import check, working
from infogain.ui.state import visit, widgets
from infogain.ui.state.visit import Attempt


def _mark(attempt: Attempt, number: int, step: Step) -> None:
    if len(attempt.results) == number and attempt.typed.strip():
        attempt.marked = attempt.typed
        if step.check(attempt.marked).correct:
            attempt.finish("later" if attempt.has_slipped else "first")
        else:
            attempt.has_slipped = True


def _give_up(attempt: Attempt, number: int) -> None:
    if len(attempt.results) == number:
        attempt.finish("shown")


def ask(problem: Problem) -> None:
    practice = visit.current().practice
    done = list(zip(problem.steps, practice.attempt.results, strict=False))
    with st.container():
        prose.blocks([f"{step.prompt} {step.answer}." + " Right." * (result != "shown") for step, result in done])
        if done and done[-1][1] == "shown":
            prose.blocks(done[-1][0].working, "notes")
    if len(done) < len(problem.steps):
        _ask_step(problem, len(done))
    else:
        st.success("That is the whole problem.")
    if results := [result for each in practice.attempts.values() for result in each.results]:
        first, later, shown = map(results.count, ("first", "later", "shown"))
        prose.text(f"This visit: {first} right first time, {later} after a slip, {shown} shown.", "aside")

    def so_far() -> None:
        blocks = [block for step, _ in done for block in step.working]
        working.takeaway_buttons(blocks)
        prose.blocks(blocks)

    if done:
        sections.section("The working so far", "so_far", so_far)


def _ask_step(problem: Problem, number: int) -> None:
    practice, step = visit.current().practice, problem.steps[number]
    attempt, name = practice.attempt, f"{practice.name}_{number}"
    with st.form(f"step_{name}"):
        prose.text(step.prompt, "lead")
        progress, key = f"Step {number + 1} of {len(problem.steps)}", f"answer_{name}"
        # A form sends its box with the button, and allows the box no callback of its own.
        widgets.view(key, attempt.typed or (None if step.options else ""), lambda text: attempt.change("typed", text))
        if step.options:
            st.radio(progress, step.options, None, prose.literal, key, horizontal=True)
        else:
            st.text_input(progress, key=key, placeholder="Your answer", autocomplete="off")
        with st.container(horizontal=True):
            mark, hint = partial(_mark, attempt, number, step), partial(attempt.change, "is_hinted", True)
            st.form_submit_button("Check", type="primary", **widgets.action(f"check_{name}", mark))
            st.form_submit_button("Hint", disabled=attempt.is_hinted, **widgets.action(f"hint_{name}", hint))
        if attempt.marked:
            check.show_verdict(step.check(attempt.marked))
        if attempt.is_hinted:
            st.info(prose.literal(step.hint))
            st.form_submit_button(
                "Show the working", **widgets.action(f"show_{name}", partial(_give_up, attempt, number))
            )
