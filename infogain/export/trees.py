"""A tree as indented rules, as a Graphviz drawing, and as data."""

from collections.abc import Collection
from typing import Any

from infogain.core.tree import Node, Tree
from infogain.core.words import counted, listed
from infogain.export import escape
from infogain.export.palette import GAIN, INK, MUTED, class_colour
from infogain.teaching.sentences import condition

DEEPEST_INDENT = 30  # Deeper rules give their depth, so that the text does not grow with its square.


def _counts(tree: Tree, node: Node) -> dict[str, int]:
    return {tree.data.classes[i]: int(node.counts[i]) for i in node.counts.nonzero()[0]}


def _tally(tree: Tree, node: Node, most: int) -> str:
    counts = sorted(_counts(tree, node).items(), key=lambda pair: -pair[1])
    parts = [f"{name}: {count:,}" for name, count in counts]
    return ", ".join(parts) if len(parts) <= most else listed(parts, most)


def tree_rules(tree: Tree) -> str:
    lines, waiting = [], [0]
    while waiting:
        node = tree.nodes[waiting.pop()]
        waiting += reversed(node.children.values())
        indent = "|   " * min(node.depth - 1, DEEPEST_INDENT) + f"[depth {node.depth}] " * (
            node.depth > DEEPEST_INDENT + 1
        )
        line = indent + (condition(tree, node) if node.depth else "always")
        if node.stop:
            tie = "; tied vote" * node.vote_is_tied
            line += f" -> {tree.data.classes[node.vote]}  ({_tally(tree, node, most=6)}; {node.stop}{tie})"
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
    summary = {"label": tree.data.label.name, "rows": len(tree.rows), "depth": tree.depth}
    return summary | {"training_error": tree.training_error, "notes": notes, "nodes": nodes}


def tree_dot(
    tree: Tree,
    opened: Collection[int] | None = None,
    lit: Collection[int] = (),
    unasked: Collection[int] = (),
    most_branches: int | None = None,
    font_size: int = 14,
) -> str:
    """Draws the children of the opened nodes, or of all. Lit nodes stand out; unasked ones show a "?"."""
    font = f'fontname="Helvetica" fontsize={font_size}'
    lines = [
        "digraph tree {",
        'bgcolor="transparent" nodesep=0.2 ranksep=0.3',
        f'node [shape=box style="filled,rounded" fillcolor="#ffffff" color="{MUTED}" fontcolor="{INK}" {font}]',
        f'edge [color="{MUTED}" fontcolor="{INK}" arrowsize=0.7 {font}]',
    ]
    drawn = [0]
    for index in drawn:
        node, is_open = tree.nodes[index], opened is None or index in opened
        glow = f' color="{GAIN}" penwidth=3' * (index in lit)
        if node.stop:
            title, look = (
                tree.data.classes[node.vote] + " (tie)" * node.vote_is_tied,
                f' fillcolor="{class_colour(node.vote, tint=True)}"',
            )
        elif index in unasked:
            title, look = "?", ' style="filled,rounded,dashed"'
        else:
            title, look = f"{tree.asks(node).name}?" + " …" * (not is_open), ""
        lines.append(
            f'{index} [label="{escape.dot(title)}\\n{escape.dot(_tally(tree, node, most=3))}"{look}{glow}]'
        )
        if node.parent is not None:
            lines.append(
                f'{node.parent} -> {index} [label=" {escape.dot(str(tree.branch_name(node)))} "{glow}]'
            )
        children = list(node.children.values()) if is_open else []
        shown = [
            child for n, child in enumerate(children) if n < (most_branches or len(children)) or child in lit
        ]
        drawn += shown
        if rest := len(children) - len(shown):
            lines.append(
                f'{index} -> more{index}\nmore{index} [label="{counted(rest, "more branch", "more branches")}"]'
            )
    return "\n".join([*lines, "}\n"])
