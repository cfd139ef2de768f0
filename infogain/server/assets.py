"""Streamlit's front end, compressed."""

import asyncio
import gzip
from pathlib import Path

import streamlit as st
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

STATIC = Path(st.__file__).parent / "static"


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
