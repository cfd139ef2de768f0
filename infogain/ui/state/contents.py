"""A table's bytes, with all that has been worked out from them. They stay on the server."""

import secrets
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from infogain.reading.files import read_table
from infogain.reading.table import Table
from infogain.ui.state.model import Memo


@dataclass(eq=False)
class Contents:
    data: bytes
    memo: Memo = field(default_factory=Memo)

    def table(self, header: bool | None = None, sheet: str | None = None) -> Table:
        """The usual reading is kept, and the latest other one."""
        usual = self.memo("usual", None, lambda: read_table(self.data))
        if header is None and sheet in (None, usual.sheet):
            return usual
        return self.memo("other", (header, sheet), lambda: read_table(self.data, header=header, sheet=sheet))


# Only sessions keep an upload alive. Its ticket, a secret of its owner's tab, finds it again after a reload.
_UPLOADS = WeakValueDictionary[str, Contents]()


def check_in(contents: Contents) -> str:
    _UPLOADS[ticket := secrets.token_hex(16)] = contents
    return ticket


def claim(ticket: str) -> Contents | None:
    return _UPLOADS.get(ticket)


def destroy(ticket: str) -> None:
    """Emptied, since a session from before a reload may still hold it."""
    if contents := _UPLOADS.pop(ticket, None):
        contents.data, contents.memo = b"", Memo()
