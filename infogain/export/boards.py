"""A scoreboard as the course lays it out, as CSV, and as data."""

import csv
import io
from typing import Any

from infogain.core.details import split_of
from infogain.core.scoreboard import Scoreboard
from infogain.core.words import brief, counted, fixed, quoted
from infogain.export import escape
from infogain.teaching.document import Block, Grid
from infogain.teaching.sentences import all_notes, board_notes, question, winner_sentence
from infogain.teaching.working import USUAL, Notation

MOST_BRANCHES = 5  # With more, a row gives their number instead of their entropies.


def board_grid(board: Scoreboard, notation: Notation = USUAL, most: int | None = None) -> Grid:
    """The "no split" row, then the attributes in column order; only the best ones if there are many."""
    rows, entropy = len(board.rows), fixed(board.entropy)
    extra = [board.criterion] if board.criterion.name in ("gain-ratio", "gini") else []
    header = ["Split on", "Children's entropies", "Weights", notation.average, "Gain", "Training error"]
    lines = [["no split", entropy, f"{rows}/{rows}", entropy, fixed(0), f"{board.mistakes_unsplit}/{rows}"]]
    lines[0] += [fixed(0)] * len(extra) + [""]
    shown, winners = sorted(board.ranking[:most]), set(board.winners)
    for i in shown:
        children = [counted(board.branch_counts[i], "branch", "branches"), ""]
        if board.branch_counts[i] <= MOST_BRANCHES and (named := split_of(board, i)):
            split = named.split
            weights = (f"{brief(size)}/{brief(split.total)}" for size in split.sizes)
            children = [", ".join(map(fixed, split.branch_entropies)), ", ".join(weights)]
        scores = [fixed(board.conditional_entropy[i]), fixed(board.gain[i]), f"{board.mistakes[i]}/{rows}"]
        lines.append([question(board, i), *children, *scores, *[fixed(board.scores[i])] * len(extra), status(board, i)])
    bold = [row for row, i in enumerate(shown, start=1) if i in winners]
    return Grid([*header, *(criterion.title for criterion in extra), ""], lines, bold)


def status(board: Scoreboard, attribute: int) -> str:
    if not board.can_win[attribute]:
        return "set aside" if board.data.attributes[attribute].set_aside else "one value"
    return "winner" if attribute == board.winners[0] else "tied" if attribute in board.winners else ""


def reading_sentence(board: Scoreboard) -> str:
    classes = counted(len(board.data.classes), "class", "classes")
    return f"{counted(len(board.rows), 'row')}. The label is {quoted(board.data.label.name)}, with {classes}."


def board_document(board: Scoreboard, notation: Notation = USUAL) -> list[Block]:
    return [reading_sentence(board), winner_sentence(board), board_grid(board, notation), *all_notes(board)]


def board_data(board: Scoreboard) -> dict[str, Any]:
    return {
        "label": board.data.label.name,
        "rows": len(board.rows),
        "entropy": board.entropy,
        "best": board.best,
        "tied": board.tied,
        "notes": board_notes(board),
        "attributes": board.records(),
    }


def board_csv(board: Scoreboard) -> str:
    text, records = io.StringIO(), board.records()
    writer = csv.writer(text)
    writer.writerow([*records[0], "result"])
    for i, record in enumerate(records):
        cells = [escape.spreadsheet(cell) if isinstance(cell, str) else cell for cell in record.values()]
        writer.writerow([*cells, status(board, i)])
    return text.getvalue()
