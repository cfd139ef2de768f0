"""The problem that the chapter opens with: will there be tennis today?"""

from functools import cache, lru_cache

import numpy as np

from infogain.core.columns import Rows
from infogain.core.grow import grow
from infogain.core.rules import PLAIN
from infogain.core.tree import Tree
from infogain.examples import BUNDLED, bundled, example_bytes
from infogain.reading.choices import Choices
from infogain.reading.dataset import prepare
from infogain.reading.files import read_table
from infogain.reading.matching import match_cell


@cache
def tennis_tree() -> Tree:
    return grow(prepare(read_table(example_bytes(bundled("tennis"))), Choices(BUNDLED["tennis"].label)), PLAIN)


@lru_cache(maxsize=32)
def way_of(*day: tuple[str, str]) -> tuple[int, ...]:
    """The nodes that a day passes, given the value of each attribute."""
    tree = tennis_tree()
    cells = {name: match_cell(tree.data.columns[name], value) for name, value in day}
    return tuple(visit.node for visit in tree.route(cells, Rows(np.arange(1), np.ones(1))))
