"""Trying a grown tree on a new example."""

from functools import partial

import numpy as np
import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from infogain.core.columns import Column, Rows
from infogain.core.question import Question
from infogain.core.tree import Tree
from infogain.errors import InputError
from infogain.reading.matching import match_cell
from infogain.render.pictures.folding import Sight
from infogain.teaching import trials
from infogain.teaching.tree_sentences import prediction_sentence
from infogain.ui.frame import display, prose
from infogain.ui.frame.areas import Area
from infogain.ui.state import visit, widgets
from infogain.ui.tree import drawn
from infogain.words import plain, quoted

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
        by_value = Question(column)
        options = [*map(by_value.name, by_value.in_order(list(range(min(len(column.values), MOST_OPTIONS)))))]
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


class _Cells(dict[str, Column]):
    """The new example. A cell is asked for when the tree first needs it."""

    def __init__(self, tree: Tree, form: DeltaGenerator) -> None:
        self.columns, self.form, self.typed = tree.data.columns, form, dict[str, str]()

    def __missing__(self, name: str) -> Column:
        with self.form:
            self.typed[name] = _ask(self.columns[name])
        return self.setdefault(name, match_cell(self.columns[name], self.typed[name]))


def predict(tree: Tree, bar: DeltaGenerator, area: Area) -> None:
    """Asks what the tree asks, one attribute after another, and lights the example's path."""
    if display.hidden():
        return display.ask_first("What does the whole tree look like?")
    (form, _), (picture, own) = area.columns(1, 5)
    row, cells = Rows(np.arange(1), np.ones(1)), _Cells(tree, form)
    visits = list(tree.route(cells, row))
    ends = [each.node for each in visits if each.ending]
    question = tree.nodes[ends[0]].question
    predicted = trials.predict(tree, cells, row)[0]
    blank, is_bare = next((name for name, cell in cells.typed.items() if not cell), ""), not any(cells.typed.values())
    with bar:
        sentence = prediction_sentence(tree, ends, predicted, cells.typed[question.column.name] if question else None)
        prose.text(f"Give the example's {blank} {'first' if is_bare else 'next'}." if blank else sentence, "lead")
    with form:
        prose.text(f"Or leave it missing. {sentence}" if blank else "", "about")
    sight = Sight(focus=ends[0], way=frozenset() if is_bare else frozenset(each.node for each in visits))
    with picture:
        drawn.show("way", drawn.drawing("way", tree, own, sight), own, can_pick=False)
