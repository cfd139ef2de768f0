"""What the user is told, as data. The page, the command and Python each word it for their own user."""

from dataclasses import dataclass
from typing import NamedTuple


class Option(NamedTuple):
    """Something that the user can set, by its name in Python. Without a value, the value is theirs to choose."""

    name: str
    value: str | bool | None = None


@dataclass(frozen=True)
class Note:
    """A decision that bears on the result."""

    kind: str
    detail: str = ""
    column: str | None = None
    overrule: Option | None = None


class InputError(ValueError):
    """Input that cannot be used. The cause says what is wrong and what to do, and may come with the option for it."""

    def __init__(self, cause: str, remedy: str = "") -> None:
        super().__init__(f"{cause} The option for that is {remedy}=." if remedy else cause)
        self.cause, self.remedy = cause, remedy
