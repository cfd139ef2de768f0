"""Students who upload a large table on the tree page: their wait for the first split, and the server's memory."""

import asyncio
import secrets
import time
from http.client import HTTPConnection
from http.cookies import SimpleCookie

import pandas as pd
import psutil
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from benchmarks.driving import serving
from benchmarks.student import Student
from benchmarks.tables import heading, row, table

ROWS, CLASSES = 28_000, 1_000


class Uploader(Student):
    async def upload(self, data: bytes) -> float:
        """The seconds from picking the file to the end of the run that shows it."""
        start, request = time.perf_counter(), BackMsg()
        request.file_urls_request.file_names.append("table.csv")
        await self.socket.send(request.SerializeToString())
        while not (reply := ForwardMsg.FromString(await self.socket.recv(decode=False))).HasField("file_urls_response"):
            pass
        urls = reply.file_urls_response.file_urls[0]
        await asyncio.to_thread(self._put, urls.upload_url, data)
        file = {"name": "table.csv", "size": len(data), "file_id": urls.file_id, "file_urls": urls}
        await self.change("file_0", file_uploader_state_value={"uploaded_file_info": [file]})
        assert "picture_tree" in self.widgets, "no tree was drawn"
        return time.perf_counter() - start

    def _put(self, path: str, data: bytes) -> None:
        """As a browser does, with the token from the cookie that the server sets."""
        server, edge = HTTPConnection(self.address.removeprefix("http://")), secrets.token_hex()
        server.request("GET", "/_stcore/health")
        with server.getresponse() as health:
            (cookie,) = SimpleCookie(health.headers["Set-Cookie"]).values()
            health.read()
        headers = {"Cookie": f"{cookie.key}={cookie.coded_value}", "X-Xsrftoken": cookie.value}
        headers["Content-Type"] = f"multipart/form-data; boundary={edge}"
        head = f'--{edge}\r\nContent-Disposition: form-data; name="file"; filename="table.csv"\r\n\r\n'
        server.request("PUT", path, head.encode() + data + f"\r\n--{edge}--\r\n".encode(), headers)
        assert server.getresponse().status == 204, "the upload was refused"
        server.close()


def many_classes(rows: int = ROWS, seed: int = 0) -> pd.DataFrame:
    """The attributes say nothing about the label, so nearly every row ends in a leaf of its own."""
    return table("floats", rows, 4, seed).assign(y=[f"c{i % CLASSES}" for i in range(rows)])


async def _lesson(address: str, pid: int, frames: list[pd.DataFrame], grows_all: bool) -> list[str]:
    files, server = [frame.to_csv(index=False).encode() for frame in frames], psutil.Process(pid)
    students = [Uploader(address, "tree") for _ in range(len(files) + 1)]
    for student in students:
        await student.open()
    await students.pop().upload(table("mixed", 100, 4).to_csv(index=False).encode())  # The server loads its modules.
    before = server.memory_info().rss

    def held() -> str:
        return f"{(server.memory_info().rss - before) >> 20:,} MB"

    waits = await asyncio.gather(*map(Uploader.upload, students, files, strict=True))
    cells = [f"{max(waits):.1f} s", held()]
    return cells + ([f"{await students[0].click('step_all'):.1f} s", held()] if grows_all else ["", ""])


def uploads() -> None:
    """Each student has a different table. The wait is the longest, and the memory is what the server has gained."""
    heading("Uploads on the tree page", "Table", "Students", "First split", "Memory", "Grow it all", "Memory then")
    mixed = [table("mixed", ROWS, 14, seed) for seed in range(30)]
    for frames in (mixed[:1], mixed, [many_classes()]):
        with serving() as (address, pid):
            cells = asyncio.run(_lesson(address, pid, frames, grows_all=len(frames) == 1))
        row(f"{ROWS:,} × {frames[0].shape[1] - 1}, {frames[0].y.nunique():,} classes", len(frames), *cells)
