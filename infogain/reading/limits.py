"""How large a table may be."""

from infogain.errors import InputError

MOST_BYTES = 100 * 2**20
MOST_HELD = 2**30  # By all uploads together, on a server: their bytes and their cells.
SMALL_UPLOAD = 2**20  # Such files have a quarter as much again, so that a few large ones cannot shut a class out.
MOST_COLUMNS = 5_000
MOST_CLASSES = 1_000


def check_size(size: int, what: str = "The file") -> None:
    if size > MOST_BYTES:
        raise InputError(f"{what} is over the limit of {MOST_BYTES >> 20} MB. Use a sample of its rows.")


def check_width(columns: int) -> None:
    if columns > MOST_COLUMNS:
        raise InputError(f"The table is over the limit of {MOST_COLUMNS:,} columns. Remove some of them.")
