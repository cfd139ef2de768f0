"""A short document, free of any format: working, a problem or a scoreboard before it is printed."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Formula:
    """Our own symbols and numbers in plain Unicode. A user's text never goes in one."""

    text: str


@dataclass(frozen=True)
class Grid:
    header: list[str]
    rows: list[list[str]]
    bold: list[int] = field(default_factory=list)  # The rows to stress.


Block = str | Heading | Formula | Grid
