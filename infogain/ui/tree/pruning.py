"""One step of the pruning: a fork, compared with a leaf in its place."""

from functools import partial

import streamlit as st

from infogain.core.prune import prune
from infogain.render.pictures.folding import Sight
from infogain.teaching.learning import Learnt
from infogain.teaching.pruning import comparison_sentence, pruning_working, terms_of, validation_rows
from infogain.teaching.score_checker import check_number
from infogain.teaching.tree_sentences import place, says
from infogain.ui.dataset import results
from infogain.ui.frame import display, prose
from infogain.ui.frame.areas import Area
from infogain.ui.homework import check
from infogain.ui.state import visit
from infogain.ui.tree import drawn
from infogain.words import counted


def one_step(learnt: Learnt, number: int, area: Area) -> None:
    each = learnt.comparisons[number]
    # The steps before it took away only later nodes, so this fork keeps its number.
    so_far = visit.current().tables.open.memo(
        "pruned so far", (learnt, number), partial(prune, learnt.grown, learnt.comparisons[:number])
    )
    (picture, own), (working, _) = area.columns(1, 1)
    with picture:
        drawn.show("pruned", drawn.drawing("pruned", so_far, own, Sight(focus=each.node)), own, can_pick=False)
    with working:
        if display.hidden():
            display.ask_first("Keep this fork, or prune it?")
        else:
            prose.text(comparison_sentence(learnt, each), "lead")
            prose.blocks(pruning_working(learnt, each), "tight wrapped")
        prose.text(terms_of(learnt).rule)
    check.section(partial(_mark, learnt, number))


def _mark(learnt: Learnt, number: int) -> None:
    each = learnt.comparisons[number]
    tree, terms = learnt.grown, terms_of(learnt)
    node = tree.nodes[each.node]
    task = f"Work out the {terms.cost} of one leaf at {place(tree, each.node)}"
    if data := learnt.validation:
        rows = validation_rows(learnt, each.node).get(each.node, data.rows.take(slice(0)))
        prose.text(f"{task}. It would say {says(tree, node)}, to {counted(rows.size, 'row')}:")
        st.html(results.rows_html(data, rows))
    else:
        prose.text(f"{task}, which has {counted(node.summary.size, 'row')}. {terms.formula}")
    slack = 0 if data else 0.002 * each.as_leaf
    slips = {"rate": each.as_leaf / node.summary.size} if terms.formula else {}
    check.answer_box(each, f"Your {terms.cost}", lambda typed: check_number(each.as_leaf, typed, slack, slips))
