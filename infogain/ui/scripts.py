"""Our scripts, which do in the browser what Streamlit cannot."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

STATIC = Path(__file__).parent / "static"
SOURCES = {path.stem: path.read_text(encoding="utf-8") for path in STATIC.glob("*.js")}


@cache
def _component(name: str) -> Callable[..., Any]:
    return st.components.v2.component(f"infogain_{name}", js=SOURCES[name], isolate_styles=False)


def run(name: str, key: str = "", **options: object) -> None:
    """Without a key of its own, a script takes no room on the page."""
    _component(name)(key=key or f"script_{name}", **options)


def reported(name: str, what: str) -> Any:
    """The last thing of a kind that a script has sent, or None."""
    return st.session_state.get(f"script_{name}", {}).get(what)
