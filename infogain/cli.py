"""The infogain command."""

import argparse
import json
import os
import shlex
import socket
import sys
from pathlib import Path
from typing import NoReturn

from infogain import api
from infogain.core.errors import InputError, Note, Option
from infogain.core.scoreboard import CRITERIA, MISSING_RULES
from infogain.core.tree import Rules, grow
from infogain.export.boards import board_csv, board_data, board_document, reading_sentence
from infogain.export.documents import WRITERS, as_text
from infogain.export.escape import one_line
from infogain.export.trees import tree_data, tree_dot, tree_rules
from infogain.reading.files import read_table
from infogain.teaching.notes import CAVEATS, board_notes, sentences, worded
from infogain.teaching.practice import KINDS, seeded_problem
from infogain.teaching.sentences import tree_sentence
from infogain.teaching.working import NOTATIONS, board_working
from infogain.teaching.worksheets import MOST_PROBLEMS, worksheet

COLUMN_OPTIONS = {
    "categorical": "read this column as categories",
    "numeric": "read this column as numbers",
    "include": "let this identifier win",
    "exclude": "leave this column out",
    "keep_spellings": "keep this column's spellings apart",
    "not_missing": "take this word, such as NA, as a value",
}


def main(argv: list[str] | None = None) -> int:
    try:
        options = _parser().parse_args(argv)
        return _write(options.run(options))
    except InputError as error:
        advice = f" The option for that is {_spelt(Option(error.remedy))}." if error.remedy else ""
        return _fail(error.cause + advice)
    except MemoryError:
        return _fail("The table needs more memory than there is. Use a sample of its rows.")
    except KeyboardInterrupt:
        return 130


def _fail(message: str, status: int = 2) -> int:
    print(f"infogain: {one_line(message)}", file=sys.stderr)
    return status


def _write(output: str) -> int:
    if not sys.stdout:
        return _fail("Standard output is closed, so there is nowhere to write the result.", status=1)
    rest = memoryview(output.encode(errors="replace"))
    try:
        while rest:  # Unbuffered, a write to a full disk takes what fits and raises nothing.
            rest = rest[sys.stdout.buffer.write(rest) :]
        sys.stdout.buffer.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or Python would try again as it exits.
        if not isinstance(error, BrokenPipeError):  # That is a reader, such as head, that has seen enough.
            return _fail(f"The output is cut short: {error.strerror}.", status=1)
    return 0


def _spelt(option: Option) -> str:
    """An option as it is typed."""
    flag = option.name.replace("_", "-")
    if isinstance(option.value, bool):
        return f"--{flag}" if option.value else f"--no-{flag}"
    what = "TEXT" if option.name == "not_missing" else "NAME"
    return f"--{flag}{'=' if str(option.value).startswith('-') else ' '}{shlex.quote(option.value or what)}"


def _advised(board: api.Scoreboard, notes: list[Note]) -> list[str]:
    """Each note with the option that overrules it."""
    lines = []
    for sentence, group in worded(board, notes):
        options = [*dict.fromkeys(note.overrule for note in group if note.overrule)]
        option = Option(options[0].name) if len(options) > 1 else next(iter(options), None)
        lines.append(sentence + (f" [{_spelt(option)}]" if option else ""))
    return lines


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
        command.add_argument("file", metavar="FILE", help="delimited text, ARFF or a workbook; - for standard input")
        command.add_argument("--label", metavar="NAME", help="the column to predict")
        command.add_argument("--criterion", choices=CRITERIA, default="gain")
        command.add_argument("--missing", choices=MISSING_RULES, default="branch", help="the rule for missing cells")
        command.add_argument("--header", action=argparse.BooleanOptionalAction, help="whether the first row is names")
        command.add_argument("--sheet", metavar="NAME", help="the sheet of a workbook")
        command.add_argument("--encoding", metavar="NAME", help="of a text file, such as cp1252")
        for name, purpose in COLUMN_OPTIONS.items():
            flag, what = _spelt(Option(name)).split()
            command.add_argument(flag, metavar=what, action="append", default=[], help=f"{purpose} (repeatable)")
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
    if options.file == "-" and not sys.stdin:
        raise InputError("Standard input is closed. Name a file, or pipe one in.")
    source = sys.stdin.buffer if options.file == "-" else options.file
    table = read_table(source, header=options.header, sheet=options.sheet, encoding=options.encoding)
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
        for note in _advised(board, board_notes(board)):  # They have no place in the table, but must not go unsaid.
            print(one_line(note), file=sys.stderr)
        return board_csv(board)
    notes = [note for note in board_notes(board) if note.kind not in CAVEATS]
    said = _advised(board, notes) if options.format == "table" else sentences(board, notes)
    return WRITERS[options.format](board_document(board, said, notation) + working)


def _tree(options: argparse.Namespace) -> str:
    rules = Rules(options.criterion, options.missing, options.max_depth, options.min_gain)
    board = _board(options)
    tree, notes = (
        grow(board.data, rules),
        (_advised if options.format == "table" else sentences)(board, board_notes(board)),
    )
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
