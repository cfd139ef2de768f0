"""The practice subcommand."""

import argparse

from infogain.cli.commands import _json
from infogain.errors import InputError
from infogain.render.documents import WRITERS
from infogain.teaching.practice import seeded_problem
from infogain.teaching.working import NOTATIONS
from infogain.teaching.worksheets import MOST_PROBLEMS, worksheet


def practice(options: argparse.Namespace) -> str:
    if options.seed < 0 or not 1 <= options.count <= MOST_PROBLEMS:
        raise InputError(f"The seed must be 0 or more, and the count from 1 to {MOST_PROBLEMS}.")
    if options.format != "json":
        sheet = worksheet(options.seed, options.count, options.kind, NOTATIONS[options.notation], options.answers)
        return WRITERS[options.format](sheet)
    if options.count > 1 or options.kind == "mixed":
        raise InputError("JSON holds one problem of one kind. Use --format table, markdown or latex for a worksheet.")
    problem = seeded_problem(options.seed, options.kind)
    data = {"seed": options.seed, "statement": problem.statement}
    data["table"] = [dict(zip(problem.grid.header, row, strict=True)) for row in problem.grid.rows]
    data["steps"] = [{"question": step.prompt, "answer": step.answer} for step in problem.steps]
    if board := problem.board:
        gains = dict(zip(board.data.names, board.gain.tolist(), strict=True))
        data |= {"label": board.data.label.name, "best": board.best, "gains": gains}
    return _json(data)
