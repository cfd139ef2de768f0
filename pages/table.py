"""Any table of counts or probabilities."""

from functools import partial

import streamlit as st

from infogain.core.details import NamedSplit
from infogain.core.errors import InputError
from infogain.core.words import brief, fixed
from infogain.teaching import proofs
from infogain.teaching.checker import check_gain
from infogain.teaching.document import Grid
from infogain.teaching.lessons import TABLES
from infogain.teaching.sentences import read_split
from infogain.teaching.typed import counts_text, parse_counts
from infogain.teaching.working import split_working
from infogain.ui import address, charts, shell, show, study
from infogain.ui.split_charts import chain_chart

PRESETS = {key: counts_text(lesson.named) for key, lesson in TABLES.items()}
MOST_SHOWN, LONGEST_LINK = 200, 4_000
state = st.session_state


def on_preset() -> None:
    if state.preset:
        state.update(counts=PRESETS[state.preset], counts_are_private=False)


def swap(named: NamedSplit) -> None:
    state.counts = counts_text(named.swapped())


def counts_grid(named: NamedSplit) -> Grid:
    split, notation = named.split, shell.notation()
    header = [f"{notation.attribute} \\ Y", *named.classes]
    rows = [[name, *map(brief, row)] for name, row in zip(named.branches[:MOST_SHOWN], split.counts, strict=False)]
    if shell.hidden():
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


shell.header("Any table of counts", "A row for each branch, a column for each class. The red band is what they share.")
if address.was_asked("counts") or address.was_asked("preset"):
    state.counts_are_private = False
if address.was_asked("preset"):
    address.bind("preset", None, address.one_of(PRESETS))
    on_preset()
text = state.get("counts", "")
is_linkable = not state.get("counts_are_private") and len(text) < LONGEST_LINK and text not in PRESETS.values()
text = address.bind("counts", PRESETS["income"], private=not is_linkable and not address.was_asked("counts"))
state.preset = next((key for key, preset in PRESETS.items() if preset == text), None)
address.bind("preset", None)

controls, results = st.columns([1, 2], gap="medium")
with controls:
    st.selectbox(
        "Example",
        list(PRESETS),
        None,
        lambda key: TABLES[key].title,
        "preset",
        on_change=on_preset,
        placeholder="Your own table",
    )
    st.text_area("Counts or probabilities: type or paste", key="counts", height=170, **address.KEEP)
    show.text("Part the cells with commas, tabs or bars. Fractions work, and names are optional.", "aside")
try:
    named = parse_counts(text)
except InputError as error:
    with results:
        show.error(str(error))
else:
    controls.button("Swap rows and columns", on_click=swap, args=(named,))
    with results:
        if shell.hidden():
            show.blocks([counts_grid(named)])
            shell.ask_first("How many bits does the row tell about the column?")
        else:
            chart = chain_chart(named.split, shell.notation(), shell.projecting())
            charts.draw("chain", chart, "The joint entropy, made up in two ways by the chain rule")
            show.text(read_split(named.split, [f"“{name}”" for name in named.branches]), "lead")
    if not shell.hidden() and not shell.projecting():
        for column, grid in zip(st.columns(2, gap="medium"), (counts_grid(named), measures_grid(named)), strict=True):
            with column:
                show.blocks([grid])
    study.working_section(partial(split_working, named))
    study.check_section(lambda: study.check_box(partial(check_gain, named.split)))
shell.explanation("Why the chain rule holds", "chain", proofs.CHAIN_RULE)
shell.next_page("scoreboard", "Next: score every column of a real table")
