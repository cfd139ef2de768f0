"""A student without a browser: a real websocket that speaks Streamlit's protocol as the front end does."""

import json
import secrets
import time
from collections.abc import Callable
from typing import Any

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
    "checkbox": lambda widget: {"bool_value": widget.value},
    "selectbox": lambda widget: {"string_value": widget.raw_value},
    "radio": lambda widget: {"string_value": widget.raw_value} if widget.HasField("raw_value") else {},
    "button_group": lambda widget: {"string_array_value": {"data": widget.raw_values}},
    "number_input": lambda widget: {"double_value": widget.value} if widget.HasField("value") else {},
    "text_input": lambda widget: {"string_value": widget.value},
    "text_area": lambda widget: {"string_value": widget.value},
}


class Student:
    def __init__(self, address: str, link: str) -> None:
        self.address, self.page_hash = address, ""
        self.page, _, self.query = link.partition("?")
        self.widgets: dict[str, Any] = {}  # Those on screen, by key.
        self.fragments: dict[str, str] = {}  # The fragment that each is in.
        self.states: dict[str, WidgetState] = {}
        self.cached: dict[str, ForwardMsg] = {}

    async def open(self) -> float:
        start = time.perf_counter()
        stream = self.address.replace("http", "ws") + "/_stcore/stream"
        self.socket = await connect(stream, max_size=None, open_timeout=120, ping_interval=None, proxy=None)
        await self.rerun()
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
        request, start, drawn = BackMsg(), time.perf_counter(), set()
        ask = request.rerun_script
        ask.page_name, ask.page_script_hash = self.page * (not self.page_hash), self.page_hash
        ask.query_string, ask.fragment_id = self.query, fragment
        ask.widget_states.widgets.extend([*self.states.values(), *clicks])
        ask.cached_message_hashes.extend(self.cached)
        await self.socket.send(request.SerializeToString())
        while True:
            reply = ForwardMsg.FromString(await self.socket.recv(decode=False))
            if reply.metadata.cacheable or reply.ref_hash:
                reply = self.cached.setdefault(reply.ref_hash or reply.hash, reply)
                drawn.add(reply.hash)
            match reply.WhichOneof("type"):
                case "delta":
                    drawn.add(self._mount(reply.delta))
                case "page_info_changed":
                    self.query = reply.page_info_changed.query_string
                case "navigation":
                    self.page_hash = reply.navigation.page_script_hash
                case "script_finished" if reply.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                    if reply.script_finished == ForwardMsg.FINISHED_SUCCESSFULLY:  # A browser drops what has gone.
                        for kept in (self.widgets, self.states, self.cached):
                            for key in kept.keys() - drawn:
                                del kept[key]
                    return time.perf_counter() - start

    def _mount(self, delta: Any) -> str:
        """Gives the widget's key. A browser takes each value that Python sets, and sends it with every later request."""
        is_block = delta.HasField("add_block")
        kind = "expandable" if is_block else delta.new_element.WhichOneof("type")
        assert kind != "exception", "the page failed"
        widget = getattr(delta.add_block if is_block else delta.new_element, kind or "empty")
        if key := getattr(widget, "id", "").split("-", 2)[-1]:
            self.widgets[key], self.fragments[key] = widget, delta.fragment_id
            if is_block:
                self.set(key, bool_value=widget.expanded)
            elif kind in VALUES and widget.set_value:
                self.set(key, **VALUES[kind](widget))
        return key
