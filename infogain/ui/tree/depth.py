"""Does a deeper tree do better? The tree is grown again on some rows, and tested on the rest."""

from functools import partial

import streamlit as st

from infogain.core.holdout import try_depths
from infogain.core.tree import Tree
from infogain.teaching.document import Grid
from infogain.teaching.sentences import trial_sentences
from infogain.ui.charts import drawing
from infogain.ui.charts.boards import depth_chart
from infogain.ui.frame import prose
from infogain.ui.state import visit, widgets
from infogain.ui.tree.growing import progress_bar

MOST_DEPTHS = 30


def error_by_depth(tree: Tree) -> None:
    if len(tree.data) < 4:
        prose.text("The table needs four rows or more, to hold some out.")
        return
    tables = visit.current().tables
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.number_input("Seed of the held-out rows", 0, 10**9, width=220, **widgets.view_of(tables, "holdout"))
        if aside := [column.name for column in tree.data.attributes if column.set_aside]:
            include = partial(tables.open.choices.overrule, "include", [*tables.open.choices.include, *aside])
            st.button("Let the identifiers win", **widgets.action("identifiers", include))
    with progress_bar() as progress:
        trial = tables.open.memo("trial", (tree, tables.holdout), partial(try_depths, tree, tables.holdout, progress))
    drawing.draw("depth", depth_chart(trial.seen, trial.unseen), "Training and held-out error against depth")
    prose.text(" ".join(trial_sentences(trial, tree)))
    curves = {"Training": trial.seen[:MOST_DEPTHS], "Held out": trial.unseen[:MOST_DEPTHS]}
    rows = [[name, *(f"{error:.1%}" for error in curve)] for name, curve in curves.items()]
    prose.blocks([Grid(["Depth", *map(str, range(len(rows[0]) - 1))], rows)])
