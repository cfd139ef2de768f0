"""The problem that the chapter opens with: will there be tennis today?"""

from collections.abc import Mapping
from functools import cache

import numpy as np

from infogain.core.columns import Rows
from infogain.core.grow import grow
from infogain.core.rules import PLAIN
from infogain.core.tree import Tree
from infogain.examples import EXAMPLES, example_bytes
from infogain.reading.choices import Choices
from infogain.reading.dataset import prepare
from infogain.reading.files import read_table
from infogain.reading.matching import match_cell


@cache
def tennis_tree() -> Tree:
    return grow(prepare(read_table(example_bytes("tennis")), Choices(EXAMPLES["tennis"].label)), PLAIN)


def way_of(day: Mapping[str, str]) -> list[int]:
    """The nodes that a day passes."""
    tree = tennis_tree()
    cells = {name: match_cell(tree.data.columns[name], value) for name, value in day.items()}
    return [visit.node for visit in tree.route(cells, Rows(np.arange(1), np.ones(1)))]
