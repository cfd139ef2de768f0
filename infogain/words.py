"""Numbers and lists as people write them."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

HALF_UP = 1e-13  # On paper 0.0625 rounds to 0.063; left alone, Python would round it to even.


def rounded(x: ArrayLike) -> Any:
    """Round to three decimals, with a half going up as it does on paper."""
    return np.round(np.add(x, HALF_UP), 3)


def fixed(x: float, digits: int = 3) -> str:
    return f"{x + HALF_UP:.{digits}f}"


def plain(value: object) -> str:
    """A value as text, with no ".0" on a whole number."""
    if isinstance(value, float):
        return repr(float(value) + 0.0).removesuffix(".0")
    return str(value)


def brief(x: float) -> str:
    """A count in full, or a probability to six digits."""
    return f"{x:.0f}" if float(x).is_integer() and x < 1e15 else f"{x:.6g}"


def is_whole(values: np.ndarray) -> bool:
    """Whether the values are all whole numbers. The first is tried alone, which spares a pass over most columns."""
    return values.dtype.kind == "f" and all((part == part.round()).all() for part in (values[:1], values))


def tidy(weight: float) -> int | float:
    """A weight as a whole number, if only rounding keeps it from being one."""
    return round(weight) if abs(weight - round(weight)) < 1e-9 * abs(weight) or not weight else float(weight)


def amount(weight: float, commas: bool = True) -> str:
    """A number of rows. With weights it can be 2.5, and one that runs on is cut to about two decimals."""
    is_short = isinstance(tidy(weight * 10**4), int)
    text = figure(weight if is_short else round(weight, 2) if weight > 0.1 else float(f"{weight:.2g}"))
    return text if commas else text.replace(",", "")


def figure(x: float) -> str:
    """A measurement of any size: to three decimals, or to four digits if it is small."""
    return f"{x + HALF_UP:,.3f}".rstrip("0").removesuffix(".") if 1 <= abs(x) < 1e15 else f"{x + 0.0:.4g}"


def short(x: float) -> str:
    """A measurement in a picture, where a large one has no room for its decimals."""
    return figure(x) if abs(x) < 1000 else f"{x:,.0f}" if abs(x) < 1e9 else f"{x:.4g}"


def counted(n: float, noun: str, plural: str = "") -> str:
    return f"{amount(n)} {noun if tidy(n) == 1 else plural or noun + 's'}"


def quoted(text: object, most: int = 60) -> str:
    text = plain(text)
    return f"“{text if len(text) <= most else text[: most - 1] + '…'}”"


def listed(items: Sequence[str], most: int = 5) -> str:
    """The items as "a, b and c" or, if there are more than most, as "a, b and 7 more"."""
    if len(items) > most:
        items = [*items[: most - 1], f"{len(items) - most + 1:,} more"]
    return " and ".join([", ".join(items[:-1]), items[-1]] if len(items) > 1 else items)


def signs(branch: str) -> str:
    """A branch's name with the sign that a book would print."""
    return "≤" + branch[2:] if branch.startswith("<= ") else branch
