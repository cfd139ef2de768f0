"""One step of the pruning: a fork, compared with a leaf in its place."""

import streamlit as st

from infogain.core.prune import prune
from infogain.teaching.learning import Learnt
from infogain.teaching.pruning import comparison_sentence, pruning_working, terms_of
from infogain.teaching.score_checker import check_number
from infogain.teaching.tree_sentences import place
from infogain.ui.charts.trees import draw_tree
from infogain.ui.frame import display, prose
from infogain.ui.homework import check
from infogain.words import counted


def one_step(learnt: Learnt, number: int) -> None:
    each = learnt.comparisons[number]
    # The steps before it took away only later nodes, so this fork keeps its number.
    so_far = prune(learnt.grown, learnt.comparisons[:number])
    picture, working = st.columns([4, 5])
    with picture:
        draw_tree(so_far, focus=each.node, lit=[each.node], across=5)
    with working:
        if display.hidden():
            display.ask_first("Keep this fork, or prune it?")
        else:
            prose.text(comparison_sentence(learnt, each), "lead")
            prose.blocks(pruning_working(learnt, each), "tight wrapped")
        prose.text(terms_of(learnt).rule)


def mark(learnt: Learnt, number: int) -> None:
    each = learnt.comparisons[number]
    rows, terms = counted(learnt.grown.nodes[each.node].summary.size, "training row"), terms_of(learnt)
    prose.text(f"Work out the {terms.cost} of one leaf at {place(learnt.grown, each.node)}, which has {rows}.")
    prose.text(terms.formula, "aside")
    slack = 0 if learnt.validation else 0.002 * each.as_leaf
    check.answer_box(each, f"Your {terms.cost}", lambda typed: check_number(each.as_leaf, typed, slack, {}))
