"""What the server does besides running pages: it keeps to itself, and it gives memory back."""

import asyncio
import ctypes
import gc
import logging
import platform
import socket
import sys
import time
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

from infogain.reading.limits import MOST_BYTES, SMALL_UPLOAD
from infogain.server import delivery, insides, reuse
from infogain.server.assets import CompressedAssets
from infogain.server.checks import check_insides
from infogain.server.packets import FewPackets
from infogain.server.uploads import UploadGate

MIDDLEWARE = [Middleware(FewPackets), Middleware(CompressedAssets), Middleware(UploadGate)]
TIDY_SECONDS, LONGEST_UNTIDY = 30, 300
MOST_AWAY = 10_000  # Streamlit keeps 128 disconnected sessions, and a whole hall's network can drop at once.
MOST_FILES = 10_240  # The most that macOS grants.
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
        delivery.forget(departed.session)
    gc.collect()
    pa.default_memory_pool().release_unused()
    if GLIBC:  # It keeps what NumPy has freed, until it is asked.
        GLIBC.malloc_trim(0)


def _address() -> str:
    host = config.get_option("server.address") or ""
    name = socket.gethostname() if host in ("", "0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    return server_util.get_url(name)


def keep_to_itself() -> None:
    for name in ("get_external_ip", "get_internal_ip"):  # To judge an unknown origin, these would ask outside hosts.
        insides.change(net_util, name, lambda: None)
    insides.change(MultiPartParser, "spool_max_size", 2 * MOST_BYTES)  # Or an upload would pass through the disk.


def _make_room() -> None:
    delivery.install()
    reuse.install()
    insides.change(_departed(), "_maxsize", MOST_AWAY)
    # A whole run would look the theme up afresh, among all of Streamlit's options.
    insides.change(config, "get_options_for_section", cache(config.get_options_for_section))
    gc.freeze()  # The libraries' own objects stay for good, and need not be walked by every collection.
    # With a full hall, a full collection stalls everyone, and Python would make one every few seconds.
    gc.set_threshold(20_000, 10, 10**6)
    if sys.platform != "win32":  # Each student takes four open files, and a process often starts with 256 or 1,024.
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(MOST_FILES, hard % 2**63)), hard))


async def _tidy() -> None:
    """With a full hall, a clean-up stalls everyone for a second. So a busy server waits, unless large files come."""
    last, uploaded = time.monotonic(), 0
    while True:
        before = time.process_time()
        await asyncio.sleep(TIDY_SECONDS)
        is_busy = time.process_time() - before > TIDY_SECONDS / 4 and time.monotonic() < last + LONGEST_UNTIDY
        if is_busy and UploadGate.received < uploaded + SMALL_UPLOAD:
            continue
        last, uploaded = time.monotonic(), UploadGate.received
        try:
            free_memory()
        except Exception:  # One failure must not end all later clean-ups, nor pass in silence.
            logging.getLogger(__name__).exception("The memory of departed users was not freed.")


@asynccontextmanager
async def lifespan(_: object) -> AsyncIterator[None]:
    check_insides()
    keep_to_itself()
    _make_room()
    task = asyncio.create_task(_tidy())
    print(f"infogain is at {_address()}/ until you press Ctrl+C.", flush=True)
    yield
    task.cancel()
