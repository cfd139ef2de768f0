"""The subcommands score, tree and practice. Each returns what is to go to standard output."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from typing import Any, cast

from infogain import api
from infogain.api.options import GROWING, SCORING
from infogain.api.printing import advised, notes_under_board, tree_text
from infogain.cli.arguments import flag, spelt
from infogain.core.dataset import Dataset
from infogain.errors import InputError
from infogain.reading.files import contents, read_table
from infogain.reading.other_rows import read_like
from infogain.reading.table import Table
from infogain.render.boards import board_data, board_document
from infogain.render.documents import as_text, engine_advice
from infogain.render.escape import one_line
from infogain.render.formats import BOARD_FORMATS, DOCUMENT_FORMATS, QUIZ_FORMATS, TREE_FORMATS, as_json
from infogain.render.sheets import problem_data
from infogain.render.trees import tree_data
from infogain.teaching.board_working import board_working, tree_working
from infogain.teaching.document import Block
from infogain.teaching.notes import board_notes
from infogain.teaching.pruning import pruning_sentences
from infogain.teaching.working import NOTATIONS
from infogain.teaching.worksheets import MOST_PROBLEMS, printed, sheet_of

OPENING = ("header", "sheet", "encoding")  # The options of read_table.


def score(options: Namespace) -> str:
    if options.working and options.format in BOARD_FORMATS:
        raise InputError("The working does not fit in CSV. Use --format table, markdown, latex or json.")
    scores = api.score_attributes(_table(options), options.label, **_given(options, *api.READING, *SCORING))
    if options.check is not None:
        name, sign, answer = options.check.rpartition("=")
        if not sign:
            raise InputError("--check needs an attribute, = and your answer, such as Outlook=0.247.")
        verdict = scores.check(name, answer)
        fields = {name: getattr(verdict, name) for name in ("correct", "is_wrong", "slip", "message")}
        return as_json(fields) if options.format == "json" else as_text([verdict.message])
    board, notation = scores.board, NOTATIONS[options.notation]
    working = board_working(board, notation) if options.working else []
    if options.format == "json":
        return _json_with(board_data(board), working)
    if options.format in BOARD_FORMATS:
        _tell(*advised(board.data, board_notes(board), spelt))
        return BOARD_FORMATS[options.format].write(board)
    notes = notes_under_board(board, spelt if options.format == "table" else None)
    return _document(board_document(board, notes, notation) + working, options.format)


def tree(options: Namespace) -> str:
    if options.working and options.format in TREE_FORMATS:
        raise InputError(f"The working does not fit in {options.format.upper()}. Use --format table or json.")
    table = _table(options)
    others = {
        role: read_like(table, cast(bytes, contents(path)), role, options.encoding)
        for role, path in _given(options, "validation", "test").items()
    }
    model = api.grow_tree(table, options.label, **_given(options, *api.READING, *GROWING, "seed"), **others)
    working = tree_working(model.learnt, NOTATIONS[options.notation]) if options.working else []
    if options.format == "table":
        return tree_text(model.root, model.learnt, model.trial, spelt, working)
    notes = model.notes + pruning_sentences(model.learnt)
    if options.format == "json":
        return _json_with(tree_data(model.learnt, notes, model.trial), working)
    _tell(*notes)
    return TREE_FORMATS[options.format].write(model.tree)


def practice(options: Namespace) -> str | bytes:
    if options.seed < 0 or not 1 <= options.count <= MOST_PROBLEMS:
        raise InputError(f"The seed must be 0 or more, and the count from 1 to {MOST_PROBLEMS}.")
    if options.format == "qti" and sys.stdout and sys.stdout.isatty():
        raise InputError("QTI is a zip file. Send it to one: add > quiz.zip to the command.")
    sheet = sheet_of(options.seed, options.count, options.kind, NOTATIONS[options.notation], _practice_data(options))
    if options.format == "json":
        _tell(sheet.shortfall)
        problems = [*map(problem_data, sheet.entries)]
        return as_json(problems if options.count > 1 else problems[0])
    if options.format in QUIZ_FORMATS:
        _tell(sheet.shortfall)
        return QUIZ_FORMATS[options.format].write(sheet)
    return _document(printed(sheet, options.answers), options.format)


def _practice_data(options: Namespace) -> Dataset | None:
    if options.file is None:
        if idle := [*_given(options, *api.READING, "label", *OPENING)]:
            raise InputError(f"{flag(idle[0])} says how to read a table, but no FILE is given.")
        return None
    data, _ = api.prepared(_table(options), options.label, _given(options, *api.READING), ())
    _tell(*advised(data, data.notes, spelt))  # The notes are for the instructor, so they stay off the sheet.
    return data


def _given(options: Namespace, *names: str) -> dict[str, Any]:
    """Those of the named options that the user typed, with their values."""
    return {name: value for name in names if (value := getattr(options, name, None)) is not None}


def _table(options: Namespace) -> Table:
    if options.file == "-" and not sys.stdin:
        raise InputError("Standard input is closed. Name a file, or pipe one in.")
    return read_table(sys.stdin.buffer if options.file == "-" else options.file, **_given(options, *OPENING))


def _document(blocks: Sequence[Block], format: str) -> str:
    if format == "table":
        return as_text(blocks)
    text = DOCUMENT_FORMATS[format].write(blocks)
    if format == "latex":
        _tell(engine_advice(text))
    return text


def _json_with(data: dict[str, Any], working: Sequence[Block]) -> str:
    return as_json(data | {"working": as_text(working)} if working else data)


def _tell(*notes: str) -> None:
    """Print notes on standard error, where the output has no place for them. An empty one is passed over."""
    for note in filter(None, notes):
        print(one_line(note), file=sys.stderr)
