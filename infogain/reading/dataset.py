"""A Table and the user's choices to a Dataset: the label, each column's kind, the identifiers, the weights."""

from dataclasses import replace

import numpy as np

from infogain.core.columns import MISSING, Column
from infogain.core.dataset import Dataset
from infogain.errors import InputError, Note, Option
from infogain.reading import derived, weights
from infogain.reading.cells import Reading
from infogain.reading.choices import Choices
from infogain.reading.identifiers import filled_rows, identifier_reason
from infogain.reading.label import Guess
from infogain.reading.limits import MOST_CLASSES
from infogain.reading.table import Table
from infogain.words import counted, is_whole, listed, plain, quoted

ANOTHER = "Choose another column as the label."
MOST_CODES, MOST_NUMBERED_CLASSES = 10, 30


def prepare(table: Table, choices: Choices, guess: Guess | None = None, cuts: bool = True) -> Dataset:
    """Without cuts, numbers are read as categories."""
    guess, readings = guess or choices.guess(table), choices.readings(table)
    if (name := guess.label) not in readings:
        fault, option = ("the weight too", "weight") if name == choices.weight_name(table) else ("left out", "exclude")
        raise InputError(f"{quoted(name)} is the label, so it cannot be {fault}.", option)
    columns = _columns(table, choices, readings)
    label = columns.pop(name)
    if weight := _weight(table, choices, readings, label, [*columns.values()]):
        columns.pop(weight.name, None)
    times = None if weight is None else np.append(weight.values, 1)[weight.codes]
    label, include = _as_label(label, readings[name], times), choices.columns("include", table)
    attributes = [
        _as_attribute(column, table, readings[column.name], times, cuts, column.name in include, len(columns) == 1)
        for column in columns.values()
    ]
    notes = [*table.notes, *(note for column in (label, *attributes) for note in column.notes)]
    if not guess.is_sure:
        doubt = f", and {listed([*map(quoted, guess.rivals)])} would do about as well" if guess.rivals else ""
        notes.insert(0, Note("label", doubt, name, Option("label")))
    if weight:
        overrule = Option("numeric", weight.name) if choices.weight is None else None
        notes.append(Note("weight", column=weight.name, overrule=overrule))
    costs = weights.costs_of(label, choices.pairs("cost")) if choices.cost else None
    if costs is not None and len(costly := (costs != 1).nonzero()[0]):
        notes.append(Note("cost", listed([f"{quoted(label.values[i])} by {plain(costs[i])}" for i in costly])))
    return labelled(Dataset(label, attributes, notes, list(guess.runners_up), weight, costs))


def _columns(table: Table, choices: Choices, readings: dict[str, Reading]) -> dict[str, Column]:
    columns = {column.name: column for column in table.columns(readings)}
    bins, parts = choices.pairs("bins", table), choices.pairs("date_part", table)
    for name in [name for name in columns if name in bins or name in parts]:
        column = derived.date_part(str(parts[name]).lower(), columns[name]) if name in parts else None
        columns[name] = column or derived.binned(derived.edges_of(bins[name]), columns[name])
    return columns


def _weight(
    table: Table, choices: Choices, readings: dict[str, Reading], label: Column, attributes: list[Column]
) -> Column | None:
    if name := choices.weight_name(table):
        return weights.weight_column(table, name)
    if _is_measurement(label, readings[label.name], None):
        return None
    counts = weights.count_column(table, label, attributes, [*choices.columns("exclude", table)])
    return counts if counts and not readings[counts.name].kind else None


def labelled(data: Dataset) -> Dataset:
    """Without the rows that have no label."""
    is_labelled = data.label.codes != MISSING
    if not is_labelled.any():
        raise InputError(f"The label {quoted(data.label.name)} is empty in every row. {ANOTHER}", "label")
    if unlabelled := len(data) - int(np.count_nonzero(is_labelled)):

        def kept(column: Column) -> Column:
            return replace(column, codes=column.codes[is_labelled])

        notes = [*data.notes, Note("unlabelled", counted(unlabelled, "row"), data.label.name)]
        data = replace(
            data,
            label=kept(data.label),
            attributes=[*map(kept, data.attributes)],
            notes=notes,
            weight=data.weight and kept(data.weight),
        )
    if data.weight:
        weights.check(data.weight)
    return data


def _as_attribute(
    column: Column,
    table: Table,
    reading: Reading,
    times: np.ndarray | None,
    cuts: bool,
    is_included: bool,
    is_alone: bool,
) -> Column:
    """Marked if it is to be set aside, or if its numbers may be codes."""
    name, declared = column.name, table.declared[column.name]
    if column.is_number and not cuts and not reading.kind:
        column = replace(column, is_number=False)
    is_index = name in table.unnamed and name == "column 1"
    is_exempt = is_alone or reading.kind == "number" or column.made_from
    reason, kind = None if is_exempt else identifier_reason(column, is_index, times), "identifier"
    if reason:
        column = replace(column, is_number=False)
    elif declared.role in ("meta", "ignore", "class") and not is_alone:
        reason, kind = f"the file marks it {quoted(declared.role)}", "marked"
    if reason and not is_included:
        return replace(
            column, set_aside=reason, notes=(*column.notes, Note(kind, reason, name, Option("include", name)))
        )
    if (
        cuts
        and not (reason or declared.reading.kind)
        and 2 < len(column.values) <= MOST_CODES
        and is_whole(column.values)
    ):
        return replace(column, may_be_codes=filled_rows(column, times) >= 2 * len(column.values))
    return column


def _is_measurement(label: Column, reading: Reading, times: np.ndarray | None) -> bool:
    values = len(label.values)
    has_many = values > MOST_NUMBERED_CLASSES or (values >= 6 and values > filled_rows(label, times) / 2)
    return label.is_number and (has_many or reading.kind == "number")


def _as_label(column: Column, reading: Reading, times: np.ndarray | None) -> Column:
    """A measurement, or else classes in sorted order."""
    values, name = len(column.values), column.name
    if _is_measurement(column, reading, times):
        if values and max(-column.values[0], column.values[-1]) > 1e100:
            raise InputError(f"The label {quoted(name)} has numbers too large to square. {ANOTHER}", "label")
        note = Note("measurement", counted(values, "different number"), name, Option("categorical", name))
        return replace(column, notes=(*column.notes, note))
    if values > MOST_CLASSES:
        raise InputError(f"The label {quoted(name)} is over the limit of {MOST_CLASSES:,} classes. {ANOTHER}", "label")
    if column.is_number and not is_whole(column.values):
        note = Note("few numbers", counted(values, "different number"), name, Option("numeric", name))
        column = replace(column, notes=(*column.notes, note))
    order = np.arange(values) if column.made_from else column.values.argsort()
    code_of = np.append(order.argsort(), MISSING).astype(column.codes.dtype)
    return replace(column, values=column.values[order], codes=code_of.take(column.codes), is_number=False)
