"""The Python interface: a DataFrame or a table in, a scoreboard or a tree out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from inspect import signature
from typing import TYPE_CHECKING, Any

import numpy as np

from infogain.core import scoreboard, tree
from infogain.core.columns import Column, is_whole
from infogain.core.errors import InputError
from infogain.core.words import listed, quoted
from infogain.reading.dataset import Choices, prepare
from infogain.reading.frames import as_pandas, read_frame
from infogain.reading.matching import match_column
from infogain.reading.table import Table
from infogain.teaching.notes import result_notes

if TYPE_CHECKING:
    import pandas as pd


class Scoreboard(scoreboard.Scoreboard):
    @cached_property
    def notes(self) -> list[str]:
        """A sentence for each decision that bears on the result."""
        return result_notes(self)

    @property
    def other_labels(self) -> list[str]:
        """The runners-up, if the label is a guess."""
        return self.data.other_labels


@dataclass(frozen=True, eq=False, repr=False)
class Tree(tree.Tree):
    classes: np.ndarray  # As the caller's own table holds them.

    def predict(self, frame: "pd.DataFrame | Table") -> np.ndarray:
        """The class of each row. A row whose value has no branch gets that node's vote."""
        table, asked = _as_table(frame), {node.attribute for node in self.nodes}
        columns = [
            match_column(c, table) if i in asked and len(table) else c for i, c in enumerate(self.data.attributes)
        ]
        votes = np.zeros(len(table), dtype=int)
        for index, rows in self.visits(columns, np.arange(len(table))):
            votes[rows] = self.nodes[index].vote
        return self.classes[votes]


def score_attributes(
    frame: "pd.DataFrame | Table",
    label: str | None = None,
    *,
    criterion: str = "gain",
    missing: str = "branch",
    **columns: Sequence[str],
) -> Scoreboard:
    """Score every attribute's split of the label.

    categorical, numeric, include, exclude and keep_spellings each take a list of column names, and not_missing
    a list of words such as "NA".

    >>> import pandas as pd
    >>> frame = pd.DataFrame({"sky": ["sun", "sun", "rain"], "cold": [0, 1, 1], "y": [1, 1, 0]})
    >>> score_attributes(frame).to_frame().gain.round(3).to_dict()
    {'sky': 0.918, 'cold': 0.252}
    """
    return Scoreboard(prepare(_as_table(frame), _choices(score_attributes, label, columns)), criterion, missing)


def best_attribute(frame: "pd.DataFrame | Table", label: str | None = None, **options: Any) -> str | None:
    """The winner's name, or None if no attribute can split the rows. Options as for score_attributes."""
    return score_attributes(frame, label, **options).best


def grow_tree(
    frame: "pd.DataFrame | Table",
    label: str | None = None,
    *,
    criterion: str = "gain",
    missing: str = "branch",
    max_depth: int | None = None,
    min_gain: float = 0.0,
    **columns: Sequence[str],
) -> Tree:
    """Grow a decision tree. It stops at max_depth, and where a split would gain under min_gain bits."""
    rules = tree.Rules(criterion, missing, max_depth, min_gain)
    table = _as_table(frame)
    data = prepare(table, _choices(grow_tree, label, columns))
    return Tree(**vars(tree.grow(data, rules)), classes=_own_classes(frame, table, data.label))


def _own_classes(frame: "pd.DataFrame | Table", table: Table, label: Column) -> np.ndarray:
    """Each class as its commonest cell in the frame, so that predictions compare equal to the label."""
    if isinstance(frame, Table):
        are_ints = is_whole(label.values) and np.abs(label.values).max() < 2**53
        return label.values.astype(int) if are_ints else label.values
    cells = as_pandas(frame).iloc[:, table.positions[label.name]].value_counts().index
    codes = match_column(label, read_frame(cells.to_frame(name=label.name))).codes.tolist()
    return cells[[codes.index(code) for code in range(len(label.values))]].to_numpy()


def _as_table(frame: "pd.DataFrame | Table") -> Table:
    return frame if isinstance(frame, Table) else read_frame(as_pandas(frame))


class UnknownOption(InputError, TypeError):
    """Bad input, and also what Python itself raises for a keyword that a function does not have."""


def _choices(caller: Callable[..., object], label: str | None, columns: dict[str, Any]) -> Choices:
    own = [name for name, each in signature(caller).parameters.items() if each.kind == each.KEYWORD_ONLY]
    known = ["label", *own, *(each.name for each in fields(Choices)[1:])]
    if unknown := [name for name in columns if name not in known]:
        raise UnknownOption(f"There is no option {quoted(unknown[0])}. The options are {listed(known, most=40)}.")
    return Choices(label, **columns)
