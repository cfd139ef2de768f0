"""The formats of a sheet of problems, for the page and the command alike."""

from collections.abc import Callable
from typing import Any

from infogain.render.quizzes import as_moodle, as_qti
from infogain.teaching.worksheets import Entry, Sheet

QUIZZES: dict[str, tuple[str, str, Callable[[Sheet], str | bytes]]] = {
    "moodle": ("Moodle", "xml", as_moodle),
    "qti": ("Canvas", "zip", as_qti),
}


def problem_data(entry: Entry) -> dict[str, Any]:
    seed, kind, problem = entry
    data = {"seed": seed, "kind": kind, "statement": problem.statement}
    data["table"] = [dict(zip(problem.grid.header, row, strict=True)) for row in problem.grid.rows]
    data["steps"] = [{"question": step.prompt, "answer": step.answer} for step in problem.steps]
    if board := problem.board:
        gains = dict(zip(board.data.names, board.gain.tolist(), strict=True))
        data |= {"label": board.data.label.name, "best": board.best, "gains": gains}
    return data
