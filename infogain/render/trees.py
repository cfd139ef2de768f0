"""A tree as indented rules, as a Graphviz drawing, and as data."""

import re
from collections.abc import Collection
from typing import Any

from infogain.core.target import Mean
from infogain.core.tree import Node, Tree
from infogain.render import escape
from infogain.render.boards import question_fields
from infogain.render.palette import GAIN, INK, MUTED, class_colour
from infogain.teaching.learning import Learnt
from infogain.teaching.tree_sentences import branch_name, condition, is_tied, says
from infogain.teaching.trials import Trial, training_error
from infogain.words import amount, counted, tidy

NEW_LINE = "\\n"
DEEPEST_INDENT = 30  # Deeper rules give their depth, so that the text does not grow with its square.


def _tally(tree: Tree, node: Node, most: int) -> list[str]:
    """The node's commonest classes with their counts, in the same order at every node."""
    if isinstance(summary := node.summary, Mean) or not summary.size:
        return [counted(summary.size, "row")] + [f"mean {says(tree, node)}"] * (not node.stop)
    present = summary.counts.nonzero()[0]
    commonest = sorted(present[(-summary.counts[present]).argsort(kind="stable")[:most]])
    word = "class " if tree.data.label.values.dtype.kind == "f" else ""  # Or "0: 5" would be two bare numbers.
    parts = [f"{word}{tree.data.classes[i]}: {amount(summary.counts[i])}" for i in commonest]
    return parts + (["…"] if len(present) > most else [])


def _wrapped(title: str) -> list[str]:
    """A long name on several lines, so that the nodes stay narrow."""
    lines = [""]
    for word in re.findall(r".+?(?:[ _]|$)", escape.one_line(title)):
        lines[-1:] = [lines[-1] + word] if len(lines[-1] + word) <= 13 or not lines[-1] else [lines[-1], word]
    return lines


def _short(branch: str) -> str:
    """A large group of values by its first few."""
    return branch if len(branch) <= 40 or branch[0] != "{" else branch[:36].rpartition(", ")[0] + ", …}"


def tree_rules(tree: Tree) -> str:
    lines, waiting = [], [0]
    while waiting:
        node = tree.nodes[index := waiting.pop()]
        waiting += reversed(tree.children.get(index, {}).values())
        indent = "|   " * min(node.depth - 1, DEEPEST_INDENT) + (
            f"[depth {node.depth}] " if node.depth > DEEPEST_INDENT + 1 else ""
        )
        line = indent + (condition(tree, node) if node.depth else "always")
        if node.stop:
            tie = "; tied vote" if is_tied(tree, node) else ""
            line += f" -> {says(tree, node)}  ({', '.join(_tally(tree, node, most=6))}; {node.stop}{tie})"
        if node.stop or node.depth:
            lines.append(escape.one_line(line))
    return "\n".join(lines) + "\n"


def tree_data(learnt: Learnt, notes: list[str], trial: Trial | None = None) -> dict[str, Any]:
    tree, data = learnt.tree, learnt.tree.data
    result: dict[str, Any] = {"label": data.label.name, "other_labels": data.other_labels, "rows": tidy(data.rows.size)}
    result |= {"depth": tree.depth, "training_error": training_error(tree), "test_error": None}
    if trial:
        curves = enumerate(zip(trial.seen.tolist(), trial.unseen.tolist(), strict=True))
        by_depth = [{"depth": depth, "training_error": seen, "test_error": unseen} for depth, (seen, unseen) in curves]
        result |= {"test_error": by_depth[-1]["test_error"], "by_depth": by_depth}
        result["confusion"] = None if data.label.is_number else trial.confusion
    return result | {"notes": notes, "nodes": [_node_data(tree, node) for node in tree.nodes]}


def _node_data(tree: Tree, node: Node) -> dict[str, Any]:
    record: dict[str, Any] = {"parent": node.parent, "branch": branch_name(tree, node), "rows": tidy(node.summary.size)}
    if isinstance(node.summary, Mean):
        record |= {"counts": {}, "prediction": tree.prediction(node), "variance": node.summary.variance}
        record["variance_reduction"] = node.gain
    else:
        counts = dict(zip(tree.data.classes, map(tidy, node.summary.counts.tolist()), strict=True))
        record |= {"counts": counts, "prediction": says(tree, node)}
    record |= {"tied_vote": is_tied(tree, node), "attribute": node.question and node.question.column.name}
    return record | question_fields(node.question) | {"gain": node.gain, "stop": node.stop}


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
            title, look = (
                says(tree, node),
                f' fillcolor="{class_colour(0 if tree.data.label.is_number else tree.prediction(node), tint=True)}"',
            )
        elif node.question and index not in unasked:
            title, look = f"{node.question.column.name}?", "" if is_open else look
        tally = [counted(node.summary.size, "row")] if node.stop == "pure" else _tally(tree, node, most=3)
        label = [*_wrapped(title + (" (tie)" if node.stop and is_tied(tree, node) else "")), *tally]
        lines.append(f'{index} [label="{NEW_LINE.join(map(escape.dot, label))}"{look}{glow}]')
        if index != top:
            lines.append(
                f'{node.parent} -> {index} [label="  {escape.dot(_short(str(branch_name(tree, node))))} "{glow}]'
            )
        children = list(tree.children.get(index, {}).values()) if is_open else []
        shown = [child for n, child in enumerate(children) if n < (most_branches or len(children)) or child in path]
        drawn += shown
        if rest := len(children) - len(shown):
            lines.append(
                f'{index} -> more{index}\nmore{index} [label="{counted(rest, "more branch", "more branches")}"]'
            )
    return "\n".join([*lines, "}\n"])
