"""A limit on the uploads that are still on their way to a page."""

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from streamlit.runtime import Runtime

from infogain.reading.limits import MOST_BYTES, SMALL_UPLOAD

MOST_ARRIVING = 4 * MOST_BYTES


def _waiting() -> int:
    """The bytes that Streamlit has received, and no page has taken yet."""
    sessions = list(Runtime.instance().uploaded_file_mgr.file_storage.values())  # type: ignore[attr-defined]
    return sum(len(file.data) for files in sessions for file in list(files.values()))


class UploadGate:
    """Turns a large upload away before its first byte, while too many others are arriving. page.js words the 503."""

    received = 0  # The bytes of all uploads so far.

    def __init__(self, app: ASGIApp) -> None:
        self.app, self.arriving = app, 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "PUT":
            return await self.app(scope, receive, send)
        length = Headers(scope=scope).get("content-length", "")
        size = min(int(length), MOST_BYTES) if length.isdecimal() else MOST_BYTES
        if size > SMALL_UPLOAD and size + self.arriving + _waiting() > MOST_ARRIVING:
            while (await receive()).get("more_body"):  # A browser hears the answer only once it has sent all.
                pass
            return await PlainTextResponse("Busy with other uploads. Try again.", 503)(scope, receive, send)
        self.arriving += size
        try:
            await self.app(scope, receive, send)
        finally:
            self.arriving -= size
            UploadGate.received += size
