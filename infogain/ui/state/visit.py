"""Everything that the user has set in one browser tab. Each fact stands here once."""

from typing import Annotated

from pydantic import Field

from infogain.server import session
from infogain.teaching.working import NOTATIONS
from infogain.ui.state.answers import OwnAnswer, Practice
from infogain.ui.state.chance import Coin, Questions
from infogain.ui.state.chapter import Guide, Lecture
from infogain.ui.state.counts import Calculator, Counts
from infogain.ui.state.model import FLAG, Model, one_of
from infogain.ui.state.tables import Tables


class Display(Model):
    projector: Annotated[bool, FLAG] = False
    hide: Annotated[bool, FLAG] = False
    notation: Annotated[str, one_of(NOTATIONS)] = "mutual"
    show: str = ""  # The section that a projector has on screen, in the picture's place.
    is_revealed: bool = False  # Only until the page, or the question on it, changes.
    opened: dict[str, bool] = {}  # By page and section.


class Staged(Model):
    """The pages' settings, of which the lecture has its own."""

    questions: Questions = Field(default_factory=Questions)
    coin: Coin = Field(default_factory=Coin)
    calculator: Calculator = Field(default_factory=Calculator)
    counts: Counts = Field(default_factory=Counts)
    tables: Tables = Field(default_factory=Tables)
    practice: Practice = Field(default_factory=Practice)


class Aside(Staged):
    hide: bool = False


class Visit(Staged):
    page: str = ""
    display: Display = Field(default_factory=Display)
    lecture: Lecture = Field(default_factory=Lecture)
    guide: Guide = Field(default_factory=Guide)
    day: dict[str, str] = {"Outlook": "Sunny", "Humidity": "Normal", "Wind": "Weak"}  # On the start page.
    aside: Aside | None = None  # The user's own settings, during the lecture.
    heard: dict[str, str] = {}  # The last event of each picture.
    answers: dict[str, OwnAnswer] = {}  # To "Check your own answer", by the question that each was given to.

    def turn_to(self, page: str) -> None:
        """What belongs to one stay on a page ends here."""
        self.end_lecture()
        self.guide.stop_trying()
        self.page, self.display.is_revealed, self.display.show, self.tables.refusal = page, False, "", ""

    def begin_lecture(self) -> None:
        """The scenes get pages of their own, so that the user finds theirs as they left them."""
        if not self.aside:
            self.aside = Aside(hide=self.display.hide)
            self._swap()

    def end_lecture(self) -> None:
        if self.aside:
            self._swap()
            self.display.hide, self.display.show, self.aside = self.aside.hide, "", None
        self.lecture = Lecture()

    def _swap(self) -> None:
        for name in Staged.model_fields:
            own = getattr(self, name)
            setattr(self, name, getattr(self.aside, name))
            setattr(self.aside, name, own)

    def forget_upload(self) -> None:
        """Let go of the file, and of all that was made from it."""
        self.tables.drop_upload()
        self.counts.forget("upload")
        if self.calculator.from_file == self.calculator.cells:
            self.calculator = Calculator()
        self.calculator.from_file = []


def current() -> Visit:
    return session.own(Visit)
