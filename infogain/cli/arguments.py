"""The command's options."""

import argparse
import shlex
from typing import NoReturn

from infogain.api.options import MISSING_RULES, PRUNINGS
from infogain.core.rules import ALGORITHMS, CRITERIA
from infogain.errors import InputError, Option
from infogain.render.formats import BOARD_FORMATS, DOCUMENT_FORMATS, QUIZ_FORMATS, TREE_FORMATS
from infogain.teaching.practice import KINDS
from infogain.teaching.working import NOTATIONS

# The options for reading a table that take a value: what stands for that value in the help, and what they do.
SINGLE = {
    "label": ("NAME", "the column to predict"),
    "weight": ("NAME", "the column that says how many rows each one stands for"),
    "sheet": ("NAME", "the sheet of a workbook"),
    "encoding": ("NAME", "the encoding of a text file, such as cp1252"),
}
REPEATABLE = {
    "categorical": ("NAME", "read this column as categories"),
    "numeric": ("NAME", "read this column as numbers"),
    "include": ("NAME", "let this identifier win"),
    "exclude": ("NAME", "leave this column out"),
    "keep_spellings": ("NAME", "keep this column's spellings apart"),
    "not_missing": ("TEXT", "take this word, such as NA, as a value"),
    "bins": ("NAME=18,25,35", "put a number into bins; an edge is in the lower one"),
    "date_part": ("NAME=PART", "take the year, month or weekday of a date"),
}


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def spelt(option: Option) -> str:
    """An option as it is typed on the command line, for a note or an error to suggest."""
    name, value = option
    if isinstance(value, bool):
        return flag(name if value else f"no_{name}")
    if value:
        return flag(name) + ("=" if value.startswith("-") else " ") + shlex.quote(value)
    placeholder, _ = (SINGLE | REPEATABLE).get(name, ("", ""))
    return f"{flag(name)} {placeholder}".rstrip()


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}. See {self.prog} --help.")


def parser() -> argparse.ArgumentParser:
    top = _Parser(prog="infogain", description="See how a decision tree picks a split. Alone, serves the app.")
    top.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other machines in (default: %(default)s)")
    top.add_argument("--port", type=int, default=8501, help="default: %(default)s")
    top.add_argument("--base-path", default="", metavar="PATH", help="serve under this path, such as /infogain")
    top.add_argument("--course", metavar="FOLDER", help="offer the tables in this folder, and its lecture.txt")
    commands = top.add_subparsers(title="commands", dest="command")
    score = commands.add_parser("score", help="print the scoreboard")
    tree = commands.add_parser("tree", help="grow a tree")
    practice = commands.add_parser("practice", help="print problems, their answers, or a quiz")
    exports = {
        score: [*BOARD_FORMATS, *DOCUMENT_FORMATS],
        tree: [*TREE_FORMATS],
        practice: [*DOCUMENT_FORMATS, *QUIZ_FORMATS],
    }
    for command, formats in exports.items():
        command.add_argument("--format", choices=["table", "json", *formats], default="table")
        command.add_argument("--notation", choices=NOTATIONS, default="mutual", help="I(Y;W), IG(Y|X) or Gain(D, a)")
    for command in (score, tree):
        command.add_argument("file", metavar="FILE", help="delimited text, ARFF or a workbook; - for standard input")
        command.add_argument("--working", action="store_true", help="also print the working, step by step")
        _add_scoring(command.add_argument_group("how to split"))
        _add_reading(command.add_argument_group("how to read the table"))
    score.add_argument("--check", metavar="NAME=ANSWER", help="mark your own score for an attribute, and show no other")
    _add_growing(tree.add_argument_group("when to stop, and how to prune and test"))
    practice.add_argument("file", metavar="FILE", nargs="?", help="take the problems from this table")
    _add_reading(practice.add_argument_group("how to read the table"))
    practice.add_argument("--seed", type=int, default=1, metavar="N", help="the first problem's number (default: 1)")
    practice.add_argument("--kind", choices=[*KINDS, "mixed"], default="best", help="default: %(default)s")
    practice.add_argument("--count", type=int, default=1, metavar="N", help="how many problems")
    practice.add_argument("--answers", action="store_true", help="print the answer key instead")
    return top


def _add_scoring(group: argparse._ArgumentGroup) -> None:
    group.add_argument(
        "--algorithm", choices=ALGORITHMS, type=str.lower, help="a set of rules, which single options overrule"
    )
    group.add_argument("--criterion", choices=CRITERIA, help="the score that picks the winner")
    group.add_argument("--binary", action=argparse.BooleanOptionalAction, help="split categories into two groups")
    group.add_argument("--missing", choices=MISSING_RULES, help="the rule for missing cells")
    group.add_argument("--min-rows", type=float, metavar="N", help="two branches must hold so many rows")
    group.add_argument("--cost", metavar="CLASS=5", action="append", help="multiply a class's weight (repeatable)")


def _add_reading(group: argparse._ArgumentGroup) -> None:
    for name, (placeholder, purpose) in SINGLE.items():
        group.add_argument(flag(name), metavar=placeholder, help=purpose)
    group.add_argument("--header", action=argparse.BooleanOptionalAction, help="whether the first row is names")
    for name, (placeholder, purpose) in REPEATABLE.items():
        group.add_argument(flag(name), metavar=placeholder, action="append", help=f"{purpose} (repeatable)")


def _add_growing(group: argparse._ArgumentGroup) -> None:
    group.add_argument("--max-depth", type=int, metavar="N")
    group.add_argument("--min-gain", type=float, metavar="G", help="in bits, or in a measurement's variance")
    group.add_argument("--empty-leaves", action="store_true", help="a leaf also for a value that no row of a node has")
    group.add_argument("--prune", choices=PRUNINGS)
    group.add_argument("--confidence", type=float, metavar="C", help="of pessimistic pruning (default: 0.25)")
    group.add_argument("--alpha", type=float, metavar="A", help="of cost-complexity pruning: scikit-learn's ccp_alpha")
    group.add_argument("--validation", metavar="FILE", help="the rows for reduced-error pruning")
    group.add_argument("--seed", type=int, metavar="N", help="picks the rows held out with no such file (default: 1)")
    group.add_argument("--test", metavar="FILE", help="report the error at each depth, and a confusion table")
