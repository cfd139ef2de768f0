"""Work on many columns: a batch at a time, so that memory stays bounded and both cores are used."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import numpy as np

T = TypeVar("T")

BATCH_CELLS = 2**18  # Enough to hide the cost of a NumPy call or a thread.
THREADS = min(os.cpu_count() or 1, 4)

# glibc returns freed memory to the system, to be faulted in again for the next batch, until it has seen a large
# block freed. This block is never touched, so showing it one costs nothing.
np.empty(30 * 2**20, dtype=np.uint8)


def in_batches(work: Callable[[slice], T], columns: int, rows: int) -> list[T]:
    """work() for each slice of the columns. NumPy and pyarrow release Python's lock, so threads help."""
    width = max(BATCH_CELLS // max(rows, 1), 1)
    slices = [slice(start, start + width) for start in range(0, columns, width)]
    if len(slices) < 2:
        return [work(part) for part in slices]
    with ThreadPoolExecutor(THREADS) as pool:
        return list(pool.map(work, slices))
