"""A scoreboard as the course lays it out, as CSV, and as data."""

import csv
import io
import json
from typing import Any

import numpy as np

from infogain.core.best_attribute import Scoreboard
from infogain.core.measures import entropy
from infogain.core.question import Cut, Grouping, Question
from infogain.render import escape
from infogain.teaching import criteria
from infogain.teaching.criteria import style_of
from infogain.teaching.details import NamedSplit, cut_of, read_the_other_way, split_of, unsplit
from infogain.teaching.document import Block, Grid
from infogain.teaching.notes import result_notes
from infogain.teaching.sentences import question, winner_sentence
from infogain.teaching.working import USUAL, Notation
from infogain.words import amount, counted, quoted, tidy

MOST_BRANCHES = 5  # For a split with more, the table gives the number of branches instead of their impurities.
FIELDS = {
    "conditional_entropy": criteria.AVERAGE,
    "gain": criteria.GAIN,
    "split_information": criteria.INFORMATION,
    "gain_ratio": criteria.RATIO,
    "gini_gain": criteria.GINI,
    "training_error": criteria.ERROR,
}


def board_grid(board: Scoreboard, notation: Notation = USUAL, most: int | None = None) -> Grid:
    """The "no split" row, the attributes in column order, and last those set aside. most keeps only the best few."""
    style, rows, whole = style_of(board), board.rows.size, unsplit(board)
    titles = [each.title.format(average=notation.average) for each in style.columns]
    before = [each.text(each.formula(whole.split), rows) for each in style.columns]
    header = ["Split on", style.children, "Weights", *titles, ""]
    lines = [["no split", *_children(board, whole), *before, ""]]
    few, turned = read_the_other_way(board) or ([], board)
    figures = {each: [each.candidates.each(column.formula) for column in style.columns] for each in {board, turned}}

    def cells(own: Scoreboard, i: int) -> list[str]:
        named = split_of(own, i) if own.branch_counts[i] <= MOST_BRANCHES else None
        children = _children(own, named) if named else [counted(own.branch_counts[i], "branch", "branches"), ""]
        return [
            *children,
            *(column.text(each[i], rows) for column, each in zip(style.columns, figures[own], strict=True)),
        ]

    bold = []
    for i in sorted(board.ranking[:most], key=lambda i: (not board.data.may_win[i], i)):
        bold += [len(lines)] * (i in board.winners)
        lines.append([question(board, i), *cells(board, i), status(board, i)])
        if i in few:  # Its numbers may be codes, so both of its scores are shown.
            cut = cut_of(turned, at := few.index(i))
            lines.append([f"(cut at {cut})" if cut else "(as categories)", *cells(turned, at), ""])
    return Grid(header, lines, bold)


def _children(board: Scoreboard, named: NamedSplit) -> list[str]:
    way, split = style_of(board).way, named.split
    weights = (criteria.fraction(weight, split.total) for weight in split.weights)
    return [", ".join(map(way.number, split.impurities(way.impurity))), ", ".join(weights)]


def status(board: Scoreboard, attribute: int) -> str:
    if not board.can_win[attribute]:
        column = board.data.attributes[attribute]
        is_small = board.rules.min_rows and np.ptp(column.codes[board.rows.numbers])
        return "set aside" if column.set_aside else "too few rows" if is_small else "one value"
    if np.isneginf(board.merit[attribute]):
        return "gain below average"
    return "winner" if attribute == board.winners[0] else "tied" if attribute in board.winners else ""


def reading_sentence(board: Scoreboard) -> str:
    data = board.data
    kind = "a measurement" if data.label.is_number else f"with {counted(len(data.classes), 'class', 'classes')}"
    costs = "" if tidy(data.times.sum()) == tidy(data.rows.size) else f", or {amount(data.rows.size)} with their costs"
    return f"{counted(data.times.sum(), 'row')}{costs}. The label is {quoted(data.label.name)}, {kind}."


def board_document(board: Scoreboard, notes: list[str], notation: Notation = USUAL) -> list[Block]:
    return [reading_sentence(board), winner_sentence(board), board_grid(board, notation), *notes]


def question_fields(asked: Question | None) -> dict[str, Any]:
    groups = [asked.values(0), asked.values(1)] if isinstance(asked, Grouping) else None
    return {"threshold": asked.threshold if isinstance(asked, Cut) else None, "groups": groups}


def board_fields(board: Scoreboard) -> dict[str, Any]:
    """The columns of the JSON, the CSV and to_frame: each field's name, with its value for each attribute."""
    columns, is_measured = board.data.attributes, board.data.label.is_number
    asked = [
        question_fields(board.candidates.question(i) if c.is_number or board.rules.binary else None)
        for i, c in enumerate(columns)
    ]
    figures = {"variance_reduction": criteria.REDUCTION, "training_error": criteria.ERROR} if is_measured else FIELDS
    return (
        {"kind": [column.kind for column in columns], "threshold": [each["threshold"] for each in asked]}
        | {name: board.candidates.each(figure.formula) for name, figure in figures.items()}
        | {"set_aside": [column.set_aside for column in columns], "groups": [each["groups"] for each in asked]}
        | ({} if is_measured else {"conditional_gini": board.candidates.each(criteria.WEIGHTED_GINI.formula)})
    )


def board_records(board: Scoreboard) -> list[dict[str, Any]]:
    fields = {"name": board.data.names} | board_fields(board)
    values = (each if isinstance(each, list) else each.tolist() for each in fields.values())
    return [dict(zip(fields, row, strict=True)) for row in zip(*values, strict=True)]


def board_data(board: Scoreboard) -> dict[str, Any]:
    return {
        "label": board.data.label.name,
        "other_labels": board.data.other_labels,
        "rows": tidy(board.rows.size),
        "variance" if board.data.label.is_number else "entropy": board.parent.impurity(entropy),
        "best": board.best,
        "tied": board.tied,
        "notes": result_notes(board),
        "attributes": board_records(board),
    }


def board_csv(board: Scoreboard) -> str:
    text, records = io.StringIO(), board_records(board)
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)  # Unquoted, a semicolon in a name could begin a cell.
    writer.writerow([*records[0], "result"])
    for i, record in enumerate(records):
        record["groups"] = record["groups"] and json.dumps(record["groups"], ensure_ascii=False)
        cells = [escape.spreadsheet(cell) if isinstance(cell, str) else cell for cell in record.values()]
        writer.writerow([*cells, status(board, i)])
    return text.getvalue()
