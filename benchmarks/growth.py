"""Everything else, beside itself at a tenth of the size."""

import asyncio
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.driving import BIN, browsing, serving, settle
from benchmarks.student import Student
from benchmarks.tables import heading, ms, row, table, timed
from infogain import Split, best_strategy, check_gain, grow_tree, read_table, score_attributes
from infogain.render.boards import board_csv, board_document
from infogain.render.documents import as_latex
from infogain.render.trees import tree_data, tree_dot
from infogain.server.changes import PAGE
from infogain.teaching.board_working import board_working
from infogain.teaching.chapter import PAGES
from infogain.teaching.details import cuts_of
from infogain.teaching.twenty_questions import halving
from infogain.teaching.worksheets import printed, sheet_of

Job = Callable[[], object]


def _command(*words: object) -> Job:
    return partial(subprocess.run, [f"{BIN}/infogain", *map(str, words)], check=True, capture_output=True)


def _board_exports(columns: int) -> Job:
    scores = score_attributes(table("mixed", 500, columns))
    board = scores.board
    return lambda: (board_csv(board), as_latex(board_document(board, scores.notes) + board_working(board)))


def _tree_exports(rows: int) -> Job:
    model = grow_tree(table("floats", rows, 4))
    return lambda: (model.rules(), tree_dot(model.tree), tree_data(model.learnt, []))


def _untidy(rows: int) -> Job:
    data = ("Title\n" + table("mixed", rows, 8).to_csv(sep=";", decimal=",") + "# the end\n").encode()
    return lambda: score_attributes(read_table(data))


def growth() -> None:
    with tempfile.TemporaryDirectory() as folder, serving() as (address, _), browsing() as browser:

        def saved(rows: int, kind: str = "classes") -> Path:
            table(kind, rows, 8).to_csv(path := Path(folder, f"{kind}-{rows}.csv"), index=False)
            return path

        def upload(path: Path) -> float:
            page = browser.new_page()
            page.goto(f"{address}/scoreboard")
            page.wait_for_selector(".picture svg")
            settle(page)
            start = time.perf_counter()
            page.locator("input[type=file]").set_input_files(path)
            page.locator(".lead", has_text="a0").first.wait_for()
            seconds = time.perf_counter() - start
            page.close()
            return seconds

        jobs: list[tuple[str, int, Callable[[int], Job]]] = [
            ("infogain score, rows, with an ID column", 1_000_000, lambda n: _command("score", saved(n))),
            ("infogain score --working, rows", 100, lambda n: _command("score", saved(n, "mixed"), "--working")),
            ("infogain tree, rows", 20_000, lambda n: _command("tree", saved(n, "mixed"))),
            ("infogain practice, problems", 10, lambda n: _command("practice", "--count", n)),
            ("infogain practice FILE, rows", 1_000_000, lambda n: _command("practice", saved(n, "mixed"))),
            ("A quiz for Canvas, variants", 200, lambda n: _command("practice", "--count", n, "--format", "qti")),
            ("An untidy file with decimal commas, rows", 1_000_000, _untidy),
            (
                "Every cut of a column, rows",
                1_000_000,
                lambda n: partial(cuts_of, score_attributes(table("floats", n, 2)).board, 0),
            ),
            ("Scoreboard exports, columns", 4_000, _board_exports),
            ("Tree exports, rows", 20_000, _tree_exports),
            ("A tree's drawing, rows", 4_000, lambda n: grow_tree(table("floats", n, 4)).to_svg),
            ("An answer key, problems", 200, lambda n: lambda: printed(sheet_of(1, n, "mixed"), key=True)),
            ("The checker, branches", 20, lambda n: partial(check_gain, Split(np.arange(2 * n).reshape(n, 2)), "7")),
            (
                "Question strategies, outcomes",
                10_000,
                lambda n: lambda: (best_strategy(w := np.arange(n) + 1).average, halving(w)),
            ),
        ]
        heading("Growth", "What", "Size", "A tenth of it", "All of it", "Ratio")
        for name, size, prepare in jobs:
            small, large = (timed(prepare(n))[0] for n in (size // 10, size))
            row(name, f"{size:,}", ms(small), ms(large), f"{large / small:.1f}×")
        small, large = (upload(saved(n)) for n in (100_000, 1_000_000))
        row("Upload to scoreboard in a browser, rows", "1,000,000", ms(small), ms(large), f"{large / small:.1f}×")


def pages() -> None:
    async def visit(address: str, page: str) -> tuple[float, float]:
        await Student(address, page).open()
        student = Student(address, page)
        return await student.open(), min([await student.rerun(PAGE) for _ in range(10)])

    heading("Pages", "Page", "First run", "A rerun", "Drawn in a cold browser", "MB loaded")
    with serving() as (address, _):
        for name in PAGES:
            first, again = asyncio.run(visit(address, name))
            with browsing() as browser:
                page, start = browser.new_page(), time.perf_counter()
                page.goto(f"{address}/{name}")
                page.wait_for_selector("h1")
                settle(page)
                seconds = time.perf_counter() - start
                loaded = page.evaluate("performance.getEntriesByType('resource').map(r => r.encodedBodySize)")
            row(f"/{name}", ms(first), ms(again), f"{seconds:.1f} s", f"{sum(loaded) / 1e6:.1f}")
