"""The pages, in teaching order. Run with: streamlit run app.py"""

from pathlib import Path

import streamlit as st

from infogain.server import upkeep
from infogain.ui.frame import display, page

TITLES = {
    "start": "Start",
    "questions": "Twenty questions",
    "entropy": "Entropy",
    "split": "Split",
    "table": "Any table",
    "scoreboard": "Scoreboard",
    "tree": "Tree",
    "practice": "Practice",
}
FOLDER = Path(__file__).parent / "pages"


def main() -> None:
    st.set_page_config(layout="wide", page_icon=page.ICON)
    pages = {
        name: st.Page(FOLDER / f"{name}.py", title=title, default=name == "start") for name, title in TITLES.items()
    }
    page.run(st.navigation(list(pages.values()), position="hidden" if display.embedded() else "top"), pages, FOLDER)


# With a plain script, a link straight to a page would skip main(), and so the navigation.
app = st.App(main, middleware=upkeep.MIDDLEWARE, lifespan=upkeep.lifespan)
