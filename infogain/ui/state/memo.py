"""Results that are kept: each user's latest, and for a table that everyone has, those of the whole class."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, fields, is_dataclass
from hashlib import sha256
from typing import Any


def _hashable(key: Any) -> Any:
    if isinstance(key, tuple | list):
        return tuple(map(_hashable, key))
    if isinstance(key, str) and len(key) > 200:  # A long paste must not stay in the pool as a key.
        return sha256(key.encode(errors="surrogatepass")).digest()
    if isinstance(key, dict):
        return _hashable(list(key.items()))
    if is_dataclass(key) and type(key).__eq__ is not object.__eq__:
        return type(key), *(_hashable(getattr(key, each.name)) for each in fields(key))
    return key


@dataclass
class _Result:
    lock: threading.Lock = field(default_factory=threading.Lock)
    found: tuple[Any, ...] = ()


class Pool:
    """The results that anyone used last. Nobody may change one."""

    def __init__(self, most: int) -> None:
        self.most, self._lock, self._results = most, threading.Lock(), OrderedDict[Hashable, _Result]()

    def __call__[T](self, key: object, compute: Callable[[], T]) -> T:
        with self._lock:
            result = self._results.setdefault(key := _hashable(key), _Result())
            self._results.move_to_end(key)
            if len(self._results) > self.most:
                self._results.popitem(last=False)
        with result.lock:  # A class asks all at once. One computes, and the others wait for that.
            result.found = result.found or (compute(),)
        return result.found[0]


class Memo:
    """One user's latest result in each slot."""

    def __init__(self) -> None:
        self._slots: dict[str, tuple[object, Any]] = {}

    def __call__[T](self, slot: str, key: object, compute: Callable[[], T], pool: Pool | None = None) -> T:
        """compute(), remembered until the key changes. The key must hold all that the result depends on."""
        known = self._slots.get(slot)
        if known is None or known[0] != key:
            del known
            self._slots.pop(slot, None)  # Let the old value go before making the new one.
            known = self._slots[slot] = key, pool((slot, key), compute) if pool else compute()
        return known[1]

    def keep_only(self, *slots: str) -> None:
        self._slots = {slot: known for slot, known in self._slots.items() if slot in slots}
