"""A local server and a real browser to drive it, for the benchmarks, the screenshots and the tests."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
BIN = Path(sys.executable).parent
IS_SETTLED = """() => document.querySelector('.stApp')?.dataset.testScriptState === 'notRunning'
    && document.querySelector('.stMain .stElementContainer')
    && !document.querySelector('[data-testid=stSkeleton], .stPlotlyChart:not(:has(.main-svg))')
    && !document.querySelector('[class*=st-key-picture_]:not(:has(svg))')
    && (window.infogainFits || !document.querySelector('.st-key-script_page'))
    && !document.body.dataset.slider
    && !('restoring' in document.body.dataset)"""


def free_port(wanted: int = 0) -> int:
    with socket.create_server(("127.0.0.1", wanted)) as free:
        return free.getsockname()[1]


def await_port(port: int, server: subprocess.Popen[bytes]) -> None:
    for _ in range(600):
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return
        if server.poll() is not None:
            break
        time.sleep(0.1)
    raise RuntimeError(f"This server did not start: {server.args!r}")


@contextmanager
def serving(script: Path | None = None, port: int = 0, options: Sequence[str] = ()) -> Iterator[tuple[str, int]]:
    """The app, or a plain Streamlit script, run from an empty folder. Gives its address and process id."""
    port = free_port(port)
    command = [f"{BIN}/infogain", f"--port={port}"]
    if script:
        command = [f"{BIN}/streamlit", "run", str(script), f"--server.port={port}", "--server.address=127.0.0.1"]
        command.append("--browser.gatherUsageStats=false")
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"STREAMLIT_SERVER_HEADLESS": "true"}
        server = subprocess.Popen([*command, *options], cwd=folder, env=environment, stdout=subprocess.DEVNULL)
        try:
            await_port(port, server)
            yield f"http://127.0.0.1:{port}", server.pid
        finally:
            server.kill()
            server.wait()


@contextmanager
def browsing() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


def settle(page: Page) -> None:
    """Wait until the page has run and drawn. Twice, since a script's first report starts another run."""
    for _ in range(2):
        page.wait_for_timeout(200)
        page.wait_for_function(IS_SETTLED)


def drag(page: Page, key: str, steps: int) -> Iterator[float]:
    """Pull a slider to the right a step at a time, giving each value while the thumb is still held."""
    slider = page.locator(f".st-key-{key} input[type=range]")
    slider.scroll_into_view_if_needed()
    x, y, stride = slider.evaluate(
        """input => {
            const thumb = input.parentElement.parentElement, box = thumb.getBoundingClientRect()
            const stride = thumb.offsetParent.getBoundingClientRect().width * input.step / (input.max - input.min)
            return [box.x + box.width / 2, box.y + box.height / 2, stride]
        }"""
    )
    page.mouse.move(x, y)
    page.mouse.down()
    for step in range(1, steps + 1):
        page.mouse.move(x + step * stride, y)
        yield slider.evaluate("input => new Promise(done => requestAnimationFrame(() => done(input.valueAsNumber)))")
