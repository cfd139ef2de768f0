"""The state of the two pages about chance: twenty questions, and the coin."""

import random
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated

from pydantic import Field

from infogain.errors import InputError
from infogain.teaching.chance import UNITS
from infogain.teaching.lessons import GAMES
from infogain.teaching.numbers import parse_probability
from infogain.teaching.outcomes import parse_outcomes
from infogain.ui.state.memo import Pool
from infogain.ui.state.model import Model, Remembering, accepted_by, one_of, whole
from infogain.words import brief

WAYS = {"up-to": "Up to my click", "one": "Just that one", "set": "A set that I pick"}
MOST_QUESTIONS = 14
_POOL = Pool(1_000)


def any_game() -> int:
    return random.randrange(10**6)


class Questions(Remembering):
    preset: Annotated[str, one_of([*GAMES, "own"])] = "students"
    weights: str = "3, 2, 1, 1, 1"
    meant: dict[str, str] = {}  # The answers to any questions about how to read them.
    game: Annotated[int, whole()] = Field(default_factory=any_game)  # The seed of the hidden outcome.
    asked: list[Annotated[str, accepted_by(parse_outcomes)]] = []
    way: Annotated[str, one_of(WAYS)] = "up-to"
    picked: list[int] = []  # For the next question.
    k: Annotated[int, whole(MOST_QUESTIONS)] = 6

    def shared[T](self, slot: str, key: object, compute: Callable[[], T]) -> T:
        """The key need not hold the weights. The results for a preset's are kept for everyone."""
        if self.preset == "own":
            return self.memo(slot, (self.weights, dict(self.meant), key), compute)
        return self.memo(slot, (self.preset, key), compute, _POOL)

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
