"""Which column is the label. Unless the table says so, each column gets points for a few signals."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from infogain.core.best_attribute import best_attribute
from infogain.core.columns import MISSING, Column
from infogain.core.dataset import Dataset
from infogain.core.measures import entropy
from infogain.reading.cells import Reading
from infogain.reading.identifiers import identifier_reason
from infogain.reading.names import BACKGROUND, EVENT, FARES, LABEL_NAMES, NEVER, OUTCOME, words_of
from infogain.reading.table import Table

ROWS, COLUMNS = 1_000, 60  # A larger table is judged by a sample of its rows, and by the columns at both ends.
FINALISTS = 5
CLOSE = 1.0  # Within so many points, two columns are about as likely.


@dataclass(frozen=True)
class Guess:
    label: str
    runners_up: tuple[str, ...] = ()
    rivals: tuple[str, ...] = ()  # The runners-up that are about as likely as the label.
    is_sure: bool = False


def guess_label(table: Table, readings: Mapping[str, Reading]) -> Guess:
    """The label, among the columns that there are readings for."""
    names = list(readings)
    if declared := [name for name in names if table.declared[name].role == "class"]:
        return Guess(declared[0], is_sure=True)
    named = _named_label(table, readings)
    # In the middle of a table, "class" may as well be a pupil's.
    if named and (named.casefold() != "class" or named in (names[0], names[-1])):
        return Guess(named, is_sure=True)
    points = points_of(table, readings)
    label = named or max(points, key=points.__getitem__, default=names[-1])
    others = sorted(points.keys() - {label}, key=lambda name: (-points[name], table.positions[name]))[:3]
    rivals = tuple(name for name in others if points[name] > points.get(label, 0) - CLOSE)
    return Guess(label, is_sure=True) if named and not rivals else Guess(label, tuple(others), rivals)


def _named_label(table: Table, readings: Mapping[str, Reading]) -> str | None:
    by_word = {name.casefold(): name for name in reversed(list(readings))}
    for word in (*LABEL_NAMES, "y"):
        if (name := by_word.get(word)) and len(values := (column := table.column(name, readings[name])).values):
            is_coordinate = word == "y" and "x" in by_word and values.dtype.kind == "f" and len(values) > 2
            if not (is_coordinate or _is_fare(column)):
                return name
    return None


def _is_fare(column: Column) -> bool:
    """First class and economy class are what a passenger paid for."""
    return column.name.casefold() == "class" and not FARES.isdisjoint(str(each).lower() for each in column.values[:10])


def points_of(table: Table, readings: Mapping[str, Reading]) -> dict[str, float]:
    """The likeliest columns, from last to first so that the last wins a tie, each with its points."""
    names = [name for name in readings if not table.declared[name].role]
    ends = {*names[: COLUMNS // 2], *names[-COLUMNS // 2 :]}
    ends |= set([name for name in names if OUTCOME.search(words_of(name))][:FINALISTS])
    names = [name for name in names if name in ends]
    columns = (table if len(table) <= ROWS else table.sample(names, ROWS)).columns({n: readings[n] for n in names})
    # A rare class may have missed the sample.
    if columns and len(columns[-1].values) < 2 < len(table.column(names[-1], readings[names[-1]]).values) + 1:
        return {names[-1]: 0.0}
    columns = [column for column in columns if _could_be_label(column, table)]
    standing = _standing(columns, table.has_header)
    points = {c: _place(c, columns) + _name(c) + _classes(c) + standing[c] for c in reversed(columns)}
    finalists = sorted(points, key=points.__getitem__, reverse=True)[:FINALISTS]
    return {c.name: points[c] + _predictability(c, columns) for c in points if c in finalists}


def _could_be_label(column: Column, table: Table) -> bool:
    """Not a constant, a name, a count, or a remark that only some rows have."""
    is_unnamed, filled, words = (
        column.name in table.unnamed,
        np.count_nonzero(column.codes != MISSING),
        words_of(column.name),
    )
    is_sparse = filled < len(column.codes) * 2 / 3
    is_remark = is_sparse and (is_unnamed or (not column.is_number and len(column.values) > max(filled * 0.8, 2)))
    is_name = identifier_reason(column, is_unnamed and column.name == "column 1") and not OUTCOME.fullmatch(words)
    return len(column.values) > 1 and not (is_remark or is_name or NEVER.fullmatch(words))


def _place(column: Column, columns: list[Column]) -> float:
    """The label is usually last, and else mostly first. In a table small enough to type, it is nearly always last."""
    return 4 + (len(column.codes) <= 30) if column is columns[-1] else 2 * (column is columns[0])


def _name(column: Column) -> float:
    """It is called an outcome or an event, or it asks a question. It is not called sex or year."""
    words = words_of(column.name)
    if OUTCOME.search(words) and not _is_fare(column):
        return 4.5
    event = 3 if EVENT.fullmatch(words) else 1.5 * bool(EVENT.search(words))
    return event + column.name.endswith("?") - 2.5 * bool(BACKGROUND.search(words))


def _classes(column: Column) -> float:
    """It has few classes, none of them nearly all the rows, and no gaps. Rows are often listed class by class."""
    codes, classes = column.codes[column.codes != MISSING], len(column.values)
    is_amount = column.is_number and (classes > 10 or classes > len(codes) / 2)
    fewness = 1.5 if classes == 2 else 0.5 if classes <= 5 else 0 if classes <= 10 else -1
    is_lopsided = np.bincount(codes).max() > 0.9 * len(codes)
    is_sorted = len(codes) >= 10 * classes and np.count_nonzero(codes[1:] != codes[:-1]) < classes
    gaps = 1 - len(codes) / len(column.codes)
    return float(fewness - is_amount - is_lopsided + is_sorted - (gaps > 0) - 2 * gaps)


def _standing(columns: list[Column], has_header: bool) -> dict[Column, float]:
    """It stands alone. Attributes come in families: x1 to x9, left and right eye, or ten votes of y and n."""
    stems = {column: re.sub(r"\d+", "#", words_of(column.name)).split() or [""] for column in columns}
    firsts, lasts = (Counter(words[end] for words in stems.values()) for end in (0, -1))
    values = {column: (column.is_number or frozenset(column.values[:10].tolist())) for column in columns}
    alike = Counter(values.values())
    has_uniform = max(alike.values(), default=0) >= max(len(columns) * 0.6, 2)

    def standing(column: Column) -> float:
        kin = max(firsts[stems[column][0]], lasts[stems[column][-1]])
        is_odd = has_uniform and alike[values[column]] == 1 and not column.is_number
        return 1.5 * is_odd - 1.5 * (has_header and 1 < kin < len(columns))

    return {column: standing(column) for column in columns}


def _predictability(column: Column, columns: list[Column]) -> float:
    """The other columns predict it: how much of its entropy the best three remove, on average."""
    known = column.codes != MISSING
    codes, values = column.codes[known], column.values
    if column.is_number and len(values) > 10:
        codes, values = (codes > np.median(codes)).astype(np.int8), np.arange(2)
    others = [replace(each, codes=each.codes[known]) for each in columns if each is not column]
    if not others or len(values) > 100:
        return 0
    board = best_attribute(Dataset(Column(column.name, values, codes), others))
    by_chance = (board.branch_counts - 1) * (len(values) - 1) / (2 * len(codes) * np.log(2))  # Miller's bias.
    return 5 * float(np.sort((board.gain - by_chance).clip(0))[-3:].mean()) / (entropy(np.bincount(codes)) or 1)
