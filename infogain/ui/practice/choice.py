"""Which problem to work on, and its statement."""

import html
import re
from functools import partial

import streamlit as st

from infogain.core.dataset import Dataset
from infogain.teaching.notes import sentences
from infogain.teaching.practice import ALL_KINDS, GROUPS, KINDS, problem_of
from infogain.teaching.steps import Problem
from infogain.teaching.worksheets import fingerprint
from infogain.ui import scripts
from infogain.ui.frame import display, prose
from infogain.ui.state import visit, widgets
from infogain.ui.state.answers import MOST_SEED
from infogain.ui.state.memo import Pool

ON_TABLE = "Pick a table"
MOST_NOTES = 8
_PROBLEMS = Pool(1_000)  # Those that come from no table.


def _turn_to(group: str) -> None:
    practice = visit.current().practice
    practice.turn(is_on_table=group == ON_TABLE)
    if group == ON_TABLE:
        practice.seed = 1  # The whole table, if it is small.
    else:
        practice.change("kind", next(iter(GROUPS[group])))


def _move_on() -> None:
    now = visit.current()
    now.practice.move_on(now.tables.open.data(cuts=True) if now.practice.is_on_table else None)


def pick(data: Dataset | None) -> None:
    practice = visit.current().practice
    group = ON_TABLE if practice.is_on_table else next(name for name, kinds in GROUPS.items() if practice.kind in kinds)
    with st.container(horizontal=True, vertical_alignment="bottom", key="picker"):
        turn = widgets.view("group", group, _turn_to)
        st.selectbox("From", [*GROUPS, ON_TABLE], width=175 if display.projecting() else 150, **turn)
        view = widgets.view("kind", practice.kind, practice.choose, subject=group)
        st.selectbox(
            "Problem", list(GROUPS.get(group, practice.seeded_kinds)), format_func=ALL_KINDS.__getitem__, **view
        )
        if practice.kind in KINDS:
            about = "The same number gives the same problem."
            st.number_input("Seed", 0, MOST_SEED, help=about, width=80, **widgets.view_of(practice, "seed"))
        if data is not None or not practice.is_on_table:
            st.button("Another", **widgets.action("another", _move_on))


def chosen(data: Dataset | None) -> tuple[Problem, str]:
    """The problem, and a name that its answers are kept under."""
    now = visit.current()
    practice, kind, seed = now.practice, now.practice.kind, now.practice.seed
    # A forgotten table takes its problem with it.
    memo = partial(practice.memo, pool=_PROBLEMS) if data is None else now.tables.open.memo
    asked = kind, seed, display.notation(), data
    problem = memo("problem", asked, partial(problem_of, *asked))
    if kind not in KINDS:
        return problem, kind
    mark = memo("fingerprint", asked, partial(fingerprint, seed, kind, lambda *_: problem))
    practice.seen += [mark] * (mark not in practice.seen)
    return problem, f"{kind}_{seed if data is None else mark}"


def _heading(name: str, problem: Problem) -> str:
    """A button for grouping.js. A long name may break, so that the label stays in view."""
    cuts = [cut.threshold for cut in problem.cuts if cut.column.name == name]
    words = "<wbr>".join(map(html.escape, re.findall(r"(?s).{0,11}?[_. ]|.{1,12}", name)))
    return f'<button data-cuts="{cuts}">{words}</button>'


def show(problem: Problem) -> None:
    prose.text(problem.task, "lead")
    prose.text(" ".join(problem.terms))
    look = "paper tight" if len(problem.grid.header) > 6 else "paper"
    table = prose.html_of([problem.grid], look, partial(_heading, problem=problem) if problem.board else html.escape)
    if problem.board:
        scripts.run("grouping")
        table += prose.paragraph("Tap a column's name to group the rows by it.", "aside")
    st.html(table)


def show_notes(data: Dataset) -> None:
    """How the table was read. The scoreboard's other notes would give scores away."""
    prose.text(" ".join(sentences(data, data.notes)[:MOST_NOTES]), "aside")
