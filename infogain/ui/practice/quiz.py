"""One practice problem, answered a step at a time, and the tally for the visit."""

from functools import partial

import streamlit as st

from infogain.teaching.checker import Verdict
from infogain.teaching.steps import Problem, Step
from infogain.ui.frame import prose, sections
from infogain.ui.homework import guide, working
from infogain.ui.state import visit, widgets
from infogain.ui.state.answers import Attempt, Trail


def _mark(attempt: Attempt, number: int, step: Step) -> None:
    if len(attempt.results) == number and attempt.typed.strip():
        attempt.marked = attempt.typed
        verdict = _verdict(step, attempt.marked)
        attempt.has_slipped |= verdict.is_wrong
        if verdict.correct:
            attempt.finish("later" if attempt.has_slipped else "first")
        elif verdict.is_unexplained:
            attempt.trail = attempt.trail or Trail()


def _verdict(step: Step, answer: str) -> Verdict:
    return visit.current().practice.memo("verdict", (step.check, answer), partial(step.check, answer))


def _summary(step: Step, result: str, given: str) -> str:
    """A choice is echoed as the student made it, since a tie has more than one right answer."""
    if result == "shown":
        return f"{step.prompt} {step.answer}."
    return (
        f"{step.prompt} {given}. {step.check(given).message}"
        if step.options
        else f"{step.prompt} {step.answer}. Right."
    )


def _give_up(attempt: Attempt, number: int) -> None:
    if len(attempt.results) == number:
        attempt.finish("shown")


def ask(problem: Problem, name: str) -> None:
    practice = visit.current().practice
    attempt = practice.attempt(name)
    done = list(zip(problem.steps, attempt.results, attempt.given, strict=False))
    with st.container():
        prose.blocks([_summary(*each) for each in done])
        if done and done[-1][1] == "shown":
            prose.blocks(done[-1][0].working, "notes")
    if len(done) < len(problem.steps):
        _ask_step(problem, attempt, f"{name}_{len(done)}")
        if attempt.trail:
            guide.lead(problem.steps[len(done)].guide, attempt.trail, f"{name}_{len(done)}")
    else:
        st.success("That is the whole problem.")
        st.button("Try it again", **widgets.action("again", partial(practice.try_again, name)))
    if results := practice.earlier + [result for each in practice.attempts.values() for result in each.results]:
        first, later, shown = map(results.count, ("first", "later", "shown"))
        prose.text(f"This visit: {first} right first time, {later} after a slip, {shown} shown.", "aside")

    def so_far() -> None:
        blocks = [block for step, *_ in done for block in step.working]
        working.takeaway_buttons(blocks)
        prose.blocks(blocks)

    if done:
        sections.section("The working so far", "so_far", so_far)


def _ask_step(problem: Problem, attempt: Attempt, name: str) -> None:
    step = problem.steps[number := len(attempt.results)]
    with st.form(f"step_{name}"):
        prose.text(step.prompt, "lead")
        progress, key = f"Step {number + 1} of {len(problem.steps)}", f"answer_{name}"
        # A form sends its box with the button, and allows the box no callback of its own.
        widgets.view(key, attempt.typed or (None if step.options else ""), lambda text: attempt.change("typed", text))
        if step.options:
            st.radio(progress, step.options, None, format_func=prose.literal, key=key, horizontal=True)
        else:
            st.text_input(progress, key=key, placeholder="Your answer", autocomplete="off")
            prose.text(guide.HOW_TO_ANSWER, "aside")
        with st.container(horizontal=True):
            mark, hint = partial(_mark, attempt, number, step), partial(attempt.change, "is_hinted", True)
            st.form_submit_button("Check", type="primary", **widgets.action(f"check_{name}", mark))
            st.form_submit_button("Hint", disabled=attempt.is_hinted, **widgets.action(f"hint_{name}", hint))
        if attempt.marked:
            guide.show_verdict(_verdict(step, attempt.marked))
        if attempt.is_hinted:
            st.info(prose.literal(step.hint))
            st.form_submit_button(
                "Show the working", **widgets.action(f"show_{name}", partial(_give_up, attempt, number))
            )
