"""The splits of many attributes at once, keeping only the counts that are not zero.

A full table of counts for a million names and a thousand classes would take gigabytes. Its non-zero
cells never outnumber the rows.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from infogain.core.columns import MISSING
from infogain.core.measures import ENTROPY, Impurity, snap


@dataclass(frozen=True)
class Tally:
    """Cell i says that count[i] rows have this value[i] and label[i].

    The cells run by attribute, then value, then class. Every attribute counts the same rows.
    """

    value: np.ndarray
    label: np.ndarray
    count: np.ndarray
    starts: np.ndarray  # Each attribute's first cell.
    parent: np.ndarray  # The class counts of all the rows.

    @classmethod
    def of(cls, codes: np.ndarray, labels: np.ndarray, parent: np.ndarray) -> "Tally":
        """Count by sorting: pack each value and its class into one key, and measure the runs."""
        rows, bits = len(labels), len(parent).bit_length()
        fits = codes.itemsize < 4 or int(codes.max()).bit_length() + bits < 32
        keys = np.left_shift(codes, bits, dtype=np.int32 if fits else np.int64)
        keys |= labels
        keys.sort(axis=1)
        keys, firsts = keys.ravel(), np.arange(0, keys.size, rows)
        edges = run_edges(keys, firsts)
        cells = keys.take(edges[:-1])
        label = (cells & (1 << bits) - 1).astype(labels.dtype)
        return cls(cells >> bits, label, edges[1:] - edges[:-1], edges.searchsorted(firsts), parent)

    @cached_property
    def lengths(self) -> np.ndarray:
        """How many cells each attribute has."""
        return np.concatenate([self.starts[1:], [len(self.count)]]) - self.starts

    @cached_property
    def _branches(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Each branch's first cell, each branch's size, and each attribute's first branch."""
        cells = run_edges(self.value, self.starts)[:-1]
        return cells, np.add.reduceat(self.count, cells), cells.searchsorted(self.starts)

    def branch_counts(self) -> np.ndarray:
        _, sizes, firsts = self._branches
        return np.concatenate([firsts[1:], [len(sizes)]]) - firsts

    def split_information(self) -> np.ndarray:
        """H(W) for each attribute."""
        _, sizes, firsts = self._branches
        return snap(-np.add.reduceat(ENTROPY.term(sizes / self.parent.sum()), firsts))

    def drop(self, impurity: Impurity, scaled: bool = False) -> np.ndarray:
        """The parent's impurity less the weighted average of the branches', for each attribute.

        Scaled is C4.5's rule for missing cells: the drop on the known rows, times their share.
        """
        cells, sizes, firsts = self._branches
        after, before = _mass(impurity, self.count, cells, sizes), self.parent[np.newaxis]
        if scaled:
            after[self.value[cells] == MISSING] = 0
            before = self.known_counts().T
        starts = np.arange(0, before.size, len(self.parent))
        drop = _mass(impurity, before.ravel(), starts, before.sum(axis=1)) - np.add.reduceat(after, firsts)
        return snap(drop / self.parent.sum())

    def known_counts(self) -> np.ndarray:
        """The rows that are not missing, with a row for each class and a column for each attribute."""
        counts = self.parent[:, np.newaxis].repeat(len(self.starts), axis=1)
        gaps = (self.value == MISSING).nonzero()[0]
        counts[self.label[gaps], self.starts.searchsorted(gaps, "right") - 1] -= self.count[gaps]
        return counts


def _mass(impurity: Impurity, counts: np.ndarray, starts: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """size × impurity of each group of counts."""
    combined = impurity.combine.reduceat(impurity.term(counts), starts)
    return impurity.weighted(sizes, impurity.term(sizes) - combined)


def run_edges(values: np.ndarray, starts: np.ndarray) -> np.ndarray:
    """Where each run of equal values begins, and the last ends. A new run also begins at each start."""
    is_edge = np.empty(len(values) + 1, dtype=bool)
    np.not_equal(values[1:], values[:-1], out=is_edge[1:-1])
    is_edge[starts] = is_edge[-1] = True
    return is_edge.nonzero()[0]
