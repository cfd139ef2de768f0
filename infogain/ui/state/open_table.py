"""One table, with all that the user has said about it."""

import csv
import io
from collections import ChainMap
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Annotated, Any

from pydantic import PrivateAttr

from infogain.core.dataset import Dataset
from infogain.errors import InputError
from infogain.examples import EXAMPLES
from infogain.reading.choices import Choices
from infogain.reading.dataset import prepare
from infogain.reading.encodings import COMMON, as_utf8, detect
from infogain.reading.label import Guess
from infogain.reading.table import Table
from infogain.ui.state import packing
from infogain.ui.state.choices import HEADER_RULES, OVERRULES, LabelChoices, SheetChoices
from infogain.ui.state.contents import Attachment, Contents, claim, destroy, of_example
from infogain.ui.state.model import Model, one_of
from infogain.words import quoted

OWN = {"upload": "Your file", "typed": "Type or paste a table", "linked": "The table from the link"}
KEY = one_of(ChainMap[str, Any](EXAMPLES, OWN))  # A view, since a course adds to the examples.


class OpenTable(Model):
    key: Annotated[str, KEY]
    text: str = ""  # Of a typed table, or of one from a link.
    file_name: str = ""
    ticket: str = ""
    sheet: str | None = None
    encoding: Annotated[str, one_of(COMMON)] | None = None
    sheets: dict[str, SheetChoices] = {}
    others: dict[str, Attachment] = {}  # The test file and the validation file.
    is_shared: bool = False  # Whether the user has asked for a link that holds it.
    _contents: Contents | None = PrivateAttr(None)

    def model_post_init(self, _: object) -> None:
        self._contents = claim(self.ticket)

    @property
    def is_gone(self) -> bool:
        if self.key == "linked":
            return not self.text
        return self.key == "upload" and not (self._contents and self._contents.data)

    @property
    def why_gone(self) -> str:
        if self.key == "linked":
            return "The link's table is missing. Ask for the link again, or pick another table."
        if not self.file_name:
            return "This link does not hold the uploaded file. Upload it again, or pick another table."
        return (
            f"The server no longer has {quoted(self.file_name)}. It keeps a file only while its owner stays connected, "
            "and not through a restart. Upload it again, and your choices will still be there."
        )

    @property
    def contents(self) -> Contents:
        if (contents := self._contents) and contents.data:
            return contents
        if self.is_gone:
            raise InputError(self.why_gone)
        self._contents = contents or (Contents(self.text.encode()) if self.key in OWN else of_example(self.key))
        return self._contents

    def memo[T](self, slot: str, key: object, compute: Callable[[], T]) -> T:
        """With a test or validation file, an example's results hold the user's own rows, and are not shared."""
        contents = self.contents
        return contents.memo(slot, key, compute, None if self.others else contents.pool)

    def kept[T](self, function: Callable[..., T], *args: object) -> T:
        """function(*args), for a function that depends on nothing else."""
        return self.memo(function.__qualname__, args, partial(function, *args))

    def for_link(self) -> OpenTable:
        """As text, with the same choices. Of a workbook, that is only this sheet's cells."""
        data, table, choices = self.contents.data, self.table, self.choices
        packing.check_size(len(table) * len(table.cells) if table.sheet else len(data) // 2)  # It may be UTF-16.
        if table.sheet:
            text, choices = io.StringIO(), choices.model_copy(update={"header_row": "yes"})
            csv.writer(text, "excel-tab", lineterminator="\n").writerows(
                [table.names, *table.first_rows(len(table), table.names)]
            )
        else:
            text = io.StringIO(as_utf8(data, self.encoding or detect(data)).decode(), newline="")
        return OpenTable(key="linked", text=text.getvalue(), sheets={"": choices})

    def retype(self, text: str) -> None:
        self.change("text", text)
        self._contents, self.is_shared = None, False

    @property
    def choices(self) -> SheetChoices:
        if (sheet := self.sheet or "") not in self.sheets:  # It is asked for often, and a new one is slow to make.
            self.sheets[sheet] = SheetChoices()
        return self.sheets[sheet]

    @property
    def table(self) -> Table:
        return self.contents.table(HEADER_RULES[self.choices.header_row], self.sheet, self.encoding)

    def turn_to(self, sheet: str) -> None:
        """Sheets often share their columns, so a new one starts with the same choices. Its first row is its own."""
        start = SheetChoices(**self.choices.model_dump(include={"label", "weight", "bins", "date_part", *OVERRULES}))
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
        return self.contents.memo("said for guess", self._said, self._guess)

    @property
    def _said(self) -> tuple[object, ...]:
        """All that the reading depends on, quick to compare: a run asks for the guess and the data dozens of times."""
        choices = self.choices
        return self.sheet, self.encoding, *vars(choices).values(), [each.cost for each in choices.by_label.values()]

    def _guess(self) -> Guess:
        table, usual = self.table, EXAMPLES[self.key].label if self.key in EXAMPLES else None
        given = next((name for name in (self.choices.label, usual) if name and name in table.cells), None)
        asked = Choices(given, exclude=self.choices.overrules("exclude", table), not_missing=self.choices.not_missing)
        asked = replace(asked, weight=self.choices.weight if self.choices.weight in table.cells else None)
        return self.memo("guess", (table, asked), partial(asked.guess, table))

    @property
    def label(self) -> str:
        return self.guess.label

    @property
    def label_choices(self) -> LabelChoices:
        if (label := self.label) not in (by_label := self.choices.by_label):
            by_label[label] = self.first_choices
        return by_label[label]

    @property
    def first_choices(self) -> LabelChoices:
        """An example opens where its lesson begins."""
        example = EXAMPLES.get(self.key)
        return LabelChoices(step=example.step, view=example.view) if example else LabelChoices()

    def detach(self, what: str) -> None:
        if attached := self.others.pop(what, None):
            destroy(attached.ticket)
            self.contents.memo.keep_only("usual", "other", "guess", "data", "boards")  # The rest may hold its rows.

    def other(self, what: str) -> Table | None:
        return self.others[what].like(self.table, what, self.encoding) if what in self.others else None

    def data(self, cuts: bool) -> Dataset:
        return self.contents.memo("said for data", (self._said, cuts), partial(self._data, cuts))

    def _data(self, cuts: bool) -> Dataset:
        asked = self.table, self.choices.for_reader(self.table, self.label), self.guess, cuts
        return self.memo("data", asked, partial(prepare, *asked))

    @property
    def subject(self) -> tuple[object, ...]:
        """Changes whenever the columns' names may mean something else."""
        return self.key, self.ticket, self.sheet, self.encoding, self.choices.header_row
