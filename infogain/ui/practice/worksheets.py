"""A worksheet, its key and a quiz, for instructors."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from infogain.core.dataset import Dataset
from infogain.render.formats import DOCUMENT_FORMATS, QUIZ_FORMATS
from infogain.teaching.document import Block
from infogain.teaching.worksheets import MOST_PROBLEMS, Sheet, kinds_of, printed, sheet_of
from infogain.ui.frame import display, prose, takeaway
from infogain.ui.state import visit, widgets


def offer(data: Dataset | None) -> None:
    practice, notation = visit.current().practice, display.notation()

    def written(write: Callable[[Sheet], str | bytes]) -> str | bytes:
        return write(sheet_of(practice.seed, practice.sheet_size, practice.sheet_kind, notation, data))

    def on_paper(write: Callable[[list[Block]], str], is_key: bool) -> str | bytes:
        return written(lambda sheet: write(printed(sheet, is_key)))

    with st.container(horizontal=True):
        # The size is held in range here. A box with its own limits keeps showing a size that it has refused.
        view = widgets.view(
            "sheet_size", practice.sheet_size, lambda n: practice.change("sheet_size", min(max(n, 1), MOST_PROBLEMS))
        )
        st.number_input(f"Problems, up to {MOST_PROBLEMS}", value=10, width=160, **view)
        titles = {"mixed": "Each kind in turn" if practice.is_on_table else "The first five kinds in turn"}
        titles |= practice.seeded_kinds
        view = widgets.view_of(practice, "sheet_kind", subject=practice.is_on_table)
        st.selectbox("Kind", list(titles), format_func=titles.__getitem__, width=300, **view)
    if data is not None:  # If the table gives no such problem, say why now: a download cannot show an error.
        asked = practice.seed, practice.sheet_kind, data
        visit.current().tables.open.memo("sheet kinds", asked, partial(kinds_of, *asked))
    with st.container(horizontal=True):
        for name, ending, write in DOCUMENT_FORMATS.values():
            for part, is_key in (("Worksheet", False), ("Answers", True)):
                file_name = f"{part.lower()}-{practice.seed}.{ending}"
                takeaway.download_button(f"{part} as {name}", partial(on_paper, write, is_key), file_name)
        for name, ending, write_quiz in QUIZ_FORMATS.values():
            takeaway.download_button(f"Quiz for {name}", partial(written, write_quiz), f"quiz.{ending}")
    prose.text("A quiz shows no seed. For marks, start from one that students will not come upon here.", "aside")
