"""The rules that a tree grows by, and the wait while it does."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import streamlit as st

from infogain.ui.state import visit, widgets
from infogain.ui.state.tables import MOST_DEPTH, MOST_GAIN


def pick_rules() -> None:
    tables = visit.current().tables
    with st.container(horizontal=True, wrap=False):
        usual = str(tables.usual_depth or "none")
        st.number_input("Depth limit", 0, MOST_DEPTH, None, placeholder=usual, **widgets.view_of(tables, "depth"))
        view = widgets.view_of(tables, "min_gain")
        st.number_input("Least gain", 0.0, float(MOST_GAIN), step=0.05, format="%g", **view)


@contextmanager
def progress_bar() -> Iterator[Callable[[float], None]]:
    """Shows only once the growing has taken a while."""
    bar, shown = st.empty(), time.monotonic()

    def report(share: float) -> None:
        nonlocal shown
        if time.monotonic() > shown + 0.3:  # Drawing also lets Streamlit stop a run that nobody waits for.
            bar.progress(share, f"Growing the tree: {share:.0%} of the rows are in leaves")
            shown = time.monotonic()

    yield report
    bar.empty()
