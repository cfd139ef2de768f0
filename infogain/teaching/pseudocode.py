"""BestAttribute and ID3 as the lecture writes them, with the line that a growing tree has reached."""

from typing import NamedTuple

from infogain.core.rules import GAIN, Criterion
from infogain.core.tree import Tree
from infogain.teaching.tree_sentences import says
from infogain.words import counted


class Line(NamedTuple):
    depth: int
    code: str
    now: str = ""  # What it has found at the present node.
    is_lit: bool = False


def best_attribute_lines(criterion: Criterion = GAIN, is_running: bool = False) -> list[Line]:
    score = "H(Y) − H(Y|W)" if criterion is GAIN else f"the split's {criterion.noun}"
    return [
        Line(0, "BestAttribute(rows):"),
        Line(1, "for each attribute W:"),
        Line(2, "sort the rows into W's branches"),
        Line(2, f"score ← {score}", is_lit=is_running),
        Line(1, "return the first W with the best score"),
    ]


def tree_lines(tree: Tree, index: int, is_decided: bool) -> list[Line]:
    """The lines of ID3 at a node. BestAttribute's line is lit until the node is decided, and then the next step's."""
    node, name = tree.nodes[index], "ID3" if tree.rules.criterion is GAIN else "Grow"
    stop, asked = node.stop if is_decided else None, node.question if is_decided else None
    children = [tree.nodes[child] for child in tree.children[index].values()] if asked else []
    leaves = sum(bool(child.stop) for child in children)
    grown = f"{counted(leaves, 'leaf', 'leaves')}, {len(children) - leaves:,} to split" * bool(asked)
    return [
        Line(0, f"{name}(rows):", counted(node.summary.size, "row")),
        Line(1, "if they are pure: return a leaf", says(tree, node) * (stop == "pure"), stop == "pure"),
        Line(1, "if no split is allowed: return their vote", is_lit=stop not in (None, "pure")),
        Line(1, "best ← BestAttribute(rows)", asked.column.name if asked else "?" * (not is_decided), not is_decided),
        Line(1, "for each branch of best:"),
        Line(2, f"{name}(its rows)", grown, bool(asked)),
        *best_attribute_lines(tree.rules.criterion, is_running=not is_decided),
    ]
