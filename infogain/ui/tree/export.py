"""The whole tree, to take away."""

from functools import partial

import streamlit as st

from infogain.core.best_attribute import Scoreboard
from infogain.render.formats import TREE_FORMATS, as_json
from infogain.render.trees import tree_data, tree_rules
from infogain.teaching.learning import Learnt
from infogain.teaching.notes import sentences
from infogain.teaching.pruning import pruning_sentences
from infogain.ui.dataset import notes
from infogain.ui.frame import prose, takeaway
from infogain.ui.state import visit

MOST_SHOWN, MOST_COPIED = 200, 5_000


def export(learnt: Learnt, root: Scoreboard) -> None:
    tree, said = learnt.tree, [*sentences(root.data, notes.of(root)), *pruning_sentences(learnt)]
    rules = visit.current().tables.open.memo("rules", tree, partial(tree_rules, tree))
    lines = rules.splitlines()
    with st.container(horizontal=True):
        if len(lines) <= MOST_COPIED:
            takeaway.copy_button("Copy the rules", rules)
        takeaway.download_button("Download the rules", lambda: rules, "tree.txt")
        for title, ending, write in TREE_FORMATS.values():
            takeaway.download_button(f"Download {title}", partial(write, tree), f"tree.{ending}")
        takeaway.download_button("Download JSON", lambda: as_json(tree_data(learnt, said)), "tree.json")
    st.code("\n".join(lines[:MOST_SHOWN]), language=None)
    if len(lines) > MOST_SHOWN:
        prose.text(f"These are the first {MOST_SHOWN} of {len(lines):,} lines.", "aside")
