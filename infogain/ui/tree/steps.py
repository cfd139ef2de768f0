"""The steps through a tree's splits and then its pruning, and the student's own choices on the way."""

from functools import partial
from typing import Literal, NamedTuple

import streamlit as st

from infogain.core.best_attribute import Scoreboard, best_attribute
from infogain.core.tree import Place, Tree
from infogain.teaching.learning import Learnt
from infogain.teaching.pruning import pruning_sentences
from infogain.teaching.sentences import bits, winner_sentence
from infogain.teaching.tree_sentences import leaf_sentence, place, stops_sentence, tree_sentence
from infogain.ui.charts import drawing
from infogain.ui.charts.boards import ranking_chart
from infogain.ui.charts.trees import draw_tree
from infogain.ui.dataset import notes, results
from infogain.ui.frame import display, prose
from infogain.ui.state import visit, widgets
from infogain.ui.state.choices import WHOLE_TREE, LabelChoices
from infogain.ui.tree import pruning
from infogain.words import counted, figure

MOST_LEAVES = 4


class Step(NamedTuple):
    """What is on screen: a split, a comparison of the pruning, or neither for the whole tree."""

    board: Scoreboard | None = None
    asked: int = 0
    comparison: int | None = None


def _go_to(choices: LabelChoices, step: int) -> None:
    choices.step = step
    visit.current().tables.open.choices.checked = None
    display.conceal()


def _override(choices: LabelChoices, at: Place, winner: str | None, name: str) -> None:
    """Picking the winner takes the override back."""
    others = [each for each in choices.overrides if each[0] != at]
    choices.change("overrides", others if name == winner else [*others, (at, name)])


def step_through(learnt: Learnt, greedy: Learnt) -> Step:
    """Draws the present step. There is one for each split, one for each fork in the pruning, and one for the whole."""
    table, tree = visit.current().tables.open, learnt.grown
    choices, splits, last = table.label_choices, learnt.decisions, learnt.steps

    def within(step: int) -> int:
        return step if step <= last else WHOLE_TREE

    step, on_screen = within(max(choices.step, 1)), Step()
    with st.container(horizontal=True, vertical_alignment="center"):
        onward = "Next fork" if len(splits) < step <= last else "Next split"
        onward = "Start pruning" if learnt.comparisons and step == len(splits) else onward
        finish = "Prune it all" if len(splits) < step <= last else "Grow it all"
        buttons = [
            ("back", "Back", min(step - 1, last)),
            ("next", onward, within(step + 1)),
            ("all", finish, WHOLE_TREE),
        ]
        for key, label, target in buttons:
            look: Literal["primary", "secondary"] = "primary" if key == "next" else "secondary"
            go = widgets.action(f"step_{key}", partial(_go_to, choices, target))
            st.button(label, type=look, disabled=target in (0, step), **go)
        if step == WHOLE_TREE and learnt.comparisons:
            st.button(
                "Step through the pruning", **widgets.action("pruning", partial(_go_to, choices, len(splits) + 1))
            )
        if choices.overrides:
            st.button("Undo my choices", **widgets.action("undo", partial(choices.change, "overrides", [])))
        if step <= len(splits):
            index = splits[step - 1]
            board = table.memo("node", (tree, index), partial(_board_at, tree, index))
            total = "" if display.hidden() else f" of {len(splits):,}"
            rows = counted(board.rows.size, "row") + ", with their costs," * (tree.data.costs is not None)
            prose.text(f"Split {step:,}{total}: {rows} at {place(tree, index)}.")
            on_screen = Step(board, board.data.names.index(tree.nodes[index].chosen or str(board.best)))
        elif step <= last:
            on_screen = Step(comparison=(number := step - len(splits) - 1))
            where = place(tree, learnt.comparisons[number].node)
            prose.text(f"Pruning {number + 1:,} of {len(learnt.comparisons):,}: the fork at {where}.")
    own = sum(bool(node.chosen) for node in tree.nodes)
    if on_screen.board:
        _one_step(tree, splits[: step - display.hidden()], index, on_screen.board, on_screen.asked)
        if own and not display.hidden():
            prose.text(f"Your tree: {_summary(learnt)}. The greedy tree: {_summary(greedy)}.")
    elif on_screen.comparison is not None:
        pruning.one_step(learnt, on_screen.comparison)
    else:
        _whole_tree(learnt, greedy if own else None)
    if waiting := len(choices.overrides) - own:
        prose.text(f"Kept for later: {counted(waiting, 'choice')} of yours, for a split that this tree does not make.")
    return on_screen


def _board_at(tree: Tree, index: int) -> Scoreboard:
    *_, visit = tree.route(tree.data.columns, tree.data.rows, along=tree.path(index))
    return best_attribute(tree.data, tree.rules, visit.rows)


def _summary(learnt: Learnt) -> str:
    slot = "own summary" if any(node.chosen for node in learnt.grown.nodes) else "summary"
    return visit.current().tables.open.memo(slot, learnt.tree, partial(tree_sentence, learnt.tree))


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
        st.selectbox("Try another attribute here", board.contenders, **view)
    _explain(tree, index, board, asked)


def _whole_tree(learnt: Learnt, greedy: Learnt | None) -> None:
    tree = learnt.tree
    if display.hidden():
        display.ask_first("What does the whole tree look like?")
    elif not greedy:
        draw_tree(tree)
        prose.text(f"The whole tree: {_summary(learnt)}.", "lead")
        why = leaf_sentence(tree, tree.nodes[0]) if tree.nodes[0].stop else stops_sentence(tree)
        prose.text(" ".join([*pruning_sentences(learnt), why]))
    else:
        for column, title, each in zip(st.columns(2), ("Your tree", "The greedy tree"), (learnt, greedy), strict=True):
            with column:
                prose.text(f"{title}: {_summary(each)}.", "lead")
                draw_tree(each.tree)


def _explain(tree: Tree, index: int, board: Scoreboard, asked: int) -> None:
    node = tree.nodes[index]
    own = f" You chose {node.chosen}" if node.chosen else ""
    if node.stop:
        gain = figure(board.gain[asked]) if board.data.label.is_number else bits(board.gain[asked])
        own += f", which gains {gain}: less than the least gain, so this node stays a leaf"
    prose.text(winner_sentence(board) + own + "." * bool(own), "lead")
    notes.offer_remedies(board)
    leaves = [tree.nodes[child] for child in tree.children.get(index, {}).values() if tree.nodes[child].stop]
    sentences = [leaf_sentence(tree, leaf) for leaf in leaves[:MOST_LEAVES]]
    sentences += [f"So are {len(leaves) - MOST_LEAVES:,} more of its branches."] if len(leaves) > MOST_LEAVES else []
    if not display.projecting():
        prose.blocks(sentences)
