"""Growing a tree on the page: its rules, the steps through its splits, and the student's own choices."""

import re
import time
from dataclasses import replace
from typing import Literal

import numpy as np
import streamlit as st

from infogain.core.columns import Dataset
from infogain.core.errors import InputError
from infogain.core.scoreboard import Scoreboard
from infogain.core.tree import Rules, Tree, grow
from infogain.core.words import counted, quoted
from infogain.teaching.sentences import leaf_sentence, place, stops_sentence, tree_sentence, winner_sentence
from infogain.teaching.typed import parse_number
from infogain.ui import address, charts, shell, show, workspace
from infogain.ui.board_charts import ranking_chart
from infogain.ui.tree_drawing import draw_tree

LARGE_CELLS, LARGE_DEPTH = 500_000, 6  # A large table starts with a depth limit, so that the page opens soon.
MOST_LEAVES = 4
state = st.session_state


def _least_gain(text: str) -> float:
    if not 0 <= (gain := parse_number(text)) <= 10:
        raise InputError(f"{quoted(text)} is not a gain from 0 to 10 bits.")
    return float(gain)


def _choice(text: str) -> str:
    if not re.fullmatch(r"[0-9]{1,9}:[0-9]{1,4}", text):
        raise InputError(f"{quoted(text)} is not a node's number and an attribute's, such as 0:1.")
    return text


def pick_rules(root: Scoreboard) -> Rules:
    address.bind("depth", None, address.whole(10**6))
    address.bind("min_gain", 0.0, _least_gain)
    usual = LARGE_DEPTH if len(root.rows) * len(root.data.names) > LARGE_CELLS else None
    with st.container(horizontal=True, wrap=False):
        depth = st.number_input(
            "Depth limit", 0, 10**6, None, key="depth", placeholder=str(usual or "none"), **address.KEEP
        )
        gain = st.number_input("Least gain", 0.0, 10.0, step=0.05, format="%g", key="min_gain", **address.KEEP)
    return Rules(root.criterion.name, root.missing, usual if depth is None else depth, gain)


def grow_with_progress(
    data: Dataset, rules: Rules, rows: np.ndarray | None = None, choices: dict[int, int] | None = None
) -> Tree:
    bar, shown = st.empty(), time.monotonic()

    def report(share: float) -> None:
        nonlocal shown
        if time.monotonic() > shown + 0.3:  # Drawing also lets Streamlit stop a run that nobody waits for.
            bar.progress(share, f"Growing the tree: {share:.0%} of the rows are in leaves")
            shown = time.monotonic()

    tree = grow(data, rules, rows, choices, report)
    bar.empty()
    return tree


def grown(root: Scoreboard, rules: Rules) -> tuple[Tree, Tree]:
    """The tree with the student's choices, and the one without."""
    # Nodes are numbered level by level, so a new depth limit leaves the student's choices in their places.
    if state.get("tree_of") != (shape := (root.data, replace(rules, max_depth=None))):
        state.update(tree_of=shape, choose=[])
    workspace.bind("choose", [], _choice)
    greedy = shell.kept("greedy", (root.data, rules), lambda: grow_with_progress(root.data, rules))
    if not (choices := _choices()):
        return greedy, greedy
    return shell.kept("chosen", (greedy, choices), lambda: grow_with_progress(root.data, rules, None, choices)), greedy


def _choices() -> dict[int, int]:
    return {int(node): int(attribute) for node, attribute in (text.split(":") for text in state.choose)}


def _choose(index: int, board: Scoreboard, key: str) -> None:
    """Later nodes are numbered afresh after a change, so the choices made at them lapse."""
    attribute = board.data.names.index(state.pop(key))
    choices = {node: each for node, each in _choices().items() if node < index}
    choices |= {index: attribute} if attribute != board.winners[0] else {}
    state.choose = [f"{node}:{each}" for node, each in choices.items()]


def step_through(tree: Tree, greedy: Tree) -> Scoreboard | None:
    """Draws the present step, and gives the scoreboard of the node that it splits.

    There is a step for each split, and a last one for the whole tree.
    """
    splits = tree.splits
    last = len(splits) + 1
    step = state.step = max(min(address.bind("step", 1, address.whole(), always=True) or 1, last), 1)
    with st.container(horizontal=True, vertical_alignment="center"):
        for label, target in (("Back", max(step - 1, 1)), ("Next split", min(step + 1, last)), ("Grow it all", last)):
            look: Literal["primary", "secondary"] = "primary" if label == "Next split" else "secondary"
            st.button(label, type=look, disabled=target == step, on_click=state.update, args=({"step": target},))
        if step < last:
            index = splits[step - 1]
            board = shell.kept("node", (tree, index), lambda: tree.scoreboard(tree.rows_at(index)))
            total = "" if shell.hidden() else f" of {len(splits):,}"
            show.text(f"Split {step:,}{total}: {counted(len(board.rows), 'row')} at {place(tree, index)}.")
    if step == last:
        _whole_tree(tree, greedy)
        return None
    drawing, scores = st.columns([2, 3] if shell.hidden() and shell.projecting() else [3, 2])
    with drawing:
        draw_tree(tree, splits[: step - shell.hidden()], index, lit=[index], across=5)
    with scores:
        if shell.hidden():
            shell.ask_first("Which attribute wins here?")
            if shell.projecting():
                workspace.show_rows(board)
            return board
        charts.draw("node", ranking_chart(board, shell.projecting(), 290), "The attributes, ranked on this node's rows")
        asked = tree.asks(tree.nodes[index]).name
        key = f"try_{index}_{tree.nodes[index].attribute}"  # Its own, so that no other node's value can reach it.
        names = board.candidates
        st.selectbox(
            "Try another attribute here",
            names,
            names.index(asked),
            key=key,
            on_change=_choose,
            args=(index, board, key),
        )
    _explain(tree, index, board)
    if tree is not greedy:
        show.text(_comparison(tree, greedy))
    return board


def _comparison(tree: Tree, greedy: Tree) -> str:
    return f"Your tree: {tree_sentence(tree)}. The greedy tree: {tree_sentence(greedy)}."


def _whole_tree(tree: Tree, greedy: Tree) -> None:
    if shell.hidden():
        shell.ask_first("What does the whole tree look like?")
    elif tree is greedy:
        draw_tree(tree)
        show.text(f"The whole tree: {tree_sentence(tree)}.", "lead")
        show.text(leaf_sentence(tree, tree.nodes[0]) if tree.nodes[0].stop else stops_sentence(tree))
    else:
        for column, title, each in zip(st.columns(2), ("Your tree", "The greedy tree"), (tree, greedy), strict=True):
            with column:
                show.text(f"{title}: {tree_sentence(each)}.", "lead")
                draw_tree(each)


def _explain(tree: Tree, index: int, board: Scoreboard) -> None:
    node = tree.nodes[index]
    own = f" You chose {tree.asks(node).name}." if node.attribute != board.winners[0] else ""
    show.text(winner_sentence(board) + own, "lead")
    leaves = [tree.nodes[child] for child in node.children.values() if tree.nodes[child].stop]
    sentences = [leaf_sentence(tree, leaf) for leaf in leaves[:MOST_LEAVES]]
    sentences += [f"So are {len(leaves) - MOST_LEAVES:,} more of its branches."] if len(leaves) > MOST_LEAVES else []
    if not shell.projecting():
        show.blocks(sentences)
