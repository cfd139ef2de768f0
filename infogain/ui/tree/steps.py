"""The steps through a tree's splits, and the student's own choices on the way."""

from functools import partial
from typing import Literal

import streamlit as st

from infogain.core.scoreboard import Scoreboard
from infogain.core.tree import Place, Tree
from infogain.core.words import counted
from infogain.teaching.sentences import bits, leaf_sentence, place, stops_sentence, tree_sentence, winner_sentence
from infogain.ui.charts import drawing
from infogain.ui.charts.boards import ranking_chart
from infogain.ui.charts.trees import draw_tree
from infogain.ui.dataset import notes, results
from infogain.ui.frame import display, prose
from infogain.ui.state import visit, widgets
from infogain.ui.state.choices import WHOLE_TREE, LabelChoices

MOST_LEAVES = 4


def _go_to(choices: LabelChoices, step: int) -> None:
    choices.step = step
    visit.current().tables.open.choices.checked = None
    display.conceal()


def _override(choices: LabelChoices, at: Place, winner: str | None, name: str) -> None:
    """Picking the winner takes the override back."""
    others = [each for each in choices.overrides if each[0] != at]
    choices.change("overrides", others if name == winner else [*others, (at, name)])


def step_through(tree: Tree, greedy: Tree) -> tuple[Scoreboard, int] | None:
    """Draws the present step, and gives the scoreboard of its node, with the attribute that is asked there.

    There is a step for each split, and a last one for the whole tree.
    """
    table = visit.current().tables.open
    choices, steps = table.label_choices, tree.decisions

    def within(step: int) -> int:
        return step if step <= len(steps) else WHOLE_TREE

    step = within(max(choices.step, 1))
    with st.container(horizontal=True, vertical_alignment="center"):
        targets = {"Back": min(step - 1, len(steps)), "Next split": within(step + 1), "Grow it all": WHOLE_TREE}
        for label, target in targets.items():
            look: Literal["primary", "secondary"] = "primary" if label == "Next split" else "secondary"
            is_idle = target in (0, step)
            st.button(label, type=look, disabled=is_idle, **widgets.action(label, partial(_go_to, choices, target)))
        if choices.overrides:
            st.button("Undo my choices", **widgets.action("undo", partial(choices.change, "overrides", [])))
        if step != WHOLE_TREE:
            index = steps[step - 1]
            board = table.memo("node", (tree, index), lambda: tree.scoreboard(tree.rows_at(index)))
            total = "" if display.hidden() else f" of {len(steps):,}"
            prose.text(f"Split {step:,}{total}: {counted(len(board.rows), 'row')} at {place(tree, index)}.")
    if step == WHOLE_TREE:
        _whole_tree(tree, greedy)
    else:
        asked = tree.chosen.get(index, board.winners[0])
        _one_step(tree, steps[: step - display.hidden()], index, board, asked)
        if tree.chosen and not display.hidden():
            prose.text(f"Your tree: {tree_sentence(tree)}. The greedy tree: {tree_sentence(greedy)}.")
    if waiting := len(choices.overrides) - len(tree.chosen):
        prose.text(f"Kept for later: {counted(waiting, 'choice')} of yours, for a split that this tree does not make.")
    return None if step == WHOLE_TREE else (board, asked)


def _one_step(tree: Tree, made: list[int], index: int, board: Scoreboard, asked: int) -> None:
    picture, scores = st.columns([2, 3] if display.hidden() and display.projecting() else [3, 2])
    with picture:
        draw_tree(tree, [each for each in made if not tree.nodes[each].stop], index, lit=[index], across=5)
    with scores:
        if display.hidden():
            display.ask_first("Which attribute wins here?")
            if display.projecting():
                results.show_rows(board)
            return
        chart = ranking_chart(board, display.projecting(), 290)
        drawing.draw("node", chart, "The attributes, ranked on this node's rows")
        table, at = visit.current().tables.open, tree.place(index)
        override = partial(_override, table.label_choices, at, board.best)
        view = widgets.view("try", board.data.names[asked], override, (table.subject, table.label, at))
        st.selectbox("Try another attribute here", board.candidates, **view)
    _explain(tree, index, board, asked)


def _whole_tree(tree: Tree, greedy: Tree) -> None:
    if display.hidden():
        display.ask_first("What does the whole tree look like?")
    elif not tree.chosen:
        draw_tree(tree)
        prose.text(f"The whole tree: {tree_sentence(tree)}.", "lead")
        prose.text(leaf_sentence(tree, tree.nodes[0]) if tree.nodes[0].stop else stops_sentence(tree))
    else:
        for column, title, each in zip(st.columns(2), ("Your tree", "The greedy tree"), (tree, greedy), strict=True):
            with column:
                prose.text(f"{title}: {tree_sentence(each)}.", "lead")
                draw_tree(each)


def _explain(tree: Tree, index: int, board: Scoreboard, asked: int) -> None:
    node = tree.nodes[index]
    own = f" You chose {board.data.names[asked]}" if index in tree.chosen else ""
    if node.stop:
        own += f", which gains {bits(board.gain[asked])}: less than the least gain, so this node stays a leaf"
    prose.text(winner_sentence(board) + own + "." * bool(own), "lead")
    notes.offer_remedies(board)
    leaves = [tree.nodes[child] for child in node.children.values() if tree.nodes[child].stop]
    sentences = [leaf_sentence(tree, leaf) for leaf in leaves[:MOST_LEAVES]]
    sentences += [f"So are {len(leaves) - MOST_LEAVES:,} more of its branches."] if len(leaves) > MOST_LEAVES else []
    if not display.projecting():
        prose.blocks(sentences)
