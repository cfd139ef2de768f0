"""Leads a student whose answer fits no slip to their first wrong step."""

from functools import partial

import streamlit as st

from infogain.teaching.checker import Verdict
from infogain.teaching.steps import Guide
from infogain.ui.frame import prose
from infogain.ui.state import widgets
from infogain.ui.state.answers import Trail

HOW_TO_ANSWER = "Three decimals are enough. You can also type the sum itself, such as 1 - 3/4*0.5."


def show_verdict(verdict: Verdict) -> None:
    (st.success if verdict.correct else st.error if verdict.is_wrong else st.info)(prose.literal(verdict.message))


def _mark(guide: Guide, trail: Trail, number: int) -> None:
    if trail.passed == number and trail.typed.strip():
        verdict = guide.checks[number].mark(trail.typed)
        trail.marked, trail.is_found = trail.typed, trail.is_found or verdict.is_wrong
        if verdict.correct:
            trail.passed, trail.typed, trail.marked = number + 1, "", ""


def lead(guide: Guide, trail: Trail, name: str) -> None:
    if not guide.checks:
        return
    if (number := trail.passed) >= len(guide.checks):
        ending = "Now" if trail.is_found else "So the slip is in the last step:"
        st.info(f"All of those are right. {ending} {guide.last_step}. Then answer again above.")
        return
    check, key = guide.checks[number], f"{name}_{number}"
    with st.form(f"guide_{key}"):
        opening = "Right so far." if number else "Let us find the step where it went wrong."
        prose.text(f"{opening} Check {number + 1} of {len(guide.checks)}:", "aside")
        widgets.view(f"answer_guide_{key}", trail.typed, partial(trail.change, "typed"))
        with st.container(horizontal=True, vertical_alignment="bottom"):
            st.text_input(prose.literal(check.prompt), key=f"answer_guide_{key}", autocomplete="off")
            st.form_submit_button(
                "Check this", **widgets.action(f"guide_check_{key}", partial(_mark, guide, trail, number))
            )
        if trail.marked and (verdict := check.mark(trail.marked)).is_wrong:
            st.error(prose.literal(f"This step is wrong. {verdict.message if verdict.slip else check.remedy}"))
        elif trail.marked:
            show_verdict(verdict)
