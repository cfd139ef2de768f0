"""What a page teaches, for a reader alone: its idea, its formula, things to try, a check, and the glossary."""

import html
import re
from functools import partial

import streamlit as st

from infogain.teaching.chapter import Part
from infogain.teaching.document import Grid
from infogain.teaching.glossary import TERMS, notations_grid, term_of
from infogain.teaching.scenes import Scene
from infogain.ui.frame import display, prose
from infogain.ui.homework import working
from infogain.ui.state import address, visit, widgets


def paragraph(text: str, look: str) -> str:
    """Our own text, in the course's notation. A click on a [term] opens its entry."""
    written = display.notation().written

    def link(found: re.Match[str]) -> str:
        term = term_of(found[1])
        name = f"{look}-{found.start()}"
        entry = (
            f"<b>{term}</b> {html.escape(written(TERMS[term]))} <small>The glossary is at the foot of the page.</small>"
        )
        return (
            f'<button class="plain" popovertarget="{name}">{found[1]}</button><span popover id="{name}">{entry}</span>'
        )

    linked = re.sub(r"\[(.+?)\]", link, html.escape(written(text), quote=False))
    return f'<p class="{look}">{linked}</p>'


def explain(part: Part) -> None:
    written = display.notation().written
    with st.container(border=True, key="guide"):
        idea, tries, check = st.columns([5, 3, 3], gap="medium")
    with idea:
        symbols = "".join(
            f"<dt>{written(symbol)}</dt><dd>{written(what)}</dd>" for symbol, what in part.symbols.items()
        )
        formula = f'<p class="heading">{written(part.formula)}</p><dl>{symbols}</dl>'
        st.html(f'<p class="heading">The idea</p>{paragraph(part.idea, "idea")}{formula}')
    with tries:
        prose.text("Try it", "heading")
        for scene in part.scenes:
            question = prose.literal(written(scene.question))
            st.button(question, wrap=True, **widgets.action(f"try_{scene.title}", partial(_try, scene)))
            if visit.current().guide.tried == scene.title:
                st.html(
                    "<details><summary>Think first, then see the "
                    f"point</summary>{html.escape(written(scene.point))}</details>"
                )
    with check:
        _check(part)


def _try(scene: Scene) -> None:
    """The guide goes to the top, where it is seen together with the picture."""
    now = visit.current()
    asked = {name: texts for name, texts in scene.query(0).items() if name not in ("hide", "show", "lines")}
    address.adopt(now, scene.page, asked | {"hide": [str(now.display.hide)]})
    now.guide.tried, now.guide.is_on_top = scene.title, True


def _check(part: Part) -> None:
    check, answers, written = part.check, visit.current().guide.answers, display.notation().written
    prose.text("Check yourself", "heading")
    answer = answers.get(part.title) if answers.get(part.title) in check.answers else None
    view = widgets.view("guide_check", answer, partial(answers.__setitem__, part.title))
    st.radio(prose.literal(written(check.question)), list(check.answers), None, **view)
    if answer:
        prose.text(("Right. " if answer == check.right else "No. ") + written(check.answers[answer]), "verdict")


def glossary() -> None:
    rows = [[term, display.notation().written(meaning)] for term, meaning in TERMS.items()]
    prose.blocks([Grid(["Term", "Meaning"], rows)], "glossary")
    prose.blocks([notations_grid()], "wrapped")
    working.notation_picker("glossary_notation")
