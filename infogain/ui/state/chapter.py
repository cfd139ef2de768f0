"""How far the user has come in the chapter: in the lecture, or reading alone."""

from typing import Annotated

from pydantic import BeforeValidator

from infogain.teaching.scenes import GIVEN
from infogain.ui.state.model import FLAG, Model, one_of, whole, whole_number


def _scene(value: object) -> int:
    return whole_number(value, most=len(GIVEN))


class Lecture(Model):
    scene: Annotated[int, BeforeValidator(_scene)] = 0  # Counted from 1. At 0 there is no lecture.
    stage: Annotated[int, whole()] = 0
    lines: Annotated[int, whole()] | None = None  # How many lines of the working are shown.
    measure: Annotated[str, one_of(("entropy", "error"))] = "entropy"


class Guide(Model):
    is_on_top: Annotated[bool, FLAG] = False
    tried: str = ""  # The last scene that was set up.
    before: dict[str, list[str]] = {}  # The page's settings until then.
    is_asking: bool = False  # Whether its results are hidden until they are revealed.
    answers: dict[str, str] = {}  # To each page's check.

    def stop_trying(self) -> None:
        self.tried, self.before, self.is_asking = "", {}, False
