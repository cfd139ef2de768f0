"""What the app is for, and the way through it."""

import streamlit as st

from infogain.teaching.lessons import SPLITS
from infogain.teaching.readouts import split_readout
from infogain.ui import shell, show
from infogain.ui.split_charts import diagram

WAY = {
    "questions": ("Twenty questions", "Feel what a bit is."),
    "entropy": ("The entropy curve", "Measure the doubt in one group."),
    "split": ("The split calculator", "Try to make the gain negative."),
    "table": ("Any table", "Use more branches and classes."),
    "scoreboard": ("The scoreboard", "Find the best attribute in your own file."),
    "tree": ("The tree", "Grow one, a split at a time."),
    "practice": ("Practice", "Do it by hand, and learn why you slipped."),
}

shell.header(
    "infogain, the entropy calculator",
    "A decision tree asks the question that removes the most doubt about the label. "
    "Here you can watch it measure that doubt, and then do the same by hand.",
    can_hide=False,
)
steps, picture = st.columns([6, 7], gap="large", vertical_alignment="center")
with steps:
    for number, (page, (title, point)) in enumerate(WAY.items(), start=1):
        with st.container(horizontal=True, vertical_alignment="center", border=True, gap="xsmall", key=f"way_{page}"):
            st.page_link(st.session_state.pages[page], label=f"**{number}\\. {title}**", width=200)
            show.text(point)
with picture:
    st.html(diagram(split_readout(SPLITS["first"].named.split), shell.notation()))
    show.text("One split of eight examples. The red drop in entropy is its gain.", "caption")
