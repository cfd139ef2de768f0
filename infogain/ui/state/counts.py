"""The state of the two pages about one split: the calculator, and any table of counts."""

from contextlib import suppress
from typing import Annotated

from pydantic import Field

from infogain.core.split import Split
from infogain.errors import InputError
from infogain.teaching.counts import counts_text, parse_counts
from infogain.teaching.lessons import TABLES, TWO_BY_TWO
from infogain.teaching.typed import Reader
from infogain.ui.state.model import Model, Remembering, one_of, whole

CELLS = ("l0", "l1", "r0", "r1")
LESSON_CELLS = {key: [*lesson.counts[0], *lesson.counts[1]] for key, lesson in TWO_BY_TWO.items()}
RANGES = [step * 10**power for power in range(1, 10) for step in (1, 2, 5)]
PRESET_COUNTS = {key: counts_text(lesson.named) for key, lesson in TABLES.items()}


class Calculator(Remembering):
    l0: Annotated[int, whole()] = LESSON_CELLS["first"][0]
    l1: Annotated[int, whole()] = LESSON_CELLS["first"][1]
    r0: Annotated[int, whole()] = LESSON_CELLS["first"][2]
    r1: Annotated[int, whole()] = LESSON_CELLS["first"][3]
    most: Annotated[int, whole(RANGES[-1])] = RANGES[0]  # Where the sliders end. It holds still while they move.
    shows: str = ""  # What the last lesson draws besides. It stays while the sliders move.
    from_file: list[int] = []  # The counts as they were taken from the user's file, if they were.

    @property
    def cells(self) -> list[int]:
        return [getattr(self, name) for name in CELLS]

    @property
    def split(self) -> Split:
        cells = self.cells
        return self.memo("split", cells, lambda: Split([cells[:2], cells[2:]]))

    @property
    def lesson(self) -> str:
        return next((key for key, cells in LESSON_CELLS.items() if cells == self.cells), "own")

    @lesson.setter
    def lesson(self, key: str) -> None:
        if key in LESSON_CELLS:
            self.show(LESSON_CELLS[key])

    def show(self, cells: list[int]) -> None:
        self.l0, self.l1, self.r0, self.r1 = cells
        self.most = next(most for most in RANGES if most >= max(cells))
        self.shows = TWO_BY_TWO[self.lesson].shows if self.lesson in TWO_BY_TWO else ""

    def type_in(self, name: str, count: int) -> None:
        self.change(name, count)
        self.show(self.cells)


class OwnCounts(Model):
    text: str = ""
    origin: str = ""  # The user's own table that it was counted from, if any.


class Counts(Model):
    """The "Any table" page. The user's own text waits behind an example, and is not lost when another replaces it."""

    preset: Annotated[str, one_of([*PRESET_COUNTS, "own"])] = "income"
    own: OwnCounts = Field(default_factory=OwnCounts)
    earlier: OwnCounts = Field(default_factory=OwnCounts)
    meant: dict[str, str] = {}  # The answers to any questions about how to read it.

    @property
    def text(self) -> str:
        return PRESET_COUNTS.get(self.preset, self.own.text)

    @text.setter
    def text(self, text: str) -> None:
        is_edit = bool(set(text.splitlines()) & set(self.text.splitlines()))
        self.meant = self.meant if is_edit else {}
        if self.preset == "own" and (is_edit or not self.own.origin):
            self.own.text = text
        else:
            self.begin(text)

    def begin(self, text: str, origin: str = "") -> None:
        if self.own.text.strip() and self.own.text != text:
            self.earlier = self.own
        self.preset, self.own = "own", OwnCounts(text=text, origin=origin)

    def pick(self, name: str) -> None:
        if name == "earlier":
            self.begin(self.earlier.text, self.earlier.origin)
        else:
            self.change("preset", name)

    def swap(self) -> None:
        with suppress(InputError):  # The page says what is wrong with the text.
            text = counts_text(parse_counts(self.text, Reader(self.meant)).swapped())
            if self.preset == "own":
                self.own.text = text
            else:
                self.begin(text)

    def forget(self, origin: str) -> None:
        if self.earlier.origin == origin:
            self.earlier = OwnCounts()
        if self.own.origin == origin:
            self.own, self.earlier = self.earlier, OwnCounts()
            self.preset = "income" if self.preset == "own" and not self.own.text else self.preset
