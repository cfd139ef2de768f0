"""One line of the scoreboard, looked at closely: its split, its cuts, and the way to other pages."""

from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from infogain.core.best_attribute import Scoreboard
from infogain.render.pictures.rankings import ranking_picture
from infogain.render.pictures.sorting import sorting_picture
from infogain.teaching.counts import MOST_CELLS, counts_text
from infogain.teaching.details import Cuts, NamedSplit, split_of
from infogain.teaching.readouts import cut_frames
from infogain.teaching.sentences import read_named_split
from infogain.teaching.working import brief_working
from infogain.ui.charts import live, pictures
from infogain.ui.charts.boards import MOST_POINTS, cuts_chart
from infogain.ui.frame import display, page, prose
from infogain.ui.frame.areas import Area
from infogain.ui.state import visit, widgets
from infogain.words import is_whole


def ranking(board: Scoreboard, area: Area) -> None:
    tables, room = visit.current().tables, area.room()
    table, names = tables.open, board.data.names

    def choose(attribute: int = -1, *_: int) -> None:
        if 0 <= attribute < len(names):
            table.choices.change("attribute", names[attribute])

    picture = table.kept(ranking_picture, board, room, tables.looked_at)
    pictures.show("ranking", picture, subject=f"{table.key} {table.label} {len(names)}", acts={"choose": choose})


def look_at(board: Scoreboard, beside: DeltaGenerator, area: Area) -> None:
    """The chosen attribute's rows, beside the ranking. A number's cuts go under them, or replace them if projected."""
    tables = visit.current().tables
    table, i = tables.open, tables.looked_at
    walked, names = tables.cuts(i), [board.data.names[each] for each in board.ranking]
    with beside:
        view = widgets.view("attribute", board.data.names[i], partial(table.choices.change, "attribute"), table.subject)
        st.selectbox("Sort the rows by", names, **view)
        if walked and display.projecting() and table.choices.attribute:
            return _walk_cuts(board, i, *walked)
        _sorted_rows(board, area.less(50 if walked else 125 if display.projecting() else 100))
    if walked and not display.projecting():
        with st.container():  # With a new chart, its whole container is sent again.
            _walk_cuts(board, i, *walked)


def work_out(board: Scoreboard, lines: int, area: Area) -> None:
    """The chosen attribute's gain, so many lines of it, beside its rows."""
    (left, own), (right, _) = area.columns(1, 1)
    table, i, notation = visit.current().tables.open, visit.current().tables.looked_at, display.notation()
    with left:
        question = board.candidates.question(i)
        pictures.show("sorted", table.kept(sorting_picture, board, question, own.room(), notation.h, lines))
    if named := table.kept(split_of, board, i):
        with right:
            working = table.memo("brief working", (board, i, notation), partial(brief_working, named, notation))
            prose.blocks([block for line in working[:lines] for block in line])


def _sorted_rows(board: Scoreboard, area: Area) -> None:
    tables = visit.current().tables
    walked = tables.cuts(i := tables.looked_at)
    question = walked[0].cuts[walked[1]] if walked else board.candidates.question(i)
    pictures.show("sorted", tables.open.kept(sorting_picture, board, question, area.room(), display.notation().h, None))
    if not walked and (named := tables.open.kept(split_of, board, i)):
        prose.text(tables.open.memo("split sentence", (board, i), partial(read_named_split, board, named)))
        _onward(named)


def _walk_cuts(board: Scoreboard, attribute: int, cuts: Cuts, at: int) -> None:
    table, name = visit.current().tables.open, board.data.names[attribute]
    frames, stops = table.kept(cut_frames, board, cuts), cuts.stops
    live.follow(["cut"], frames=frames)
    if len(stops) > 1:
        move = partial(table.label_choices.cuts.__setitem__, name)
        view = widgets.view("cut", stops[at], move, (table.subject, board.data.label.name, name, stops))
        st.select_slider("Walk the cuts", stops, **view)
    template = table.kept(cuts_chart, board, attribute, cuts, display.projecting())
    live.chart("cuts", template, frames[at], "The examples along the attribute, and the score of each cut")
    st.html(f'<p class="lead">{live.span("{sentence}", frames[at])}</p>{live.marker([at], frames[at])}')
    _onward(cuts.splits[at])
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
