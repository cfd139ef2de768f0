"""One line of the scoreboard, looked at closely: its split, its cuts, and the way to other pages."""

from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from infogain.core.best_attribute import Scoreboard
from infogain.teaching.counts import MOST_CELLS, counts_text
from infogain.teaching.details import Cuts, NamedSplit, split_of
from infogain.teaching.readouts import cut_readout
from infogain.teaching.sentences import read_named_split
from infogain.ui.charts import drawing, live
from infogain.ui.charts.boards import MOST_BARS, MOST_CLASSES, MOST_POINTS, branches_chart, cuts_chart
from infogain.ui.frame import display, page, prose, sections
from infogain.ui.state import visit, widgets
from infogain.words import is_whole


def pick(board: Scoreboard, where: DeltaGenerator, placeholder: str) -> bool:
    """Offers the attributes, and says whether the user has chosen one."""
    table = visit.current().tables.open
    names = [board.data.names[i] for i in board.ranking]
    name = table.choices.attribute if table.choices.attribute in names else None
    view = widgets.view("attribute", name, partial(table.choices.change, "attribute"), table.subject)
    where.selectbox("Look at one attribute", names, None, placeholder=placeholder, **view)
    return name is not None


def look_at(board: Scoreboard) -> None:
    """The chosen attribute, or else the winner."""
    tables = visit.current().tables
    i = tables.looked_at
    if walked := tables.cuts(i):
        _walk_cuts(board, i, walked[0])
    elif named := tables.open.memo("split", (board, i), partial(split_of, board, i)):
        drawing.draw("branches", branches_chart(board, named, display.projecting()), "The classes in each branch")
        prose.text(read_named_split(board, named), "lead")
        if len(named.branches) > MOST_BARS or len(named.classes) > MOST_CLASSES:
            prose.text(f"At most {MOST_BARS} branches and {MOST_CLASSES} classes are drawn.", "aside")
        _onward(named)
    else:
        prose.text(f"It has {board.branch_counts[i]:,} branches, too many to draw.")


def _walk_cuts(board: Scoreboard, attribute: int, cuts: Cuts) -> None:
    tables, name = visit.current().tables, board.data.names[attribute]
    frames = [cut_readout(board, cut.threshold, named) for cut, named in zip(cuts.cuts, cuts.splits, strict=True)]
    template, stops = cuts_chart(board, attribute, cuts, display.projecting()), [str(cut) for cut in cuts.cuts]
    live.follow(["cut"], frames=frames)

    @st.fragment(key="walk")
    def walk() -> None:
        _, at = tables.cuts(attribute) or (cuts, cuts.best)
        if len(stops) > 1:
            move = partial(tables.open.label_choices.cuts.__setitem__, name)
            subject = tables.open.subject, board.data.label.name, name, stops
            view = widgets.view(
                "cut", stops[at], move, subject, parts=lambda: [] if sections.is_open("check") else ["walk"]
            )
            st.select_slider("Walk the cuts", stops, **view)
        live.chart("cuts", template, frames[at], "The examples along the attribute, and the score of each cut")
        st.html(f'<p class="lead">{live.span("{sentence}", frames[at])}</p>{live.marker([at], frames[at])}')
        _onward(cuts.splits[at])

    walk()
    if cuts.candidates > len(stops):
        prose.text(f"All {cuts.candidates:,} cuts were scored. Here are the best from {len(stops)} stretches.", "aside")
    if len(board.rows.numbers) > MOST_POINTS:
        prose.text(f"The dots are a sample of {MOST_POINTS:,} rows.", "aside")


def _on_screen() -> NamedSplit | None:
    """Read at the click, which can arrive together with a move of the slider."""
    tables = visit.current().tables
    walked = tables.cuts(tables.looked_at)
    return walked[0].splits[walked[1]] if walked else split_of(tables.board(), tables.looked_at)


def _open_in_calculator() -> None:
    if (named := _on_screen()) and named.split.counts.shape == (2, 2):
        now = visit.current()
        now.calculator.show(named.split.counts.astype(int).ravel().tolist())
        now.calculator.from_file = now.calculator.cells if now.tables.example == "upload" else []
        st.switch_page(page.named("split"))


def _open_as_counts() -> None:
    if named := _on_screen():
        now = visit.current()
        now.counts.begin(counts_text(named), origin=now.tables.open.key * now.tables.is_own)
        st.switch_page(page.named("table"))


def _onward(named: NamedSplit) -> None:
    if display.projecting() or not named.classes:
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        if named.split.counts.shape == (2, 2) and is_whole(named.split.counts.ravel()) and named.split.total < 10**9:
            st.button("Open in the split calculator", **widgets.action("to_split", _open_in_calculator))
        if (len(named.branches) + 1) * (len(named.classes) + 1) <= MOST_CELLS:
            st.button("Open as a table of counts", **widgets.action("to_table", _open_as_counts))
            if named.share < 1:
                prose.text("Only the known rows go along, so the gain there is not scaled.", "aside")
