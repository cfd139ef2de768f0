"""Sends a browser only the elements that have changed.

After a run, a browser drops every element that the run did not send. After a fragment's run, it drops them only
inside that fragment's block. So each run is announced as a fragment's. A block that has lost an element, or has
another widget in an old one's place, is sent again as that fragment, with all that stays in it.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.runtime.scriptrunner import ScriptRunnerEvent as Event

Path = tuple[int, ...]  # An element's number in each block, from the outside in.
PAGE = "page"  # The fragment that every element is said to be in.
SETTINGS = ("page_config_changed", "navigation")  # A whole run must have these messages, too.


def _kind(message: ForwardMsg) -> str:
    """A block's kind, or "" for an element. A browser keeps a block's children only while its kind stays."""
    return (message.delta.add_block.WhichOneof("type") or "plain") * message.delta.HasField("add_block")


def _widget(message: ForwardMsg) -> str:
    """The id of a widget or a chart, or "" for anything else."""
    kind = message.delta.new_element.WhichOneof("type")
    return getattr(getattr(message.delta.new_element, kind), "id", "") if kind else ""


@dataclass
class Canvas:
    """What one browser is showing, and the run that is drawing on it."""

    send: Callable[..., None]  # Takes one of a run's events.
    client: object = None  # The connection over which all of this was sent.
    shown: dict[Path, ForwardMsg] = field(default_factory=dict)
    settings: dict[str, ForwardMsg] = field(default_factory=dict)
    is_known: bool = False  # Whether the browser shows nothing else.
    is_asked_whole: bool = False
    start: dict[str, Any] = field(default_factory=dict)  # How the present run was announced.
    drawn: dict[Path, ForwardMsg] = field(default_factory=dict)
    crowded: set[Path] = field(default_factory=set)  # Blocks in which the browser keeps a replaced widget as well.
    sent: set[Path] = field(default_factory=set)
    calls: dict[Path, Any] = field(default_factory=dict)  # These two are kept by reuse.py.
    of_page: dict[object, Any] = field(default_factory=dict)

    def begin(self, client: object, start: dict[str, Any]) -> None:
        page = self.settings.get("navigation", ForwardMsg()).navigation.page_script_hash
        is_asked_whole, self.is_asked_whole = self.is_asked_whole, False
        if is_asked_whole or not self.is_known or client is not self.client or page != start["page_script_hash"]:
            self.client, self.shown, self.settings, self.is_known = client, {}, {}, False
        run = start["run_descriptor"]
        self.start = start | {"run_descriptor": replace(run, fragment_ids=(PAGE, run.script_run_id) * self.is_known)}
        self.drawn, self.sent = {}, set()
        self.send(Event.SCRIPT_STARTED, **self.start)

    def take(self, message: ForwardMsg) -> None:
        kind = message.WhichOneof("type")
        if kind == "delta" and not message.delta.HasField("new_transient"):
            if message.delta.HasField("new_element"):
                message.delta.fragment_id = PAGE
            self.calls.pop(path := tuple(message.metadata.delta_path), None)
            return self.draw(path, message)
        if kind in SETTINGS:
            self.settings[kind] = message
        self._send(message)

    def draw(self, path: Path, message: ForwardMsg) -> None:
        before, self.drawn[path] = self.shown.get(path), message
        if before is message:
            return
        if before and _kind(before) not in ("", _kind(message)):
            self.shown = {at: each for at, each in self.shown.items() if at[: len(path)] != path}
        if before and _widget(before) not in ("", _widget(message)):
            self.crowded.add(path[:-1])
        self.shown[path] = message
        # A widget that Python sets must be told so, even if it was set to the same the last time.
        if not before or before.hash != message.hash or message.delta.new_element.has_one_shot_effect:
            self.sent.add(path)
            self._send(message)

    def end(self, event: Event) -> None:
        if event == Event.SCRIPT_STOPPED_WITH_SUCCESS:
            shrunk = {path[:-1] for path in self.shown.keys() - self.drawn.keys()} | self.crowded
            if self.is_known and any(len(block) == 1 for block in shrunk):  # The outermost block cannot be a fragment.
                self._send_whole()
            elif self.is_known:
                self._trim({block for block in shrunk & self.drawn.keys() if _kind(self.drawn[block])})
            self.calls = {path: call for path, call in self.calls.items() if path in self.drawn}
            self.shown, self.crowded, self.is_known = dict(self.drawn), set(), True
        self.send(event, run_descriptor=self.start["run_descriptor"])

    def _trim(self, blocks: set[Path]) -> None:
        for path, message in self.drawn.items() if blocks else ():
            if path in blocks:
                (fragment := ForwardMsg()).CopyFrom(message)
                fragment.delta.fragment_id = self.start["run_descriptor"].script_run_id
                self._send(fragment)
            elif path not in self.sent and any(path[: len(block)] == block for block in blocks):
                self._send(message)

    def _send_whole(self) -> None:
        self.start["run_descriptor"] = self.start["run_descriptor"].create()
        self.send(Event.SCRIPT_STARTED, **self.start)
        for message in (*self.settings.values(), *self.drawn.values()):
            self._send(message)

    def _send(self, message: ForwardMsg) -> None:
        self.send(Event.ENQUEUE_FORWARD_MSG, forward_msg=message)
