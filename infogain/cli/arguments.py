"""The command's options."""

import argparse
import shlex
from typing import NoReturn

from infogain.api.options import MISSING_RULES, PRUNINGS
from infogain.core.rules import ALGORITHMS, CRITERIA
from infogain.errors import InputError, Option
from infogain.render.sheets import QUIZZES
from infogain.teaching.practice import KINDS
from infogain.teaching.working import NOTATIONS

COLUMN_OPTIONS = {
    "categorical": "read this column as categories",
    "numeric": "read this column as numbers",
    "include": "let this identifier win",
    "exclude": "leave this column out",
    "keep_spellings": "keep this column's spellings apart",
    "not_missing": "take this word, such as NA, as a value",
}
PAIR_OPTIONS = {
    "cost": ("CLASS=5", "multiply the weight of this class's rows"),
    "bins": ("NAME=18,25,35", "put a number into bins; an edge is in the lower one"),
    "date_part": ("NAME=PART", "take the year, month or weekday of a date"),
}


def spelt(option: Option) -> str:
    """An option as it is typed."""
    flag = option.name.replace("_", "-")
    if isinstance(option.value, bool):
        return f"--{flag}" if option.value else f"--no-{flag}"
    what = {"not_missing": "TEXT"}.get(option.name, "NAME")
    if option.value is None and option.name not in (*COLUMN_OPTIONS, "label", "sheet", "encoding", "weight"):
        return f"--{flag}"
    return f"--{flag}{'=' if str(option.value).startswith('-') else ' '}{shlex.quote(option.value or what)}"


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
    documents = ["markdown", "latex"]
    for command, formats in ((score, ["csv", *documents]), (tree, ["dot", "svg"]), (practice, [*documents, *QUIZZES])):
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
    _add_reading(practice.add_argument_group("how to read the table"), leaving="cost")
    practice.add_argument("--seed", type=int, default=1, metavar="N")
    practice.add_argument("--kind", choices=[*KINDS, "mixed"], default="best")
    practice.add_argument("--count", type=int, default=1, metavar="N", help="how many problems")
    practice.add_argument("--answers", action="store_true", help="print the answer key instead")
    return top


def _add_scoring(group: argparse._ArgumentGroup) -> None:
    group.add_argument(
        "--algorithm", choices=ALGORITHMS, type=str.lower, help="a set of rules, which single options overrule"
    )
    group.add_argument("--criterion", choices=CRITERIA)
    group.add_argument("--binary", action=argparse.BooleanOptionalAction, help="split categories into two groups")
    group.add_argument("--missing", choices=MISSING_RULES, help="the rule for missing cells")
    group.add_argument("--min-rows", type=float, metavar="N", help="two branches must hold so many")


def _add_reading(group: argparse._ArgumentGroup, leaving: str = "") -> None:
    group.add_argument("--label", metavar="NAME", help="the column to predict")
    group.add_argument("--weight", metavar="NAME", help="the column that says how many rows each one stands for")
    group.add_argument("--header", action=argparse.BooleanOptionalAction, help="whether the first row is names")
    group.add_argument("--sheet", metavar="NAME", help="the sheet of a workbook")
    group.add_argument("--encoding", metavar="NAME", help="of a text file, such as cp1252")
    columns = {name: (spelt(Option(name)).split()[1], purpose) for name, purpose in COLUMN_OPTIONS.items()}
    for name, (what, purpose) in (columns | PAIR_OPTIONS).items():
        if name != leaving:
            group.add_argument(spelt(Option(name, True)), metavar=what, action="append", help=f"{purpose} (repeatable)")


def _add_growing(group: argparse._ArgumentGroup) -> None:
    group.add_argument("--max-depth", type=int, metavar="N")
    group.add_argument("--min-gain", type=float, metavar="G", help="in bits, or in a measurement's variance")
    group.add_argument("--empty-leaves", action="store_true", help="a leaf also for a value that no row of a node has")
    group.add_argument("--prune", choices=PRUNINGS)
    group.add_argument("--confidence", type=float, metavar="C", help="of pessimistic pruning (default: 0.25)")
    group.add_argument("--alpha", type=float, metavar="A", help="of cost-complexity pruning: scikit-learn's ccp_alpha")
    group.add_argument("--validation", metavar="FILE", help="the rows for reduced-error pruning")
    group.add_argument("--seed", type=int, metavar="N", help="picks the 30%% held out in its place (default: 1)")
    group.add_argument("--test", metavar="FILE", help="report the error at each depth, and a confusion table")
