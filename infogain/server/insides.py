"""Streamlit's private parts may be renamed in any release. The server then refuses to start, and names the part."""

from collections.abc import Callable
from functools import wraps
from inspect import signature
from operator import attrgetter
from typing import Any

import streamlit as st


class InsidesChanged(RuntimeError):
    def __init__(self, part: str) -> None:
        super().__init__(f"Streamlit {st.__version__} has no {part}. Install the version that infogain asks for.")


def _name(owner: Any) -> str:
    return getattr(owner, "__name__", type(owner).__name__)


def need(owner: object, *paths: str) -> None:
    for path in paths:
        try:
            attrgetter(path)(owner)
        except AttributeError:
            raise InsidesChanged(f"{_name(owner)}.{path}") from None


def change(owner: object, name: str, value: object) -> None:
    """Plain assignment would add an attribute that nothing reads, if the old one had gone."""
    need(owner, name)
    setattr(owner, name, value)


def wrap(owner: object, name: str, wrapper: Callable[..., Any]) -> None:
    """wrapper takes the function that it replaces, and then that one's arguments, under the same names."""
    need(owner, name)
    usual = getattr(owner, name)
    wanted = [each.name for each in signature(wrapper).parameters.values() if each.kind == each.POSITIONAL_OR_KEYWORD]
    if wanted[1:] != list(signature(usual).parameters)[: len(wanted) - 1]:
        raise InsidesChanged(f"{_name(owner)}.{name}({', '.join(wanted[1:])})")
    setattr(owner, name, wraps(usual)(lambda *args, **options: wrapper(usual, *args, **options)))
