"""What the user has said about one sheet of a table. A choice that names no present column waits until it does."""

from collections.abc import Mapping
from typing import Annotated, Any

from infogain.core.tree import Place
from infogain.reading.choices import Choices
from infogain.reading.table import Table
from infogain.ui.state.looks import VIEWS, Look, OwnCut
from infogain.ui.state.model import Model, one_of, whole

HEADER_RULES = {"auto": None, "yes": True, "no": False}
OVERRULES = ("categorical", "numeric", "include", "exclude", "keep_spellings", "not_missing")
WHOLE_TREE = 10**9  # A step past the last split of any tree.


class LabelChoices(Model):
    """The choices that mean something for one label only."""

    cuts: dict[str, str] = {}  # Where each attribute's slider stands.
    cost: dict[str, str] = {}  # By class.
    view: Annotated[str, one_of(VIEWS)] = "grow"
    step: Annotated[int, whole(WHOLE_TREE)] = 1
    cut_off: Annotated[int, whole()] | None = None  # The depth to which the tested tree is shown.
    looks: dict[str, Look] = {}
    own_cut: OwnCut | None = None
    overrides: list[tuple[Place, str]] = []  # The student's own attribute at some places of the tree.
    # By a tree's slot: the hash of what it is grown from, and how many splits it has been grown for.
    reach: dict[str, tuple[int, int]] = {}


class SheetChoices(Model):
    header_row: Annotated[str, one_of(HEADER_RULES)] = "auto"
    label: str | None = None
    categorical: list[str] = []
    numeric: list[str] = []
    include: list[str] = []
    exclude: list[str] = []
    keep_spellings: list[str] = []
    not_missing: list[str] = []  # Words, where the others are names of columns.
    weight: str | None = None
    bins: dict[str, str] = {}  # By column, as are the parts of dates.
    date_part: dict[str, str] = {}
    attribute: str | None = None  # The one that is looked at closely.
    checked: str | None = None  # The one whose gain is checked, inside the tree.
    x: str | None = None  # The scatter plot's axes.
    y: str | None = None
    new_example: dict[str, str | None] = {}
    by_label: dict[str, LabelChoices] = {}

    def overrules(self, name: str, table: Table) -> list[str]:
        return [column for column in getattr(self, name) if column in table.cells or name == "not_missing"]

    def overrule(self, name: str, columns: list[str]) -> None:
        """A column has one kind, so the later word on it replaces the earlier."""
        self.change(name, [*dict.fromkeys(columns)])
        if other := {"categorical": "numeric", "numeric": "categorical"}.get(name):
            self.change(other, [column for column in getattr(self, other) if column not in columns])

    def withdraw(self, name: str, value: str) -> None:
        self.change(name, [each for each in getattr(self, name) if each != value])

    def for_reader(self, table: Table, label: str) -> Choices:
        """A column that was left out, or is the weight, is neither while it is the label."""
        options: dict[str, Any] = {name: tuple(self.overrules(name, table)) for name in OVERRULES}
        options["exclude"] = tuple(name for name in options["exclude"] if name != label)
        for name in ("bins", "date_part"):
            options[name] = {
                column: text for column, text in getattr(self, name).items() if column in table.cells and text
            }
        weight = self.weight if self.weight in table.cells and self.weight != label else None
        return Choices(label, weight=weight, cost=dict(self.by_label.get(label, LabelChoices()).cost), **options)

    def rename(self, names: Mapping[str, str]) -> None:
        def new(old: str) -> str:
            return names.get(old, old)

        for name in ("label", "weight", "attribute", "checked", "x", "y"):
            self.change(name, names.get(getattr(self, name), getattr(self, name)))
        for name in OVERRULES[:-1]:
            self.change(name, [*map(new, getattr(self, name))])
        for name in ("new_example", "bins", "date_part"):
            self.change(name, {new(column): text for column, text in getattr(self, name).items()})
        self.by_label = {new(name): each for name, each in self.by_label.items()}
        for each in self.by_label.values():
            each.cuts = {new(name): cut for name, cut in each.cuts.items()}
            each.overrides = [(tuple((new(n), branch) for n, branch in at), new(name)) for at, name in each.overrides]
