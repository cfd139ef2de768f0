"""What a student has answered, in practice and in "Check your own answer"."""

from functools import partial
from typing import Annotated

from pydantic import Field

from infogain.core.dataset import Dataset
from infogain.errors import InputError
from infogain.teaching.practice import ALL_KINDS, KINDS, ON_ROWS, problem_of
from infogain.teaching.worksheets import MOST_PROBLEMS, unseen_seed
from infogain.ui.state.model import Model, Remembering, one_of, whole
from infogain.words import listed

MOST_SEED = 10**15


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
    is_on_table: bool = False  # Whether the problems come from the table that the scoreboard has open.
    attempts: dict[str, Attempt] = {}  # By the problem's name.
    seen: list[str] = []  # The fingerprints of the problems shown so far.
    earlier: list[str] = []  # The results of attempts that were begun again.
    sheet_size: Annotated[int, whole(MOST_PROBLEMS, least=1)] = 10
    sheet_kind: Annotated[str, one_of(["mixed", *KINDS])] = "mixed"

    @property
    def seeded_kinds(self) -> dict[str, str]:
        return {kind: title for kind, title in KINDS.items() if kind in ON_ROWS or not self.is_on_table}

    def choose(self, kind: str) -> None:
        if self.is_on_table and kind.lower() not in ON_ROWS:
            raise InputError(f"A table gives the kinds {listed(list(ON_ROWS), most=10)}.")
        self.change("kind", kind)

    def turn(self, is_on_table: bool) -> None:
        self.is_on_table = is_on_table
        if is_on_table and self.kind not in ON_ROWS:
            self.kind = "best"
        if self.sheet_kind not in self.seeded_kinds:
            self.sheet_kind = "mixed"

    def attempt(self, name: str) -> Attempt:
        return self.attempts.setdefault(name, Attempt())

    def try_again(self, name: str) -> None:
        self.earlier = self.earlier + self.attempts.pop(name, Attempt()).results

    def move_on(self, data: Dataset | None) -> None:
        """To a problem that has not been shown.

        A course's case, or a kind that has run out, leads to the seeded tables. A table that has run out repeats.
        """
        start = self.seed + 1 if self.seed < MOST_SEED - 10**6 else 0
        seed = unseen_seed(start, self.kind, self.seen, partial(problem_of, data=data)) if self.kind in KINDS else None
        if seed is None and data is None:
            self.kind, seed = "best", unseen_seed(start, "best", self.seen)
        self.change("seed", start if seed is None else seed)
