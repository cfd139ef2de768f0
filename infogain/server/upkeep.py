"""What the server does besides running pages: it keeps to itself, and it gives memory back."""

import asyncio
import ctypes
import gc
import platform
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from typing import Any

import pyarrow as pa
from starlette.formparsers import MultiPartParser
from starlette.middleware import Middleware
from streamlit import config, net_util
from streamlit.runtime import Runtime
from streamlit.runtime.state import SessionState
from streamlit.web.server import server_util

from infogain.reading.limits import MOST_BYTES
from infogain.server.assets import CompressedAssets
from infogain.server.uploads import UploadGate

MIDDLEWARE = [Middleware(CompressedAssets), Middleware(UploadGate)]
TIDY_SECONDS = 30
MOST_AWAY = 10_000  # Streamlit keeps 128 disconnected sessions, and a whole hall's network can drop at once.
GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
if GLIBC:  # It would give each thread a heap, and can trim only the first one fully.
    GLIBC.mallopt(-8, 1)  # M_ARENA_MAX


def _departed() -> Any:
    manager: Any = Runtime.instance()._session_mgr
    return manager._session_storage._cache


def free_memory() -> None:
    # Left alone, Streamlit drops a departed student's session, upload and all, only when another one leaves.
    # It also holds on to the last session that it served, so each is emptied as well.
    for _, departed in _departed().expire():
        departed.session.shutdown()
        departed.session._session_state = SessionState()
        departed.session._fragment_storage.clear()
    gc.collect()
    pa.default_memory_pool().release_unused()
    if GLIBC:  # It keeps what NumPy has freed, until it is asked.
        GLIBC.malloc_trim(0)


def _address() -> str:
    host = config.get_option("server.address") or ""
    name = socket.gethostname() if host in ("", "0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    return server_util.get_url(name)


@asynccontextmanager
async def lifespan(_: object) -> AsyncIterator[None]:
    async def tidy() -> None:
        while True:
            await asyncio.sleep(TIDY_SECONDS)
            free_memory()

    # To judge a request from an unknown origin, Streamlit would turn to outside hosts for our own addresses.
    net_util.get_external_ip = net_util.get_internal_ip = cache(lambda: None)
    MultiPartParser.spool_max_size = 2 * MOST_BYTES  # Or an upload over 1 MB would pass through the disk.
    _departed()._maxsize = MOST_AWAY
    # Each run would look the theme up afresh, among all of Streamlit's options.
    config.get_options_for_section = cache(config.get_options_for_section)
    gc.freeze()  # The libraries' own objects stay for good, and need not be walked by every collection.
    # With a full hall, a full collection stalls everyone, and Python would make one every few seconds.
    gc.set_threshold(*gc.get_threshold()[:2], 10**6)
    task = asyncio.create_task(tidy())
    print(f"infogain is at {_address()}/ until you press Ctrl+C.", flush=True)
    yield
    task.cancel()
