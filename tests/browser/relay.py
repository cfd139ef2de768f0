"""A network between the browser and a local server, which can lag and drop."""

import asyncio
import threading
import time
from contextlib import suppress
from urllib.parse import urlsplit


class Relay:
    def __init__(self, site, round_trip=0.0):
        self.port, self.delay, self.is_up, self.writers = urlsplit(site).port, round_trip / 2, True, set()
        self.loop = asyncio.new_event_loop()

    def __enter__(self):
        threading.Thread(target=self.loop.run_forever, daemon=True).start()
        self.server = self._run(asyncio.start_server(self._connect, "127.0.0.1", 0))
        self.address = f"http://127.0.0.1:{self.server.sockets[0].getsockname()[1]}"
        return self

    def __exit__(self, *_):
        self.drop()
        self.loop.call_soon_threadsafe(self.server.close)

    def drop(self):
        """Cut every connection, and refuse new ones until is_up is set again."""

        async def cut():
            for writer in self.writers:
                writer.transport.abort()

        self.is_up = False
        self._run(cut())

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self.loop).result()

    async def _connect(self, from_browser, to_browser):
        with suppress(OSError):
            if self.is_up:
                from_server, to_server = await asyncio.open_connection("127.0.0.1", self.port)
                self.writers |= {to_browser, to_server}
                await asyncio.gather(self._carry(from_browser, to_server), self._carry(from_server, to_browser))
        to_browser.close()

    async def _carry(self, reader, writer):
        queue = asyncio.Queue()

        async def deliver():
            while (parcel := await queue.get())[1] and not writer.is_closing():
                await asyncio.sleep(parcel[0] - time.monotonic())
                writer.write(parcel[1])
            writer.close()

        delivery = asyncio.create_task(deliver())
        with suppress(OSError):
            while data := await reader.read(2**16):
                queue.put_nowait((time.monotonic() + self.delay, data))
        queue.put_nowait((0, b""))
        await delivery
