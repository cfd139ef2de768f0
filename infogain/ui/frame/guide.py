"""What a page teaches, for a reader alone: its idea, its formula, things to try, a check, and the glossary."""

import html
import re
from functools import cache, partial

import streamlit as st

from infogain.teaching.chapter import PARTS, Part
from infogain.teaching.document import Grid
from infogain.teaching.glossary import MEANINGS, TERMS, notations_grid, term_of
from infogain.teaching.scenes import Scene
from infogain.teaching.working import Notation
from infogain.ui.frame import areas, display, prose
from infogain.ui.homework import working
from infogain.ui.state import address, visit, widgets


def _marked(text: str, notation: Notation) -> str:
    """Our own text as HTML, in the course's notation. A lone W would not look like a symbol."""
    return notation.written(re.sub(r"(?<![^ ])W(?=[ ,.]|$)", "<var>W</var>", html.escape(text, quote=False)))


@cache
def paragraph(text: str, look: str, notation: Notation) -> str:
    """A click on a [term] opens its entry."""

    def link(found: re.Match[str]) -> str:
        term, name = term_of(found[1]), f"{look}-{found.start()}"
        entry = (
            f"<b>{term}</b> {_marked(TERMS[term], notation)} <small>The glossary is at the foot of the page.</small>"
        )
        opener = f'<button class="plain" popovertarget="{name}">{found[1]}</button>'
        return f'{opener}<span popover id="{name}">{entry}</span>'

    linked = re.sub(r"\[(.+?)\]", link, _marked(text, notation))
    return f'<p class="{look}">{linked}</p>'


@cache
def _formula(page: str, notation: Notation) -> str:
    meanings = {symbol: MEANINGS.get(notation.written(symbol), what) for symbol, what in PARTS[page].symbols.items()}
    marked = partial(_marked, notation=notation)
    symbols = "".join(f"<dt>{marked(symbol)}</dt><dd>{marked(what)}</dd>" for symbol, what in meanings.items())
    return f'<p class="heading">{marked(PARTS[page].formula)}</p><dl>{symbols}</dl>'


def explain(page: str) -> None:
    part, is_stacked = PARTS[page], display.projecting() or areas.first_screen().width < 1000
    with st.container(border=True, key="guide"):
        idea, formula, tries, check = [*st.columns(2), *st.columns(2)] if is_stacked else st.columns([4, 4, 3, 3])
    formula.html(_formula(page, display.notation()))
    idea.html(f'<p class="heading">The idea</p>{paragraph(part.idea, "idea", display.notation())}')
    with tries:
        prose.text("Try it", "heading")
        for scene in part.scenes:
            _offer(scene)
    with check:
        _check(part)


@cache
def _label(question: str, notation: Notation) -> str:
    return prose.literal(notation.written(question))


def _offer(scene: Scene) -> None:
    question, guide = _label(scene.question, display.notation()), visit.current().guide
    st.button(question, wrap=True, **widgets.action(f"try_{scene.title}", partial(_try, scene)))
    if guide.tried == scene.title:
        point = _marked(scene.point, display.notation())
        st.html(f"<details><summary>Think first, then see the point</summary>{point}</details>")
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
    st.radio(_label(check.question, display.notation()), list(check.answers), None, **view)
    if answer:
        prose.text(("Right. " if answer == check.right else "No. ") + written(check.answers[answer]), "verdict")


def glossary() -> None:
    rows = [[term, display.notation().written(meaning)] for term, meaning in TERMS.items()]
    prose.blocks([Grid(["Term", "Meaning"], rows)], "glossary")
    prose.blocks([notations_grid()], "wrapped")
    working.notation_picker("glossary_notation")
