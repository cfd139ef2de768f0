"""A practice problem as data."""

from typing import Any

from infogain.teaching.worksheets import Entry


def problem_data(entry: Entry) -> dict[str, Any]:
    seed, kind, problem = entry
    data = {"seed": seed, "kind": kind, "statement": problem.statement}
    data["table"] = [dict(zip(problem.grid.header, row, strict=True)) for row in problem.grid.rows]
    data["steps"] = [{"question": step.prompt, "answer": step.answer} for step in problem.steps]
    if board := problem.board:
        gains = dict(zip(board.data.names, board.gain.tolist(), strict=True))
        data |= {"label": board.data.label.name, "best": board.best, "gains": gains}
    return data
