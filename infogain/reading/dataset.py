"""A Table and the user's choices to a Dataset: the label, each column's kind, the identifiers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from infogain.core.columns import MISSING, Column, Dataset, is_whole
from infogain.core.errors import InputError, Note, Option
from infogain.core.words import counted, listed, quoted
from infogain.reading.cells import Reading
from infogain.reading.identifiers import identifier_reason
from infogain.reading.label import Guess, guess_label
from infogain.reading.limits import MOST_CLASSES
from infogain.reading.table import Table

ANOTHER = "Choose another column as the label."
MOST_CODES = 10


@dataclass(frozen=True)
class Choices:
    """What the user says about the columns. Everything left unsaid is worked out."""

    label: str | None = None
    categorical: Sequence[str] = ()
    numeric: Sequence[str] = ()
    include: Sequence[str] = ()
    exclude: Sequence[str] = ()
    keep_spellings: Sequence[str] = ()
    not_missing: Sequence[str] = ()  # Not names, but words such as NA.

    def columns(self, option: str, table: Table) -> set[str]:
        return {table.find(name) for name in _several(getattr(self, option))}

    def readings(self, table: Table) -> dict[str, Reading]:
        """How to read each column that is not left out."""
        options = "categorical", "numeric", "exclude", "keep_spellings"
        categorical, numeric, exclude, unmerged = (self.columns(option, table) for option in options)
        if both := sorted(categorical & numeric):
            raise InputError(f"{quoted(both[0])} cannot be both a category and a number. Choose one.")
        if len(table.cells) - len(exclude) < 2:
            raise InputError("Too many columns are left out: a label and an attribute must stay.", "exclude")
        kinds = dict.fromkeys(categorical, "category") | dict.fromkeys(numeric, "number")
        usual = Reading(not_missing=frozenset(str(word).strip().lower() for word in _several(self.not_missing)))
        readings = {name: usual for name in table.names if name not in exclude}
        for name in (kinds.keys() | unmerged) - exclude:
            readings[name] = replace(usual, kind=kinds.get(name), merge_spellings=name not in unmerged)
        return readings

    def guess(self, table: Table) -> Guess:
        """The user's label, or else the likeliest. It does not move when a column's kind is overruled."""
        check_shape(table)
        if self.label is not None:
            return Guess(table.find(self.label), is_sure=True)
        return guess_label(table, Choices(exclude=self.exclude, not_missing=self.not_missing).readings(table))


def _several(names: Sequence[str] | None) -> Sequence[str]:
    return [names] if isinstance(names, str | int) else () if names is None else names


def check_shape(table: Table) -> None:
    if len(table.cells) < 2:
        raise InputError(
            "The table needs two columns or more: a label and an attribute. Separate the cells with "
            "commas, semicolons, tabs or pipes."
        )
    if not len(table):
        raise InputError("The table has no rows.")


def prepare(table: Table, choices: Choices, guess: Guess | None = None) -> Dataset:
    guess, readings = guess or choices.guess(table), choices.readings(table)
    if (name := guess.label) not in readings:
        raise InputError(f"{quoted(name)} is the label, so it cannot be left out.", "exclude")
    # The label goes first, so that one that will not do is refused before the other columns are read.
    reading = readings.pop(name)
    label = _as_label(table.column(name, reading), reading.over(table.declared[name].reading).kind == "category")
    include = choices.columns("include", table)
    attributes = [
        _as_attribute(column, table, readings[column.name], column.name in include, is_alone=len(readings) == 1)
        for column in table.columns(readings)
    ]
    notes = [*table.notes, *(note for column in (label, *attributes) for note in column.notes)]
    if not guess.is_sure:
        doubt = f", and {listed([*map(quoted, guess.rivals)])} would do about as well" if guess.rivals else ""
        notes.insert(0, Note("label", doubt, name, Option("label")))
    if unlabelled := int(np.count_nonzero(label.codes == MISSING)):
        notes.append(Note("unlabelled", counted(unlabelled, "row"), name))
        keep = (label.codes != MISSING).nonzero()[0]
        label, *attributes = (replace(column, codes=column.codes[keep]) for column in (label, *attributes))
    return Dataset(label, attributes, notes, list(guess.runners_up))


def _as_attribute(column: Column, table: Table, reading: Reading, is_included: bool, is_alone: bool) -> Column:
    """Marked if it is to be set aside, or if its numbers may be codes."""
    name, declared = column.name, table.declared[column.name]
    is_index = name in table.unnamed and name == "column 1"
    reason, kind = None if is_alone or reading.kind == "number" else identifier_reason(column, is_index), "identifier"
    if reason:
        column = replace(column, is_number=False)
    elif declared.role and not is_alone:
        reason, kind = f"the file marks it {quoted(declared.role)}", "marked"
    if reason and not is_included:
        return replace(
            column, set_aside=reason, notes=(*column.notes, Note(kind, reason, name, Option("include", name)))
        )
    if not reason and not declared.reading.kind and 2 < len(column.values) <= MOST_CODES and is_whole(column.values):
        return replace(column, may_be_codes=bool(np.count_nonzero(column.codes != MISSING) >= 2 * len(column.values)))
    return column


def _as_label(column: Column, is_categorical: bool) -> Column:
    """The column with its classes in sorted order, if it can be a label."""
    classes, name = len(column.values), quoted(column.name)
    if not classes:
        raise InputError(f"The label {name} is empty in every row. {ANOTHER}", "label")
    mostly_distinct = classes > np.count_nonzero(column.codes != MISSING) / 2
    if column.is_number and mostly_distinct and not is_whole(column.values) and not is_categorical:
        raise InputError(
            f"The label {name} is a measurement, with {classes:,} different numbers, and a label needs "
            f"classes. {ANOTHER}",
            "label",
        )
    if classes > MOST_CLASSES:
        raise InputError(f"The label {name} is over the limit of {MOST_CLASSES:,} classes. {ANOTHER}", "label")
    order = column.values.argsort()
    code_of = np.append(order.argsort(), MISSING).astype(column.codes.dtype)
    return replace(column, values=column.values[order], codes=code_of.take(column.codes), is_number=False)
