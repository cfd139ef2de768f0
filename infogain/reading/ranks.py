"""Numbers to codes: each one's place among the distinct values. A sort that compares cells is the last resort."""

import numpy as np
import pyarrow as pa

from infogain.core.columns import MISSING, code_type
from infogain.core.fast.counting import rising_order

FEW = 2**10  # So many cells are simply sorted, and make a sample of more.
Ranks = tuple[np.ndarray, np.ndarray]


def ranked(numbers: np.ndarray) -> Ranks:
    """The distinct numbers in rising order, as floats, and each cell's place among them. NaN is a missing cell."""
    if len(numbers) <= FEW:
        return _by_sorting(numbers)
    if numbers.dtype.kind == "i" and (span := int(numbers.max()) - int(lowest := numbers.min())) < len(numbers):
        steps, is_used = np.subtract(numbers, lowest, dtype=np.intp), np.zeros(span + 1, dtype=bool)
        is_used[steps] = True
        values = (is_used.nonzero()[0] + lowest).astype(float)
        return values, (is_used.cumsum() - 1).astype(code_type(len(values))).take(steps)
    sample = np.sort(numbers[:: len(numbers) // FEW + 8])
    if np.count_nonzero(sample[1:] == sample[:-1]) <= len(sample) // 64:
        return _by_sorting(numbers)
    distinct = pa.array(numbers).dictionary_encode()  # With many repeats, sort the values and not the cells.
    values, codes = _by_sorting(distinct.dictionary.to_numpy())
    return values, codes.take(distinct.indices.to_numpy())


def _by_sorting(numbers: np.ndarray) -> Ranks:
    is_gap = np.isnan(numbers)
    known = (~is_gap).nonzero()[0] if is_gap.any() else None
    order, ordered = _sorted(numbers if known is None else numbers.take(known))
    is_new = np.ones(len(order), dtype=bool)
    np.not_equal(ordered[1:], ordered[:-1], out=is_new[1:])
    values = ordered.compress(is_new).astype(float, copy=False)
    is_new[:1] = False
    codes = np.full(len(numbers), MISSING, dtype=code_type(len(values)))
    codes[order if known is None else known.take(order)] = is_new.cumsum(dtype=codes.dtype)
    return values, codes


def _sorted(numbers: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The order that sorts the numbers, and the numbers in it."""
    if len(numbers) <= FEW:
        return (order := numbers.argsort()), numbers.take(order)
    ordered = numbers.take(order := _rough_order(numbers))
    if not (misplaced := np.count_nonzero(ordered[1:] < ordered[:-1])):
        return order, ordered
    # The stable sort merges the runs that it finds, so it has little to do if they are long.
    mended = ordered.argsort(kind="stable" if misplaced < len(numbers) // 16 else None)
    return order.take(mended), ordered.take(mended)


def _rough_order(numbers: np.ndarray) -> np.ndarray:
    """By the first seven digits of the distance from a middling number, which fit a 32-bit key."""
    sample = np.sort(numbers[:: len(numbers) // 16])
    with np.errstate(all="ignore"):
        keys = np.subtract(numbers, sample[len(sample) // 2], dtype=float).astype(np.float32).view(np.int32)
    keys ^= (keys >> 31) & (2**31 - 1)  # A float's bits rise with it, but for a negative one they fall.
    return rising_order(keys)
