"""Numbers, lists and small tables as a student types them. Text is matched, never evaluated."""

import re
from collections.abc import Collection
from fractions import Fraction

import numpy as np

from infogain.core.details import NamedSplit
from infogain.core.errors import InputError
from infogain.core.split import Split
from infogain.core.words import brief, counted, quoted

DECIMAL = r"(?:\d{1,20}[.,]?\d{0,30}|[.,]\d{1,30})(?:e[-+]?\d{1,2})?"
NUMBER = re.compile(rf"([-+]?) *({DECIMAL}) *(?:/ *({DECIMAL})|(%))?", re.ASCII | re.IGNORECASE)
MOST_OUTCOMES = 10_000
MOST_CELLS = 10_000


def parse_number(text: str) -> Fraction:
    """A decimal, a decimal comma, a fraction or a percentage.

    >>> [str(parse_number(text)) for text in ("0.375", "0,375", "3/8", "37.5%")]
    ['3/8', '3/8', '3/8', '3/8']
    """
    if found := NUMBER.fullmatch(text.strip().replace("−", "-").replace("⁄", "/")):
        sign, top, bottom, percent = (part and part.replace(",", ".") for part in found.groups())
        if divisor := Fraction(100 if percent else bottom or 1):
            return Fraction(sign + top) / divisor
    raise InputError(f"{quoted(text)} is not a number. Type a decimal such as 0.375 or a fraction such as 3/8.")


def parse_probability(text: str) -> Fraction:
    if not 0 <= (p := parse_number(text)) <= 1:
        raise InputError(f"{quoted(text)} is not a probability. Type a number from 0 to 1.")
    return p


def _weight(text: str) -> float:
    if (weight := parse_number(text)) < 0:
        raise InputError(f"{quoted(text)} is negative, and a count or a probability cannot be.")
    return float(weight)


def _cells(line: str) -> list[str]:
    """Parted by tabs, pipes or semicolons, or else by commas, or else by spaces."""
    line = re.sub(r" ?/ ?", "/", line).strip("| \r")
    if re.fullmatch(r"[\d,/%]*\d(?: +\d[\d,/%]*)+", line) and ", " not in line:
        return line.split()  # 0,5 0,25
    if mark := next((mark for mark in "\t|;," if mark in line), None):
        return [cell.strip() for cell in line.rstrip(mark).split(mark)]
    return line.split()


def parse_weights(text: str) -> list[float]:
    cells = [word for line in text.splitlines() for cell in _cells(line) for word in cell.split()]
    if not 0 < len(cells) <= MOST_OUTCOMES:
        raise InputError(f"Type a weight for each outcome, such as 3, 2, 1, for up to {MOST_OUTCOMES:,} outcomes.")
    return [_weight(cell) for cell in cells]


def parse_counts(text: str) -> NamedSplit:
    """A line for each branch and a cell for each class. Names above and to the left are optional."""
    rows = [_cells(line) for line in text.splitlines() if line.strip("|-: \t")]
    if sum(map(len, rows)) > MOST_CELLS:
        raise InputError(f"The table is over the limit of {MOST_CELLS:,} cells.")

    def is_name(cell: str) -> bool:
        return not NUMBER.fullmatch(cell.replace("−", "-"))

    has_corner = bool(rows) and (not rows[0][0] or "\\" in rows[0][0]) and len(rows[0]) > 1
    header = rows.pop(0) if has_corner or (rows and all(map(is_name, rows[0]))) else []
    if not rows:
        raise InputError("Type a line of counts for each branch, such as 70, 10.")
    is_named = has_corner or all(is_name(row[0]) for row in rows) or 0 < len(header) == len(rows[0]) - 1
    branches = [row.pop(0) if is_named else f"branch {i}" for i, row in enumerate(rows, start=1)]
    width, counts = max(len(rows[0]), len(header) - is_named, 1), []
    for i, row in enumerate(rows, start=1):
        if len(row) != width:
            raise InputError(f"Row {i} has {counted(len(row), 'count')}, but there are {width} classes.")
        for j, cell in enumerate(row, start=1):
            try:
                counts.append(_weight(cell))
            except InputError as error:
                raise InputError(f"Row {i}, column {j}: {error}") from None
    if not any(counts):
        raise InputError("The counts sum to zero. Give at least one cell a number above zero.")
    split = Split([counts[i : i + width] for i in range(0, len(counts), width)])
    return NamedSplit(split, branches, header[-width:] or [f"class {j + 1}" for j in range(width)])


def counts_text(named: NamedSplit) -> str:
    """What parse_counts reads back as this split."""

    def cell(count: float) -> str:
        fraction = Fraction(count).limit_denominator(10**6)
        return (
            brief(count) if float(brief(count)) == count else str(fraction) if float(fraction) == count else repr(count)
        )

    def name(text: str) -> str:
        return re.sub(r"[\s|]+", " ", text)

    lines = [["W \\ Y", *map(name, named.classes)]]
    lines += [
        [name(branch), *map(cell, row)] for branch, row in zip(named.branches, named.split.counts.tolist(), strict=True)
    ]
    return "\n".join(" | ".join(line) for line in lines)


def parse_outcomes(text: str) -> frozenset[int]:
    """Outcomes, counted from 0, from runs such as "1-4,7", counted from 1."""
    if not re.fullmatch(r"([0-9]{1,5}(-[0-9]{1,5})?(,|$))+", text):
        raise InputError(f"{quoted(text)} is not a set of outcomes such as 1-4,7.")
    runs = (run.split("-") for run in text.split(",")[:MOST_OUTCOMES] if run)
    chosen = np.zeros(MOST_OUTCOMES + 1, dtype=bool)
    for run in runs:
        chosen[int(run[0]) : int(run[-1]) + 1] = True
    return frozenset(np.flatnonzero(chosen[1:]).tolist())


def outcomes_text(outcomes: Collection[int], most: int | None = None) -> str:
    """The inverse of parse_outcomes, cut off after the most runs.

    >>> outcomes_text({0, 1, 2, 3, 6})
    '1-4,7'
    """
    outcomes = set(outcomes)
    firsts = sorted(i + 1 for i in outcomes if i - 1 not in outcomes)
    lasts = sorted(i + 1 for i in outcomes if i + 1 not in outcomes)
    runs = [f"{first}-{last}" if last > first else str(first) for first, last in zip(firsts, lasts, strict=True)]
    return ",".join(runs[:most]) + (",…" if len(runs[:most]) < len(runs) else "")
