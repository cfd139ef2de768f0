"""One line of the scoreboard, looked at closely: its split, its cuts, and the way to other pages."""

from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from infogain.core.details import Cuts, NamedSplit, cuts_of, split_of
from infogain.core.errors import InputError
from infogain.core.scoreboard import Scoreboard
from infogain.teaching.checker import check_gain
from infogain.teaching.readouts import cut_readout
from infogain.teaching.sentences import question, read_split
from infogain.teaching.typed import MOST_CELLS, counts_text
from infogain.ui import address, charts, live, shell, show, sources, study, workspace
from infogain.ui.board_charts import MOST_BARS, MOST_CLASSES, MOST_POINTS, branches_chart, cuts_chart

state = st.session_state


def pick(board: Scoreboard, where: DeltaGenerator, placeholder: str) -> bool:
    """Offers the attributes, and says whether the user has chosen one."""
    workspace.bind("attribute", None, state.table.find)
    if state.attribute not in (*board.data.names, None):
        state.attribute = None
    names = [board.data.names[i] for i in board.ranking]
    where.selectbox(
        "Look at one attribute",
        names,
        None,
        key="attribute",
        placeholder=placeholder,
        on_change=state.update,
        args=({"cut": None},),
        **address.KEEP,
    )
    return state.attribute is not None


def look_at(board: Scoreboard) -> None:
    """The chosen attribute, or else the winner."""
    i = board.data.names.index(state.attribute) if state.attribute else board.ranking[0]
    if board.cut(i) and (cuts := shell.kept("cuts", (board, i), partial(cuts_of, board, i))):
        _walk_cuts(board, i, cuts)
    elif named := shell.kept("split", (board, i), partial(split_of, board, i)):
        charts.draw("branches", branches_chart(named, shell.projecting()), "The classes in each branch")
        show.text(read_split(named.split, [f"“{name}”" for name in named.branches]), "lead")
        if len(named.branches) > MOST_BARS or len(named.classes) > MOST_CLASSES:
            show.text(f"At most {MOST_BARS} branches and {MOST_CLASSES} classes are drawn.", "aside")
        _onward(named)
    else:
        show.text(f"It has {board.branch_counts[i]:,} branches, too many to draw.")


def _walk_cuts(board: Scoreboard, attribute: int, cuts: Cuts) -> None:
    frames = [cut_readout(cut.threshold, named) for cut, named in zip(cuts.cuts, cuts.splits, strict=True)]
    template, labels = cuts_chart(board, attribute, cuts, shell.projecting()), [str(cut) for cut in cuts.cuts]
    is_new = state.get("cuts_of") != (board, attribute) and not address.was_asked("cut")
    if workspace.bind("cut", None) not in labels or is_new:
        state.cut = labels[cuts.best]
    state.cuts_of = board, attribute
    live.follow(["cut"], frames=frames)

    @st.fragment
    def walk() -> None:
        if len(labels) > 1:
            st.select_slider("Walk the cuts", labels, key="cut", **address.KEEP)
        at = labels.index(state.cut)
        live.chart("cuts", template, frames[at], "The examples along the attribute, and the gain of each cut")
        st.html(f'<p class="lead">{live.span("{sentence}", frames[at])}</p>{live.marker([at], frames[at])}')
        _onward(cuts.splits[at])
        address.publish()

    walk()
    if cuts.candidates > len(labels):
        show.text(f"All {cuts.candidates:,} cuts were scored. Here are the best from {len(labels)} stretches.", "aside")
    if len(board.rows) > MOST_POINTS:
        show.text(f"The dots are a sample of {MOST_POINTS:,} rows.", "aside")


def _onward(named: NamedSplit) -> None:
    if shell.projecting():
        return
    with st.container(horizontal=True):
        if named.split.counts.shape == (2, 2) and st.button("Open in the split calculator"):
            counts = (f"{count:.0f}" for count in named.split.counts.ravel())
            st.switch_page(state.pages["split"], query_params=dict(zip(("l0", "l1", "r0", "r1"), counts, strict=True)))
        if (len(named.branches) + 1) * (len(named.classes) + 1) <= MOST_CELLS and st.button(
            "Open as a table of counts"
        ):
            state.update(counts=counts_text(named), counts_are_private=sources.is_own())
            st.switch_page(state.pages["table"])


def check_own_gain(board: Scoreboard, root: Scoreboard | None = None) -> None:
    """Marks the student's gain for one attribute. Inside a tree, root is the scoreboard of all the rows."""
    name = st.selectbox("Attribute", board.data.names, key="own_attribute", width=320)
    i = board.data.names.index(name)
    if not (named := split_of(board, i)):
        raise InputError("That attribute has too many branches to work by hand.")
    if board.cut(i):
        show.text(f"Use the cut {question(board, i)}.")
    at_root = split_of(root, i, board.cut(i)) if root and len(root.rows) > len(board.rows) else None
    study.check_box(partial(check_gain, named.split, root=at_root.split if at_root else None, share=named.share))
