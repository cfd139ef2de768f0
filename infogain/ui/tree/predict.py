"""Trying a grown tree on a new example."""

from functools import partial

import numpy as np
import streamlit as st

from infogain.core.columns import Column
from infogain.core.errors import InputError
from infogain.core.tree import Tree
from infogain.core.words import plain, quoted
from infogain.reading.matching import match_cell
from infogain.teaching.sentences import prediction_sentence
from infogain.ui.charts.trees import draw_tree
from infogain.ui.frame import prose
from infogain.ui.state import visit, widgets

MOST_OPTIONS = 200


def _ask(column: Column) -> str:
    """A number is typed as text, since a number box would drop a decimal comma and read 4,5 as 45."""
    table = visit.current().tables.open
    example, label = table.choices.new_example, prose.literal(column.name)
    cell = example.get(column.name) or ("" if column.is_number else None)
    view = widgets.view(
        f"new_{column.name}_{column.kind}", cell, partial(example.__setitem__, column.name), table.subject
    )
    if not column.is_number:
        options = sorted(map(plain, column.values[:MOST_OPTIONS]))
        st.selectbox(label, options, None, placeholder="missing", accept_new_options=True, **view)
        return cell or ""
    st.text_input(label, placeholder="missing", autocomplete="off", **view)
    try:
        numbers = match_cell(column, cell or "").values
    except InputError:
        raise InputError(f"{quoted(cell)} is not a number, and {quoted(column.name)} needs one.") from None
    if len(numbers) and plain(numbers[0]) != cell:
        prose.text(f"Read as {plain(numbers[0])}.", "aside")
    return cell or ""


def predict(tree: Tree) -> None:
    """Asks what the tree asks, one attribute after another, and lights the example's path."""
    form, picture = st.columns([1, 3], gap="medium")
    index, cells = 0, dict[int, str]()
    while (attribute := (node := tree.nodes[index]).attribute) is not None:
        if attribute not in cells:
            with form:
                cells[attribute] = _ask(tree.asks(node))
        branch = int(match_cell(tree.asks(node), cells[attribute]).branches(np.arange(1), node.cut)[0])
        if branch not in node.children:
            break
        index = node.children[branch]
    with picture:
        prose.text(prediction_sentence(tree, index, None if attribute is None else cells[attribute]), "lead")
        draw_tree(tree, focus=index, lit=tree.path(index))
