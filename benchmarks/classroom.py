"""A class on one local server, and what a drag looks like to one of them."""

import asyncio
import gc
import random
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from itertools import pairwise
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
    copies: list[tuple[str, int]], activity: Activity, size: int, beside: Callable[[], None] | None = None
) -> Lesson:
    """copies holds each server's address and process id. A student goes to one by chance, as with nginx."""
    draw, waits = random.Random(0), list[float]()
    for address, _ in copies:  # A server loads its modules on the first visit.
        await Student(address, activity.link.format(seed=0)).open()
    students = [
        Student(draw.choice(copies)[0], activity.link.format(seed=n), WINDOWS[n % len(WINDOWS)])
        for n in range(1, size + 1)
    ]
    opening = max(await asyncio.gather(*(student.open() for student in students)))
    gc.freeze()  # The students' own collections would count as the server's delay.

    async def work(student: Student) -> None:
        due = time.perf_counter() + draw.uniform(0, PAUSE)
        for _ in range(MOVES):
            await asyncio.sleep(due - time.perf_counter())
            waits.append(await activity.act(student, draw))
            due += PAUSE

    def cpu_used() -> float:
        return sum(sum(psutil.Process(pid).cpu_times()[:2]) for _, pid in copies)

    before = cpu_used()
    await asyncio.gather(*map(work, students), *([asyncio.to_thread(beside)] if beside else []))
    cpu = (cpu_used() - before) / len(waits)
    await asyncio.gather(*(student.socket.close() for student in students))
    gc.unfreeze()
    return Lesson(opening, float(np.quantile(waits, 0.95)), cpu)


def _class_of(size: int, activity: Activity, copies: int = 1, script: Path | None = None) -> Lesson:
    with ExitStack() as servers:
        return asyncio.run(_lesson([servers.enter_context(serving(script)) for _ in range(copies)], activity, size))


def load() -> None:
    columns = "CPU an action", "300 open it in", "One copy, 200", "One copy, 300", "Two copies, 300", "Two copies, 500"
    heading("A class on each page, and the time within which 95% of its answers came", "Page and action", *columns)
    for activity in ACTIVITIES.values():
        lessons = [_class_of(size, activity, copies) for copies, size in ((1, 200), (1, 300), (2, 300), (2, 500))]
        row(activity.title, ms(lessons[1].cpu), f"{lessons[1].opening:.0f} s", *(ms(each.wait) for each in lessons))
    heading("A plain Streamlit page with the split page's sliders", "Students", "CPU an action", "95% within")
    for size in (5, 10, 20, 50):
        plain = _class_of(size, ACTIVITIES["split"]._replace(link=""), script=PLAIN)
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

        upload = partial(_upload, f"{address}/{page}", path, note_memory)
        wait = asyncio.run(_lesson([(address, pid)], ACTIVITIES["split"], students, upload)).wait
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
            row(name, steps, sum(a != b for a, b in pairwise(pictures)))
