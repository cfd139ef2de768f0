"""Bytes to text."""

import codecs
import re

import chardet

from infogain.errors import InputError
from infogain.words import quoted

# What a spreadsheet saves as plain "CSV" in each part of the world.
COMMON = {
    "cp1252": "Western",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1257": "Baltic",
    "cp1258": "Vietnamese",
    "cp874": "Thai",
    "gb18030": "Simplified Chinese",
    "cp950": "Traditional Chinese",
    "cp932": "Japanese",
    "cp949": "Korean",
    "mac_roman": "Old Macintosh",
}


def detect(data: bytes) -> str:
    found = chardet.detect(data, encoding_era=chardet.EncodingEra.MODERN_WEB, max_bytes=len(data) or 1)
    if not found["encoding"]:
        raise InputError("The file is neither text nor a workbook. Save the table as CSV UTF-8 or xlsx.")
    return found["encoding"]


def as_utf8(data: bytes, encoding: str) -> bytes:
    try:
        text = data if encoding == "ascii" and data.isascii() else data.decode(encoding).encode()
    except UnicodeError:
        raise InputError(f"The file is not text in {quoted(encoding)}. Choose another encoding.", "encoding") from None
    except LookupError, ValueError:
        raise InputError(f"There is no encoding {quoted(encoding)}. Some are utf-8, cp1252 and shift_jis.") from None
    if b"\0" in text:
        raise InputError("The file holds NUL, which text never does. Save the table as CSV UTF-8 or xlsx.")
    return text.removeprefix(codecs.BOM_UTF8)


def telling_word(data: bytes) -> bytes:
    """The first word that is not ASCII. Its owner can tell at a glance which encoding spells it rightly."""
    start = found.start() if (found := re.search(rb"[\x80-\xff]", data)) else 0
    before, after = data[max(start - 8, 0) : start], data[start : start + 12]
    return re.split(rb"[^A-Za-z]", before)[-1] + re.split(rb"[\s,;\"]", after)[0]
