"""The way from a run's thread to the browser. Every run passes through its session's Canvas, in changes.py."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.runtime import Runtime
from streamlit.runtime.app_session import AppSession
from streamlit.runtime.scriptrunner import ScriptRunnerEvent as Event
from streamlit.runtime.session_manager import SessionClientDisconnectedError
from streamlit.web.server.starlette import starlette_websocket

from infogain.server import insides
from infogain.server.changes import Canvas

PATIENCE = 0.05  # A run's messages go out together when it ends, or after so many seconds.
MOST_UNSENT = 5_000  # Messages that may wait for a slow browser. A whole page is written at once.
_thread = threading.local()


@dataclass
class Route:
    canvas: Canvas
    outbox: deque[tuple[Event, dict[str, Any]]] = field(default_factory=deque)
    greeting: ForwardMsg | None = None


def canvas() -> Canvas | None:
    """The one that this thread is drawing on."""
    return getattr(_thread, "canvas", None)


def _route(session: AppSession) -> Route:
    return vars(session).get("route") or vars(session).setdefault("route", Route(Canvas(partial(_post, session))))


def forget(session: AppSession) -> None:
    """What was on a screen can be an upload's rows."""
    vars(session).pop("route", None)


def _request(usual: Callable[..., None], self: AppSession, client_state: Any) -> None:
    """A request that names no fragment comes from Streamlit's own menu or from a reconnection, and expects it all."""
    if client_state and client_state.fragment_id:
        client_state.fragment_id = ""
    else:
        _route(self).canvas.is_asked_whole = True
    usual(self, client_state)


def _hear(_: object, self: AppSession, sender: object, event: Event, **details: Any) -> None:
    own = _route(self).canvas
    if event == Event.ENQUEUE_FORWARD_MSG:
        own.take(details["forward_msg"])
    elif event == Event.SCRIPT_STARTED:
        _thread.canvas = own
        own.begin(Runtime.instance().get_client(self.id), details)
    elif event in (Event.SCRIPT_STOPPED_WITH_SUCCESS, Event.SCRIPT_STOPPED_FOR_RERUN):
        own.end(event)
    else:
        _post(self, event, sender=sender, **details)


def _post(session: Any, event: Event, **details: Any) -> None:
    """Waking the server's thread for each message would cost more than making it."""
    (outbox := _route(session).outbox).append((event, details))
    if event == Event.SHUTDOWN:
        session._call_soon_on_event_loop(partial(_deliver, session))
    elif len(outbox) == 1:
        session._call_soon_on_event_loop(partial(session._event_loop.call_later, PATIENCE, _deliver, session))


def _deliver(session: Any) -> None:
    outbox = _route(session).outbox
    while outbox:
        event, details = outbox.popleft()
        # Streamlit drops what a run has left once the next has begun. But the next sends only what differs from it.
        session._handle_scriptrunner_event_on_event_loop(event=event, **{"sender": session._scriptrunner} | details)


def _write(_: object, self: AppSession, msg: ForwardMsg) -> None:
    """Streamlit would queue the message, and then look through every session's queue."""
    client = Runtime.instance().get_client(self.id)
    if client and (client is _route(self).canvas.client or not msg.HasField("delta")):
        try:
            client.write_forward_msg(msg)
        except SessionClientDisconnectedError:
            Runtime.instance().disconnect_session(self.id, client=client)


def _greet(usual: Callable[..., Any], self: AppSession, page_script_hash: str, run_descriptor: Any, *rest: Any) -> Any:
    """The message that opens a run is slow to make, and for a fragment's run only its name is new."""
    route = _route(self)
    if not (route.greeting and run_descriptor.fragment_ids):
        route.greeting = usual(self, page_script_hash, run_descriptor, *rest)
    route.greeting.new_session.page_script_hash = page_script_hash
    route.greeting.metadata.run.script_run_id = run_descriptor.script_run_id
    route.greeting.metadata.run.fragment_ids[:] = run_descriptor.fragment_ids
    return route.greeting


def install() -> None:
    insides.wrap(AppSession, "request_rerun", _request)
    insides.wrap(AppSession, "_on_scriptrunner_event", _hear)
    insides.wrap(AppSession, "_enqueue_forward_msg", _write)
    insides.wrap(AppSession, "_create_new_session_message", _greet)
    insides.change(starlette_websocket, "WEBSOCKET_MAX_SEND_QUEUE_SIZE", MOST_UNSENT)
