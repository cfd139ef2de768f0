"""Typed or pasted text to cells, and cells to counts. Where it can be read in two ways, the student is asked."""

import csv
import re
from dataclasses import dataclass, field

from infogain.errors import InputError
from infogain.reading.numbers import decimal_mark
from infogain.teaching.numbers import not_a_number, read_numbers
from infogain.teaching.outcomes import MOST_OUTCOMES
from infogain.words import quoted

LONGEST_TEXT, MOST_LINES = 200_000, 10_000
WIDE_MARKS = str.maketrans("，；：\xa0", ",;: ")
COMPARISONS = ("<", "<=", "≤", "=", ">", ">=", "≥", "under", "over", "below", "above")
GROUPED = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?")
THOUSANDS_OR_DECIMALS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


@dataclass(frozen=True)
class Doubt:
    key: str
    question: str
    options: dict[str, str]


class Unclear(InputError):
    """The text has two readings, and the user has yet to pick one."""


@dataclass
class Reader:
    """One reading of a text: what the user has said that they meant, and what came up."""

    meant: dict[str, str] = field(default_factory=dict)
    doubts: list[Doubt] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def ask(self, key: str, question: str, **options: str) -> str:
        self.doubts.append(Doubt(key, question, options))
        if self.meant.get(key) not in options:
            raise Unclear(question)
        return self.meant[key]

    def rows(self, text: str) -> list[list[str]]:
        """Cells are parted by tabs, bars or semicolons, or else by commas, or else by spaces."""
        check_length(text)
        lines = [re.sub(" ?/ ?", "/", line) for line in _plain_lines(text) if line.strip("|-:+=` \t")]
        keeps_commas = self._commas_are_inside([line for line in lines if not re.search('[\t|;"]', line)])
        return [_cells(line, keeps_commas) for line in lines]

    def _commas_are_inside(self, lines: list[str]) -> bool:
        """Whether a comma between digits belongs to its number. It can only where spaces part the numbers."""
        lines = [line.rpartition(":")[2] for line in lines if re.search(r"\d,\d", line)]  # A name is cut off.
        numbers = [re.findall(r"(?<!\S)[\d.][\d.,/%]*", line) for line in lines]
        joined = [word for words in numbers for each in words if "," in (word := each.rstrip(","))]
        if not joined or all(len(words) < 2 for words in numbers):
            return False
        if all(map(GROUPED.fullmatch, joined)) or all(re.fullmatch(r"0,\d+", word) for word in joined):
            return True
        if None in read_numbers(joined, ","):
            return False
        if not any(", " in line for line in lines):
            return True
        return self.ask("commas", f"Is {quoted(joined[0])} one number or two?", one="One", two="Two") == "one"

    def counts(self, cells: list[str], places: list[str], has_semicolons: bool) -> list[float]:
        """The cells as numbers, by the file reader's rule. places name the cells in an error."""
        mark = decimal_mark("\n".join(cells), ";" * has_semicolons)
        numbers = read_numbers(cells, mark)
        # Where all the other cells are whole, 1.200 may well be twelve hundred, so the user is asked.
        is_either = [bool(THOUSANDS_OR_DECIMALS.fullmatch(cell)) for cell in cells]
        others = [number for number, either in zip(numbers, is_either, strict=True) if not either and number]
        small = [cell for cell, n, either in zip(cells, numbers, is_either, strict=True) if either and n and n < 1000]
        if small and others and all(number.denominator == 1 for number in others):
            own, other = (".", ",") if "." in small[0] else (",", ".")
            whole = small[0].replace(own, "")
            options = {"thousands": whole, "decimals": f"About {small[0].partition(own)[0]}, with decimals"}
            if self.ask("mark", f"How much is {quoted(small[0])}?", **options) == "thousands":
                numbers = read_numbers(cells, other)
        for cell, place, number in zip(cells, places, numbers, strict=True):
            if number is None:
                raise InputError(place + not_a_number(cell))
            if number < 0:
                raise InputError(f"{place}{quoted(cell)} is negative, and a count or a probability cannot be.")
            if re.fullmatch(r"0\d\d", cell):
                raise InputError(f"{place}{quoted(cell)} looks like the end of a larger number. Write 1,000 as 1000.")
        return [float(number or 0) for number in numbers]


def check_length(text: str) -> None:
    if len(text) > LONGEST_TEXT or text.count("\n") > MOST_LINES:
        raise InputError(f"The text is over the limit of {LONGEST_TEXT:,} characters or {MOST_LINES:,} lines.")


def _plain_lines(text: str) -> list[str]:
    """The lines without the markup of LaTeX, of an array such as [[0, 4], [3, 1]], or of a textbook's [3+, 4−]."""
    text = text.translate(WIDE_MARKS)
    if "\\\\" in text:
        text = re.sub(r"\\(?:hline|\w+rule|(?:begin|end)\{.*)|\$", "", text.replace("\\\\", "\n")).replace("&", "|")
    text = re.sub(r"(\d)\+ ?, ?(\d+)[-−]", r"\1, \2", text)
    if array := re.fullmatch(r"\s*(?:[a-z.]{0,9}array)?([\[(][-\d\s.,;/()\[\]]+)", text):
        text = re.sub(r"[\[(]", "", re.sub(r"[\]);][\]), ]*", "\n", array[1]))
    return [re.sub(r"(?<=: )[\[(]([\d.,/ ]+)[\])] *$", r"\1", line) for line in text.splitlines()]


def _cells(line: str, keeps_commas: bool) -> list[str]:
    if mark := next((mark for mark in "\t|" if mark in line), None):
        return [cell.strip() for cell in (line.strip().strip("|") if mark == "|" else line).split(mark)]
    named = re.fullmatch(r'([^,;:"]+):( *[-+.\d].*)', line)
    if named and not re.match(r" *[\d.]+:\d", line):  # "red: 10, 2" begins with a name, but "10:2:3" does not.
        return [named[1].strip() + ":", *_cells(named[2], keeps_commas)]
    line = line.strip().rstrip(",;")
    if ";" in line or '"' in line:
        return [
            cell.strip()
            for cell in next(csv.reader([line[:100_000]], delimiter=";" if ";" in line else ",", skipinitialspace=True))
        ]
    cells = [cell.strip() for cell in re.split(r"(?<!\d),|,(?!\d)" if keeps_commas else ",", line)]
    if len(cells) > 1:
        return [word for cell in cells for word in (cell.split() if re.fullmatch(r"[\d.,/% ]+", cell) else [cell])]
    words = re.split(r" +|(?<=\d):(?=\d)", line)
    first = next((i for i, word in enumerate(words) if re.fullmatch(r"[-+]?[\d.][\d.,/%e+-]*", word)), 0)
    first += 0 < first < len(words) - 1 and words[first - 1] in COMPARISONS
    return [" ".join(words[:first]), *words[first:]] if first else words  # A name may have several words.


def parse_weights(text: str, reader: Reader | None = None) -> list[float]:
    reader = reader or Reader()
    cells = [word for row in reader.rows(text) for cell in row for word in cell.split()]
    if not 0 < len(cells) <= MOST_OUTCOMES:
        raise InputError(f"Type a weight for each outcome, such as 3, 2, 1, for up to {MOST_OUTCOMES:,} outcomes.")
    return reader.counts(cells, [""] * len(cells), ";" in text)
