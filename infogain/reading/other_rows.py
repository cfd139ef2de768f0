"""A test or validation table, coded in the way that a tree's own rows are."""

import numpy as np

from infogain.core.columns import Column
from infogain.core.dataset import Dataset
from infogain.core.tree import Tree
from infogain.errors import InputError, Note
from infogain.reading.cells import Reading
from infogain.reading.choices import check_shape
from infogain.reading.dataset import labelled
from infogain.reading.files import Source, read_table
from infogain.reading.matching import match_column
from infogain.reading.table import Table
from infogain.words import listed, quoted


def read_like(known: Table, source: Source, what: str, encoding: str | None = None) -> Table:
    """A few rows say little about their first line, so where the names differ it is read as the known table's is."""
    try:
        table = read_table(source, encoding=encoding)
        if table.has_header == known.has_header or set(table.names) & set(known.names):
            return table
        other = read_table(source, header=known.has_header, encoding=encoding)
        return other if set(other.names) & set(known.names) else table
    except InputError as error:
        raise InputError(f"The {what} file was not read. {error.cause}") from None


def prepare_like(tree: Tree, table: Table, what: str) -> Dataset:
    """It needs only the label and the attributes that the tree asks about. what says which table it is."""
    known, asked = tree.data, sorted(tree.asked, key=lambda column: column.name)
    try:
        if not len(table):
            check_shape(table)
        label, *attributes = columns = [match_column(column, table) for column in (known.label, *asked)]
        has_weight = known.weight and known.weight.name in table.cells
        weight = table.column(known.weight.name, Reading("number")) if known.weight and has_weight else None
        costs = None if known.costs is None else np.append(known.costs, np.ones(len(label.values) - len(known.costs)))
        notes = [note for note in table.notes if note.kind in ("skipped", "stray cells")]
        for own, new in zip((known.label, *asked), columns, strict=True):
            notes += [note for note in new.notes if new.is_number and note.kind == "strays"]
            if unseen := _unseen(own, new):
                notes.append(Note("unseen classes" if new is label else "unseen", listed(unseen), new.name))
        return labelled(Dataset(label, attributes, notes, [], weight, costs))
    except InputError as error:
        raise InputError(f"The {what} table does not fit. {error.cause}") from None


def _unseen(own: Column, new: Column) -> list[str]:
    return [] if own.is_number else [*map(quoted, new.values[np.unique(new.codes[new.codes >= len(own.values)])])]
