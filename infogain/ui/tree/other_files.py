"""A test file or a validation file, beside the table that the tree is grown on."""

from functools import partial

import streamlit as st

from infogain.errors import InputError
from infogain.reading.table import Table
from infogain.ui.dataset import picker
from infogain.ui.frame import prose
from infogain.ui.state import visit, widgets
from infogain.ui.state.contents import Attachment, Contents
from infogain.words import quoted


def take() -> None:
    """Before the tree is grown, since a validation file changes it."""
    tables = visit.current().tables
    for what in ("test", "validation"):
        before = tables.open.others.get(what)
        try:
            if taken := picker.take_file(f"{what}_file", before.ticket if before else "", partial(_read, what)):
                tables.open.detach(what)
                tables.open.others[what] = Attachment(file_name=taken[0], ticket=taken[1])
        except InputError as error:
            prose.error(error.cause)


def _read(what: str, offered: Contents) -> Table:
    table = visit.current().tables.open
    return offered.like(table.table, what, table.encoding)


def pick(what: str) -> None:
    tables = visit.current().tables
    if attached := tables.open.others.get(what):
        prose.text(f"The {what} file is {quoted(attached.file_name)}.")
        st.button(f"Forget the {what} file", **widgets.action(f"forget_{what}", partial(tables.open.detach, what)))
        return
    view = widgets.view_of(tables.learner, "holdout", f"seed_{what}")
    st.number_input("Seed of the held-out rows", 0, 10**9, **view)
    st.file_uploader(f"Or your own {what} file", key=f"{what}_file_{tables.uploads}", on_change=widgets.take_edits)
