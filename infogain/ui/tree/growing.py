"""The rules that a tree grows by, and the wait while it does."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import streamlit as st

from infogain.core.best_attribute import Scoreboard
from infogain.core.tree import CHECKPOINT
from infogain.teaching.learning import Learnt
from infogain.teaching.notes import other_file_sentences
from infogain.ui.dataset import notes, options, results
from infogain.ui.frame import display, prose
from infogain.ui.frame.areas import Area
from infogain.ui.state import visit, widgets
from infogain.ui.state.choices import WHOLE_TREE
from infogain.ui.state.learner import MOST_DEPTH, MOST_FIGURE
from infogain.ui.tree import export, other_files
from infogain.words import counted

PRUNINGS = {
    "none": "None",
    "pessimistic": "Pessimistic (C4.5)",
    "cost-complexity": "Cost-complexity (CART)",
    "reduced-error": "Reduced-error",
}


def pick_rules() -> None:
    tables = visit.current().tables
    learner, data = tables.learner, tables.data_if_any
    with st.container(horizontal=True, wrap=False):
        usual = str((data and tables.usual_depth) or "none")
        st.number_input("Depth limit", 0, MOST_DEPTH, None, placeholder=usual, **widgets.view_of(learner, "depth"))
        view = widgets.view_of(learner, "min_gain")
        st.number_input("Least gain", 0.0, float(MOST_FIGURE), step=0.05, format="%g", **view)
    if not data or tables.open.label_choices.view != "test":  # There it stands beside the depth.
        pick_pruning()
    if learner.growing(None).prune == "reduced-error":
        other_files.pick("validation")
    st.toggle("Leaves for empty branches", **widgets.view_of(learner, "empty_leaves"))


def pick_pruning() -> None:
    tables = visit.current().tables
    learner, data = tables.learner, tables.data_if_any
    kind = (tables.rules if data else learner.growing(None)).prune
    kinds = [each for each in PRUNINGS if not (data and data.label.is_number and each == "pessimistic")]
    st.selectbox("Pruning", kinds, format_func=PRUNINGS.__getitem__, **options.overrule_view("prune", kind))
    if kind == "pessimistic":
        view = widgets.view_of(learner, "confidence")
        st.number_input("Confidence", 0.0001, 0.5, help="Less prunes more.", step=0.05, format="%g", **view)
    elif kind == "cost-complexity":
        view = widgets.view_of(learner, "alpha")
        st.number_input("Alpha", 0.0, float(MOST_FIGURE), help="The price of a leaf.", step=0.01, format="%g", **view)


def trees(root: Scoreboard, area: Area) -> tuple[Learnt, Learnt, Area] | None:
    """The student's tree and the greedy one, under what must be known to read them, and the area that is left."""
    tables = visit.current().tables
    lines = int(results.show_label(root, only_a_guess=True))
    if not display.hidden():
        lines += notes.show_urgent(root)
    with prose.errors(), progress_bar() as progress:
        learnt = tables.learnt(progress=progress, splits=_splits_shown())
        # Until the two whole trees are compared, the greedy one only picks the plot's axes.
        is_compared = tables.open.label_choices.view == "grow" and learnt.grown.is_whole
        greedy = tables.learnt(True, progress, WHOLE_TREE if is_compared else 1)
        prose.blocks(warnings := other_file_sentences(root, learnt, None))
        return learnt, greedy, area.less(38 * (lines + len(warnings)))
    return None


def _splits_shown() -> int:
    """A test without a file grows a tree of its own, on fewer rows."""
    table = visit.current().tables.open
    if table.label_choices.view == "grow":
        return table.label_choices.step
    return 1 if table.label_choices.view == "test" and "test" not in table.others else WHOLE_TREE


def export_whole(learnt: Learnt, root: Scoreboard) -> None:
    """If the page above showed only the top of the tree, the rest is grown and the page drawn again."""
    if not learnt.grown.is_whole:
        with progress_bar() as progress:
            visit.current().tables.learnt(progress=progress)
        st.rerun()
    export.export(learnt, root)


def say_held_out(learnt: Learnt) -> None:
    if learnt.validation and learnt.is_held_out:
        prose.text(f"Held out for the pruning: {counted(learnt.validation.times.sum(), 'row')}.", "about")


@contextmanager
def progress_bar() -> Iterator[Callable[[float], None]]:
    """Shows only once the growing has taken a while."""
    bar, start = st.empty(), time.monotonic()
    shown = start

    def report(share: float) -> None:
        nonlocal shown
        if time.monotonic() > shown + 0.3:  # Drawing also lets Streamlit stop a run that nobody waits for.
            bar.progress(share, f"Growing the tree: {share:.0%} of the rows are in leaves")
            shown = time.monotonic()

    yield report
    if shown > start:
        bar.empty()


@contextmanager
def stoppable() -> Iterator[None]:
    """Pruning and testing a large tree draw nothing for seconds. Streamlit can also stop a run that reads its state."""
    token = CHECKPOINT.set(partial(st.session_state.get, "stamp"))
    try:
        yield
    finally:
        CHECKPOINT.reset(token)
