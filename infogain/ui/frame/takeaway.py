"""Buttons that take a result off the page."""

import html
import json
from collections.abc import Callable

import streamlit as st


def copy_button(label: str, text: str) -> None:
    """page.js does the copying. The text travels as JSON, which keeps its white space."""
    content = html.escape(json.dumps(text, ensure_ascii=False), quote=False)
    st.html(f'<button class="copy">{html.escape(label)}</button><span hidden>{content}</span>', width="content")


def download_button(label: str, write: Callable[[], str | bytes], file_name: str) -> None:
    """The file is written only when it is asked for."""
    st.download_button(label, write, file_name, key=label, on_click="ignore")
