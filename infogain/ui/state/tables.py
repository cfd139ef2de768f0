"""The tables that the scoreboard and the tree share, each with its own choices and results."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Annotated

from pydantic import Field, PrivateAttr

from infogain.core.columns import Dataset
from infogain.core.details import Cuts, cuts_of
from infogain.core.errors import InputError, Option
from infogain.core.scoreboard import CRITERIA, MISSING_RULES, Scoreboard
from infogain.core.tree import Rules, Tree, grow
from infogain.core.words import quoted
from infogain.examples import EXAMPLES, example_bytes
from infogain.reading.dataset import Choices, prepare
from infogain.reading.encodings import COMMON
from infogain.reading.label import Guess
from infogain.reading.table import Table
from infogain.ui.state.choices import HEADER_RULES, OVERRULES, LabelChoices, SheetChoices
from infogain.ui.state.contents import Contents, claim, destroy
from infogain.ui.state.model import Memo, Model, one_of, up_to, whole

OWN = ("upload", "typed")
FIRST_TEXT = "sky, wind, walk\nsun, calm, yes\nsun, gusty, yes\nrain, calm, yes\nrain, gusty, no\nrain, gusty, no\n"
MOST_DEPTH, MOST_GAIN = 10**6, 10
LARGE_CELLS, LARGE_DEPTH = 500_000, 6  # A large table starts with a depth limit, so that the page opens soon.


class OpenTable(Model):
    key: Annotated[str, one_of([*EXAMPLES, *OWN])]
    text: str = ""  # Of a typed table.
    file_name: str = ""
    ticket: str = ""
    sheet: str | None = None
    encoding: Annotated[str, one_of(COMMON)] | None = None
    sheets: dict[str, SheetChoices] = {}
    _contents: Contents | None = PrivateAttr(None)

    def model_post_init(self, _: object) -> None:
        self._contents = claim(self.ticket)

    @property
    def is_gone(self) -> bool:
        return self.key == "upload" and not (self._contents and self._contents.data)

    @property
    def why_gone(self) -> str:
        if not self.file_name:
            return "A link never holds an uploaded file. Upload it again, or pick another table."
        return (
            f"The server no longer has {quoted(self.file_name)}. It keeps a file only while its owner stays connected, "
            "and not through a restart. Upload it again, and your choices will still be there."
        )

    @property
    def contents(self) -> Contents:
        if self.is_gone:
            raise InputError(self.why_gone)
        self._contents = self._contents or Contents(self.text.encode() if self.key in OWN else example_bytes(self.key))
        return self._contents

    @property
    def memo(self) -> Memo:
        return self.contents.memo

    def retype(self, text: str) -> None:
        self.change("text", text)
        self._contents = None

    @property
    def choices(self) -> SheetChoices:
        return self.sheets.setdefault(self.sheet or "", SheetChoices())

    @property
    def table(self) -> Table:
        return self.contents.table(HEADER_RULES[self.choices.header_row], self.sheet, self.encoding)

    def turn_to(self, sheet: str) -> None:
        """Sheets often share their columns, so a new one starts with the same choices. Its first row is its own."""
        start = SheetChoices(**self.choices.model_dump(include={"label", *OVERRULES}))
        start.rename(self._names_under("auto", self.encoding))
        self.sheet = None if sheet == self.contents.table().sheet else sheet
        self.sheets.setdefault(self.sheet or "", start)

    def set_header_row(self, rule: str) -> None:
        """The columns get other names, and each choice stays with its column."""
        names = self._names_under(rule.lower(), self.encoding)
        self.choices.change("header_row", rule)
        self.choices.rename(names)

    def set_encoding(self, encoding: str) -> None:
        names = self._names_under(self.choices.header_row, encoding or None)
        self.change("encoding", encoding or None)
        self.choices.rename(names)

    def _names_under(self, rule: str, encoding: str | None) -> dict[str, str]:
        """What each column would be called under another rule for the first row, or another encoding."""
        with suppress(InputError):
            now = self.table.positions
            return dict(
                zip(now, self.contents.table(HEADER_RULES.get(rule), self.sheet, encoding).positions, strict=False)
            )
        return {}

    @property
    def guess(self) -> Guess:
        table, usual = self.table, EXAMPLES[self.key].label if self.key in EXAMPLES else None
        given = next((name for name in (self.choices.label, usual) if name and name in table.cells), None)
        asked = Choices(given, exclude=self.choices.overrules("exclude", table), not_missing=self.choices.not_missing)
        return self.memo("guess", (table, asked), partial(asked.guess, table))

    @property
    def label(self) -> str:
        return self.guess.label

    @property
    def label_choices(self) -> LabelChoices:
        return self.choices.by_label.setdefault(self.label, LabelChoices())

    @property
    def data(self) -> Dataset:
        asked = self.table, self.choices.for_reader(self.table, self.label), self.guess
        return self.memo("data", asked, partial(prepare, *asked))

    @property
    def subject(self) -> tuple[object, ...]:
        """Changes whenever the columns' names may mean something else."""
        return self.key, self.ticket, self.sheet, self.encoding, self.choices.header_row


