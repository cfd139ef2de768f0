"""A test or validation table, coded in the way that a tree's own rows are."""

from contextlib import suppress
from functools import partial

import numpy as np

from infogain.core.columns import MISSING, Column
from infogain.core.dataset import Dataset
from infogain.core.tree import Tree
from infogain.errors import InputError, Note
from infogain.reading.choices import check_shape
from infogain.reading.dataset import labelled
from infogain.reading.files import read_table
from infogain.reading.matching import match_column
from infogain.reading.table import Table
from infogain.reading.weights import weight_column
from infogain.words import listed, quoted


def read_like(known: Table, source: bytes, what: str, encoding: str | None = None) -> Table:
    """A few rows say little about their first line. It is names if it has the known ones; else columns go by place."""

    def knows(table: Table) -> bool:
        return not {name.casefold() for name in table.names}.isdisjoint(name.casefold() for name in known.names)

    try:
        read = partial(read_table, source, encoding=encoding)
        for header in (None, True) if known.has_header else ():
            with suppress(InputError):
                if knows(table := read(header=header)):
                    return table
        has_names = not _is_data(table := read(header=False), known) and len(table) > 1
        table = read() if has_names else table
    except InputError as error:
        raise InputError(f"The {what} file was not read. {error.cause}") from None
    if len(table.positions) != len(known.positions) or (table.has_header and known.has_header):
        return table
    names = [list(known.positions)[table.positions[name]] for name in table.names]
    notes = [Note("by place")] * (table.has_header != known.has_header)
    return Table(names, list(table.cells.values()), notes, decimal_mark=table.decimal_mark)


def _is_data(table: Table, known: Table) -> bool:
    """Whether a table's first row has a cell that the known table has in that place."""
    first, rows = table.first_rows(1, table.names)[0], known.first_rows(1_000, known.names)
    return any(cell.strip() in {each.strip() for each in cells} for cell, *cells in zip(first, *rows, strict=False))


def prepare_like(tree: Tree, table: Table, what: str) -> Dataset:
    """It needs only the label and the attributes that the tree asks about. what says which table it is."""
    known, asked = tree.data, sorted(tree.asked, key=lambda column: column.name)
    try:
        if not len(table):
            check_shape(table)
        label, *attributes = columns = [match_column(column, table) for column in (known.label, *asked)]
        _check_label(known, label)
        notes = [note for note in table.notes if note.kind in ("skipped", "stray cells", "by place")]
        for own, new in zip((known.label, *asked), columns, strict=True):
            notes += [note for note in new.notes if new.is_number and note.kind == "strays"]
            if unseen := _unseen(own, new):
                notes.append(Note("unseen classes" if new is label else "unseen", listed(unseen), new.name))
        weight = None
        if known.weight and (name := known.weight.name):
            if name.casefold() in map(str.casefold, table.names):
                weight = weight_column(table, table.find(name))
            else:
                notes.append(Note("no weight", column=name))
        costs = None if known.costs is None else np.append(known.costs, np.ones(len(label.values) - len(known.costs)))
        return labelled(Dataset(label, attributes, notes, [], weight, costs))
    except InputError as error:
        raise InputError(f"The {what} table does not fit. {error.cause}") from None


def _check_label(known: Dataset, label: Column) -> None:
    codes = label.codes[label.codes != MISSING]
    if not len(codes):
        raise InputError(f"No row has a value for {quoted(label.name)}, so there is nothing to compare with.")
    if known.classes and codes.min() >= len(known.classes):
        theirs, ours = listed(_unseen(known.label, label)), listed([*map(quoted, known.classes)])
        raise InputError(f"Its {quoted(label.name)} holds {theirs}, but the classes are {ours}.")


def _unseen(own: Column, new: Column) -> list[str]:
    return [] if own.is_number else [*map(quoted, new.values[np.unique(new.codes[new.codes >= len(own.values)])])]
