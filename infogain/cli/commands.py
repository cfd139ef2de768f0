"""The subcommands. Each gives its output as text."""

import argparse
import json
import sys
from collections.abc import Sequence
from typing import Any, cast

from infogain import api
from infogain.api.options import GROWING, SCORING
from infogain.api.printing import advised, notes_under_board, tree_text
from infogain.cli.arguments import spelt
from infogain.errors import InputError
from infogain.reading.files import contents, read_table
from infogain.reading.other_rows import read_like
from infogain.reading.table import Table
from infogain.render.boards import board_csv, board_data, board_document
from infogain.render.documents import WRITERS, as_text
from infogain.render.escape import one_line
from infogain.render.trees import tree_data, tree_dot
from infogain.teaching.board_working import board_working, tree_working
from infogain.teaching.notes import board_notes
from infogain.teaching.pruning import pruning_sentences
from infogain.teaching.working import NOTATIONS


def _tell(notes: list[str]) -> None:
    """For a format that has no place for the notes, which must not go unsaid."""
    for note in notes:
        print(one_line(note), file=sys.stderr)


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, allow_nan=False) + "\n"


def _table(options: argparse.Namespace) -> Table:
    if options.file == "-" and not sys.stdin:
        raise InputError("Standard input is closed. Name a file, or pipe one in.")
    source = sys.stdin.buffer if options.file == "-" else options.file
    return read_table(source, header=options.header, sheet=options.sheet, encoding=options.encoding)


def _given(options: argparse.Namespace, names: Sequence[str]) -> dict[str, Any]:
    return {name: getattr(options, name) for name in (*names, *api.READING, "label")}


def score(options: argparse.Namespace) -> str:
    if options.working and options.format == "csv":
        raise InputError("The working does not fit in CSV. Use --format table, markdown, latex or json.")
    scores, notation = api.score_attributes(_table(options), **_given(options, SCORING)), NOTATIONS[options.notation]
    if options.check is not None:
        name, sign, answer = options.check.rpartition("=")
        if not sign:
            raise InputError("--check needs an attribute, = and your answer, such as Outlook=0.247.")
        verdict = scores.check(name, answer)
        fields = {name: getattr(verdict, name) for name in ("correct", "is_wrong", "slip", "message")}
        return _json(fields) if options.format == "json" else as_text([verdict.message])
    board = scores.board
    working = board_working(board, notation) if options.working else []
    if options.format == "json":
        return _json(board_data(board) | ({"working": as_text(working)} if working else {}))
    if options.format == "csv":
        _tell(advised(board.data, board_notes(board), spelt))
        return board_csv(board)
    notes = notes_under_board(board, spelt if options.format == "table" else None)
    return WRITERS[options.format](board_document(board, notes, notation) + working)


def tree(options: argparse.Namespace) -> str:
    if options.working and options.format in ("dot", "svg"):
        raise InputError(f"The working does not fit in {options.format.upper()}. Use --format table or json.")
    table, given = _table(options), _given(options, (*GROWING, "seed"))
    for what in ("validation", "test"):
        if (path := getattr(options, what)) is not None:
            given[what] = read_like(table, cast(bytes, contents(path)), what, options.encoding)
    model = api.grow_tree(table, **given)
    root, learnt, trial = model.root, model.learnt, model.trial
    working = tree_working(learnt, NOTATIONS[options.notation]) if options.working else []
    pruning = pruning_sentences(learnt)
    if options.format == "json":
        return _json(
            tree_data(learnt, model.notes + pruning, trial) | ({"working": as_text(working)} if working else {})
        )
    if options.format == "dot":
        return tree_dot(model.tree) + "".join(f"// {one_line(note)}\n" for note in model.notes + pruning)
    if options.format == "svg":
        _tell(model.notes + pruning)
        return model.to_svg() + "\n"
    return tree_text(root, learnt, trial, spelt, working)
