"""Every state is a link.

A page declares each setting with bind(). The address is read once, on arriving at the page. From then on
the session is the truth, and publish() writes it back: reading again could undo a change still in flight.
"""

from collections.abc import Callable, Collection
from typing import Any, TypeVar

import streamlit as st

from infogain.core.errors import InputError
from infogain.core.words import listed, plain, quoted
from infogain.ui import show

T = TypeVar("T")
Parser = Callable[[str], Any]
KEEP: dict[str, Any] = {"persist_state": "session"}  # For a widget whose value should outlive its page.


def arrive(page: str) -> None:
    if st.session_state.get("address_page") != page:
        asked = {name: st.query_params.get_all(name) for name in st.query_params}
        st.session_state.update(address_page=page, address_asked=asked)
    st.session_state.address_bound = {}


def bind(name: str, default: T, parse: Parser = str, key: str = "", always: bool = False, private: bool = False) -> T:
    """The setting's value, kept in the session under key. A list repeats its name in the address.

    A default value is left out of the address unless always is set; a private one is never put in.
    """
    state, key = st.session_state, key or name
    if texts := state.address_asked.pop(name, None):
        try:
            state[key] = [*map(parse, texts)] if isinstance(default, list) else parse(texts[-1])
        except InputError as error:
            show.error(f"The link's {quoted(name)} was ignored: {error}")
    if key not in state:
        state[key] = default
    if not private:
        state.address_bound[name] = key, None if always else default
    return state[key]


def was_asked(name: str) -> bool:
    """Whether the address sets this, and bind() has yet to read it."""
    return name in st.session_state.address_asked


def publish() -> None:
    wanted = {}
    for name, (key, left_out) in st.session_state.address_bound.items():
        if (value := st.session_state.get(key)) not in (left_out, None):
            items = value if isinstance(value, list) else [value]
            wanted[name] = [str(item).lower() if isinstance(item, bool) else plain(item) for item in items]
    if wanted != {name: st.query_params.get_all(name) for name in st.query_params}:
        st.query_params.from_dict(wanted)


def one_of(options: Collection[str]) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if text.lower() not in options:
            raise InputError(f"{quoted(text)} is not one of {listed(list(options), most=12)}.")
        return text.lower()

    return parse


def whole(most: int = 10**9) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isascii() and text.isdigit() and len(text) < 20 and int(text) <= most):
            raise InputError(f"{quoted(text)} is not a whole number from 0 to {most:,}.")
        return int(text)

    return parse


def flag(text: str) -> bool:
    return one_of(("true", "false", "1", "0"))(text) in ("true", "1")


def checked(check: Callable[[str], object]) -> Callable[[str], str]:
    """Keeps the text as it is, once check accepts it."""

    def parse(text: str) -> str:
        check(text)
        return text

    return parse