class Tables(Model):
    example: Annotated[str, one_of([*EXAMPLES, *OWN])] | None = None  # None until a page has shown one.
    opened: dict[str, OpenTable] = {}
    criterion: Annotated[str, one_of(CRITERIA)] = "gain"
    missing: Annotated[str, one_of(MISSING_RULES)] = "branch"
    depth: Annotated[int, whole(MOST_DEPTH)] | None = None
    min_gain: Annotated[float, up_to(MOST_GAIN)] = 0.0
    holdout: Annotated[int, whole()] = 1
    typed_view: Annotated[str, one_of(("text", "grid"))] = "text"
    grid_edit: str = ""  # The last edit that came from the grid.
    grid_has_edit: bool = False  # Whether the text is that edit's, which the grid need not be told.
    uploads: int = 0  # How many files have been offered.
    refusal: str = Field(default="", exclude=True)  # Why the last one was not taken.

    @property
    def open(self) -> OpenTable:
        key = self.example or next(iter(EXAMPLES))
        if key not in self.opened:
            self.opened[key] = OpenTable(key=key, text=FIRST_TEXT * (key == "typed"))
        return self.opened[key]

    @property
    def is_own(self) -> bool:
        return self.example in OWN

    def drop_upload(self) -> None:
        if upload := self.opened.pop("upload", None):
            destroy(upload.ticket)
        self.example, self.refusal = None if self.example == "upload" else self.example, ""

    def overrule(self, option: Option) -> None:
        """Act on a note's option."""
        if option.name == "not_missing":  # It could move a guess, and the user is content with this one.
            self.open.choices.label = self.open.label
        if option.name in OVERRULES:
            self.open.choices.overrule(option.name, [*getattr(self.open.choices, option.name), str(option.value)])
        elif option.name == "header":
            self.open.set_header_row("yes" if option.value else "no")
        else:
            self.change(option.name, option.value)

    def board(self, criterion: str = "") -> Scoreboard:
        criterion, data = criterion or self.criterion, self.open.data
        boards = self.open.memo("boards", (data, self.missing), dict[str, Scoreboard])
        if criterion not in boards:
            boards[criterion] = Scoreboard(data, criterion, self.missing)
        return boards[criterion]

    @property
    def looked_at(self) -> int:
        """The attribute that the user picked on the scoreboard, or else the winner."""
        names, name = self.open.data.names, self.open.choices.attribute
        return names.index(name) if name in names else self.board().ranking[0]

    def cuts(self, attribute: int) -> tuple[Cuts, int] | None:
        """A number attribute's cuts, and the one that its slider is at."""
        board = self.board()
        cuts = board.cut(attribute) and self.open.memo("cuts", (board, attribute), partial(cuts_of, board, attribute))
        if not cuts:
            return None
        stops, stop = [*map(str, cuts.cuts)], self.open.label_choices.cuts.get(board.data.names[attribute])
        return cuts, stops.index(stop) if stop in stops else cuts.best

    @property
    def usual_depth(self) -> int | None:
        return LARGE_DEPTH if len(self.open.data) * len(self.open.data.names) > LARGE_CELLS else None

    def tree(self, is_greedy: bool = False, progress: Callable[[float], object] | None = None) -> Tree:
        """The tree with the student's overrides, or the one without."""
        rules = Rules(
            self.criterion, self.missing, self.usual_depth if self.depth is None else self.depth, self.min_gain
        )
        data, overrides = self.open.data, {} if is_greedy else dict(self.open.label_choices.overrides)
        slot = "own tree" if overrides else "greedy tree"
        return self.open.memo(slot, (data, rules, overrides), partial(grow, data, rules, None, overrides, progress))
