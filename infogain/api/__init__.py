"""The Python interface: a DataFrame or a table in, a scoreboard or a tree out."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any

import numpy as np
lazy import pandas as pd

from infogain.api.options import GROWING, SCORING, rules_of, suited
from infogain.api.results import Model, Scores
from infogain.core import best_attribute as core
from infogain.core.columns import Column
from infogain.core.dataset import Dataset
from infogain.core.rules import Rules
from infogain.errors import InputError
from infogain.reading.choices import Choices
from infogain.reading.dataset import prepare
from infogain.reading.frames import as_pandas, as_table, read_frame
from infogain.reading.matching import match_column
from infogain.reading.other_rows import prepare_like
from infogain.reading.table import Table
from infogain.teaching.learning import learn
from infogain.teaching.trials import Trial
from infogain.words import is_whole, listed, quoted

READING = tuple(each.name for each in fields(Choices) if each.name != "label")  # The options on how to read columns.


def score_attributes(frame: pd.DataFrame | Table, label: str | None = None, **options: Any) -> Scores:
    """Score every attribute's split of the label.

    algorithm, criterion, binary, missing and min_rows say how. weight names a column. categorical, numeric, include,
    exclude and keep_spellings each take a list of column names, and not_missing a list of words such as "NA".
    cost, bins and date_part each take a dict, such as {"yes": 5}, {"age": [18, 25]} and {"born": "month"}.

    >>> import pandas as pd
    >>> frame = pd.DataFrame({"sky": ["sun", "sun", "rain"], "cold": [0, 1, 1], "y": [1, 1, 0]})
    >>> score_attributes(frame).to_frame().gain.round(3).to_dict()
    {'sky': 0.918, 'cold': 0.252}
    """
    return Scores(core.best_attribute(*prepared(as_table(frame), label, options, SCORING)))


def best_attribute(frame: pd.DataFrame | Table, label: str | None = None, **options: Any) -> str | None:
    """The winner's name, or None if no attribute can split the rows. Options as for score_attributes."""
    return score_attributes(frame, label, **options).best


def grow_tree(frame: pd.DataFrame | Table, label: str | None = None, **options: Any) -> Model:
    """Grow a decision tree. It takes the options of score_attributes, and more.

    max_depth and min_gain stop it. prune names a kind of pruning, which confidence, alpha or a validation table
    sets. Without that table, seed picks the rows that are held out. test is a table to try the tree on.
    """
    table = as_table(frame)
    data, rules = prepared(table, label, options, (*GROWING, "validation", "test", "seed"))
    if data.label.is_number and (options.get("prune") == "pessimistic" or options.get("confidence")):
        raise InputError(f"Pessimistic pruning counts wrong classes, and {quoted(data.label.name)} is a measurement.")
    classes = _own_classes(frame, table, data.label)
    return grown(data, rules, classes, options.get("validation"), options.get("test"), options.get("seed"))


def grown(
    data: Dataset,
    rules: Rules,
    classes: np.ndarray,
    validation: object = None,
    test: object = None,
    seed: object = None,
) -> Model:
    """Grow, prune and test a tree on data that has been read. classes are the values that it is to predict."""
    if not (seed is None or (isinstance(seed, int | np.integer) and seed >= 0)):
        raise InputError("The seed must be a whole number, 0 or more.")
    unseen = None if validation is None else lambda tree: prepare_like(tree, as_table(validation), "validation")
    learnt = learn(data, rules, unseen, 1 if seed is None else int(seed))
    trial = None if test is None else Trial(learnt.tree, prepare_like(learnt.tree, as_table(test), "test"))
    return Model(data, learnt, trial, classes)


def prepared(table: Table, label: str | None, options: dict[str, Any], own: Sequence[str]) -> tuple[Dataset, Rules]:
    """The data and the rules that the options ask for. own names the caller's options, besides those for reading."""
    if unknown := [name for name in options if name not in (*own, *READING)]:
        known = listed(["label", *own, *READING], most=40)
        raise InputError(f"There is no option {quoted(unknown[0])}. The options are {known}.")
    rules = rules_of(**{name: options.get(name) for name in (*GROWING, "validation")})
    choices = Choices(label, **{name: options[name] for name in READING if options.get(name) is not None})
    data = prepare(table, choices, cuts=rules.cuts)
    return data, suited(rules, data)


def _own_classes(frame: pd.DataFrame | Table, table: Table, label: Column) -> np.ndarray:
    """Each class as its commonest cell in the frame, so that predictions compare equal to the label."""
    if isinstance(frame, Table) or label.is_number or label.made_from:
        are_ints = is_whole(label.values) and np.abs(label.values).max() < 2**53
        return label.values.astype(int) if are_ints else label.values
    cells = as_pandas(frame).iloc[:, table.positions[label.name]].value_counts().index
    codes = match_column(label, read_frame(cells.to_frame(name=label.name))).codes.tolist()
    return cells[[codes.index(code) for code in range(len(label.values))]].to_numpy()
