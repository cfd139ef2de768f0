"""Everything that the user has set in one browser tab. Each fact stands here once."""

from contextlib import suppress
from typing import Annotated

from pydantic import Field

from infogain.core.errors import InputError
from infogain.core.measures import UNITS
from infogain.core.split import Split
from infogain.core.words import brief
from infogain.server import session
from infogain.teaching.counts import counts_text, parse_counts
from infogain.teaching.lessons import GAMES, TABLES, TWO_BY_TWO
from infogain.teaching.numbers import parse_probability
from infogain.teaching.outcomes import parse_outcomes
from infogain.teaching.practice import ALL_KINDS, KINDS
from infogain.teaching.typed import Reader
from infogain.teaching.working import NOTATIONS
from infogain.teaching.worksheets import MOST_PROBLEMS, unseen_seed
from infogain.ui.state.model import FLAG, Model, Remembering, accepted_by, one_of, whole
from infogain.ui.state.tables import Tables

WAYS = {"up-to": "Up to my click", "one": "Just that one", "set": "A set that I pick"}
CELLS = ("l0", "l1", "r0", "r1")
LESSON_CELLS = {key: [*lesson.counts[0], *lesson.counts[1]] for key, lesson in TWO_BY_TWO.items()}
RANGES = [step * 10**power for power in range(1, 10) for step in (5, 10, 20)]
PRESET_COUNTS = {key: counts_text(lesson.named) for key, lesson in TABLES.items()}
MOST_QUESTIONS, MOST_SEED = 14, 10**15


class Display(Model):
    projector: Annotated[bool, FLAG] = False
    hide: Annotated[bool, FLAG] = False
    notation: Annotated[str, one_of(NOTATIONS)] = "mutual"
    is_revealed: bool = False  # Only until the page, or the question on it, changes.
    opened: dict[str, bool] = {}  # By page and section.


class Questions(Remembering):
    preset: Annotated[str, one_of([*GAMES, "own"])] = "students"
    weights: str = "3, 2, 1, 1, 1"
    meant: dict[str, str] = {}  # The answers to any questions about how to read them.
    game: Annotated[int, whole()] = 1  # The seed of the hidden outcome.
    asked: list[Annotated[str, accepted_by(parse_outcomes)]] = []
    way: Annotated[str, one_of(WAYS)] = "up-to"
    picked: list[int] = []  # For the next question.
    k: Annotated[int, whole(MOST_QUESTIONS)] = 6

    def restart(self) -> None:
        self.game, self.asked, self.picked = (self.game + 1) % 10**9, [], []


class Coin(Model):
    p: Annotated[str, accepted_by(parse_probability)] = "0.4"
    unreadable: str | None = None  # What was typed since, if it is no probability.
    unit: Annotated[str, one_of(UNITS)] = "bits"
    flips: Annotated[int, whole()] = 1

    @property
    def typed(self) -> str:
        return self.p if self.unreadable is None else self.unreadable

    @typed.setter
    def typed(self, text: str) -> None:
        self.unreadable = text
        with suppress(InputError):
            self.change("p", text)
            self.unreadable = None

    @property
    def slid(self) -> float:
        return round(float(parse_probability(self.p)), 2)

    @slid.setter
    def slid(self, p: float) -> None:
        self.typed = brief(p)


class Calculator(Model):
    l0: Annotated[int, whole()] = LESSON_CELLS["first"][0]
    l1: Annotated[int, whole()] = LESSON_CELLS["first"][1]
    r0: Annotated[int, whole()] = LESSON_CELLS["first"][2]
    r1: Annotated[int, whole()] = LESSON_CELLS["first"][3]
    most: Annotated[int, whole(RANGES[-1])] = RANGES[0]  # Where the sliders end. It holds still while they move.
    from_file: list[int] = []  # The counts as they were taken from the user's file, if they were.

    @property
    def cells(self) -> list[int]:
        return [getattr(self, name) for name in CELLS]

    @property
    def split(self) -> Split:
        return Split([self.cells[:2], self.cells[2:]])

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
        if self.preset == "own" and (not self.own.origin or set(text.splitlines()) & set(self.text.splitlines())):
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


class Trail(Model):
    """How far a student has followed the guide to their first wrong step."""

    passed: Annotated[int, whole()] = 0
    typed: str = ""
    marked: str = ""  # The last answer that was checked.
    is_found: bool = False


class OwnAnswer(Model):
    typed: str = ""
    trail: Trail = Field(default_factory=Trail)


class Attempt(Model):
    results: list[Annotated[str, one_of(("first", "later", "shown"))]] = []  # For each finished step.
    given: list[str] = []  # The answer to each of them.
    typed: str = ""
    marked: str = ""
    trail: Trail | None = None  # Once an answer has fitted no slip.
    is_hinted: bool = False
    has_slipped: bool = False

    def finish(self, result: str) -> None:
        self.results, self.given, self.trail = [*self.results, result], [*self.given, self.typed], None
        self.typed, self.marked, self.is_hinted, self.has_slipped = "", "", False, False


class Practice(Remembering):
    seed: Annotated[int, whole(MOST_SEED)] = 1
    kind: Annotated[str, one_of(ALL_KINDS)] = "best"
    attempts: dict[str, Attempt] = {}
    seen: list[str] = []  # The fingerprints of the problems shown so far.
    earlier: list[str] = []  # The results of attempts that were begun again.
    sheet_size: Annotated[int, whole(MOST_PROBLEMS, least=1)] = 10
    sheet_kind: Annotated[str, one_of(["mixed", *KINDS])] = "mixed"

    @property
    def name(self) -> str:
        return f"{self.kind}_{self.seed}" if self.kind in KINDS else self.kind

    @property
    def attempt(self) -> Attempt:
        return self.attempts.setdefault(self.name, Attempt())

    def try_again(self) -> None:
        self.earlier = self.earlier + self.attempts.pop(self.name, Attempt()).results

    def move_on(self) -> None:
        """To a problem that has not been shown. A course's case, or a kind that has run out, leads to the tables."""
        start = self.seed + 1 if self.seed < MOST_SEED - 10**6 else 0
        seed = unseen_seed(start, self.kind, self.seen) if self.kind in KINDS else None
        if seed is None:
            self.kind, seed = "best", unseen_seed(start, "best", self.seen)
        self.change("seed", seed)


class Visit(Model):
    page: str = ""
    display: Display = Field(default_factory=Display)
    questions: Questions = Field(default_factory=Questions)
    coin: Coin = Field(default_factory=Coin)
    calculator: Calculator = Field(default_factory=Calculator)
    counts: Counts = Field(default_factory=Counts)
    tables: Tables = Field(default_factory=Tables)
    practice: Practice = Field(default_factory=Practice)
    answers: dict[str, OwnAnswer] = {}  # To "Check your own answer", by the question that each was given to.

    def forget_upload(self) -> None:
        """Let go of the file, and of all that was made from it."""
        self.tables.drop_upload()
        self.counts.forget("upload")
        if self.calculator.from_file == self.calculator.cells:
            self.calculator = Calculator()
        self.calculator.from_file = []


def current() -> Visit:
    return session.own(Visit)
