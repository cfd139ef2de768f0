"""The steps through a tree: one for each split, one for each fork in the pruning, and one for the whole."""

from functools import partial
from typing import Literal

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from infogain.core.best_attribute import Scoreboard
from infogain.render.pictures.folding import Sight
from infogain.teaching.learning import Learnt
from infogain.teaching.pseudocode import tree_lines
from infogain.teaching.tree_sentences import place
from infogain.ui.charts import code
from infogain.ui.dataset import results
from infogain.ui.frame import display, prose
from infogain.ui.frame.areas import Area
from infogain.ui.state import visit, widgets
from infogain.ui.state.choices import WHOLE_TREE, LabelChoices
from infogain.ui.tree import drawn, nodes, plot, pruning, whole
from infogain.ui.tree.own_cut import Cutting
from infogain.words import counted


def _go_to(choices: LabelChoices, step: int) -> None:
    choices.step, choices.looks = step, {}
    visit.current().tables.open.choices.checked = None
    display.conceal()


def step_through(learnt: Learnt, greedy: Learnt, root: Scoreboard, bar: DeltaGenerator, area: Area) -> None:
    """bar is the line of buttons above the picture."""
    choices, splits = visit.current().tables.open.label_choices, len(learnt.decisions)
    with bar:
        step = _buttons(choices, splits, learnt.steps)
    if step <= splits:
        _one_split(learnt, greedy, root, step, bar, area)
    elif step <= learnt.steps:
        where = place(learnt.grown, learnt.comparisons[number := step - splits - 1].node)
        with bar:
            prose.text(f"Pruning {number + 1:,} of {len(learnt.comparisons):,}: the fork at {where}.")
        pruning.one_step(learnt, number, area)
    else:
        whole.show(learnt, greedy, root, bar, area)
    if waiting := len(choices.overrides) - learnt.own_choices:
        prose.text(f"Kept for later: {counted(waiting, 'choice')} of yours, for a split that this tree does not make.")


def _buttons(choices: LabelChoices, splits: int, last: int) -> int:
    """Gives the present step."""

    def within(step: int) -> int:
        return step if max(step, 1) <= last else WHOLE_TREE

    step = within(choices.step)
    is_pruning = splits < step <= last
    onward = "Next fork" if is_pruning else "Start pruning" if step == splits < last else "Next split"
    buttons = [("back", "Back", min(step - 1, last or -1)), ("next", onward, within(step + 1))]
    if step == WHOLE_TREE and splits < last:
        buttons.append(("pruning", "Step through the pruning", splits + 1))
    else:
        buttons.append(("all", "Prune it all" if is_pruning else "Grow it all", WHOLE_TREE))
    for key, label, target in buttons:
        look: Literal["primary", "secondary"] = "primary" if key == "next" else "secondary"
        go = widgets.action(f"step_{key}", partial(_go_to, choices, target))
        st.button(label, type=look, disabled=target in (-1, step), **go)
    if choices.overrides:
        st.button("Undo my choices", **widgets.action("undo", partial(choices.change, "overrides", [])))
    return step


def _one_split(learnt: Learnt, greedy: Learnt, root: Scoreboard, step: int, bar: DeltaGenerator, area: Area) -> None:
    """While its result is hidden, a split is drawn as it was before it was made. So is the first, at step 0."""
    tree, splits, axes = learnt.grown, learnt.decisions, plot.axes(greedy.grown)
    done, index = max(step - display.hidden(), 0), splits[max(step - 1, 0)]
    picked, is_open = drawn.look_at("tree", tree).picked, done == step > 0
    made = frozenset(each for each in splits[:done] if not tree.nodes[each].stop)
    sight = Sight(made, index, pending=splits[done] if axes and done < len(splits) else None)
    close = nodes.Closeup(tree, index if picked is None else picked)
    is_told = is_open or (picked is not None and not display.hidden())
    with bar:
        total = f" of {len(splits):,}" if tree.is_whole and not display.hidden() else ""
        count = f"Split {step:,}{total}" if step else "Before any split"
        tried = Cutting(tree, close.index, axes).sentence if axes and close.index in made else ""
        prose.text(f"{count if picked is None else 'You clicked'}: {close.where}. {tried}".strip())
        plot.pick_side(tree)

    with st.container(key="linked"):
        (left, own), (right, side) = area.less(56).columns(3, 2)
    with left:
        drawn.show("tree", drawn.drawing("tree", tree, own, sight), own)
    with right:
        if axes:
            plot.show(tree, axes, side, sight)
        elif visit.current().tables.side == "code":
            code.show(tree_lines(tree, close.index, is_told and (close.index in made or bool(close.node.stop))))
        elif is_told:
            close.ranking(side.less(48), can_override=close.index in splits)
        elif display.projecting():
            results.show_rows(close.board)
    with st.container() if display.projecting() and not area.is_narrow else left:
        if is_told:
            close.verdict()
        elif display.hidden() and step:
            display.ask_first("Which attribute wins here?")
        else:
            prose.text(
                "Drag a handle to find the best cut, then go on."
                if axes
                else "Which attribute should split these rows?",
                "lead",
            )
        if learnt.own_choices and is_told and not tree.is_whole:
            prose.text("Grow it all, to compare your tree with the greedy one.", "about")
        elif learnt.own_choices and is_told:
            prose.text(f"Your tree: {whole.summary(learnt)}. The greedy tree: {whole.summary(greedy)}.", "about")
    if is_told and close.index in splits and not (axes and display.projecting()):
        with right:
            close.offer_others()
    if is_told and not display.projecting():
        with left:
            close.new_leaves()
    close.details(root, is_told)
