"""The algorithm, and the single options that overrule it."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from infogain.core.dataset import Dataset
from infogain.core.rules import CRITERIA
from infogain.examples import EXAMPLES
from infogain.teaching.criteria import STYLES
from infogain.ui.frame import display, prose, sections
from infogain.ui.state import visit, widgets
from infogain.ui.state.learner import MOST_FIGURE
from infogain.words import listed, plain

ALGORITHMS = {
    "": ("The plain rules", ""),
    "id3": ("ID3", "The most gain wins. Every value gets a branch, and so does every number."),
    "c4.5": ("C4.5", "The gain ratio wins. Numbers are cut, gaps go down every branch, and the tree is pruned."),
    "cart": ("CART", "The Gini gain wins. Every fork has just two branches."),
}
PLAIN = "By the plain rules the most gain wins, each category gets a branch, a number is cut, and nothing is pruned."
MISSING = {
    "branch": "Form a branch",
    "scaled": "Scale the gain",
    "spread": "Go down every branch",
    "side": "Join the better side",
}
NAMES = {"criterion": "criterion", "binary": "groups", "missing": "missing cells", "min_rows": "least rows"}
TREE_NAMES = {"depth": "depth limit", "min_gain": "least gain", "prune": "pruning"}
FOR_MEASUREMENTS = {
    "id3": "Every value gets a branch.",
    "c4.5": "Gaps go down every branch, and nothing is pruned.",
    "cart": "Every fork has just two branches.",
}
MOST_COSTS = 12


def pick_algorithm() -> None:
    learner = visit.current().tables.learner
    view = widgets.view("algorithm", learner.algorithm or "", learner.turn_to, asks_anew=True)
    st.selectbox("Algorithm", list(ALGORITHMS), format_func=lambda key: ALGORITHMS[key][0], help=PLAIN, **view)
    st.toggle("More options", **sections.switch("options", is_control=True))
    _lesson_switch()


def show_caption(on_tree: bool) -> bool:
    """What the algorithm does, and which of the folded options are in force. Says whether there was anything to say."""
    learner, data = visit.current().tables.learner, visit.current().tables.data_if_any
    if display.lecturing():
        return False
    about = ALGORITHMS[learner.algorithm or ""][1]
    if about and data and data.label.is_number:
        about = "For a measurement, variance reduction wins. " + FOR_MEASUREMENTS[learner.algorithm or ""]
    names = NAMES | (TREE_NAMES if on_tree else {})
    if data and visit.current().tables.open.label_choices.view == "test":  # There the pruning is in plain sight.
        names.pop("prune", None)
    own = [words for name, words in names.items() if getattr(learner, name) != type(learner).model_fields[name].default]
    prose.text((about + f" You changed the {listed(own, most=8)}." * bool(own)).strip(), "about")
    return bool(about or own)


def _lesson_switch() -> None:
    table = visit.current().tables.open
    if (example := EXAMPLES.get(table.key)) and example.cost and table.label == example.label:
        choices, (name, cost) = table.label_choices, example.cost

        def switch(is_on: bool) -> None:
            choices.cost = {name: cost} if is_on else {}

        view = widgets.view("costly", choices.cost == {name: cost}, switch, asks_anew=True)
        st.toggle(f"A missed “{name}” costs {cost}", **view)


def overrule_view(name: str, value: object) -> dict[str, Any]:
    return widgets.view(name, value, partial(visit.current().tables.learner.overrule, name), asks_anew=True)


def pick_singly(more: Callable[[], object] | None) -> None:
    """more draws the page's own options."""
    tables = visit.current().tables
    rules, data = tables.learner.scoring, tables.data_if_any
    if not (data and data.label.is_number):
        view = overrule_view("criterion", next(key for key, each in CRITERIA.items() if each is rules.criterion))
        st.selectbox("Criterion", list(CRITERIA), format_func=lambda key: STYLES[CRITERIA[key]].score.title, **view)
    st.toggle("Categories in two groups", **overrule_view("binary", rules.binary))
    if more:
        more()
    st.selectbox(
        "Missing cells", list(MISSING), format_func=MISSING.__getitem__, **overrule_view("missing", rules.missing)
    )
    view = overrule_view("min_rows", float(rules.min_rows))
    st.number_input("Least rows in two branches", 0.0, float(MOST_FIGURE), step=1.0, format="%g", **view)
    if data and 0 < len(data.classes) <= MOST_COSTS:
        _costs(data)


def _costs(data: Dataset) -> None:
    table = visit.current().tables.open

    def assign(name: str, cost: float) -> None:
        others = {each: text for each, text in table.label_choices.cost.items() if each != name}
        table.label_choices.cost = others | ({name: plain(cost)} if cost != 1 else {})

    for i, name in enumerate(data.classes):
        cost = 1.0 if data.costs is None else float(data.costs[i])
        view = widgets.view(
            f"cost_{i}", cost, partial(assign, name), (table.subject, table.label, name), asks_anew=True
        )
        st.number_input(
            prose.literal(f"Cost of missing “{name}”"), min(0.001, cost), max(1e9, cost), step=1.0, format="%g", **view
        )
