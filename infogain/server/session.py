"""What a run needs from its session, and Streamlit does not offer. Recheck this file when the pin moves."""

import threading
from collections.abc import Callable
from typing import Any

from streamlit.runtime.scriptrunner import get_script_run_ctx

UNREAD = sentinel("UNREAD")  # The value of a widget that this session has yet to draw, and so cannot decode.
_at_hand = threading.local()  # A thread runs for one session only, and asks for its objects hundreds of times.


def _context() -> Any:
    return get_script_run_ctx()


def own[T](kind: Callable[[], T]) -> T:
    """This session's one object of a kind.

    Every use of st.session_state lets a newer request cut the run short, which would leave a change half made.
    """
    if (found := vars(_at_hand).get(name := kind.__name__)) is None:
        state = _context().session_state._state
        replace(found := state[name] if name in state else kind())
    return found


def replace(value: object) -> None:
    _context().session_state._state[type(value).__name__] = vars(_at_hand)[type(value).__name__] = value


def sent_values() -> dict[str, Any]:
    """The value of each widget on the browser's screen when it last asked for a run, by key."""
    widgets = _context().session_state._state._new_widget_state
    return {widget.split("-", 2)[-1]: widgets.get(widget, UNREAD) for widget in list(widgets)}


def release_upload(file_id: str) -> None:
    """Streamlit would keep its own copy of a file until the session ends."""
    _context().uploaded_file_mgr.remove_file(_context().session_id, file_id)
