"""The split calculator: four sliders, five bars, and the proof as a picture."""

from functools import partial

import streamlit as st

from infogain.teaching import proofs
from infogain.teaching.details import NamedSplit
from infogain.teaching.lessons import TWO_BY_TWO
from infogain.teaching.readouts import n_log_n_table, split_counts, split_readout
from infogain.teaching.sentences import read_split
from infogain.teaching.working import split_working
from infogain.ui.charts import diagram, live
from infogain.ui.charts.splits import bars_chart, chord_chart
from infogain.ui.frame import areas, display, page, prose, sections
from infogain.ui.homework import check, working
from infogain.ui.split import controls
from infogain.ui.state import visit
from infogain.ui.state.counts import CELLS

MOST_LIVE = 2_000  # Past this range the browser's table would be too large, and charts wait for the release.
calculator = visit.current().calculator


@st.fragment(key="pictures")
def pictures() -> None:
    if not display.hidden():
        readout, large, (bars, chord) = split_readout(calculator.split), display.projecting(), st.columns([5, 3])
        with bars:
            live.chart(
                "bars",
                bars_chart(display.notation(), large, calculator.shows == "plain"),
                readout,
                "Bars: parent, left, right, weighted and gain",
            )
        with chord:
            live.chart(
                "chord", chord_chart(large), readout, "The children on the curve, with the gain above their chord"
            )


@st.fragment(key="examples")
def examples() -> None:
    readout = (split_counts if display.hidden() else split_readout)(calculator.split)
    st.html(diagram.boxes(readout, display.notation(), calculator.most) + live.marker(calculator.cells, readout))


@st.fragment(key="words")
def words() -> None:
    now, key = calculator.split, calculator.lesson
    if not display.hidden():
        parts = [diagram.beside(split_readout(now), calculator.shows)] if calculator.shows else []
        parts.append(prose.paragraph(read_split(now, ["the left child", "the right child"]), "lead settled"))
        parts.append(prose.paragraph(TWO_BY_TWO[key].point if key in TWO_BY_TWO else "\xa0", "settled"))
        st.html("".join(parts))


@st.fragment(key="sections")
def homework() -> None:
    named = NamedSplit(calculator.split, ["left", "right"], ["0", "1"], is_sided=True)
    sections.section("Type exact counts", "counts", controls.count_boxes)
    with st.container(key="settled"):
        working.section(partial(split_working, named))
        check.section(partial(check.score_box, named))


page.header("The split calculator", "Send examples to two children. Can you make the red bar go below zero?")
live.follow(CELLS, n_log_n=n_log_n_table(4 * min(calculator.most, MOST_LIVE)))

(inputs, _), (results, _) = areas.first_screen().columns(1, 2)
with inputs:
    controls.lesson_picker()
    examples()
    controls.sliders()
with results:
    pictures()
    words()
    if display.hidden():
        display.ask_first("How much does this split gain?")
homework()
if not display.hidden():
    sections.explanation("Why the gain is never negative", "jensen", proofs.NEVER_NEGATIVE)
page.link_onward("table", "Next: more branches and more classes")
