"""Work on many columns: a batch at a time, so that memory stays bounded and both cores are used."""

import math
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np

BATCH_CELLS = 2**17  # Enough to hide the cost of a NumPy call or a thread.
THREADS = min(os.process_cpu_count() or 1, 4)


def slices(columns: int, rows: int) -> list[slice]:
    """Batches of about the same size, so that no thread is left with most of the work."""
    count = math.ceil(columns / max(BATCH_CELLS // max(rows, 1), 1))
    width = math.ceil(columns / count) if count else 1
    return [slice(start, start + width) for start in range(0, columns, width)]


def run_all[T](jobs: Sequence[Callable[[], T]], cells: int, in_long_calls: bool = True) -> list[T]:
    """NumPy and pyarrow release Python's lock, so threads help with many cells. In short calls they only trade it."""
    if cells >= BATCH_CELLS:
        # glibc returns freed memory to the system, to be faulted in again for the next batch, until it has seen a
        # large block freed. This block is never touched, so showing it one costs nothing.
        np.empty(30 * 2**20, dtype=np.uint8)
    if len(jobs) < 2 or cells < 2 * BATCH_CELLS or not in_long_calls:
        return [job() for job in jobs]
    with ThreadPoolExecutor(THREADS) as pool:
        return list(pool.map(lambda job: job(), jobs))
