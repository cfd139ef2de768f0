"""A student without a browser: a real websocket that speaks Streamlit's protocol as the front end does."""

import time
from collections.abc import Callable
from typing import Any

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import connect

VALUES: dict[str, Callable[[Any], dict[str, Any]]] = {
    "slider": lambda widget: {"double_array_value": {"data": widget.value}},
    "checkbox": lambda widget: {"bool_value": widget.value},
    "selectbox": lambda widget: {"string_value": widget.raw_value},
    "text_input": lambda widget: {"string_value": widget.value},
}


class Student:
    def __init__(self, address: str, page: str) -> None:
        self.address, self.page, self.query = address, page, ""
        self.widgets: dict[str, tuple[str, str]] = {}  # Each key's widget, and the fragment that it is in.
        self.states: dict[str, WidgetState] = {}
        self.cached: set[str] = set()

    async def open(self) -> float:
        start = time.perf_counter()
        stream = self.address.replace("http", "ws") + "/_stcore/stream"
        self.socket = await connect(stream, max_size=None, open_timeout=120, ping_interval=None, proxy=None)
        await self.rerun()
        if "script_live" in self.widgets:
            await self.change("script_live", json_value='{"drawing": true}')
        return time.perf_counter() - start

    async def change(self, key: str, **value: Any) -> float:
        widget, fragment = self.widgets[key]
        self.states[key] = WidgetState(id=widget, **value)
        return await self.rerun(fragment)

    async def rerun(self, fragment: str = "") -> float:
        """The seconds until the run has finished."""
        request, start = BackMsg(), time.perf_counter()
        ask = request.rerun_script
        ask.page_name, ask.query_string, ask.fragment_id = self.page, self.query, fragment
        ask.widget_states.widgets.extend(self.states.values())
        ask.cached_message_hashes.extend(self.cached)
        await self.socket.send(request.SerializeToString())
        while True:
            reply = ForwardMsg.FromString(await self.socket.recv(decode=False))
            if reply.HasField("script_finished") and reply.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                return time.perf_counter() - start
            if reply.metadata.cacheable:
                self.cached.add(reply.hash)
            if reply.HasField("page_info_changed"):
                self.query = reply.page_info_changed.query_string
            kind = reply.delta.new_element.WhichOneof("type")
            assert kind != "exception", "the page failed"
            if kind in (*VALUES, "bidi_component"):
                self._mount(kind, getattr(reply.delta.new_element, kind), reply.delta.fragment_id)

    def _mount(self, kind: str, widget: Any, fragment: str) -> None:
        """A browser takes each value that Python sets, and sends it back with every later request."""
        key = widget.id.rpartition("-")[2]
        self.widgets[key] = widget.id, fragment
        if kind in VALUES and widget.set_value:
            self.states[key] = WidgetState(id=widget.id, **VALUES[kind](widget))
