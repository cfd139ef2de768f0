"""The practice subcommand."""

import argparse
import sys

from infogain import api
from infogain.api.printing import advised
from infogain.cli.arguments import spelt
from infogain.cli.commands import _json, _table, _tell
from infogain.core.dataset import Dataset
from infogain.errors import InputError, Option
from infogain.render.documents import WRITERS, engine_advice
from infogain.render.sheets import QUIZZES, problem_data
from infogain.teaching.working import NOTATIONS
from infogain.teaching.worksheets import MOST_PROBLEMS, printed, sheet_of


def _data(options: argparse.Namespace) -> Dataset | None:
    given = {name: getattr(options, name, None) for name in api.READING}
    if options.file is None:
        about_file = (*api.READING, "label", "header", "sheet", "encoding")
        if idle := [name for name in about_file if getattr(options, name, None) is not None]:
            raise InputError(f"{spelt(Option(idle[0], True))} says how to read a table, but no FILE is given.")
        return None
    data, _ = api.prepared(_table(options), options.label, given, ())
    _tell(advised(data, data.notes, spelt))  # They are for the instructor, not for the sheet.
    return data


def practice(options: argparse.Namespace) -> str | bytes:
    if options.seed < 0 or not 1 <= options.count <= MOST_PROBLEMS:
        raise InputError(f"The seed must be 0 or more, and the count from 1 to {MOST_PROBLEMS}.")
    if options.format == "qti" and sys.stdout and sys.stdout.isatty():
        raise InputError("QTI is a zip file. Send it to one: add > quiz.zip to the command.")
    sheet = sheet_of(options.seed, options.count, options.kind, NOTATIONS[options.notation], _data(options))
    if options.format in WRITERS:
        text = WRITERS[options.format](printed(sheet, options.answers))
        _tell([advice] if options.format == "latex" and (advice := engine_advice(text)) else [])
        return text
    _tell([sheet.shortfall] if sheet.shortfall else [])
    if options.format in QUIZZES:
        return QUIZZES[options.format][2](sheet)
    problems = [*map(problem_data, sheet.entries)]
    return _json(problems if options.count > 1 else problems[0])
