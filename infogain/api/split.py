"""The Split that a user makes: the core's own, with names, and able to show itself."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from infogain.api.printing import Text
from infogain.core import split as core
from infogain.render.documents import as_text
from infogain.render.notebook import card
from infogain.render.pictures.overviews import split_picture
from infogain.teaching.details import NamedSplit
from infogain.teaching.document import Grid
from infogain.teaching.sentences import read_split
from infogain.teaching.working import USUAL, split_working
from infogain.words import brief, fixed, plain, quoted


def _has_totals(counts: np.ndarray) -> bool:
    """Whether the last row and the last column are the sums of the others."""
    return min(counts.shape) > 2 and all(np.allclose(each[:-1].sum(axis=0), each[-1]) for each in (counts, counts.T))


class Split(core.Split):
    """Counts or probabilities, with a row for each branch (W) and a column for each class (Y).

    A pandas table of counts, such as crosstab makes, also gives the names. Its margins are left out.

    >>> round(Split([[0, 4], [3, 1]]).gain, 3)
    0.549
    """

    _axes: list[Any] | tuple[None, None] = (None, None)  # A pandas table's index and columns.

    def __init__(self, counts: ArrayLike) -> None:
        super().__init__(counts)
        self._axes = rows, columns = getattr(counts, "axes", self._axes)
        if rows is not None and columns is not None and rows[-1] == columns[-1] and _has_totals(self.counts):
            self.counts, self._axes = self.counts[:-1, :-1], [rows[:-1], columns[:-1]]

    def swapped(self) -> Split:
        """The same table with Y and W exchanged."""
        other = Split(self.counts.T)
        other._axes = self._axes[::-1]
        return other

    @property
    def _named(self) -> NamedSplit:
        (rows, columns), (height, width) = self._axes, self.counts.shape
        branches = [f"branch {i + 1}" for i in range(height)] if rows is None else [*map(plain, rows)]
        classes = [*map(plain, range(width) if columns is None else columns)]
        attribute, label = (getattr(axis, "name", None) for axis in self._axes)
        return NamedSplit(self, branches, classes, str(attribute or "W"), str(label or "Y"))

    @property
    def _sentence(self) -> str:
        if not self.total:
            return "There are no examples, so there is nothing to be unsure of."
        return read_split(self, [*map(quoted, self._named.branches)])

    def working(self) -> str:
        return Text(as_text(split_working(self._named)))

    def to_svg(self) -> str:
        """The split's rows as the table page draws them, beside the gain."""
        return split_picture(self._named).svg()

    def _repr_html_(self) -> str:
        return card(self._sentence, split_picture(self._named))

    def __str__(self) -> str:
        named = self._named
        lines = zip(named.branches, self.counts, self.weights, self.branch_entropies, strict=True)
        rows = [[name, *map(brief, row), fixed(w), fixed(h) if w else "empty"] for name, row, w, h in lines]
        grid = Grid([f"{named.attribute} \\ {named.label}", *named.classes, "Weight", "Entropy"], rows)
        figures = {USUAL.parent: self.parent_entropy, USUAL.average: self.conditional_entropy, USUAL.gain: self.gain}
        summary = ", ".join(f"{symbol} = {fixed(bits)}" for symbol, bits in figures.items())
        return as_text([self._sentence, grid, summary]).rstrip("\n")
