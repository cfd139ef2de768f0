"""Asks the user which of two readings of their text they meant."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from infogain.errors import InputError
from infogain.teaching.typed import Reader, Unclear
from infogain.ui.frame import prose
from infogain.ui.state import widgets


def read[T](parse: Callable[[Reader], T], meant: dict[str, str]) -> T | None:
    """What the text says, or None after a question or an error. An answered question stays, to be changed."""
    reader, result, problem = Reader(meant), None, ""
    try:
        result = parse(reader)
    except InputError as error:
        problem = "" if isinstance(error, Unclear) else str(error)
    with st.container():
        for doubt in reader.doubts:
            answer = meant.get(doubt.key) if meant.get(doubt.key) in doubt.options else None
            view = widgets.view(f"doubt_{doubt.key}", answer, partial(meant.__setitem__, doubt.key), doubt.question)
            with st.container(border=True):
                st.radio(
                    f"**{prose.literal(doubt.question)}**",
                    list(doubt.options),
                    None,
                    doubt.options.__getitem__,
                    horizontal=True,
                    **view,
                )
        if problem:
            prose.error(problem)
        prose.blocks(reader.notes, "notes")
    return result
