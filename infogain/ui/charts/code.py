"""Pseudocode, with its present line lit."""

import html

import streamlit as st

from infogain.teaching.pseudocode import Line
from infogain.ui.frame import display


def show(lines: list[Line]) -> None:
    def written(line: Line) -> str:
        look = f'class="{"top" * (not line.depth)} {"lit" * line.is_lit}" style="--depth: {line.depth}"'
        code = f"<span>{html.escape(display.notation().written(line.code))}</span><em>{html.escape(line.now)}</em>"
        return f"<div {look}{' aria-current=step' * line.is_lit}>{code}</div>"

    st.html(f'<div class="code">{"".join(map(written, lines))}</div>')
