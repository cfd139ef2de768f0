"""The checker, for one attribute of a table."""

from functools import partial

import streamlit as st

from infogain.core.best_attribute import Scoreboard
from infogain.core.question import Cut, Grouping
from infogain.errors import InputError
from infogain.teaching.criteria import style_of
from infogain.teaching.details import split_of
from infogain.ui.frame import display, prose
from infogain.ui.homework import check
from infogain.ui.state import visit, widgets
from infogain.words import counted, quoted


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
    asked = walked[0].cuts[walked[1]] if walked else board.candidates.question(i)
    if not (named := split_of(board, i, asked)):
        raise InputError("That attribute has too many branches to work by hand.")
    is_inside = root and len(root.rows.numbers) > len(board.rows.numbers)
    at_root = split_of(root, i, asked) if root and is_inside and not isinstance(asked, Grouping) else None
    how = f", cut at {asked}" if isinstance(asked, Cut) else ""
    how += f", as {quoted(asked.name(0))} against {quoted(asked.name(1))}" if isinstance(asked, Grouping) else ""
    where = f", on the {counted(board.rows.size, 'row')} of this node" if is_inside else ""
    prose.text(f"Work out the {board.rules.criterion.noun} of {quoted(names[i])}{how}{where}.")
    check.score_box(named, style_of(board), at_root.split if at_root else None)
