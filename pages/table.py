"""Any table of counts or probabilities."""

from functools import partial

import streamlit as st

from infogain.core.measures import gini
from infogain.render.pictures.piles import piles_picture
from infogain.teaching import proofs
from infogain.teaching.counts import parse_counts
from infogain.teaching.details import NamedSplit
from infogain.teaching.document import Grid
from infogain.teaching.lessons import TABLES
from infogain.teaching.piles import kinds_of_counts, piles_of_counts
from infogain.teaching.sentences import read_split
from infogain.teaching.working import split_working
from infogain.ui.charts import drawing, pictures
from infogain.ui.charts.splits import chain_chart
from infogain.ui.frame import areas, display, doubts, prose, sections
from infogain.ui.homework import check, working
from infogain.ui.state import visit, widgets
from infogain.words import brief, fixed, quoted

MOST_SHOWN, MOST_DRAWN = 200, 6
WIDEST_BESIDE = 44  # In letters. A wider table stands above the chart, so that none of it is cut off.
counts = visit.current().counts


def counts_grid(named: NamedSplit) -> Grid:
    split, notation = named.split, display.notation()
    header = ["Branch", *named.classes]
    rows = [[name, *map(brief, row)] for name, row in zip(named.branches[:MOST_SHOWN], split.counts, strict=False)]
    if display.hidden() or display.projecting():
        return Grid(header, rows)
    figures = zip(rows, split.weights, split.branch_entropies, strict=False)
    rows = [[*row, fixed(weight), fixed(entropy) if weight else "empty"] for row, weight, entropy in figures]
    return Grid([*header, "Weight", notation.written("H(Y|W=w)")], rows)


def show_measures(named: NamedSplit) -> None:
    split = named.split
    measures = {
        "Gain, as the drop in entropy": split.gain,
        "Gain, with rows and columns swapped": split.swapped().gain,
        "Gain, as the KL divergence: how far the table is from independence": split.divergence,
        "Gain ratio": split.gain_ratio,
        "Gini, another measure of a mix, before the split": gini(split.parent),
        "Gini gain: its fall": split.gini_gain,
        "Training error": split.training_error,
    }
    prose.blocks([Grid(["Measure", "Value"], [[name, fixed(value)] for name, value in measures.items()])])


(controls, _), (results, area) = areas.first_screen().columns(1, 3)
with controls:
    titles = {key: lesson.title for key, lesson in TABLES.items()}
    titles |= {"own": "Your own table"} if counts.own.text or counts.preset == "own" else {}
    titles |= {"earlier": "Your table before that"} if counts.earlier.text else {}
    st.selectbox(
        "Example",
        list(titles),
        format_func=titles.__getitem__,
        **widgets.view("preset", counts.preset, counts.pick, asks_anew=True),
    )
    st.text_area(
        "Counts or probabilities: type or paste",
        height=170,
        **widgets.view_of(counts, "text", "counts", asks_anew=True),
    )
    prose.text("Part the cells with commas, tabs or bars. Fractions work, and names are optional.", "aside")
    st.button("Swap rows and columns", **widgets.action("swap", counts.swap))
with results:
    named = doubts.read(partial(parse_counts, counts.text), counts.meant)
if named:
    with results:
        if display.hidden():
            prose.blocks([counts_grid(named)], "understood")
            display.ask_first("How many bits does the branch tell about the class?")
        else:
            prose.text(read_split(named.split, [*map(quoted, named.branches)]), "lead")
            grid = counts_grid(named)
            letters = sum(max(map(len, column)) + 2 for column in zip(grid.header, *grid.rows, strict=True))
            (rows, own), (picture, _) = area.less(80).columns(1, 1)
            is_drawn = len(named.branches) <= MOST_DRAWN and named.split.total
            with rows:
                if is_drawn:
                    piles = piles_of_counts(named, display.notation().h)
                    pictures.show(
                        "counts", piles_picture(kinds_of_counts(named), piles, own.room(), display.notation().attribute)
                    )
            if not (is_drawn and display.projecting()):
                with st.container() if is_drawn or letters > WIDEST_BESIDE else rows:
                    prose.text("The table as it was read:", "aside")
                    prose.blocks([grid], "understood tight")
            with picture:
                chart = chain_chart(named.split, display.notation(), display.projecting())
                drawing.draw("chain", chart, "The joint entropy, made up in two ways by the chain rule")
    if not display.hidden():
        sections.section("The gain in three ways, and other measures", "measures", partial(show_measures, named))
    working.section(partial(split_working, named))
    check.section(partial(check.score_box, named))
sections.explanation("Why the chain rule holds", "chain", proofs.CHAIN_RULE)
