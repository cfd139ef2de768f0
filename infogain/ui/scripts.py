"""Our scripts, which do in the browser what Streamlit cannot."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import streamlit as st

STATIC = Path(__file__).parent / "static"
SOURCES = {path.stem: path.read_text(encoding="utf-8") for path in STATIC.glob("*.js")}


def run(name: str, key: str = "", **options: object) -> Any:
    """Gives what the script has reported. Without a key of its own, it takes no room on the page."""
    # Registering it again, unchanged, is free.
    mount: Callable[..., Any] = st.components.v2.component(f"infogain_{name}", js=SOURCES[name], isolate_styles=False)
    return mount(key=key or f"script_{name}", **options)
