"""A class on one local server, and what a drag looks like to one of them."""

import asyncio
import random
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import psutil

from benchmarks.driving import browsing, drag, serving, settle
from benchmarks.student import Student
from benchmarks.tables import heading, ms, row, table

PLAIN = Path(__file__).with_name("plain_page.py")
PAUSE, MOVES, LIMIT = 3.0, 11, 0.25


async def _lesson(
    address: str, pid: int, size: int, beside: Callable[[], None] | None = None
) -> tuple[float, float, float]:
    """The seconds for all to open the page, the 95th percentile of a rerun, and the server's CPU for one."""
    page, draw, server = "split", random.Random(0), psutil.Process(pid)
    await Student(address, page).open()  # The server loads its modules on the first visit.
    students = [Student(address, page) for _ in range(size)]
    opening = max(await asyncio.gather(*(student.open() for student in students)))
    waits: list[float] = []

    async def slide(student: Student) -> None:
        due = time.perf_counter() + draw.uniform(0, PAUSE)
        for _ in range(MOVES):
            await asyncio.sleep(due - time.perf_counter())
            key = draw.choice(["l0", "l1", "r0", "r1"])
            waits.append(await student.change(key, double_array_value={"data": [draw.randint(0, 10)]}))
            due += PAUSE

    before = sum(server.cpu_times()[:2])
    await asyncio.gather(*map(slide, students), *([asyncio.to_thread(beside)] if beside else []))
    cpu = (sum(server.cpu_times()[:2]) - before) / len(waits)
    await asyncio.gather(*(student.socket.close() for student in students))
    return opening, float(np.quantile(waits, 0.95)), cpu


def load() -> None:
    heading("Students on the split page", "Page", "Students", "All open it in", "95% of reruns", "CPU a rerun", "Holds")
    for name, script, sizes in (
        ("plain", PLAIN, (2, 5, 10, 20, 30, 50, 100)),
        ("infogain", None, range(100, 1001, 100)),
    ):
        for size in sizes:
            with serving(script) as (address, pid):
                opening, wait, cpu = asyncio.run(_lesson(address, pid, size))
            row(name, size, f"{opening:.1f} s", ms(wait), ms(cpu), "yes" if wait < LIMIT else "no")
            if wait >= LIMIT:
                break


def _upload(link: str, path: Path, note_memory: Callable[[], None]) -> None:
    with browsing() as browser:
        page = browser.new_page()
        page.goto(link)
        page.wait_for_selector(".picture svg")
        note_memory()
        page.locator("input[type=file]").set_input_files(path)
        page.locator(".lead", has_text="a0").first.wait_for(timeout=120_000)
        settle(page)
        note_memory()


def _beside(students: int, page: str, path: Path) -> tuple[float, list[int]]:
    sizes: list[int] = []
    with serving() as (address, pid):

        def note_memory() -> None:
            sizes.append(psutil.Process(pid).memory_info().rss >> 20)

        _, wait, _ = asyncio.run(
            _lesson(address, pid, students, partial(_upload, f"{address}/{page}", path, note_memory))
        )
        time.sleep(160)  # A session is kept for two minutes, in case its owner comes back.
        note_memory()
    return wait, sizes


def neighbours() -> None:
    heading(
        "One heavy user", "Job", "Students", "95% of their reruns", "Server MB: before, with the result, after all left"
    )
    large, noisy = table("mixed", 1_000_000, 14), table("floats", 25_000, 20)
    for page, frame, students in (("scoreboard", large, 1), ("scoreboard", large, 300), ("tree", noisy, 300)):
        with tempfile.TemporaryDirectory() as folder:
            frame.to_csv(path := Path(folder, "table.csv"), index=False)
            wait, sizes = _beside(students, page, path)
        row(f"The {page} of {len(frame):,} × {frame.shape[1] - 1}", students, ms(wait), ", ".join(map(str, sizes)))


def redraws() -> None:
    heading("Redraws during a drag", "Page", "Slider steps", "Redraws")
    cases = [
        ("plain", PLAIN, "", "l1", 40),
        ("split", None, "split?r0=30", "l1", 40),
        ("entropy", None, "entropy", "p_slider", 40),
        ("cuts", None, "scoreboard?example=penguins&attribute=bill_length_mm", "cut", 40),
        ("depth", None, "tree?example=noisy&cut_off=0", "cut_off", 19),
    ]
    for name, script, link, key, steps in cases:
        with serving(script) as (address, _), browsing() as browser:
            page = browser.new_page()
            page.goto(f"{address}/{link}")
            page.wait_for_selector(".main-svg")
            settle(page)
            picture = "[...document.querySelectorAll('.cartesianlayer')].map(layer => layer.innerHTML).join()"
            pictures = [page.evaluate(picture), *(page.evaluate(picture) for _ in drag(page, key, steps))]
            row(name, steps, sum(map(str.__ne__, pictures, pictures[1:])))
