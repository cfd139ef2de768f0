"""A student without a browser: a real websocket that speaks Streamlit's protocol as the front end does."""

import json
import secrets
import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import connect

# What a browser sends back for each kind of widget, once Python has set it.
VALUES: dict[str, Callable[[Any], dict[str, Any]]] = {
    "slider": lambda widget: (
        {"string_array_value": {"data": widget.raw_value}}
        if widget.options
        else {"double_array_value": {"data": widget.value}}
    ),
    "expandable": lambda widget: {"bool_value": widget.expanded},
    "checkbox": lambda widget: {"bool_value": widget.value},
    "selectbox": lambda widget: {"string_value": widget.raw_value},
    "radio": lambda widget: {"string_value": widget.raw_value} if widget.HasField("raw_value") else {},
    "button_group": lambda widget: {"string_array_value": {"data": widget.raw_values}},
    "number_input": lambda widget: {"double_value": widget.value} if widget.HasField("value") else {},
    "text_input": lambda widget: {"string_value": widget.value},
    "text_area": lambda widget: {"string_value": widget.value},
}


class Shown(NamedTuple):
    """An element or a block on the student's screen."""

    delta: Any
    kind: str
    key: str
    widget: Any
    run: str

    def is_block_of(self, fragments: Sequence[str]) -> bool:
        return self.delta.HasField("add_block") and self.delta.fragment_id in fragments


class Student:
    def __init__(self, address: str, link: str, window: tuple[int, int] | None = None) -> None:
        self.address, self.window, self.page_hash, self.run = address, window, "", ""
        self.page, _, self.query = link.partition("?")
        self.widgets: dict[str, Any] = {}  # Those on screen, by key.
        self.fragments: dict[str, str] = {}  # The fragment that each is in.
        self.states: dict[str, WidgetState] = {}
        self.shown: dict[tuple[int, ...], Shown] = {}

    async def open(self) -> float:
        start = time.perf_counter()
        stream = self.address.replace("http", "ws") + "/_stcore/stream"
        self.socket = await connect(stream, max_size=None, open_timeout=120, ping_interval=None, proxy=None)
        await self.rerun()
        if self.window and "script_page" in self.widgets:
            await self.report("script_page", size=self.window)
        if "script_live" in self.widgets:
            await self.report("script_live", drawing=True)
        return time.perf_counter() - start

    def set(self, key: str, **value: Any) -> None:
        self.states[key] = WidgetState(id=self.widgets[key].id, **value)

    async def change(self, key: str, **value: Any) -> float:
        self.set(key, **value)
        return await self.rerun(self.fragments[key])

    async def click(self, key: str) -> float:
        return await self.rerun(self.fragments[key], WidgetState(id=self.widgets[key].id, trigger_value=True))

    async def report(self, key: str, **state: object) -> float:
        """As one of the app's scripts does."""
        return await self.change(key, json_value=json.dumps(state))

    def data(self, key: str) -> Any:
        """What Python gave a script."""
        return json.loads(self.widgets[key].json)

    async def point(self, picture: str, act: str, *values: int) -> float:
        subject = self.data(key := f"picture_{picture}")["subject"]
        return await self.report(
            key, event={"name": secrets.token_hex(), "subject": subject, "act": act, "values": values}
        )

    async def rerun(self, fragment: str = "", *clicks: WidgetState) -> float:
        """The seconds until the run has finished."""
        request, start = BackMsg(), time.perf_counter()
        ask = request.rerun_script
        ask.page_name, ask.page_script_hash = self.page * (not self.page_hash), self.page_hash
        ask.query_string, ask.fragment_id = self.query, fragment
        ask.widget_states.widgets.extend([*self.states.values(), *clicks])
        await self.socket.send(request.SerializeToString())
        while True:
            reply = ForwardMsg.FromString(await self.socket.recv(decode=False))
            match reply.WhichOneof("type"):
                case "new_session":
                    self.run = reply.metadata.run.script_run_id
                case "delta" if not reply.delta.HasField("new_transient"):
                    self._mount(tuple(reply.metadata.delta_path), reply.delta)
                case "page_info_changed":
                    self.query = reply.page_info_changed.query_string
                case "navigation":
                    self.page_hash = reply.navigation.page_script_hash
                case "script_finished" if reply.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                    self._drop_stale(reply.metadata.run.fragment_ids)
                    return time.perf_counter() - start

    def _mount(self, path: tuple[int, ...], delta: Any) -> None:
        """A browser takes each value that Python sets, and sends it back with every later request."""
        is_block, before = delta.HasField("add_block"), self.shown.get(path)
        kind = delta.add_block.WhichOneof("type") if is_block else delta.new_element.WhichOneof("type")
        assert kind != "exception", "the page failed"
        if before and before.delta.HasField("add_block") and before.kind != kind:
            self.shown = {at: each for at, each in self.shown.items() if at[: len(path)] != path}
        widget = getattr(delta.add_block if is_block else delta.new_element, kind or "id")
        key = getattr(widget, "id", "").split("-", 2)[-1]
        is_replaced = before and before.key and before.run != self.run and before.widget.id != getattr(widget, "id", "")
        if before and is_replaced and not before.delta.HasField("add_block"):  # A browser keeps it, as stale.
            self.shown[(*path[:-1], ~path[-1])] = before
        self.shown[path] = Shown(delta, kind, key, widget, self.run)
        if key and (is_block or (kind in VALUES and widget.set_value)):
            self.states[key] = WidgetState(id=widget.id, **VALUES[kind](widget))

    def _drop_stale(self, fragments: Sequence[str]) -> None:
        """As a browser does: all that the run has not sent goes, or in a fragment's run, all of it in that fragment."""
        fresh = {path[:n] for path, each in self.shown.items() if each.run == self.run for n in range(len(path) + 1)}
        blocks = (
            [at for at in fresh & self.shown.keys() if self.shown[at].is_block_of(fragments)] if fragments else [()]
        )
        for path in self.shown.keys() - fresh if blocks else ():
            if any(path[: len(block)] == block for block in blocks):
                del self.shown[path]
        self.widgets = {each.key: each.widget for each in self.shown.values() if each.key}
        self.fragments = {each.key: each.delta.fragment_id for each in self.shown.values()}
        self.states = {key: state for key, state in self.states.items() if key in self.widgets}
