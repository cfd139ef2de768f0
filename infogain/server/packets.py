"""A run's messages leave in one write, and at once."""

import asyncio
import socket
from typing import Any

from starlette.types import ASGIApp, Receive, Scope, Send


class _Gathering:
    """A transport that joins the writes of one turn of the event loop.

    At each write the server's thread gives way to the running scripts, and may wait 5 ms to go on.
    """

    def __init__(self, transport: asyncio.Transport) -> None:
        self.transport, self.parts = transport, list[bytes]()

    def __getattr__(self, name: str) -> Any:
        return getattr(self.transport, name)

    def write(self, data: bytes) -> None:
        if not self.parts:
            asyncio.get_running_loop().call_soon(self._flush)
        self.parts.append(data)

    def close(self) -> None:
        self._flush()
        self.transport.close()

    def _flush(self) -> None:
        data, self.parts = b"".join(self.parts), []
        if not self.transport.is_closing():
            self.transport.write(data)


class FewPackets:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        protocol: Any = getattr(send, "__self__", None)  # Uvicorn's. Under another server this does nothing.
        if scope["type"] == "websocket" and isinstance(getattr(protocol, "transport", None), asyncio.Transport):
            # asyncio does not know Streamlit's socket for TCP, and would leave each answer to wait 40 ms or more.
            if (connection := protocol.transport.get_extra_info("socket")).family != getattr(socket, "AF_UNIX", None):
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            protocol.transport = _Gathering(protocol.transport)
        await self.app(scope, receive, send)
