"""The tree on rows that it has not seen: a test file, or some of the table's own that are held out."""

from functools import partial

import streamlit as st

from infogain.core.best_attribute import Scoreboard
from infogain.teaching.learning import Learnt
from infogain.teaching.notes import other_file_sentences
from infogain.teaching.tree_sentences import confusion_blocks, depth_grid, trial_sentences
from infogain.ui.charts import drawing
from infogain.ui.charts.boards import depth_chart
from infogain.ui.frame import prose
from infogain.ui.state import visit, widgets
from infogain.ui.tree import other_files
from infogain.ui.tree.growing import progress_bar
from infogain.words import counted

MOST_DEPTHS = 30


def test(learnt: Learnt, root: Scoreboard) -> None:
    tables = visit.current().tables
    controls, main = st.columns([1, 3.6], gap="medium")
    with controls:
        other_files.pick("test")
        if aside := [column.name for column in root.data.attributes if column.set_aside]:
            include = partial(tables.open.choices.overrule, "include", [*tables.open.choices.include, *aside])
            st.button("Let the identifiers win", **widgets.action("identifiers", include))
    with main, prose.errors():
        if len(root.data) < 4 and "test" not in tables.open.others:
            prose.text("The table needs four rows or more, to hold some out.")
            return
        with progress_bar() as progress:
            tested, trial = tables.trial(learnt, progress)
        rows, unseen = counted(trial.tree.data.times.sum(), "row"), counted(trial.test.times.sum(), "row")
        opening = (
            f"Tested on the file's {unseen}."
            if tested is learnt
            else f"Grown again on {rows}, and tested on {unseen} held out."
        )
        prose.text(" ".join([opening, *_own_choices(learnt, tested), *trial_sentences(trial)]))
        drawing.draw("depth", depth_chart(trial), "Training and test error against depth")
        depths, confusion = st.columns([2, 3])
        with depths:
            prose.blocks([depth_grid(trial, MOST_DEPTHS)], "tight")
        with confusion:
            prose.blocks(confusion_blocks(trial), "tight wrapped")
        if tested is learnt:
            prose.blocks(other_file_sentences(root, None, trial))


def _own_choices(learnt: Learnt, tested: Learnt) -> list[str]:
    made, followed = (sum(bool(node.chosen) for node in each.grown.nodes) for each in (learnt, tested))
    if followed < made:
        return [f"It follows {followed} of your {made} choices: these rows grow otherwise."]
    return ["It follows your own choices of attribute."] * bool(made)
