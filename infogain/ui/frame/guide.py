"""What a page teaches, for a reader alone: its idea, its formula, things to try, a check, and the glossary."""

import html
import re
from functools import partial

import streamlit as st

from infogain.teaching.chapter import Part
from infogain.teaching.document import Grid
from infogain.teaching.glossary import MEANINGS, TERMS, notations_grid, term_of
from infogain.teaching.scenes import Scene
from infogain.ui.frame import areas, display, prose
from infogain.ui.homework import working
from infogain.ui.state import address, visit, widgets


def _marked(text: str) -> str:
    """Our own text as HTML, in the course's notation. A lone a would not look like a symbol."""
    return display.notation().written(re.sub(r"(?<![^ ])W(?=[ ,.]|$)", "<var>W</var>", html.escape(text, quote=False)))


def paragraph(text: str, look: str) -> str:
    """A click on a [term] opens its entry."""

    def link(found: re.Match[str]) -> str:
        term, name = term_of(found[1]), f"{look}-{found.start()}"
        entry = f"<b>{term}</b> {_marked(TERMS[term])} <small>The glossary is at the foot of the page.</small>"
        opener = f'<button class="plain" popovertarget="{name}">{found[1]}</button>'
        return f'{opener}<span popover id="{name}">{entry}</span>'

    linked = re.sub(r"\[(.+?)\]", link, _marked(text))
    return f'<p class="{look}">{linked}</p>'


def explain(part: Part) -> None:
    is_stacked = display.projecting() or areas.first_screen().width < 1000
    with st.container(border=True, key="guide"):
        idea, formula, tries, check = [*st.columns(2), *st.columns(2)] if is_stacked else st.columns([4, 4, 3, 3])
    meanings = (
        (symbol, MEANINGS.get(display.notation().written(symbol), what)) for symbol, what in part.symbols.items()
    )
    symbols = "".join(f"<dt>{_marked(symbol)}</dt><dd>{_marked(what)}</dd>" for symbol, what in meanings)
    formula.html(f'<p class="heading">{_marked(part.formula)}</p><dl>{symbols}</dl>')
    idea.html(f'<p class="heading">The idea</p>{paragraph(part.idea, "idea")}')
    with tries:
        prose.text("Try it", "heading")
        for scene in part.scenes:
            _offer(scene)
    with check:
        _check(part)


def _offer(scene: Scene) -> None:
    question, guide = prose.literal(display.notation().written(scene.question)), visit.current().guide
    st.button(question, wrap=True, **widgets.action(f"try_{scene.title}", partial(_try, scene)))
    if guide.tried == scene.title:
        st.html(f"<details><summary>Think first, then see the point</summary>{_marked(scene.point)}</details>")
        st.button("Back to what I had", type="tertiary", **widgets.action("untry", _put_back))


def _try(scene: Scene) -> None:
    """The guide goes to the top, where it is seen together with the picture. The answer waits for Reveal."""
    now, asked = visit.current(), scene.query(0)
    before = now.guide.before if now.guide.tried else address.settings_of(now)
    kept = {name: texts for name, texts in asked.items() if name not in ("show", "lines")}
    address.adopt(now, scene.page, kept | {"hide": [str(now.display.hide)]})
    now.guide.tried, now.guide.before, now.guide.is_on_top = scene.title, before, True
    now.guide.is_asking = "hide" in asked or "lines" in asked


def _put_back() -> None:
    now = visit.current()
    address.adopt(now, now.page, now.guide.before)
    now.guide.stop_trying()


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
