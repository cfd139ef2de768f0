"""A class on one local server, and what a drag looks like to one of them."""

import asyncio
import gc
import random
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import psutil

from benchmarks.activities import ACTIVITIES, WINDOWS, Activity
from benchmarks.driving import browsing, drag, serving, settle
from benchmarks.student import Student
from benchmarks.tables import heading, ms, row, table

PLAIN = Path(__file__).with_name("plain_page.py")
PAUSE, MOVES, LIMIT = 3.0, 10, 0.25


class Lesson(NamedTuple):
    opening: float  # The seconds for all to open the page.
    wait: float  # Within which 95% of the answers came.
    cpu: float  # The server's, for one action.


async def _lesson(
    address: str, pid: int, activity: Activity, size: int, beside: Callable[[], None] | None = None
) -> Lesson:
    draw, server, waits = random.Random(0), psutil.Process(pid), list[float]()
    await Student(address, activity.link.format(seed=0)).open()  # The server loads its modules on the first visit.
    students = [Student(address, activity.link.format(seed=n), WINDOWS[n % len(WINDOWS)]) for n in range(1, size + 1)]
    opening = max(await asyncio.gather(*(student.open() for student in students)))
    gc.freeze()  # The students' own collections would count as the server's delay.

    async def work(student: Student) -> None:
        due = time.perf_counter() + draw.uniform(0, PAUSE)
        for _ in range(MOVES):
            await asyncio.sleep(due - time.perf_counter())
            waits.append(await activity.act(student, draw))
            due += PAUSE

    before = sum(server.cpu_times()[:2])
    await asyncio.gather(*map(work, students), *([asyncio.to_thread(beside)] if beside else []))
    cpu = (sum(server.cpu_times()[:2]) - before) / len(waits)
    await asyncio.gather(*(student.socket.close() for student in students))
    gc.unfreeze()
    return Lesson(opening, float(np.quantile(waits, 0.95)), cpu)


def _class_of(size: int, activity: Activity, script: Path | None = None) -> Lesson:
    with serving(script) as (address, pid):
        return asyncio.run(_lesson(address, pid, activity, size))


def load() -> None:
    """A page that holds 300 is tried with 500, and one that does not with fewer."""
    columns = "CPU an action", "All 300 open it in", "95% within, of 300", "Of 500", "Holds"
    heading("A class on each page", "Page and action", *columns)
    for activity in ACTIVITIES.values():
        lessons = {300: _class_of(300, activity)}
        for size in (500,) if lessons[300].wait < LIMIT else (200, 100):
            lessons[size] = _class_of(size, activity)
            if lessons[size].wait < LIMIT:
                break
        held = max((size for size, lesson in lessons.items() if lesson.wait < LIMIT), default="under 100")
        usual, most = lessons[300], ms(lessons[500].wait) if 500 in lessons else ""
        row(activity.title, ms(usual.cpu), f"{usual.opening:.1f} s", ms(usual.wait), most, held)
    heading("A plain Streamlit page with the split page's sliders", "Students", "CPU an action", "95% within")
    for size in (5, 10, 20, 50):
        plain = _class_of(size, ACTIVITIES["split"]._replace(link=""), PLAIN)
        row(size, ms(plain.cpu), ms(plain.wait))
        if plain.wait >= LIMIT:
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
            _lesson(
                address, pid, ACTIVITIES["split"], students, partial(_upload, f"{address}/{page}", path, note_memory)
            )
        )
        time.sleep(160)  # A session is kept for two minutes, in case its owner comes back.
        note_memory()
    return wait, sizes


def neighbours() -> None:
    heading(
        "One heavy user", "Job", "Students", "95% of their reruns", "Server MB: before, with the result, after all left"
    )
    large, noisy = table("mixed", 1_000_000, 14), table("floats", 25_000, 20)
    for page, frame, students in (("scoreboard", large, 300), ("tree", noisy, 300)):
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
