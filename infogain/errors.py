"""What the user is told, as data. The page, the command and Python each word it for their own user."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike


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
        self.cause, self.remedy = cause, remedy  # The remedy is an option's name.


def checked(weights: ArrayLike) -> np.ndarray:
    """A user's counts or probabilities, as a new array of floats that cannot be changed."""
    try:
        array = np.array(weights, dtype=float)
    except TypeError, ValueError, OverflowError:
        raise InputError("Counts must be numbers, with the same amount in every row.") from None
    if not ((array >= 0) & (array < 1e300)).all():
        raise InputError("Counts and probabilities must be finite and not negative.")
    array.flags.writeable = False
    return array
