"""Numbers as a student types them: by the file reader's rule, with fractions and percentages besides."""

import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

import numpy as np
import pyarrow as pa

from infogain.errors import InputError
from infogain.reading.numbers import parse_numbers
from infogain.words import quoted

LIKENESSES = str.maketrans({"−": "-", "–": "-", "—": "-", "⁄": "/"})
LONGEST = 100
PLAIN = re.compile(r"[0-9]{1,15}|0\.[0-9]{1,15}|\D*")  # A count, a share or a name.


def plain_signs(text: str) -> str:
    """The text in lower case, with the keyboard's own digits, minus and slash."""
    return unicodedata.normalize("NFKC", text).translate(LIKENESSES).lower().strip()


def read_numbers(cells: Sequence[str], mark: str | None = None) -> list[Fraction | None]:
    """The number that each cell is, or None. They are read together: one may settle what another's comma means."""
    cells = [re.sub(r"^([-+]) +", r"\1", plain_signs(cell)) if len(cell) <= LONGEST else "" for cell in cells]
    if all(map(PLAIN.fullmatch, cells)):  # The reader's rule would agree, and takes a millisecond.
        return [Fraction(cell) if cell[:1].isdecimal() else None for cell in cells]
    parts = [part.strip() for cell in cells for part in (cell.split("/", 1) if "/" in cell else (cell, "1"))]
    values = parse_numbers(pa.array(parts, pa.string()), mark)[0].reshape(-1, 2)
    return [
        Fraction(repr(top)) / Fraction(repr(bottom)) / (100 if "%" in cell else 1) if is_number else None
        for cell, (top, bottom), is_number in zip(cells, values.tolist(), _are_sound(values), strict=True)
    ]


def _are_sound(values: np.ndarray) -> np.ndarray:
    """Whether each fraction has two numbers, and a quotient that a float can hold."""
    tops, bottoms = np.abs(values.T)
    return (tops < 1e100) & (bottoms > 1e-100)


@lru_cache(maxsize=1024)
def _small_number(text: str) -> Fraction | None:
    return read_numbers([text], "," if "," in text else ".")[0]


def parse_number(text: str) -> Fraction:
    """Read a probability or an amount of bits. Neither runs into thousands, so a comma is the decimal mark.

    >>> [str(parse_number(text)) for text in ("0.375", "0,375", "3/8", "37.5%")]
    ['3/8', '3/8', '3/8', '3/8']
    """
    if (number := _small_number(text[: LONGEST + 1])) is None:
        raise InputError(not_a_number(text))
    return number


def not_a_number(text: str) -> str:
    return f"{quoted(text)} is not a number. Type a decimal such as 0.375 or a fraction such as 3/8."


def parse_probability(text: str) -> Fraction:
    if not 0 <= (p := parse_number(text)) <= 1:
        raise InputError(f"{quoted(text)} is not a probability. Type a number from 0 to 1.")
    return p
