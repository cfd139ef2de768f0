"""Numbers as people write them: 1,5 and 1.200,50 and $1,200 and 45 %."""

import re
from collections.abc import Callable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

# ł, ђ and ј are what £ and € become in a file whose code page was guessed wrongly.
UNIT = r"(?:[a-z]{0,2}\p{Sc}|[łђј]|%|usd|eur|gbp|chf|kr\.?|zł|руб\.?|元|円)"
COULD_BE_NUMBER = rf"^[-+−–( ]*{UNIT}?[-+−–( ]*[.,]?\d[-+\d.,'’ e]*{UNIT}?\)?$"


def _pattern(decimal: str, thousands: str) -> str:
    # Sixteen digits or more are a serial number: a float would merge neighbouring ones.
    whole = rf"[1-9]\d?\d?(?:[{thousands}' ]\d\d\d)+|[1-9]\d?(?:[{thousands}]\d\d)+[{thousands}]\d\d\d|\d{{1,15}}"
    return rf"^[-+]?(?:(?:{whole})(?:[{decimal}]\d*)?|\d*[{decimal}]\d+)(?:e[-+]?\d+)?$"


WITH_POINT, WITH_COMMA = _pattern(".", ","), _pattern(",", ".")
ONES = bytes.maketrans(b"23456789", b"1" * 8)


def decimal_mark(cells: str, separator: str) -> str | None:
    """The decimal mark that a sample of cells, one to a line, gives away."""

    # No number is longer than this, and the patterns below would be slow on what is.
    cells = "\n".join(cell for cell in cells.split("\n") if len(cell) <= 40)

    def is_used(mark: str) -> bool:
        clear = rf"(?m)^[^\w\n]*(?:[\d.,]*\d\{mark}(?:\d\d?|\d{{4,}})|0\{mark}\d+)[^\w\n]*$"
        dates_aside = (found for found in re.finditer(clear, cells) if found[0].count(mark) == 1)
        return mark in cells and any(dates_aside)

    if is_used("."):
        return "."
    return "," if is_used(",") or (separator == ";" and "." not in cells) else None


def _matcher(words: pa.Array) -> Callable[[str], np.ndarray]:
    """Which words match a pattern. No pattern here tells 1 from 9, so a million numbers have only a few shapes."""
    valid, offsets, text = words.buffers()
    buffers = [valid, offsets, pa.py_buffer(bytes(text or b"").translate(ONES))]
    shapes = pa.Array.from_buffers(words.type, len(words), buffers, offset=words.offset).dictionary_encode()
    shape_of_word = shapes.indices.to_numpy().astype(np.intp)
    return lambda pattern: pc.match_substring_regex(shapes.dictionary, pattern).to_numpy(False).take(shape_of_word)


def parse_numbers(words: pa.Array, table_mark: str | None) -> tuple[np.ndarray, str, list[str]]:
    """The number that each folded word is, or NaN; the decimal mark; and the liberties that were taken."""

    match = _matcher(words)
    has_unit = match(UNIT)
    if has_unit.any():
        match = _matcher(words := pc.replace_substring_regex(words, rf" ?{UNIT} ?", ""))
    if match("[−–(’]").any():
        words = pc.replace_substring_regex(words, r"^\((.*)\)$|^[−–]", r"-\1")  # Accountants write (5) for −5.
        match = _matcher(words := pc.replace_substring(words, "’", "'"))
    point, comma = match(WITH_POINT), match(WITH_COMMA)
    has_comma, has_point, is_number = match(","), match(r"\."), point | comma
    either = point & comma & (has_comma | has_point)  # 1,200 or 1.200
    is_mixed = (is_number & ~has_comma & ~has_point).any() and (either & match("0$")).any()
    mark = table_mark or "."
    if (point & ~comma).any() != (comma & ~point).any():
        mark = "." if (point & ~comma).any() else ","
    elif is_mixed and not table_mark and match(r"^-?\d\d\d$").any():
        # Nothing prints 950 beside 1.200 unless that is twelve hundred.
        mark = "." if has_comma[either].any() else ","
    uses_comma = comma & (~point | (mark == ","))

    def swapped(digits: pa.Array, old: str, new: str = "") -> pa.Array:
        return pc.replace_substring(digits, old, new) if match(f"[{old}]").any() else digits

    digits = swapped(swapped(words, " "), "'")
    digits = pc.if_else(uses_comma, swapped(swapped(digits, "."), ",", "."), swapped(digits, ","))
    numbers = pc.if_else(is_number, digits, None).cast(pa.float64()).to_numpy(zero_copy_only=False)
    liberties = {
        "a comma as the decimal mark": uses_comma & has_comma,
        "a point as the decimal mark": either & has_point & ~uses_comma & is_mixed & (not table_mark),
        "a point between thousands": uses_comma & has_point,
        "a comma between thousands": point & ~uses_comma & has_comma,
        "currency or percent signs left off": is_number & has_unit,
    }
    return np.where(np.isfinite(numbers), numbers, np.nan), mark, [k for k, used in liberties.items() if used.any()]
