"""The checker, for one attribute of a table."""

from functools import partial

import streamlit as st

from infogain.core.details import split_of
from infogain.core.errors import InputError
from infogain.core.scoreboard import Scoreboard
from infogain.core.words import quoted
from infogain.ui.frame import display, prose
from infogain.ui.homework import check
from infogain.ui.state import visit, widgets


def mark(board: Scoreboard, on_screen: int, root: Scoreboard | None = None) -> None:
    """Starts on the attribute that is on screen. Inside a tree, root is the scoreboard of all the rows."""
    tables, names = visit.current().tables, board.data.names
    choices = tables.open.choices
    # On the scoreboard this is the attribute that is looked at, so that the two cannot disagree.
    field = "checked" if root else "attribute"
    picked = getattr(choices, field)
    i = names.index(picked) if picked in names else int(board.can_win.argmax()) if display.hidden() else on_screen
    view = widgets.view("own_attribute", names[i], partial(choices.change, field), tables.open.subject)
    st.selectbox("Attribute", names, width=320, **view)
    walked = None if root else tables.cuts(i)
    cut = walked[0].cuts[walked[1]] if walked else board.cut(i)
    if not (named := split_of(board, i, cut)):
        raise InputError("That attribute has too many branches to work by hand.")
    at_root = split_of(root, i, cut) if root and len(root.rows) > len(board.rows) else None
    where = f", on the {len(board.rows):,} rows of this node" if at_root else ""
    prose.text(f"Work out the gain of {quoted(names[i])}{f', cut at {cut}' if cut else ''}{where}.")
    check.gain_box(named, at_root.split if at_root else None)
