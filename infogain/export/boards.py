"""A scoreboard as the course lays it out, as CSV, and as data."""

import csv
import io
from typing import Any

from infogain.core.details import read_the_other_way, split_of
from infogain.core.scoreboard import Scoreboard
from infogain.core.words import brief, counted, fixed, quoted
from infogain.export import escape
from infogain.teaching.document import Block, Grid
from infogain.teaching.notes import result_notes
from infogain.teaching.sentences import question, winner_sentence
from infogain.teaching.working import USUAL, Notation

MOST_BRANCHES = 5  # With more, a row gives their number instead of their entropies.


def board_grid(board: Scoreboard, notation: Notation = USUAL, most: int | None = None) -> Grid:
    """The "no split" row, then the attributes in column order; only the best ones if there are many."""
    rows, entropy = len(board.rows), fixed(board.entropy)
    extra = [board.criterion] if board.criterion.name in ("gain-ratio", "gini") else []
    header = ["Split on", "Children's entropies", "Weights", notation.average, "Gain", "Training error"]
    lines = [["no split", entropy, f"{rows}/{rows}", entropy, fixed(0), f"{board.mistakes_unsplit}/{rows}"]]
    lines[0] += [fixed(0)] * len(extra) + [""]
    few, turned = read_the_other_way(board) or ([], board)
    bold = []
    for i in sorted(board.ranking[:most]):
        bold += [len(lines)] * (i in board.winners)
        lines.append([question(board, i), *_scores(board, i, bool(extra)), status(board, i)])
        if i in few:  # Its numbers may be codes, so both of its scores are shown.
            cut = turned.cut(at := few.index(i))
            lines.append([f"(cut at {cut})" if cut else "(as categories)", *_scores(turned, at, bool(extra)), ""])
    return Grid([*header, *(criterion.title for criterion in extra), ""], lines, bold)


def _scores(board: Scoreboard, i: int, with_own_score: bool) -> list[str]:
    children = [counted(board.branch_counts[i], "branch", "branches"), ""]
    if board.branch_counts[i] <= MOST_BRANCHES and (named := split_of(board, i)):
        weights = (f"{brief(size)}/{brief(named.split.total)}" for size in named.split.sizes)
        children = [", ".join(map(fixed, named.split.branch_entropies)), ", ".join(weights)]
    scores = [fixed(board.conditional_entropy[i]), fixed(board.gain[i]), f"{board.mistakes[i]}/{len(board.rows)}"]
    return [*children, *scores, *[fixed(board.scores[i])] * with_own_score]


def status(board: Scoreboard, attribute: int) -> str:
    if not board.can_win[attribute]:
        return "set aside" if board.data.attributes[attribute].set_aside else "one value"
    return "winner" if attribute == board.winners[0] else "tied" if attribute in board.winners else ""


def reading_sentence(board: Scoreboard) -> str:
    classes = counted(len(board.data.classes), "class", "classes")
    return f"{counted(len(board.rows), 'row')}. The label is {quoted(board.data.label.name)}, with {classes}."


def board_document(board: Scoreboard, notes: list[str], notation: Notation = USUAL) -> list[Block]:
    return [reading_sentence(board), winner_sentence(board), board_grid(board, notation), *notes]


def board_data(board: Scoreboard) -> dict[str, Any]:
    return {
        "label": board.data.label.name,
        "other_labels": board.data.other_labels,
        "rows": len(board.rows),
        "entropy": board.entropy,
        "best": board.best,
        "tied": board.tied,
        "notes": result_notes(board),
        "attributes": board.records(),
    }


def board_csv(board: Scoreboard) -> str:
    text, records = io.StringIO(), board.records()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)  # Or a semicolon in a name could begin a cell.
    writer.writerow([*records[0], "result"])
    for i, record in enumerate(records):
        cells = [escape.spreadsheet(cell) if isinstance(cell, str) else cell for cell in record.values()]
        writer.writerow([*cells, status(board, i)])
    return text.getvalue()
