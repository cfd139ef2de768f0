"""How far the user has come in the chapter: in the lecture, or reading alone."""

from typing import Annotated

from infogain.teaching.scenes import LECTURE
from infogain.ui.state.model import FLAG, Model, one_of, whole


class Lecture(Model):
    scene: Annotated[int, whole(len(LECTURE))] = 0  # Counted from 1. At 0 there is no lecture.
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
