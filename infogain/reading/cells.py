"""Cells to coded Columns. Text is cleaned once for each distinct word, never once for each cell."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from infogain.core.columns import MISSING, Column, code_type
from infogain.errors import InputError, Note, Option
from infogain.reading.numbers import COULD_BE_NUMBER, parse_numbers
from infogain.reading.ranks import ranked
from infogain.reading.spellings import MISSING_WORDS, folded, trimmed
from infogain.words import counted, listed, plain, quoted

SURE_NUMBERS = 6  # A column with this many different numbers may hold a few cells of something else.
STRAY_SHARE = 1 / 5


@dataclass(frozen=True)
class Reading:
    """How to read a column, where the user or the file overrules the rules."""

    kind: str | None = None
    merge_spellings: bool = True
    decimal_mark: str | None = None
    not_missing: frozenset[str] = frozenset()  # In lower case.

    @classmethod
    def of_values(cls, values: list[str]) -> Reading:
        """For a category whose source lists its values: each is one, even NA, and even a beside A."""
        words = frozenset(value.lower() for value in values)
        return cls("category", len(words) == len(set(values)), not_missing=(words & MISSING_WORDS) - {""})

    def over(self, other: Reading) -> Reading:
        """This reading, with the other's word on whatever it leaves unsaid."""
        return Reading(
            self.kind or other.kind,
            self.merge_spellings and other.merge_spellings,
            self.decimal_mark or other.decimal_mark,
            self.not_missing | other.not_missing,
        )


def encode(names: list[str], arrays: list[pa.ChunkedArray], reading: Reading) -> list[Column]:
    """Several columns at once, since cleaning all their words together saves many small calls."""
    columns = [_typed_column(name, cells, reading) for name, cells in zip(names, arrays, strict=True)]
    texts = {i: _as_dictionary(arrays[i]) for i, column in enumerate(columns) if column is None}
    if texts:
        words, start = _Words(_joined([text.dictionary for text in texts.values()])), 0
        for i, text in texts.items():
            own = slice(start, start := start + len(text.dictionary))
            indices = text.indices.fill_null(own.stop - own.start) if text.null_count else text.indices
            columns[i] = _text_column(names[i], words, own, indices.to_numpy(), reading)
    return [column for column in columns if column]


def _typed_column(name: str, cells: pa.ChunkedArray, reading: Reading) -> Column | None:
    """A column that arrives as numbers or as true and false; None if it has to be read as text."""
    is_bool = pa.types.is_boolean(cells.type)
    if not (is_bool or pa.types.is_integer(cells.type) or pa.types.is_floating(cells.type)):
        return None
    values, codes = ranked((cells.cast(pa.int8()) if is_bool else cells).to_numpy())
    limit = 1e15 if pa.types.is_integer(cells.type) else np.inf
    if len(values) and max(-values[0], values[-1]) >= limit:
        return None
    if is_bool and reading.kind != "number":
        return Column(name, values.astype(bool), codes)
    return _number_column(name, values, codes, reading)


def _number_column(name: str, values: np.ndarray, codes: np.ndarray, reading: Reading) -> Column:
    return Column(name, values, codes, reading.kind == "number" if reading.kind else len(values) > 2)


def _joined(words: list[pa.Array]) -> pa.Array:
    if len({each.type for each in words}) > 1:
        words = [each.cast(pa.string()) for each in words]
    return pa.concat_arrays(words).cast(pa.string())


def _as_dictionary(cells: pa.ChunkedArray) -> pa.DictionaryArray:
    if not pa.types.is_dictionary(cells.type):
        is_text = pa.types.is_large_string(cells.type)
        cells = (cells if is_text else cells.cast(pa.string())).dictionary_encode()
    return cells.chunk(0) if cells.num_chunks == 1 else cells.combine_chunks()


class _Words:
    """What is known of each distinct word."""

    def __init__(self, raw: pa.Array) -> None:
        shown = trimmed(raw)
        self.shown, self.folded = shown.to_numpy(False), folded(shown)
        self.is_gap = pc.is_in(self.folded, pa.array(MISSING_WORDS, pa.string())).to_numpy(False)
        self.has_stop = pc.ends_with(self.folded, ".").to_numpy(False)
        self.could_be_number = pc.match_substring_regex(self.folded, COULD_BE_NUMBER).to_numpy(False)
        self._values: np.ndarray | None = None

    def values(self) -> np.ndarray:
        """The same number for all spellings of one value. Only categories ask, and numbers have the most words."""
        if self._values is None:
            self._values = self.folded.dictionary_encode().indices.to_numpy(False)
        return self._values


