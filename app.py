"""The app. Its pages are listed in infogain/teaching/chapter.py. Run with: streamlit run app.py"""

from pathlib import Path

import streamlit as st

from infogain.server import upkeep
from infogain.ui.frame import page


def main() -> None:
    page.run(Path(__file__).parent / "pages")


# With a plain script, a link straight to a page would skip main(), and so the navigation.
app = st.App(main, middleware=upkeep.MIDDLEWARE, lifespan=upkeep.lifespan)
