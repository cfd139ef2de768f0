"""What the calculator shows of its split."""

from functools import partial

import streamlit as st

from infogain.teaching.details import NamedSplit
from infogain.teaching.lessons import TWO_BY_TWO
from infogain.teaching.readouts import Readout, split_counts, split_readout
from infogain.teaching.sentences import read_split
from infogain.teaching.working import brief_working, split_working
from infogain.ui.charts import diagram, live
from infogain.ui.charts.splits import bars_chart, chord_chart, errors_chart
from infogain.ui.frame import display, prose, sections
from infogain.ui.homework import check, working
from infogain.ui.split import controls
from infogain.ui.state import visit


def _named() -> NamedSplit:
    return NamedSplit(visit.current().calculator.split, ["left", "right"], ["0", "1"], is_sided=True)


def _is_by_error() -> bool:
    return visit.current().lecture.measure == "error"


def _readout() -> Readout:
    calculator, lines, is_hidden = (
        visit.current().calculator,
        0 if _is_by_error() else display.lines(),
        display.hidden(),
    )
    return calculator.memo(
        "readout",
        (calculator.cells, lines, is_hidden),
        lambda: split_counts(calculator.split) if is_hidden else split_readout(calculator.split, lines),
    )


def examples() -> None:
    calculator, readout = visit.current().calculator, _readout()
    notation = None if _is_by_error() else display.notation()
    st.html(diagram.boxes(readout, notation, calculator.most) + live.marker(calculator.cells, readout))


def pictures() -> None:
    lines, large, readout = display.lines(), display.projecting(), _readout()
    if _is_by_error():
        live.chart("errors", errors_chart(lines or 0), readout, "The share of wrong guesses, before and after")
    elif not display.hidden():
        has_ghost = visit.current().calculator.shows == "plain" and "plain" in readout
        bars, *chord = st.columns([5, 3] if lines is None else 1)
        with bars:
            chart = bars_chart(display.notation(), large, has_ghost, lines)
            live.chart("bars", chart, readout, "Bars: parent, left, right, weighted and gain")
        for column in chord:
            with column:
                live.chart("chord", chord_chart(large), readout, "The children on the curve, under the parent")


def words() -> None:
    calculator, lines = visit.current().calculator, display.lines()
    if display.hidden() or _is_by_error():
        return
    parts = [diagram.beside(_readout(), calculator.shows)] if calculator.shows else []
    if lines is not None:
        parts.append(
            prose.html_of([formula for _, formula in brief_working(_named(), display.notation())[:lines]], "settled")
        )
    elif not (display.lecturing() and calculator.shows):  # There the figures beside each other are the whole point.
        lesson = None if display.lecturing() else TWO_BY_TWO.get(calculator.lesson)
        parts.append(
            prose.paragraph(read_split(calculator.split, ["the left child", "the right child"]), "lead settled")
        )
        parts.append(prose.paragraph(lesson.point if lesson else "\xa0", "settled"))
    st.html("".join(parts))


def homework() -> None:
    sections.section("Type exact counts", "counts", controls.count_boxes)
    with st.container(key="settled"):
        working.section(partial(split_working, _named()))
        check.section(partial(check.score_box, _named()))
