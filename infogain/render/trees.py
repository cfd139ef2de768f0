"""A tree as indented rules, as a Graphviz drawing, and as data."""

from typing import Any

from infogain.core.target import Mean
from infogain.core.tree import Node, Tree
from infogain.render import escape
from infogain.render.boards import question_fields
from infogain.render.palette import INK, MUTED, class_colour
from infogain.teaching.learning import Learnt
from infogain.teaching.tree_sentences import MOST_CLASSES, branch_name, condition, is_tied, says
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


def tree_rules(tree: Tree) -> str:
    lines, waiting = [], [0]
    while waiting:
        node = tree.nodes[index := waiting.pop()]
        waiting += reversed(tree.children.get(index, {}).values())
        indent = "|   " * min(node.depth - 1, DEEPEST_INDENT)
        if node.depth > DEEPEST_INDENT + 1:
            indent += f"[depth {node.depth}] "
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
        named = range(node.summary.width) if node.summary.width <= MOST_CLASSES else node.summary.present
        weights = node.summary.counts
        counts = {tree.data.classes[i]: tidy(float(weights[i])) for i in named}
        record |= {"counts": counts, "prediction": says(tree, node)}
    record |= {"tied_vote": is_tied(tree, node), "attribute": node.question and node.question.column.name}
    return record | question_fields(node.question) | {"gain": node.gain, "stop": node.stop}


def tree_dot(tree: Tree) -> str:
    font = f'fontname="Helvetica" fontsize=13 fontcolor="{INK}" color="{MUTED}"'
    lines = [
        "digraph tree {",
        'bgcolor="transparent" nodesep=0.12 ranksep=0.15',
        f'node [shape=box style="filled,rounded" fillcolor="#ffffff" margin="0.11,0.05" width=0.4 height=0.3 {font}]',
        f"edge [arrowsize=0.7 {font}]",
    ]
    for index, node in enumerate(tree.nodes):
        if node.question:
            title, look = f"{node.question.column.name}?", ""
        else:
            title = says(tree, node) + " (tie)" * is_tied(tree, node)
            look = f' fillcolor="{class_colour(0 if tree.data.label.is_number else tree.prediction(node), tint=True)}"'
        tally = [counted(node.summary.size, "row")] if node.stop == "pure" else _tally(tree, node, most=3)
        lines.append(f'{index} [label="{NEW_LINE.join(map(escape.dot, [title, *tally]))}"{look}]')
        if index:
            lines.append(f'{node.parent} -> {index} [label="  {escape.dot(str(branch_name(tree, node)))} "]')
    return "\n".join([*lines, "}\n"])
