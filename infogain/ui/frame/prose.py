"""Text on the page. It goes through HTML escaping, not Markdown, so a user's text stays text."""

import html
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import streamlit as st

from infogain.errors import InputError
from infogain.render import escape
from infogain.render.documents import as_html
from infogain.teaching.document import Block


def text(sentence: str, look: str = "") -> None:
    """look is "lead" for the point of the page, or "aside" for small print."""
    if sentence:
        st.html(paragraph(sentence, look))


def paragraph(sentence: str, look: str = "") -> str:
    return f'<p class="{look}">{html.escape(sentence)}</p>'


def blocks(items: Sequence[Block], look: str = "") -> None:
    if items:
        st.html(html_of(items, look))


def html_of(items: Sequence[Block], look: str = "", column_name: Callable[[str], str] = html.escape) -> str:
    return f'<div class="blocks {look}">{as_html(items, column_name=column_name)}</div>'


def literal(words: str) -> str:
    """For the few places that take only Markdown: messages, and the labels of widgets."""
    # Streamlit turns arrows, :codes: and addresses into symbols and links even when they are escaped.
    # A word joiner, which cannot be seen, stops it.
    safe = escape.markdown(re.sub(r"(?i)([-<>~](?=[->=])|[:@](?=\S)|www(?=\.))", "\\1\u2060", words))
    # An underscore inside a word is harmless, and a screen reader would read its backslash out.
    return re.sub(r"(?<=[^\W_])\\_(?=[^\W_])", "_", safe)


def error(message: str) -> None:
    st.error(literal(message))


@contextmanager
def errors() -> Iterator[None]:
    """Bad input inside becomes one sentence, here, and the rest of the page goes on."""
    try:
        yield
    except InputError as problem:
        error(problem.cause)
