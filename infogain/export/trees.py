"""A tree as indented rules, as a Graphviz drawing, and as data."""

import re
from collections.abc import Collection
from typing import Any

from infogain.core.tree import Node, Tree
from infogain.core.words import counted
from infogain.export import escape
from infogain.export.palette import GAIN, INK, MUTED, class_colour
from infogain.teaching.sentences import condition

NEW_LINE = "\\n"
DEEPEST_INDENT = 30  # Deeper rules give their depth, so that the text does not grow with its square.


def _tally(tree: Tree, node: Node, most: int) -> list[str]:
    """The node's commonest classes with their counts, in the same order at every node."""
    present = node.counts.nonzero()[0]
    commonest = sorted(sorted(present, key=lambda i: -node.counts[i])[:most])
    word = "class " if tree.data.label.values.dtype.kind == "f" else ""  # Or "0: 5" would be two bare numbers.
    parts = [f"{word}{tree.data.classes[i]}: {node.counts[i]:,}" for i in commonest]
    return parts + (["…"] if len(present) > most else [])


def _wrapped(title: str) -> list[str]:
    """A long name on several lines, so that the nodes stay narrow."""
    lines = [""]
    for word in re.findall(r".+?(?:[ _]|$)", escape.one_line(title)):
        lines[-1:] = [lines[-1] + word] if len(lines[-1] + word) <= 13 or not lines[-1] else [lines[-1], word]
    return lines


def tree_rules(tree: Tree) -> str:
    lines, waiting = [], [0]
    while waiting:
        node = tree.nodes[waiting.pop()]
        waiting += reversed(node.children.values())
        indent = "|   " * min(node.depth - 1, DEEPEST_INDENT) + (
            f"[depth {node.depth}] " if node.depth > DEEPEST_INDENT + 1 else ""
        )
        line = indent + (condition(tree, node) if node.depth else "always")
        if node.stop:
            tie = "; tied vote" if node.vote_is_tied else ""
            line += f" -> {tree.data.classes[node.vote]}  ({', '.join(_tally(tree, node, most=6))}; {node.stop}{tie})"
        if node.stop or node.depth:
            lines.append(escape.one_line(line))
    return "\n".join(lines) + "\n"


def tree_data(tree: Tree, notes: list[str]) -> dict[str, Any]:
    nodes = [
        {
            "parent": node.parent,
            "branch": tree.branch_name(node),
            "counts": dict(zip(tree.data.classes, node.counts.tolist(), strict=True)),
            "prediction": tree.data.classes[node.vote],
            "tied_vote": node.vote_is_tied,
            "attribute": None if node.stop else tree.asks(node).name,
            "threshold": node.cut and node.cut.threshold,
            "gain": node.gain,
            "stop": node.stop,
        }
        for node in tree.nodes
    ]
    summary: dict[str, Any] = {"label": tree.data.label.name, "other_labels": tree.data.other_labels}
    summary |= {"rows": len(tree.rows), "depth": tree.depth}
    return summary | {"training_error": tree.training_error, "notes": notes, "nodes": nodes}


def dot_opening() -> list[str]:
    font = f'fontname="Helvetica" fontsize=13 fontcolor="{INK}" color="{MUTED}"'
    return [
        "digraph tree {",
        'bgcolor="transparent" nodesep=0.12 ranksep=0.15',
        f'node [shape=box style="filled,rounded" fillcolor="#ffffff" margin="0.11,0.05" width=0.4 height=0.3 {font}]',
        f"edge [arrowsize=0.7 {font}]",
    ]


def tree_dot(
    tree: Tree,
    opened: Collection[int] | None = None,
    lit: Collection[int] = (),
    unasked: Collection[int] = (),
    most_branches: int | None = None,
    top: int = 0,
    path: Collection[int] = (),
) -> str:
    """Draws the children of the opened nodes, or of all. Lit nodes stand out; unasked ones show a "?".

    A node shows at most so many branches, besides any that lies on the path.
    """
    lines, drawn = dot_opening(), [top]
    for index in drawn:
        node, is_open = tree.nodes[index], opened is None or index in opened
        glow = f' color="{GAIN}" penwidth=3' if index in lit else ""
        title, look = "?", ' style="filled,rounded,dashed"'
        if node.stop:
            title, look = tree.data.classes[node.vote], f' fillcolor="{class_colour(node.vote, tint=True)}"'
        elif index not in unasked:
            title, look = f"{tree.asks(node).name}?", "" if is_open else look
        tally = [counted(node.counts.sum(), "row")] if node.stop == "pure" else _tally(tree, node, most=3)
        label = [*_wrapped(title + (" (tie)" if node.stop and node.vote_is_tied else "")), *tally]
        lines.append(f'{index} [label="{NEW_LINE.join(map(escape.dot, label))}"{look}{glow}]')
        if index != top:
            lines.append(f'{node.parent} -> {index} [label="  {escape.dot(str(tree.branch_name(node)))} "{glow}]')
        children = list(node.children.values()) if is_open else []
        shown = [child for n, child in enumerate(children) if n < (most_branches or len(children)) or child in path]
        drawn += shown
        if rest := len(children) - len(shown):
            lines.append(
                f'{index} -> more{index}\nmore{index} [label="{counted(rest, "more branch", "more branches")}"]'
            )
    return "\n".join([*lines, "}\n"])
