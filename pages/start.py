"""What the app is for, and the way through it."""

import streamlit as st

from infogain.teaching.lessons import SPLITS
from infogain.teaching.readouts import split_counts, split_readout
from infogain.ui.charts import diagram
from infogain.ui.frame import display, page, prose

WAY = {
    "questions": ("Twenty questions", "Feel what a bit is."),
    "entropy": ("The entropy curve", "Measure the doubt in one group."),
    "split": ("The split calculator", "Try to make the gain negative."),
    "table": ("Any table", "Use more branches and classes."),
    "scoreboard": ("The scoreboard", "Find the best attribute in your own file."),
    "tree": ("The tree", "Grow one, a split at a time."),
    "practice": ("Practice", "Do it by hand, and learn why you slipped."),
}

page.header(
    "infogain, the entropy calculator",
    "A decision tree asks the question that removes the most doubt about the label. "
    "Here you can watch it measure that doubt, and then do the same by hand.",
)
steps, picture = st.columns([6, 7], gap="large", vertical_alignment="center")
with steps:
    for number, (name, (title, point)) in enumerate(WAY.items(), start=1):
        with st.container(horizontal=True, vertical_alignment="center", border=True, gap="xsmall", key=f"way_{name}"):
            st.page_link(page.named(name), label=f"**{number}\\. {title}**", width=200)
            prose.text(point)
with picture:
    split = SPLITS["first"].named.split
    readout, notation = (split_counts if display.hidden() else split_readout)(split), display.notation()
    st.html(f'<div class="diagram">{diagram.boxes(readout, notation, 4)}{diagram.drop(readout, notation)}</div>')
    if display.hidden():
        display.ask_first("How much does this split gain?")
    else:
        prose.text("One split of eight examples. The red drop in entropy is its gain.", "caption")
