"""As much of a tree as can be read at a glance."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import accumulate

import streamlit as st

from infogain.core.tree import Tree
from infogain.render.trees import tree_dot
from infogain.ui.frame import display, prose

MOST_BRANCHES, MOST_LEVELS = 6, 4


def draw_tree(
    tree: Tree,
    opened: Sequence[int] | None = None,
    focus: int | None = None,
    lit: Collection[int] = (),
    across: int = 9,
) -> None:
    """Draws the splits made so far, or all of them, at most so many nodes across, and the way to the focus."""
    splits = list(tree.children)
    opened = splits if opened is None else opened
    levels = MOST_LEVELS - display.projecting()
    depth, is_opened = _readable_depth(tree, opened, across, levels), set(opened)
    shown, top = {index for index in opened if tree.nodes[index].depth < depth}, 0
    note = f"Drawn to depth {depth}, so that it can be read. Dashed nodes go on." if len(shown) < len(opened) else ""
    path = [] if focus is None else tree.path(focus)
    if not shown.issuperset(is_opened.intersection(path)):
        path = path[-levels + (focus in is_opened) :]
        shown, top = is_opened.intersection(path), path[0]
        note = "Only the way to this node is drawn" + (f", from depth {tree.nodes[top].depth:,}" if top else "") + "."
    dot = tree_dot(tree, shown, lit, set(splits) - is_opened, MOST_BRANCHES, top, path)
    st.graphviz_chart(dot, alt="The decision tree. Its rules can be read as text under Export the tree.")
    prose.text(note, "caption")


def _readable_depth(tree: Tree, opened: Sequence[int], across: int, levels: int) -> int:
    widening = Counter[int]()
    for index in opened:
        widening[tree.nodes[index].depth] += min(len(tree.children[index]), MOST_BRANCHES) - 1
    widths = accumulate(widening[depth] for depth in range(levels))
    return max(sum(width < across for width in widths), 1)
