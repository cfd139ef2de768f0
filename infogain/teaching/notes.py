"""The notes on a scoreboard, and the words for each kind."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from infogain.core.best_attribute import Scoreboard, best_attribute
from infogain.core.dataset import Dataset
from infogain.core.fast.groups import MOST_VALUES
from infogain.core.measures import TOLERANCE
from infogain.errors import Note, Option
from infogain.reading.derived import has_many_dates
from infogain.teaching.criteria import score_text
from infogain.teaching.details import read_the_other_way
from infogain.teaching.learning import Learnt
from infogain.teaching.sentences import caveats
from infogain.teaching.trials import Trial
from infogain.words import counted, listed, quoted

MOST_OF_A_KIND = 12


class Wording(NamedTuple):
    sentence: str
    gist: str  # The few words that stand for the note in a summary of many.


WORDINGS = {
    "label": Wording("The label {columns} is a guess{detail}.{runners_up}", "the label guessed"),
    "encoding": Wording("Read the text as {detail}. If it looks garbled, choose another encoding.", "encoding guessed"),
    "sheet": Wording("Read the sheet {detail} in the workbook.", "one sheet of several"),
    "stray cells": Wording("Left out what lay alone, far from the table: {detail}.", "stray cells left out"),
    "skipped": Wording("Skipped {detail}.", "lines skipped"),
    "no header": Wording("The first row is read as data, not as a header, so the columns are numbered.", "no header"),
    "doubtful header": Wording("The first row is read as a header, though it could be data.", "header guessed"),
    "repeated name": Wording("Numbered the columns that share a name: {columns}.", "names repeated"),
    "unlabelled": Wording("Left out {detail} with no value for the label {columns}.", "{detail} left out"),
    "measurement": Wording(
        "The label {columns} is read as a measurement, with {detail}, and scored by variance reduction.",
        "a measurement",
    ),
    "few numbers": Wording("The label {columns} has only {detail}, and each is read as a class.", "numbers as classes"),
    "weight": Wording("Each row counts as many times as {columns} says: that column is the weight.", "rows weighted"),
    "cost": Wording("The costs multiply the rows of {detail}, so the counts and the errors are weighted.", "costs"),
    "cost wins": Wording("Without the costs, {columns} would win.", ""),
    "bins": Wording("Put {columns} into bins: {detail}.", "bins"),
    "date part": Wording("Took the {detail} of each date in {columns}.", "part of a date"),
    "dates": Wording("{columns} holds dates, and each of its {detail} is a category.", "dates in {count}"),
    "by place": Wording("Its columns are matched by place, since one of the two has no names.", ""),
    "no weight": Wording("It has no column {columns}, so each of its rows counts once.", ""),
    "unseen classes": Wording(
        "{columns} has {detail}, which the training rows never do, so those rows are all wrong.", ""
    ),
    "unseen": Wording("{columns} has {detail}, which the training rows never do. Such a row stops at that fork.", ""),
    "partial search": Wording(
        "The search for two groups in {columns} was not full, with over {detail} values. Better ones may exist.",
        "groups not fully searched",
    ),
    "identifier": Wording("Set {columns} aside as an identifier: {detail}.", "{count} set aside"),
    "marked": Wording("Set {columns} aside: {detail}.", "{count} set aside by the file"),
    "mixed": Wording("Read {columns} as categories: besides numbers it holds {detail}.", "words among numbers"),
    "strays": Wording("In the number column {columns}, counted {detail}.", "typos among numbers"),
    "number format": Wording("Read {columns} as numbers, with {detail}.", "numbers tidied"),
    "spellings": Wording("Merged spellings in {columns}: {detail}.", "spellings merged"),
    "twins": Wording("{columns} has both {detail}, counted as two values.", "a possible typo"),
    "one number": Wording("{columns} has both {detail}, read as one number.", "numbers merged"),
    "gaps": Wording("Missing cells in {columns} {detail}.", "missing cells in {count}"),
    "missing word": Wording("Counted {detail} as missing in {columns}.", ""),
    "codes": Wording("{columns} {detail}.", "{count} may be codes"),
    "codes win": Wording("{columns} {detail}.", ""),
    "gaps win": Wording("{detail}", ""),
    "bias": Wording("{detail}", ""),
}
GAPS = {
    "branch": "form a branch of their own",
    "scaled": "scale the gain down, as in C4.5",
    "spread": "scale the gain down, and their rows go down every branch",
    "side": "join the better side",
}
ORDER = {kind: i for i, kind in enumerate(WORDINGS)}
SET_ASIDE = ("identifier", "marked")
CODES = ("codes", "codes win")
CAVEATS = ("gaps win", "bias")  # The winner's own sentence says these.


def board_notes(board: Scoreboard) -> list[Note]:
    """Every decision that bears on the result, kind by kind."""
    rule = GAPS[board.rules.missing]
    other_rule = Option("missing", "scaled" if board.rules.missing == "branch" else "branch")
    notes = [*board.data.notes, *_codes_notes(board), *caveats(board)]
    for i, column in enumerate(board.data.attributes):
        if column.codes.min() < 0:
            has_sides = board.rules.missing != "side" or column.is_number or board.rules.binary
            notes.append(
                Note("gaps", rule if has_sides else GAPS["branch"], column.name, other_rule if has_sides else None)
            )
        if has_many_dates(column):
            by_month = Option("date_part", f"{column.name}=month")
            notes.append(Note("dates", counted(len(column.values), "value"), column.name, by_month))
        if board.rules.binary and not column.set_aside and not getattr(board.candidates.question(i), "is_full", True):
            notes.append(Note("partial search", f"{MOST_VALUES}", column.name))
    if board.data.costs is not None:
        without_costs = best_attribute(replace(board.data, costs=None), board.rules).best
        if without_costs != board.best:
            notes.append(Note("cost wins", column=without_costs))
    return sorted(notes, key=lambda note: ORDER[note.kind])


def other_file_sentences(board: Scoreboard, learnt: Learnt | None, trial: Trial | None) -> list[str]:
    """What was decided in reading the validation table and the test table."""
    tables = {"validation": learnt and not learnt.is_held_out and learnt.validation, "test": trial and trial.test}
    return [
        f"The {what} table: {text}"
        for what, data in tables.items()
        if data
        for text in sentences(board.data, data.notes)
    ]


def _codes_notes(board: Scoreboard) -> Iterable[Note]:
    """Both scores of each column that may be codes. The kind is "codes win" where the choice bears on the winner."""
    few, turned = read_the_other_way(board) or ([], board)
    for at, i in enumerate(few):
        column, now, then = board.data.attributes[i], board.scores[i], turned.scores[at]
        as_number, as_codes = (score_text(board, s) for s in ((now, then) if column.is_number else (then, now)))
        detail = f"may be codes: it scores {as_number} cut as a number, and {as_codes} as categories"
        if not column.is_number:
            detail = f"is read as categories, and scores {as_codes}; cut as a number it scores {as_number}"
        winner = next(iter(board.winners), i)
        lead = turned.merit[at] - board.merit[winner]
        if would_win := i != winner and turned.can_win[at] and lead > (-TOLERANCE if i < winner else TOLERANCE):
            detail += ", which would win"
        kind = "codes win" if would_win or (i == winner and as_number != as_codes) else "codes"
        yield Note(kind, detail, column.name, Option("categorical" if column.is_number else "numeric", column.name))


def grouped(notes: Iterable[Note]) -> list[list[Note]]:
    """Notes that say the same of several columns, together."""
    groups = defaultdict[object, list[Note]](list)
    for note in notes:
        is_own = note.kind in (*SET_ASIDE, *CODES, "twins", "one number", "strays", "mixed")  # Worded for one column.
        groups[note.kind, note.detail, is_own and note.column].append(note)
    return list(groups.values())


def sentence(data: Dataset, group: list[Note]) -> str:
    others = [*map(quoted, data.other_labels)]
    return WORDINGS[group[0].kind].sentence.format(
        columns=listed([quoted(note.column) for note in group]),
        detail=group[0].detail,
        runners_up=f" Next likeliest: {listed(others)}." if others and not group[0].detail else "",
    )


def worded(data: Dataset, notes: Iterable[Note]) -> list[tuple[str, list[Note]]]:
    """Each sentence with its notes. A very wide table's notes of one kind are cut short."""
    kinds = defaultdict[str, list[list[Note]]](list)
    for group in grouped(notes):
        kinds[group[0].kind].append(group)
    lines = []
    for groups in kinds.values():
        lines += [(sentence(data, group), group) for group in groups[:MOST_OF_A_KIND]]
        if rest := groups[MOST_OF_A_KIND:]:
            lines.append((f"The like goes for {counted(sum(map(len, rest)), 'more column')}.", []))
    return lines


def sentences(data: Dataset, notes: Iterable[Note]) -> list[str]:
    return [text for text, _ in worded(data, notes)]


def result_notes(board: Scoreboard) -> list[str]:
    """The notes for JSON and Python. Those on setting aside are left out, since each attribute has that field."""
    return sentences(board.data, [note for note in board_notes(board) if note.kind not in SET_ASIDE])


def summary(notes: list[Note]) -> str:
    """All the notes in a line."""
    kinds = defaultdict[str, list[Note]](list)
    for note in notes:
        kinds[note.kind].append(note)
    gists = (
        WORDINGS[kind].gist.format(count=counted(len(each), "column"), detail=each[0].detail)
        for kind, each in kinds.items()
    )
    return ", ".join(filter(None, gists))
