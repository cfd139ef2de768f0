"""A link that carries the user's own table, made only when they ask for it."""

from functools import partial
from urllib.parse import urlencode

import streamlit as st

from infogain.ui.frame import display, prose, sections, takeaway
from infogain.ui.state import address, visit, widgets


def section() -> None:
    tables = visit.current().tables
    if tables.is_private and not tables.open.is_gone and not display.projecting():
        sections.section("Share this table in a link", "share", _offer)


def _offer() -> None:
    table = visit.current().tables.open
    prose.text(
        "The link holds the whole table, with any column that you left out. Anyone who has the link can read it, "
        "and it cannot be taken back." + " Your test or validation file is not in it." * bool(table.others)
    )
    query = urlencode(address.carrying_table(visit.current()), doseq=True)
    if not table.is_shared:
        st.button("Make the link", **widgets.action("share", partial(table.change, "is_shared", True)))
        return
    link = f"{st.context.url or ''}?{query}"
    takeaway.copy_button("Copy the link", link)
    prose.text(link, "link")
