"""What a student has answered, in practice and in "Check your own answer"."""

from typing import Annotated

from pydantic import Field

from infogain.teaching.practice import ALL_KINDS, KINDS
from infogain.teaching.worksheets import MOST_PROBLEMS, unseen_seed
from infogain.ui.state.model import Model, Remembering, one_of, whole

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
