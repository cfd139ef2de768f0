"""What to do with a grown tree: try it on an example, test it on held-out rows, take it away."""

import json

import numpy as np
import pyarrow as pa
import streamlit as st

from infogain.core.tree import Tree, hold_out
from infogain.core.words import plain
from infogain.export.trees import tree_data, tree_dot, tree_rules
from infogain.reading.matching import match_column
from infogain.reading.table import Table
from infogain.teaching.document import Grid
from infogain.teaching.sentences import prediction_sentence
from infogain.ui import address, charts, shell, show
from infogain.ui.board_charts import depth_chart
from infogain.ui.stepper import grow_with_progress
from infogain.ui.tree_drawing import draw_tree

MOST_OPTIONS, MOST_RULES, MOST_DEPTHS = 200, 200, 30


def predict(tree: Tree) -> None:
    """Asks what the tree asks, one attribute after another, and lights the example's path."""
    form, drawing = st.columns([1, 3], gap="medium")
    columns, index, cells = list(tree.data.attributes), 0, dict[int, str | None]()
    while (attribute := tree.nodes[index].attribute) is not None:
        column = tree.data.attributes[attribute]
        if attribute not in cells:
            key = f"new_{column.name}_{column.kind}"
            if column.is_number:
                number = form.number_input(
                    show.literal(column.name), value=None, format="%g", placeholder="missing", key=key
                )
                cells[attribute] = None if number is None else plain(number)
            else:
                options = sorted(map(plain, column.values[:MOST_OPTIONS]))
                cells[attribute] = form.selectbox(
                    show.literal(column.name), options, None, placeholder="missing", accept_new_options=True, key=key
                )
            example = Table([column.name], [pa.chunked_array([[cells[attribute] or ""]])], [])
            columns[attribute] = match_column(column, example)
        node = tree.nodes[index]
        branch = int(columns[attribute].branches(np.arange(1), node.cut)[0])
        if branch not in node.children:
            break
        index = node.children[branch]
    with drawing:
        show.text(prediction_sentence(tree, index, None if attribute is None else cells[attribute]), "lead")
        draw_tree(tree, focus=index, lit=tree.path(index))


def error_by_depth(tree: Tree) -> None:
    if len(tree.data) < 4:
        show.text("The table needs four rows or more, to hold some out.")
        return
    address.bind("holdout", 1, address.whole())
    with st.container(horizontal=True, vertical_alignment="bottom"):
        seed = st.number_input("Seed of the held-out rows", 0, 10**9, key="holdout", width=220, **address.KEEP)
        if aside := [column.name for column in tree.data.attributes if column.set_aside]:
            changes = {"include": [*st.session_state.include, *aside]}
            st.button("Let the identifiers win", on_click=st.session_state.update, args=(changes,))
    training, held_out = hold_out(len(tree.data), seed)

    def errors() -> list[np.ndarray]:
        tested = grow_with_progress(tree.data, tree.rules, training)
        return [tested.errors_by_depth(rows) for rows in (training, held_out)]

    seen, unseen = shell.kept("errors", (tree.data, tree.rules, seed), errors)
    charts.draw("depth", depth_chart(seen, unseen), "Training and held-out error against depth")
    moral = " The deeper splits help only the training rows: they memorise." if unseen[-1] > unseen.min() else ""
    show.text(
        f"Grown on {len(training):,} rows and tested on the other {len(held_out):,}. Held-out error is lowest at "
        f"depth {unseen.argmin()}, at {unseen.min():.1%}. At depth {len(unseen) - 1} it is {unseen[-1]:.1%}, and "
        f"training error is {seen[-1]:.1%}.{moral}"
    )
    curves = {"Training": seen[:MOST_DEPTHS], "Held out": unseen[:MOST_DEPTHS]}
    rows = [[name, *(f"{error:.1%}" for error in curve)] for name, curve in curves.items()]
    show.blocks([Grid(["Depth", *map(str, range(len(rows[0]) - 1))], rows)])


def draw_all(tree: Tree) -> None:
    with st.container(key="every_node"):
        st.graphviz_chart(tree_dot(tree), alt="Every node of the tree")


def export(tree: Tree, notes: list[str]) -> None:
    writers = {
        ("Rules", "txt"): lambda: tree_rules(tree),
        ("DOT", "dot"): lambda: tree_dot(tree),
        ("JSON", "json"): lambda: json.dumps(tree_data(tree, notes), ensure_ascii=False),
    }
    with st.container(horizontal=True):
        for (name, ending), write in writers.items():
            st.download_button(f"Download {name}", write, f"tree.{ending}", on_click="ignore")
    lines = shell.kept("rules", tree, lambda: tree_rules(tree).splitlines())
    st.code("\n".join(lines[:MOST_RULES] + (["…"] if len(lines) > MOST_RULES else [])), language=None)
