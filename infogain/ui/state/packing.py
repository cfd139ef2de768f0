"""A small table inside a link: its text in UTF-8, packed by zlib, in URL-safe Base64. Users keep such links."""

import base64
import zlib

from infogain.errors import InputError

MOST_BYTES = 50_000
LONGEST = 4_000  # A server may refuse a longer address.
TOO_LARGE = (
    f"A link holds a table of up to {MOST_BYTES // 1000} kB that packs into {LONGEST:,} characters, "
    "and this one is larger. Send the file itself."
)


def check_size(size: int, most: int = MOST_BYTES) -> None:
    if size > most:
        raise InputError(TOO_LARGE)


def packed(text: str) -> str:
    check_size(len(data := text.encode()))
    check_size(len(link := base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")), LONGEST)
    return link


def unpacked(link: str) -> str:
    check_size(len(link), LONGEST)
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(link + "=="), MOST_BYTES + 1)
        text = data.decode() if unpacker.eof else ""
    except ValueError, zlib.error:
        data, text = b"", ""
    check_size(len(data))
    if not text:
        raise InputError("It is damaged, or was cut short.")
    return text
