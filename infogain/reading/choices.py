"""What the user says about the columns. Everything left unsaid is worked out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from infogain.errors import InputError
from infogain.reading.cells import Reading
from infogain.reading.label import Guess, guess_label
from infogain.reading.table import Table
from infogain.words import quoted

Pairs = Mapping[Any, Any] | Sequence[str]  # A dict, or texts such as "yes=5".
EXAMPLES = {"cost": "yes=5", "bins": "age=18,25,35", "date_part": "born=month"}


@dataclass(frozen=True)
class Choices:
    label: str | None = None
    categorical: Sequence[str] = ()
    numeric: Sequence[str] = ()
    include: Sequence[str] = ()
    exclude: Sequence[str] = ()
    keep_spellings: Sequence[str] = ()
    not_missing: Sequence[str] = ()  # Not names, but words such as NA.
    weight: str | None = None
    cost: Pairs = ()  # By class.
    bins: Pairs = ()
    date_part: Pairs = ()

    def columns(self, option: str, table: Table) -> set[str]:
        return {table.find(name) for name in _several(getattr(self, option))}

    def pairs(self, option: str, table: Table | None = None) -> dict[str, Any]:
        """With a table, the names are those of its columns."""
        pairs = pairs_of(option, getattr(self, option))
        return {table.find(name): value for name, value in pairs.items()} if table else pairs

    def weight_name(self, table: Table) -> str | None:
        if self.weight is not None:
            return table.find(self.weight)
        overruled = self.columns("exclude", table) | self.columns("numeric", table) | self.columns("categorical", table)
        return next((n for n in table.names if table.declared[n].role == "weight" and n not in overruled), None)

    def readings(self, table: Table) -> dict[str, Reading]:
        """How to read each column that is neither left out nor the weight."""
        options = "categorical", "numeric", "exclude", "keep_spellings"
        categorical, numeric, exclude, unmerged = (self.columns(option, table) for option in options)
        if both := sorted(categorical & numeric):
            raise InputError(f"{quoted(both[0])} cannot be both a category and a number. Choose one.")
        exclude |= {name} if (name := self.weight_name(table)) else set()
        if len(table.cells) - len(exclude) < 2:
            raise InputError("Too many columns are left out: a label and an attribute must stay.", "exclude")
        kinds = dict.fromkeys(categorical, "category") | dict.fromkeys(numeric, "number")
        kinds |= dict.fromkeys(self.pairs("bins", table), "number") | dict.fromkeys(
            self.pairs("date_part", table), "category"
        )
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
        left_out = Choices(exclude=self.exclude, not_missing=self.not_missing, weight=self.weight)
        return guess_label(table, left_out.readings(table))


def pairs_of(option: str, given: Pairs | None) -> dict[str, Any]:
    if isinstance(given, Mapping):
        return {str(name): value for name, value in given.items()}
    if bad := [text for text in _several(given) if "=" not in str(text)]:
        raise InputError(f"{quoted(bad[0])} needs a name, = and a value, such as {EXAMPLES[option]}.", option)
    return {name.strip(): value.strip() for name, _, value in (str(text).rpartition("=") for text in _several(given))}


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
