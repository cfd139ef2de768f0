"""A table's bytes, with all that has been worked out from them. They stay on the server."""

import secrets
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial
from weakref import WeakValueDictionary

from pydantic import PrivateAttr

from infogain.errors import InputError
from infogain.examples import EXAMPLES, Example, example_bytes
from infogain.reading.choices import check_shape
from infogain.reading.files import read_table
from infogain.reading.limits import MOST_HELD, SMALL_UPLOAD
from infogain.reading.other_rows import read_like
from infogain.reading.table import Table
from infogain.ui.state.memo import Memo, Pool
from infogain.ui.state.model import Model
from infogain.words import quoted

FEWEST_POOLED, MOST_POOLED, POOLED_BYTES = 40, 1_500, 50_000_000


@dataclass(eq=False)
class Contents:
    data: bytes
    pool: Pool | None = None  # Only an example has one. An upload's results are never shared.
    memo: Memo = field(default_factory=Memo)
    size: int = 0  # What it counts for, against the limit on all uploads.

    def table(self, header: bool | None = None, sheet: str | None = None, encoding: str | None = None) -> Table:
        """The usual reading is kept, and the latest other one."""
        usual = self.memo("usual", None, partial(read_table, self.data), self.pool)
        if header is None and sheet in (None, usual.sheet) and not encoding:
            return usual
        read = partial(read_table, self.data, header=header, sheet=sheet, encoding=encoding)
        return self.memo("other", (header, sheet, encoding), read, self.pool)

    def like(self, known: Table, what: str, encoding: str | None) -> Table:
        return self.memo("like", (known, encoding), partial(read_like, known, self.data, what, encoding))


@cache
def _offered(example: Example, key: str) -> tuple[bytes, Pool]:
    """A result weighs more with its table, so a large table keeps fewer."""
    data = example_bytes(key)
    return data, Pool(min(max(POOLED_BYTES // len(data), FEWEST_POOLED), MOST_POOLED))


def of_example(key: str) -> Contents:
    with _LOCK:
        return Contents(*_offered(EXAMPLES[key], key))


# Only sessions keep an upload alive. Its ticket, a secret of its owner's tab, finds it again after a reload.
_UPLOADS = WeakValueDictionary[str, Contents]()
_LOCK = threading.Lock()


def check_in(contents: Contents, replacing: str = "", read: Callable[[Contents], Table] = Contents.table) -> str:
    """Reads an upload, if the server has room for it, and gives its ticket."""
    ticket = secrets.token_hex(16)
    try:
        _reserve(ticket, contents, 3 * len(contents.data), replacing)  # A fair guess, until it is read.
        check_shape(table := read(contents))
        _reserve(ticket, contents, len(contents.data) + table.size, replacing)
    except BaseException:
        destroy(ticket)
        raise
    return ticket


def _reserve(ticket: str, contents: Contents, size: int, replacing: str) -> None:
    with _LOCK:
        held = sum(each.size for key, each in _UPLOADS.items() if key not in (ticket, replacing))
        if held and held + size > MOST_HELD * (1.25 if size <= 4 * SMALL_UPLOAD else 1):
            raise InputError("The server is holding all the uploads that it has room for. Try again in a few minutes.")
        contents.size, _UPLOADS[ticket] = size, contents


def claim(ticket: str) -> Contents | None:
    return _UPLOADS.get(ticket)


def destroy(ticket: str) -> None:
    """Emptied, since a session from before a reload may still hold it."""
    with _LOCK:
        if contents := _UPLOADS.pop(ticket, None):
            contents.data, contents.memo = b"", Memo()


class Attachment(Model):
    """A test file or a validation file."""

    file_name: str
    ticket: str
    _contents: Contents | None = PrivateAttr(None)

    def model_post_init(self, _: object) -> None:
        self._contents = claim(self.ticket)

    def like(self, known: Table, what: str, encoding: str | None) -> Table:
        if not (self._contents and self._contents.data):
            raise InputError(
                f"The server no longer has {quoted(self.file_name)}. Forget the {what} file, and upload it again."
            )
        return self._contents.like(known, what, encoding)
