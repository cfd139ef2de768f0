"""One practice problem, answered a step at a time, and the tally for the visit."""

from dataclasses import dataclass, field

import streamlit as st

from infogain.teaching.checker import Verdict
from infogain.teaching.practice import Problem, Step
from infogain.ui import shell, show, study


@dataclass
class Attempt:
    results: list[str] = field(default_factory=list)  # For each finished step: first, later or shown.
    verdict: Verdict | None = None  # On the last answer given.
    is_hinted: bool = False
    has_slipped: bool = False

    def answer(self, step: Step, key: str) -> None:
        if text := st.session_state[key]:
            self.verdict = step.check(text)
            if self.verdict.correct:
                self.finish("later" if self.has_slipped else "first")
            else:
                self.has_slipped = True

    def finish(self, result: str) -> None:
        self.results.append(result)
        self.verdict, self.is_hinted, self.has_slipped = None, False, False


def ask(problem: Problem, name: str) -> None:
    attempts: dict[str, Attempt] = st.session_state.setdefault("attempts", {})
    attempt = attempts.setdefault(name, Attempt())
    done = list(zip(problem.steps, attempt.results, strict=False))
    show.blocks([f"{step.prompt} {step.answer}." + (" Right." if result != "shown" else "") for step, result in done])
    if done and done[-1][1] == "shown":
        show.blocks(done[-1][0].working, "notes")
    if len(done) < len(problem.steps):
        _ask_step(
            problem.steps[len(done)],
            attempt,
            f"answer_{name}_{len(done)}",
            f"Step {len(done) + 1} of {len(problem.steps)}",
        )
    else:
        st.success("That is the whole problem.")
    results = [result for each in attempts.values() for result in each.results]
    if results:
        first, later, shown = map(results.count, ("first", "later", "shown"))
        show.text(f"This visit: {first} right first time, {later} after a slip, {shown} shown.", "aside")
    if done:
        shell.section(
            "The working so far", "so_far", lambda: show.blocks([block for step, _ in done for block in step.working])
        )


def _ask_step(step: Step, attempt: Attempt, key: str, progress: str) -> None:
    with st.form(f"form_{key}"):
        show.text(step.prompt, "lead")
        if step.options:
            st.radio(progress, step.options, None, key=key, horizontal=True)
        else:
            st.text_input(progress, key=key, placeholder="Your answer", autocomplete="off")
        with st.container(horizontal=True):
            st.form_submit_button("Check", type="primary", on_click=attempt.answer, args=(step, key))
            if attempt.is_hinted:
                st.form_submit_button("Show the working", on_click=attempt.finish, args=("shown",))
            else:
                st.form_submit_button("Hint", on_click=setattr, args=(attempt, "is_hinted", True))
        if attempt.verdict:
            study.show_verdict(attempt.verdict)
        if attempt.is_hinted:
            st.info(step.hint)
