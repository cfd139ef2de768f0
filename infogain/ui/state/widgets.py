"""Widgets as views of the Visit: each shows a value, and passes on what the user does to it.

With each request the browser sends the values of all its widgets, among them ones that Python has just changed
and that are still on their way. So every run ends by setting a hidden widget, the stamp, to its number. The
stamp that comes back says which run the user was looking at, and tells an edit from an old value's echo.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import streamlit as st

from infogain.errors import InputError
from infogain.server import session
from infogain.ui.state import visit
from infogain.ui.state.model import Model

MOST_TYPED = 1_000_000


@dataclass
class View:
    assign: Callable[[Any], object]
    value: Any  # What the widget shows, once the browser has caught up.
    subject: object = None
    asks_anew: bool = False
    since: int = 0  # The run that last set it.
    echoes: list[Any] = field(default_factory=list)  # What it may hold until the browser has seen that run.


@dataclass
class Screen:
    """What the browser was given, and what it last sent."""

    views: dict[str, View] = field(default_factory=dict)
    actions: dict[str, Callable[[], object]] = field(default_factory=dict)
    done_at: dict[str, int] = field(default_factory=dict)  # The run that shows each action's result.
    drawn: set[str] = field(default_factory=set)
    sent: dict[str, Any] = field(default_factory=dict)
    stamp: int = 1  # The run that is being drawn.
    seen: int = 0
    has_unread: bool = False
    refusal: str = ""  # Why an edit in the last request was not taken.


def view(
    key: str, value: object, assign: Callable[[Any], object], subject: object = None, asks_anew: bool = False
) -> dict[str, Any]:
    """The arguments that make a widget show value, and hand the user's edits to assign.

    subject is what the widget is about: with a new one, it is set afresh. An edit that asks_anew
    hides revealed results again.
    """
    # To Streamlit, a widget on another page or in the lecture is a new one, even under the same key.
    screen, subject = session.own(Screen), (visit.current().page, bool(visit.current().lecture.scene), subject)
    each = screen.views.setdefault(key, View(assign, value))
    is_in_step = screen.seen >= each.since
    if screen.sent.get(key) is session.UNREAD:  # A new session under an old page, which may hold a newer edit.
        screen.has_unread = True
    elif not (is_in_step and each.subject == subject and key in screen.sent and screen.sent[key] == value):
        each.echoes = [*([] if is_in_step else each.echoes[-20:]), each.value, value]
        each.since = screen.stamp
        st.session_state[key] = value
    each.assign, each.value, each.subject, each.asks_anew = assign, value, subject, asks_anew
    screen.drawn.add(key)
    return {"key": key, "on_change": take_edits}


def view_of(owner: Model, name: str, key: str = "", **options: Any) -> dict[str, Any]:
    """A view of one of a model's fields."""
    return view(key or name, getattr(owner, name), partial(owner.change, name), **options)


def listen(key: str, assign: Callable[[Any], object], asks_anew: bool = True) -> Callable[[], None]:
    """Like view, for a script that only reports. Gives the callback for its reports."""
    screen = session.own(Screen)
    screen.views.setdefault(key, View(assign, None, asks_anew=asks_anew)).assign = assign
    screen.has_unread |= screen.sent.get(key) is session.UNREAD
    screen.drawn.add(key)
    return take_edits


def action(key: str, act: Callable[[], object]) -> dict[str, Any]:
    """The arguments that make a button act, after any edits that came with the click.

    A click that was made before the last one's result was on screen is the same click again, and does nothing.
    """
    screen = session.own(Screen)
    screen.actions[key] = act
    screen.drawn.add(key)
    return {"key": key, "on_click": _on_click, "args": (key,)}


def check_length(text: object) -> None:
    """A huge paste is refused before any work on it. It would also go to and fro with every later action."""
    if isinstance(text, str) and len(text) > MOST_TYPED:
        cause = f"That text is over the limit of {MOST_TYPED:,} characters, so it was not taken. Upload it as a file."
        session.own(Screen).refusal = cause
        raise InputError(cause)


def take_edits() -> None:
    """Hand each edit in the browser's request to its owner. Doing so again changes nothing."""
    screen = session.own(Screen)
    screen.sent = session.sent_values()
    stamp = str(screen.sent.get("stamp"))
    screen.seen = int(stamp) if stamp.isdecimal() else screen.stamp - 1
    for key, each in screen.views.items():
        value = screen.sent.get(key, session.UNREAD)
        is_echo = screen.seen < each.since and value in each.echoes
        if value is not session.UNREAD and value != each.value and not is_echo:
            each.value = value
            with suppress(InputError):  # Such as an option that has since gone. The widget is set back.
                check_length(value)
                each.assign(value)
            if each.asks_anew:
                visit.current().display.is_revealed = False


def _on_click(key: str) -> None:
    """Streamlit keeps a callback for good. This one is given only a key, so that a forgotten table is really freed."""
    take_edits()
    screen = session.own(Screen)
    if key in screen.actions and screen.seen >= screen.done_at.get(key, 0):
        screen.done_at[key] = screen.stamp
        screen.actions[key]()


def begin_page() -> list[str]:
    """Gives the reason why an edit was refused, if one was."""
    take_edits()
    screen = session.own(Screen)
    screen.has_unread, screen.drawn = False, set()
    refusal, screen.refusal = screen.refusal, ""
    return [refusal] if refusal else []


def end_page() -> None:
    screen = session.own(Screen)
    for register in (screen.views, screen.actions, screen.done_at):
        for key in register.keys() - screen.drawn:
            del register[key]
    if screen.has_unread:
        st.rerun()


def stamp() -> None:
    screen = session.own(Screen)
    st.session_state.stamp = str(screen.stamp)
    screen.stamp += 1
    st.text_input("Stamp", key="stamp")
