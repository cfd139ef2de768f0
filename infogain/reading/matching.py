"""New rows, coded in the way that a Dataset's own columns are."""

import re
from dataclasses import replace

import numpy as np
import pyarrow as pa

from infogain.core.columns import MISSING, Column
from infogain.reading.cells import Reading
from infogain.reading.numbers import parse_numbers
from infogain.reading.spellings import MISSING_WORDS, folded
from infogain.reading.table import Table
from infogain.words import plain

IDLE_TIME = re.compile(r"(?<=-\d\d)[ T]00:00:00(\.0+)?$|(?<=:\d\d)\.0+$")  # A frame writes it, and a file does not.
TRUTHS = {"false": 0.0, "true": 1.0}


def match_column(known: Column, table: Table) -> Column:
    """The table's column of that name. Categories take the known codes; unseen ones get new codes."""
    if known.made_from:
        source, derive = known.made_from
        return _recoded(
            known, derive(table.column(table.find(known.name), Reading(source.kind, True, source.decimal_mark)))
        )
    name = table.find(known.name)
    is_text = known.values.dtype == object
    words = MISSING_WORDS.intersection(value.lower() for value in known.values) if is_text else frozenset()
    kind = known.kind if is_text or known.is_number else None  # Categories that are numbers match as numbers.
    new = table.column(name, Reading(kind, False, known.decimal_mark, words))
    return replace(new, name=known.name) if known.is_number else _recoded(known, new)


def _recoded(known: Column, new: Column) -> Column:
    code_of = {key: code for keys in reversed(_keys(known.values)) for code, key in enumerate(keys)}
    codes = np.arange(len(new.values)) + len(known.values)
    for keys in reversed(_keys(new.values)):
        codes = np.array([code_of.get(key, code) for key, code in zip(keys, codes, strict=True)], dtype=int)
    values = np.array([*map(plain, known.values), *map(plain, new.values)], dtype=object)
    return replace(known, values=values, codes=np.append(codes, MISSING)[new.codes])


def match_cell(known: Column, cell: str) -> Column:
    """One typed cell. A point in it is a decimal point, as on the page, whatever the file's own mark was.

    A bin or a month is given by its name.
    """
    known = replace(known, made_from=None, decimal_mark=known.decimal_mark if "," in cell else ".")
    return match_column(known, Table([known.name], [pa.chunked_array([[cell]])], []))


def _keys(values: np.ndarray) -> list[list[tuple[str, object]]]:
    """How values can match, closest first: by text, in any spelling, as numbers or moments, and but for a stop."""
    texts = [plain(value) for value in values]
    spellings = folded(pa.array(texts, pa.string()))
    numbers = [
        # Fractions are compared as float32, which a frame may have held them as.
        TRUTHS.get(word, number if number.is_integer() else float(np.float32(number)))
        for word, number in zip(spellings.to_pylist(), parse_numbers(spellings, None)[0].tolist(), strict=True)
    ]
    ways = {"text": texts, "spelling": spellings.to_pylist(), "number": numbers}
    ways["moment"] = [IDLE_TIME.sub("", text) for text in texts]
    ways["stop"] = [word.removesuffix(".") for word in spellings.to_pylist()]  # Some test files end each row with one.
    return [[(way, key) for key in keys] for way, keys in ways.items()]
