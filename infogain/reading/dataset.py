"""A Table and the user's choices to a Dataset: the label, each column's kind, the identifiers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from infogain.core.columns import MISSING, Column, Dataset, is_whole
from infogain.core.errors import InputError
from infogain.core.words import counted, listed, quoted
from infogain.reading.cells import Reading
from infogain.reading.identifiers import identifier_reason
from infogain.reading.limits import MOST_CLASSES
from infogain.reading.spellings import LABEL_NAMES
from infogain.reading.table import Table

WAY_FORWARD = "Choose another column as the label (--label NAME)"


@dataclass(frozen=True)
class Choices:
    """What the user says about the columns. Everything left unsaid is worked out."""

    label: str | None = None
    categorical: Sequence[str] = ()
    numeric: Sequence[str] = ()
    include: Sequence[str] = ()
    keep_spellings: Sequence[str] = ()


def check_shape(table: Table) -> None:
    if len(table.cells) < 2:
        raise InputError(
            "The table needs two columns or more: a label and an attribute. Separate the cells with "
            "commas, semicolons, tabs or pipes."
        )
    if not len(table):
        raise InputError("The table has no rows.")


def prepare(table: Table, choices: Choices) -> Dataset:
    check_shape(table)
    categorical, numeric, include, unmerged = (
        {table.find(name) for name in ([names] if isinstance(names, str) else names)}
        for names in (choices.categorical, choices.numeric, choices.include, choices.keep_spellings)
    )
    if both := sorted(categorical & numeric):
        raise InputError(f"{quoted(both[0])} cannot be both a category and a number. Choose one.")
    kinds = dict.fromkeys(categorical, "category") | dict.fromkeys(numeric, "number")

    def reading(name: str) -> Reading:
        return Reading(kinds.get(name), merge_spellings=name not in unmerged)

    # The label goes first, so that one that will not do is refused before the other columns are read.
    name = guess_label(table) if choices.label is None else table.find(choices.label)
    _check_classes(table.first_part(name, reading(name)))
    label = _as_label(table.columns([name], reading(name))[name], name in categorical)
    names = [each for each in table.names if each != name]
    columns = table.columns([each for each in names if each not in kinds and each not in unmerged], Reading())
    attributes = [columns.get(each) or table.columns([each], reading(each))[each] for each in names]
    for i, column in enumerate(attributes):
        is_index = column.name in table.unnamed and column.name == "column 1"
        if len(names) > 1 and column.name not in numeric and (reason := identifier_reason(column, is_index)):
            attributes[i] = replace(column, is_number=False, set_aside=None if column.name in include else reason)

    notes = [*table.notes, *_at_most(12, [note for column in (label, *attributes) for note in column.notes])]
    if unlabelled := int(np.count_nonzero(label.codes == MISSING)):
        notes.append(f"Left out {counted(unlabelled, 'row')} with no value for the label {quoted(name)}.")
        keep = (label.codes != MISSING).nonzero()[0]
        label, *attributes = (replace(column, codes=column.codes[keep]) for column in (label, *attributes))
    return Dataset(label, attributes, notes)


def guess_label(table: Table) -> str:
    def column(name: str) -> Column:
        start = table.first_part(name, Reading())
        return start if len(start.values) > 2 else table.columns([name], Reading())[name]

    def is_side_note(name: str) -> bool:
        return name in table.unnamed and (column(name).codes == MISSING).mean() > 1 / 3

    named = {name.casefold(): name for name in reversed(table.names)}
    for word in (*LABEL_NAMES, "y"):
        if word in named and len(values := column(named[word]).values):
            is_coordinate = word == "y" and "x" in named and values.dtype.kind == "f" and len(values) > 2
            if not is_coordinate:
                return named[word]
    varied = (name for name in reversed(table.names) if len(column(name).values) > 1 and not is_side_note(name))
    return next(varied, table.names[-1])


def _check_classes(column: Column) -> None:
    if len(column.values) > MOST_CLASSES:
        cause = "is a measurement, and so" if column.is_number and not is_whole(column.values) else "is"
        raise InputError(
            f"The label {quoted(column.name)} {cause} over the limit of {MOST_CLASSES:,} classes. {WAY_FORWARD}."
        )


def _as_label(column: Column, is_categorical: bool) -> Column:
    """The column with its classes in sorted order, if it can be a label."""
    classes, name = len(column.values), quoted(column.name)
    if not classes:
        raise InputError(f"The label {name} is empty in every row. {WAY_FORWARD}.")
    mostly_distinct = classes > np.count_nonzero(column.codes != MISSING) / 2
    if column.is_number and mostly_distinct and not is_whole(column.values) and not is_categorical:
        raise InputError(
            f"The label {name} is a measurement, with {classes:,} different numbers, and a label needs "
            f"classes. {WAY_FORWARD}, or group the numbers into a few bands first."
        )
    _check_classes(column)
    order = column.values.argsort()
    code_of = np.append(order.argsort(), MISSING).astype(column.codes.dtype)
    return replace(column, values=column.values[order], codes=code_of.take(column.codes), is_number=False)


def _at_most(most: int, notes: list[str]) -> list[str]:
    """One note for all the columns that were read in the same way, and not too many of the rest."""
    alike: dict[str, list[str]] = {}
    for note in notes:
        column, found, way = note.rpartition(" as numbers, with ")
        alike.setdefault(way, []).extend([column.removeprefix("Read ")] if found else [])
    notes = [f"Read {listed(names)} as numbers, with {way}" if names else way for way, names in alike.items()]
    if len(notes) > most:
        return [*notes[: most - 1], f"Made {len(notes) - most + 1:,} more changes like these in other columns."]
    return notes
