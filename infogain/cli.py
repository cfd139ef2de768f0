"""The infogain command."""

import argparse
import io
import json
import os
import socket
import sys
from pathlib import Path
from typing import NoReturn

from infogain import api
from infogain.core.errors import InputError
from infogain.core.scoreboard import CRITERIA, MISSING_RULES
from infogain.core.tree import Rules, grow
from infogain.export.boards import board_csv, board_data, board_document, reading_sentence
from infogain.export.documents import WRITERS, as_text
from infogain.export.escape import one_line
from infogain.export.trees import tree_data, tree_dot, tree_rules
from infogain.reading.files import read_table
from infogain.teaching.practice import KINDS, seeded_problem
from infogain.teaching.sentences import all_notes, tree_sentence
from infogain.teaching.working import NOTATIONS, board_working
from infogain.teaching.worksheets import MOST_PROBLEMS, worksheet

COLUMN_OPTIONS = {
    "categorical": "read this column as categories",
    "numeric": "read this column as numbers",
    "include": "let this identifier win",
    "keep_spellings": "keep this column's spellings apart",
}


def main(argv: list[str] | None = None) -> int:
    try:
        options = _parser().parse_args(argv)
        output = options.run(options)
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        print(output, end="", flush=True)
    except InputError as error:
        print(f"infogain: {one_line(str(error))}", file=sys.stderr)
        return 2
    except MemoryError:
        print("infogain: The table needs more memory than there is. Use a sample of its rows.", file=sys.stderr)
        return 2
    except BrokenPipeError:  # The reader, such as head, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}. See {self.prog} --help.")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="infogain", description="See how a decision tree picks a split. Alone, serves the app.")
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other machines in (default: %(default)s)")
    parser.add_argument("--port", type=int, default=8501, help="default: %(default)s")
    parser.set_defaults(run=_serve)
    commands = parser.add_subparsers(title="commands")
    score = commands.add_parser("score", help="print the scoreboard")
    tree = commands.add_parser("tree", help="grow a tree")
    practice = commands.add_parser("practice", help="print problems, or their answers")
    for command, run, formats in (
        (score, _score, ["csv", "markdown", "latex"]),
        (tree, _tree, ["dot"]),
        (practice, _practice, ["markdown", "latex"]),
    ):
        command.set_defaults(run=run)
        command.add_argument("--format", choices=["table", "json", *formats], default="table")
    for command in (score, tree):
        command.add_argument("file", metavar="FILE", help="delimited text or a workbook; - for standard input")
        command.add_argument("--label", metavar="NAME", help="the column to predict")
        command.add_argument("--criterion", choices=CRITERIA, default="gain")
        command.add_argument("--missing", choices=MISSING_RULES, default="branch", help="the rule for missing cells")
        command.add_argument("--header", action=argparse.BooleanOptionalAction, help="whether the first row is names")
        command.add_argument("--sheet", metavar="NAME", help="the sheet of a workbook")
        for name, purpose in COLUMN_OPTIONS.items():
            flag = "--" + name.replace("_", "-")
            command.add_argument(flag, metavar="NAME", action="append", default=[], help=f"{purpose} (repeatable)")
    for command in (score, practice):
        command.add_argument("--notation", choices=NOTATIONS, default="mutual", help="I(Y;W), IG(Y|X) or Gain(D, a)")
    score.add_argument("--working", action="store_true", help="also print the working, step by step")
    tree.add_argument("--max-depth", type=int, metavar="N")
    tree.add_argument("--min-gain", type=float, default=0.0, metavar="G", help="in bits")
    practice.add_argument("--seed", type=int, default=1, metavar="N")
    practice.add_argument("--kind", choices=[*KINDS, "mixed"], default="best")
    practice.add_argument("--count", type=int, default=1, metavar="N", help="how many problems")
    practice.add_argument("--answers", action="store_true", help="print the answer key instead")
    return parser


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, allow_nan=False) + "\n"


def _board(options: argparse.Namespace) -> api.Scoreboard:
    source = sys.stdin.buffer if options.file == "-" else options.file
    table = read_table(source, header=options.header, sheet=options.sheet)
    columns = {name: getattr(options, name) for name in COLUMN_OPTIONS}
    return api.score_attributes(table, options.label, criterion=options.criterion, missing=options.missing, **columns)


def _score(options: argparse.Namespace) -> str:
    if options.working and options.format == "csv":
        raise InputError("The working does not fit in CSV. Use --format table, markdown, latex or json.")
    board, notation = _board(options), NOTATIONS[options.notation]
    working = board_working(board, notation) if options.working else []
    if options.format == "json":
        return _json(board_data(board) | ({"working": as_text(working)} if working else {}))
    if options.format == "csv":
        for note in board.notes:  # They have no place in the table, but must not go unsaid.
            print(one_line(note), file=sys.stderr)
        return board_csv(board)
    return WRITERS[options.format](board_document(board, notation) + working)


def _tree(options: argparse.Namespace) -> str:
    rules = Rules(options.criterion, options.missing, options.max_depth, options.min_gain)
    board = _board(options)
    tree, notes = grow(board.data, rules), all_notes(board)
    if options.format == "json":
        return _json(tree_data(tree, notes))
    if options.format == "dot":
        return tree_dot(tree) + "".join(f"// {one_line(note)}\n" for note in notes)
    return f"{as_text([reading_sentence(board)])}\n{tree_rules(tree)}\n{as_text([tree_sentence(tree) + '.', *notes])}"


def _practice(options: argparse.Namespace) -> str:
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


def _serve(options: argparse.Namespace) -> str:
    try:
        family = socket.AF_INET6 if ":" in options.host else socket.AF_INET
        socket.create_server((options.host, options.port), family=family).close()
    except (OSError, OverflowError) as error:
        raise InputError(
            f"Cannot listen on {options.host}, port {options.port}: {error}. Try --port or --host."
        ) from None
    from streamlit.web.cli import main as streamlit  # Slow to load, and only this needs it.

    # A wheel carries the app inside the package; a checkout has it beside the package.
    package = Path(__file__).parent
    app = next(path for path in (package / "_app" / "app.py", package.parent / "app.py") if path.exists())
    # With no name to print, Streamlit would ask an outside service for this machine's address.
    name = socket.gethostname() if options.host in ("0.0.0.0", "::") else options.host
    flags = {"server.address": options.host, "server.port": options.port, "browser.serverAddress": name}
    streamlit(["run", str(app), *(f"--{flag}={value}" for flag, value in flags.items())])
    return ""
