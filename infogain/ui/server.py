"""What the server does besides running pages: it compresses the front end, keeps to itself, and frees memory."""

import asyncio
import gc
import gzip
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path
from typing import Any

import pyarrow as pa
import streamlit as st
from starlette.datastructures import Headers
from starlette.formparsers import MultiPartParser
from starlette.middleware import Middleware
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send
from streamlit import net_util
from streamlit.runtime import Runtime

from infogain.reading.limits import MOST_BYTES

STATIC = Path(st.__file__).parent / "static"
TIDY_SECONDS = 30


class CompressedAssets:
    """Serves Streamlit's scripts gzipped. A whole class arrives at once, so each is compressed only once."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        assets = (path for path in STATIC.glob("static/*/*") if path.suffix in (".js", ".css"))
        self.files = {path.relative_to(STATIC / "static").as_posix(): path for path in assets}
        self.bodies: dict[Path, asyncio.Future[bytes]] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        file = self.files.get(scope["path"].rpartition("/static/")[2]) if scope.get("method") == "GET" else None
        if not file or "gzip" not in Headers(scope=scope).get("accept-encoding", ""):
            return await self.app(scope, receive, send)
        if file not in self.bodies:
            self.bodies[file] = asyncio.create_task(asyncio.to_thread(lambda: gzip.compress(file.read_bytes(), 6)))
        # A file's name holds a hash of its content, so browsers may keep it.
        headers = {
            "Content-Encoding": "gzip",
            "Vary": "Accept-Encoding",
            "Cache-Control": "public, max-age=31536000, immutable",
        }
        kind = "text/css" if file.suffix == ".css" else "text/javascript"
        await Response(await asyncio.shield(self.bodies[file]), headers=headers, media_type=kind)(scope, receive, send)


MIDDLEWARE = [Middleware(CompressedAssets)]


def free_memory() -> None:
    # Left alone, Streamlit drops a departed student's session, upload and all, only when another one leaves.
    # It also holds on to the last session that it served, so each is emptied as well.
    manager: Any = Runtime.instance()._session_mgr
    for _, departed in manager._session_storage._cache.expire():
        departed.session.shutdown()
        departed.session.session_state.clear()
        departed.session._fragment_storage.clear()
    gc.collect()
    pa.default_memory_pool().release_unused()
    pa.system_memory_pool().release_unused()  # This trims the C allocator, which holds NumPy's arrays too.


@asynccontextmanager
async def lifespan(_: object) -> AsyncIterator[None]:
    async def tidy() -> None:
        while True:
            await asyncio.sleep(TIDY_SECONDS)
            free_memory()

    # To judge a request from an unknown origin, Streamlit would ask an outside service for our own address.
    net_util.get_external_ip = cache(lambda: None)
    MultiPartParser.spool_max_size = 2 * MOST_BYTES  # Or an upload over 1 MB would pass through the disk.
    gc.freeze()  # The libraries' own objects stay for good, and need not be walked by every collection.
    # With a full hall, a full collection stalls everyone, and Python would make one every few seconds.
    gc.set_threshold(*gc.get_threshold()[:2], 10**6)
    task = asyncio.create_task(tidy())
    yield
    task.cancel()
