"""Fitting a user's names into a picture. No font is at hand, so widths are estimates that err on the wide side."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from infogain.render.pictures.svg import FONT

LONGEST = 400  # No more of a name than this could ever be shown.
WIDTHS = {" .,:;'|!ijlI·": 0.27, "frt()[]{}-/": 0.36, "mwMW%@…—": 0.86}
# A word with the mark that ends it. Chinese and Japanese have no spaces, so each of their letters is a word.
WORD = re.compile(r"[\u2e80-\u9fff]|[^\u2e80-\u9fff]+?(?:[ _/]|(?=[\u2e80-\u9fff])|$)", re.DOTALL)


@cache
def _letter_width(letter: str) -> float:
    if unicodedata.combining(letter):
        return 0
    if unicodedata.east_asian_width(letter) in "WF":
        return 1.25 if ord(letter) > 0xFFFF else 1
    usual = (0.64 if letter.isupper() else 0.52) + 0.08 * (not letter.isascii())
    return next((width for letters, width in WIDTHS.items() if letter in letters), usual)


def width_of(*lines: str) -> float:
    """Of the widest line."""
    return FONT * max((sum(map(_letter_width, line[:LONGEST])) for line in lines), default=0)


def shortened(name: str, width: float) -> str:
    """Cut in the middle, since names that are alike mostly differ at one end."""
    if width_of(name) <= width:
        return name
    cuts = (f"{name[: (kept + 1) // 2]}…{name[len(name) - kept // 2 :]}" for kept in range(int(width / 4), 0, -1))
    return next((cut for cut in cuts if width_of(cut) <= width), "…")


def wrapped(name: str, width: float, most: int = 2) -> list[str]:
    """Broken between words only. The last line takes all that is left."""
    lines, rest = list[str](), name
    while len(lines) < most - 1 and width_of(rest) > width:
        line, *words = WORD.findall(rest[:LONGEST])
        while words and width_of(line + words[0]) <= width:
            line += words.pop(0)
        if width_of(line) > width:
            break
        lines, rest = [*lines, line], rest[len(line) :]
    return [*lines, shortened(rest, width)]


def told_apart(names: Iterable[str], width: float, most: int = 2) -> dict[str, list[str]]:
    """Each name's lines. Those that would look the same start from where they differ."""
    alike = dict[tuple[str, ...], list[str]]()
    for name in dict.fromkeys(names):
        alike.setdefault(tuple(wrapped(name, width, most)), []).append(name)
    result = dict[str, list[str]]()
    for lines, same in alike.items():
        start = next((i for i, letters in enumerate(zip(*same, strict=False)) if len(set(letters)) > 1), 0)
        start = max(same[0].rfind(" ", 0, start) + 1, same[0].rfind("_", 0, start) + 1, start - 4)
        result |= {name: wrapped("…" + name[start:], width, most) if same[1:] else list(lines) for name in same}
    return result
