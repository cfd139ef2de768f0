"""Any table of counts or probabilities."""

from functools import partial

import streamlit as st

from infogain.core.details import NamedSplit
from infogain.core.errors import InputError
from infogain.core.words import brief, fixed
from infogain.teaching import proofs
from infogain.teaching.document import Grid
from infogain.teaching.lessons import TABLES
from infogain.teaching.sentences import read_named_split
from infogain.teaching.typed import parse_counts
from infogain.teaching.working import split_working
from infogain.ui.charts import drawing
from infogain.ui.charts.splits import chain_chart
from infogain.ui.frame import display, page, prose, sections
from infogain.ui.homework import check, working
from infogain.ui.state import visit, widgets

MOST_SHOWN = 200
counts = visit.current().counts


def counts_grid(named: NamedSplit) -> Grid:
    split, notation = named.split, display.notation()
    header = [f"{notation.attribute} \\ Y", *named.classes]
    rows = [[name, *map(brief, row)] for name, row in zip(named.branches[:MOST_SHOWN], split.counts, strict=False)]
    if display.hidden():
        return Grid(header, rows)
    figures = zip(rows, split.weights, split.branch_entropies, strict=False)
    rows = [[*row, fixed(weight), fixed(entropy) if weight else "empty"] for row, weight, entropy in figures]
    return Grid([*header, "Weight", f"H(Y|{notation.attribute}={notation.attribute.lower()})"], rows)


def measures_grid(named: NamedSplit) -> Grid:
    split = named.split
    measures = {
        "Gain, as the drop in entropy": split.gain,
        "Gain, with rows and columns swapped": split.swapped().gain,
        "Gain, as KL(joint ‖ product of its margins)": split.divergence,
        "Gain ratio": split.gain_ratio,
        "Gini impurity before the split": split.parent_gini,
        "Gini gain": split.gini_gain,
        "Training error": split.training_error,
    }
    return Grid(["Measure", "Value"], [[name, fixed(value)] for name, value in measures.items()])


page.header("Any table of counts", "A row for each branch, a column for each class. The red band is what they share.")
controls, results = st.columns([1, 2], gap="medium")
with controls:
    titles = {key: lesson.title for key, lesson in TABLES.items()}
    titles |= {"own": "Your own table"} if counts.own or counts.preset == "own" else {}
    st.selectbox(
        "Example", list(titles), format_func=titles.__getitem__, **widgets.view_of(counts, "preset", asks_anew=True)
    )
    st.text_area(
        "Counts or probabilities: type or paste",
        height=170,
        **widgets.view_of(counts, "text", "counts", asks_anew=True),
    )
    prose.text("Part the cells with commas, tabs or bars. Fractions work, and names are optional.", "aside")
    st.button("Swap rows and columns", **widgets.action("swap", counts.swap))
try:
    named = parse_counts(counts.text)
except InputError as error:
    with results:
        prose.error(str(error))
else:
    with results:
        if display.hidden():
            prose.blocks([counts_grid(named)])
            display.ask_first("How many bits does the row tell about the column?")
        else:
            chart = chain_chart(named.split, display.notation(), display.projecting())
            drawing.draw("chain", chart, "The joint entropy, made up in two ways by the chain rule")
            prose.text(read_named_split(named), "lead")
    if not display.hidden() and not display.projecting():
        for column, grid in zip(st.columns(2, gap="medium"), (counts_grid(named), measures_grid(named)), strict=True):
            with column:
                prose.blocks([grid])
    working.section(partial(split_working, named))
    check.section(partial(check.gain_box, named))
sections.explanation("Why the chain rule holds", "chain", proofs.CHAIN_RULE)
page.link_onward("scoreboard", "Next: score every column of a real table")