def _text_column(name: str, words: _Words, own: slice, indices: np.ndarray, reading: Reading) -> Column:
    """Cell i holds the word own.start + indices[i], or is null if that lies past the end."""
    shown, is_gap = words.shown[own], words.is_gap[own]
    uses = np.bincount(indices, minlength=len(shown) + 1)[:-1]
    values = reading.not_missing | ({"-"} if len(shown) < 10 and "+" in shown.tolist() else set())
    # Among many numbers NA is a gap, whatever it means in another column.
    if values and (reading.kind == "category" or not _are_many_numbers(words.could_be_number[own][~is_gap])):
        is_gap = is_gap & ~pc.is_in(words.folded[own], pa.array(values)).to_numpy(False)  # Beside +, - is an answer.
    gaps, notes = shown[is_gap & (uses > 0)], list[Note]()
    kept = ((uses > 0) & ~is_gap).nonzero()[0]
    shown, uses, could_be_number = shown[kept], uses[kept], words.could_be_number[own][kept]
    column = None
    if reading.kind == "number" or uses[could_be_number].sum() > uses.sum() / 2:
        column = _as_numbers(name, words.folded[own].take(kept), shown, uses, reading, notes)
    if not column:
        column = _as_categories(name, words.values()[own][kept], shown, uses, reading)
        if words.has_stop[own].any() and (twin := _apart_by_a_stop(column.values)):
            notes.append(Note("twins", f"{quoted(twin)} and {quoted(twin + '.')}", name))
    code_of_word = np.full(own.stop - own.start + 1, MISSING, dtype=column.codes.dtype)
    code_of_word[kept] = column.codes
    return replace(
        column, codes=code_of_word.take(indices), notes=(*missing_notes(column, gaps), *notes, *column.notes)
    )


def _are_many_numbers(could_be_number: np.ndarray) -> bool:
    return len(could_be_number) >= SURE_NUMBERS and bool(could_be_number.all())


def missing_notes(column: Column, gaps: Iterable[str]) -> list[Note]:
    """A note for each word that was taken for a missing cell."""
    words = {word.lower(): word for word in gaps if word}
    is_sure = column.is_number and len(column.values) >= SURE_NUMBERS
    return [
        Note("missing word", quoted(word), column.name, None if is_sure else Option("not_missing", word))
        for word in words.values()
    ]


def _apart_by_a_stop(values: np.ndarray) -> str | None:
    """A value that is also there with a full stop after it, which is most likely a typo."""
    known = set(values.tolist())
    return next((value[:-1] for value in values if value.endswith(".") and value[:-1] in known), None)


def _as_numbers(
    name: str, keys: pa.Array, shown: np.ndarray, uses: np.ndarray, reading: Reading, notes: list[Note]
) -> Column | None:
    """The words as a column of numbers, if they are one. Adds notes on the decision."""
    numbers, mark, liberties = parse_numbers(keys, reading.decimal_mark)
    values, codes = ranked(numbers)
    strays, found = uses[codes == MISSING].sum(), _examples(shown[codes == MISSING])
    if reading.kind == "category":
        # As categories, 3.10 is not 3.1. Plainly written numbers stay numbers, so that 9 is listed before 10.
        is_plain = (word.removesuffix(".0") == plain(number) for word, number in zip(shown, numbers, strict=True))
        if strays or len(values) < len(shown) or not all(is_plain):
            return None
    elif strays and reading.kind == "number" and not len(values):
        raise InputError(f"{quoted(name)} cannot be a number column: it holds {found}.")
    elif strays and not reading.kind and (len(values) < SURE_NUMBERS or strays > uses.sum() * STRAY_SHARE):
        if len(values) > 2 and strays < uses.sum() / 2:
            notes.append(Note("mixed", found, name, Option("numeric", name)))
        return None
    if liberties:
        notes.append(Note("number format", listed(liberties), name, Option("categorical", name)))
    if strays:
        notes.append(
            Note("strays", f"{counted(strays, 'cell')} as missing: {found}", name, Option("categorical", name))
        )
    return replace(_number_column(name, values, codes, reading), decimal_mark=mark)


def _as_categories(name: str, value: np.ndarray, shown: np.ndarray, uses: np.ndarray, reading: Reading) -> Column:
    """The words as a category column, each value in its commonest spelling."""
    in_order = np.sort(value)
    repeats = np.count_nonzero(in_order[1:] == in_order[:-1])
    if not repeats:
        return Column(name, shown, np.arange(len(shown), dtype=code_type(len(shown))))
    if repeats == len(value) - 1 or not reading.merge_spellings:  # AA, Aa and aa: the case is the meaning.
        value = pa.array(shown).dictionary_encode().indices.to_numpy()
    commonest_first = (-uses).argsort(kind="stable")
    _, firsts, inverse = np.unique(value[commonest_first], return_index=True, return_inverse=True)
    values, codes = shown[commonest_first[firsts]], np.empty(len(shown), dtype=code_type(len(firsts)))
    codes[commonest_first] = inverse
    others = (shown != values[codes]).nonzero()[0]
    if len(others):
        how = listed([f"{quoted(shown[i])} as {quoted(values[codes[i]])}" for i in others[:3]])
        how += f", among {len(others):,}" if len(others) > 3 else ""
    else:
        how = "some had spaces or quotes around them"
    overrule = Option("keep_spellings", name) if len(others) else None
    notes = (Note("spellings", how, name, overrule),) if len(values) < len(shown) else ()
    return Column(name, values, codes, notes=notes)


def _examples(words: np.ndarray) -> str:
    return listed([quoted(word) for word in words[:4]] + (["others"] if len(words) > 4 else []))
