"""A call such as st.button(...) is skipped if the last run made the same call in the same place.

Most of a page stays as it was, and Streamlit takes ten times as long to make an element as this takes to compare it.
So a page must not change a list or a dict that it has handed to Streamlit, nor use what a widget returns.
"""

import json
import os
from collections.abc import Callable
from operator import attrgetter
from typing import Any, NamedTuple

import streamlit as st
from streamlit.components.v2.bidi_component import main as components
from streamlit.cursor import RunningCursor
from streamlit.delta_generator import DeltaGenerator
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.scriptrunner_utils.script_run_context import ThreadState
from streamlit.runtime.state import SafeSessionState
from streamlit.string_util import clean_text

from infogain.server import changes, delivery, insides

SCRIPT = "_bidi_component"  # What ui/scripts.py comes to call.
# Each of these draws one element or block, and has no other effect. A download button also files its content.
COMMANDS = (
    "container columns expander form empty html markdown code title subheader info success warning error page_link "
    f"plotly_chart {SCRIPT} button form_submit_button toggle radio selectbox multiselect segmented_control "
    "slider select_slider number_input text_input text_area file_uploader"
)
STAMP = "stamp"  # The key of a text box that every run sets to a new text.
MAY_BE_EMPTY = ("radio", "selectbox", "number_input")  # Streamlit draws these otherwise while their value is None.


class Call(NamedTuple):
    asked: tuple[object, ...]
    content: object
    messages: list[tuple[changes.Path, ForwardMsg]]
    widgets: frozenset[str]
    cursors: list[RunningCursor]  # Of the blocks that it made.
    result: Any


def _parted(name: str, args: tuple[Any, ...], options: dict[str, Any], state: Any) -> tuple[object, object]:
    """All that a call's element depends on, and apart from that any content that _refilled can swap."""
    if name == "html":
        return options, args[0]
    if name == SCRIPT:
        return (args, options | {"data": None}), options["data"]
    if state.is_new_state_value(key := options.get("key")):  # Python is setting the widget.
        return ((args, options), state[key]) if key == STAMP else (object(), None)
    if "format_func" in options:  # It is a new function at each run, but only its answers matter.
        options = options | {"format_func": [*map(options["format_func"], args[1])]}
    value = state[key] if (name == "expander" or name in MAY_BE_EMPTY) and key and key in state else None
    return (args, options, value if name == "expander" else value is None), None


def _refilled(last: ForwardMsg, content: Any) -> ForwardMsg:
    """Most of what an action changes is some HTML, a picture's data, or the stamp's text."""
    (message := ForwardMsg()).CopyFrom(last)
    if (element := message.delta.new_element).HasField("html"):
        element.html.body = clean_text(content)
    elif element.HasField("text_input"):
        element.text_input.value = content
    else:
        element.bidi_component.json = json.dumps(content)
    message.hash = os.urandom(16).hex()  # All that matters is that it differs.
    return message


def _reusing(usual: Callable[..., Any], self: Any, *args: Any, **options: Any) -> Any:
    canvas, block = delivery.canvas(), self._active_dg
    if not canvas or not isinstance(cursor := block._cursor, RunningCursor):
        return usual(self, *args, **options)
    run: Any = get_script_run_ctx()
    path, widgets = (cursor.root_container, *cursor.parent_path, cursor.index), run.shared.widget_ids_this_run._data
    arguments, content = _parted(usual.__name__, args, options, run.session_state._state)
    asked = usual, block, ThreadState.get().active_script_hash, arguments
    last = canvas.calls.pop(path, None)
    if last and last.asked == asked:
        is_same = last.content is content or last.content == content
        messages = last.messages if is_same else [(path, _refilled(last.messages[0][1], content))]
        canvas.calls[path] = Call(asked, content, messages, *last[3:])
        for at, message in messages:
            canvas.draw(at, message)
        widgets |= last.widgets  # Or Streamlit would forget their values.
        cursor._advance()
        for inner in last.cursors:
            inner.reset()
        return last.result

    count, before = len(canvas.drawn), frozenset(widgets)
    result = usual(self, *args, **options)
    messages = list(canvas.drawn.items())[count:]
    is_reset = content is None and any(each.delta.new_element.has_one_shot_effect for _, each in messages)
    if messages and messages[0][0] == path and not is_reset:
        made = [
            each._cursor for each in (result if type(result) is list else [result]) if isinstance(each, DeltaGenerator)
        ]
        cursors = [each for each in made if isinstance(each, RunningCursor)]
        canvas.calls[path] = Call(asked, content, messages, frozenset(widgets - before), cursors, result)
    return result


def _once_a_page(usual: Callable[..., Any], *args: Any, **options: Any) -> Any:
    """The settings and the menu change only with the page, and a new page is sent whole."""
    if not (canvas := delivery.canvas()):
        return usual(*args, **options)
    if not canvas.is_known:
        canvas.of_page[usual] = usual(*args, **options)
    elif page := canvas.of_page[usual]:
        page._can_be_called = True
    return canvas.of_page[usual]


def install() -> None:
    for name in COMMANDS.split():
        insides.wrap(DeltaGenerator, name, _reusing)
        insides.change(st, name, getattr(st._main, name))
    for name in ("set_page_config", "navigation"):
        insides.wrap(st, name, _once_a_page)
    # This makes a class at every look at a script's state, for the sake of triggers, which our scripts do not use.
    insides.change(components, "make_bidi_component_presenter", lambda *_: None)
    # This writes a script's data out a second time, to name a script that has no key. All of ours have one.
    insides.change(components.BidiComponentMixin, "_build_bidi_identity_kwargs", lambda *_, **__: {})
    # A widget looks its own key up in this, which would be a fresh copy of all the state.
    insides.change(SafeSessionState, "filtered_state", property(attrgetter("_state")))
