"""Categories that are made from another column: the bins of a number, and a part of a date."""

import re
from dataclasses import replace
from datetime import date, datetime
from functools import partial
from itertools import pairwise

import numpy as np
lazy from dateutil import parser

from infogain.core.columns import MISSING, Column
from infogain.errors import InputError, Note
from infogain.words import listed, plain, quoted

MONTHS = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
]
WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
DATE_PARTS = ("year", "month", "weekday")
ORDERS = {"dmy": "day/month/year", "mdy": "month/day/year"}
MOST_EDGES = 1_000
FEW_DATES = 12  # So many make fair categories as they are.
FIRST_DAY = datetime(2000, 1, 1)  # For a date such as March 2024, which would else take today's day.
TIME = re.compile(r"(?:T|,? +)\d\d?:\d\d.*")
IN_DIGITS = re.compile(r"(\d\d?)([-/.])(\d\d?)\2(?:\d\d|\d{4})")
YEAR_FIRST = re.compile(r"\d{4}([-/.])\d\d?\1\d\d?")
HAS_YEAR = re.compile(r"\d{4}.*\w|\w.*\d{4}|\d+\W\w+\W\d\d")


def edges_of(given: object) -> tuple[float, ...]:
    """From "18,25,35", or from a list."""
    try:
        parts = re.findall(r"[^\s,;]+", given) if isinstance(given, str) else np.ravel(given).tolist()  # type: ignore[call-overload]
        edges = tuple(map(float, parts))
    except TypeError, ValueError:
        edges = ()
    if len(edges) > MOST_EDGES:
        raise InputError(f"Bins may have {MOST_EDGES:,} edges at most, and these are {len(edges):,}.")
    if not (edges and np.isfinite(edges).all() and (np.diff(edges) > 0).all()):
        raise InputError(f"{quoted(given)} is not a list of edges for bins. Give rising numbers: 500, 1000.")
    return edges


def binned(edges: tuple[float, ...], column: Column) -> Column:
    """An edge belongs to the bin below it."""
    ends = [*map(plain, edges)]
    names = [f"<= {ends[0]}", *(f"({low}, {high}]" for low, high in pairwise(ends)), f"> {ends[-1]}"]
    places = np.searchsorted(edges, column.values)
    empty = [names[i] for i in np.flatnonzero(np.bincount(places, minlength=len(names)) == 0)]
    note = Note("bins", listed(names, most=8) + f". No row is in {listed(empty)}" * bool(empty), column.name)
    return replace(_recoded(column, names, places, note), made_from=(column, partial(binned, edges)))


def date_part(part: str, column: Column, day_first: bool | None = None) -> Column:
    """The part may say which of day and month comes first, as in month:dmy."""
    if (order := part.partition(":")[2]) in ORDERS:
        part, day_first = part.partition(":")[0], order == "dmy"
    if part not in DATE_PARTS:
        raise InputError(f"{quoted(part)} is not a part of a date. The parts are {listed(DATE_PARTS)}.")
    days = [*map(_day, column.values)]
    distinct = list(dict.fromkeys(days))
    day_first = _is_day_first(column.name, distinct, part) if day_first is None else day_first
    parsed = {text: _date(column.name, text, day_first) for text in distinct}
    dates = [parsed[text] for text in days]
    if part == "year":
        years = sorted({each.year for each in dates})
        names, places = [*map(str, years)], np.searchsorted(years, [each.year for each in dates])
    else:
        names = MONTHS if part == "month" else WEEKDAYS
        places = np.array([each.month - 1 if part == "month" else each.weekday() for each in dates], dtype=int)
    made = _recoded(column, names, places, Note("date part", part, column.name))
    return replace(made, made_from=(column, partial(date_part, part, day_first=day_first)))


def has_many_dates(column: Column) -> bool:
    """Judged by a few of its values, and only for dates that are written in digits."""
    if column.is_number or len(column.values) <= FEW_DATES:
        return False
    days = map(_day, column.values[:: 1 + len(column.values) // 20])
    return all(IN_DIGITS.fullmatch(day) or YEAR_FIRST.fullmatch(day) for day in days)


def _day(value: str | float) -> str:
    return TIME.sub("", plain(value))


def _recoded(column: Column, names: list[str], places: np.ndarray, note: Note) -> Column:
    codes = np.append(places, MISSING).astype(np.int16)[column.codes]
    return Column(column.name, np.array(names, dtype=object), codes, notes=(*column.notes, note))


def _is_day_first(name: str, days: list[str], part: str) -> bool:
    """Whether 03/04/2024 is in April. One day past the 12th settles it for the column, and so do points."""
    found = [each for each in map(IN_DIGITS.fullmatch, days) if each]
    firsts, seconds = (next((each[0] for each in found if int(each[at]) > 12), None) for at in (1, 3))
    if firsts and seconds:
        raise InputError(
            f"{quoted(name)} has dates with the day first and with the month first: {firsts} and {seconds}."
        )
    unclear = next((each[0] for each in found if int(each[1]) != int(each[3]) and each[2] != "."), None)
    if unclear and not (firsts or seconds) and part != "year":
        raise InputError(
            f"In {quoted(name)}, {unclear} could have the day or the month first, and no other date settles it. "
            f"Take {quoted(f'{part}:dmy')} for day/month/year, or {quoted(f'{part}:mdy')} for month/day/year."
        )
    return bool(found) and not seconds


def _date(name: str, text: str, day_first: bool) -> date:
    try:
        if len(text) > 40 or not HAS_YEAR.search(text) or re.fullmatch(r"\d{1,7}(\.\d+)?", text):
            raise ValueError
        return parser.parse(
            text, dayfirst=day_first and bool(IN_DIGITS.fullmatch(text)), default=FIRST_DAY, ignoretz=True
        )
    except ValueError, OverflowError:
        raise InputError(f"{quoted(name)} holds {quoted(text)}, which is not a date with its year.") from None
