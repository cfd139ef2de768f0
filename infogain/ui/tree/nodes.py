"""One node, looked at closely: its ranking, its rows, its scoreboard and its working."""

from functools import partial

import streamlit as st

from infogain.core.best_attribute import Scoreboard
from infogain.core.tree import Place, Tree
from infogain.render.pictures.rankings import ranking_picture
from infogain.teaching.board_working import board_working
from infogain.teaching.learning import board_at
from infogain.teaching.sentences import bits, winner_sentence
from infogain.teaching.tree_sentences import leaf_sentence, place
from infogain.ui.charts import pictures
from infogain.ui.dataset import notes, own_score, results
from infogain.ui.frame import display, prose, sections
from infogain.ui.frame.areas import Area
from infogain.ui.homework import check, working
from infogain.ui.state import visit, widgets
from infogain.ui.state.choices import LabelChoices
from infogain.words import counted, figure

MOST_LEAVES = 4


def _override(choices: LabelChoices, at: Place, winner: str | None, name: str) -> None:
    """Picking the winner takes the override back."""
    others = [each for each in choices.overrides if each[0] != at]
    choices.change("overrides", others if name == winner else [*others, (at, name)])


class Closeup:
    def __init__(self, tree: Tree, index: int) -> None:
        self.tree, self.index, self.node, self.table = tree, index, tree.nodes[index], visit.current().tables.open
        self.board = self.table.kept(board_at, tree, index)
        self.asked = self.board.data.names.index(self.node.chosen) if self.node.chosen else self.board.ranking[0]
        self.override = partial(_override, self.table.label_choices, tree.place(index), self.board.best)

    @property
    def where(self) -> str:
        rows = counted(self.node.summary.size, "row") + ", with their costs," * (self.tree.data.costs is not None)
        return f"{rows} at {place(self.tree, self.index)}"

    def ranking(self, area: Area, can_override: bool) -> None:
        board, room = self.board, area.room()
        if not self.node.summary.size:
            return

        def choose(attribute: int = -1, *_: int) -> None:
            if 0 <= attribute < len(board.can_win) and board.can_win[attribute]:
                self.override(board.data.names[attribute])

        picture = self.table.kept(ranking_picture, board, room, self.asked, "Split on")
        acts = {"choose": choose} if can_override else {}
        pictures.show("ranking", picture, subject=str(self.tree.place(self.index)), acts=acts)

    def offer_others(self) -> None:
        subject = self.table.subject, self.table.label, self.tree.place(self.index)
        view = widgets.view("try", self.board.data.names[self.asked], self.override, subject)
        st.selectbox("Try another attribute here", self.board.contenders, width=480, **view)

    def verdict(self) -> None:
        board, node = self.board, self.node
        if node.stop and not node.chosen:
            return prose.text(leaf_sentence(self.tree, node), "lead")
        own = f" You chose {node.chosen}" if node.chosen else ""
        if node.stop == "gain too small":
            gain = figure(board.gain[self.asked]) if board.data.label.is_number else bits(board.gain[self.asked])
            own += f", which gains {gain}: less than the least gain, so this node stays a leaf"
        prose.text(self.table.kept(winner_sentence, board) + own + "." * bool(own), "lead")
        notes.offer_remedies(board)

    def new_leaves(self) -> None:
        tree = self.tree
        leaves = [tree.nodes[child] for child in tree.children.get(self.index, {}).values() if tree.nodes[child].stop]
        sentences = [leaf_sentence(tree, leaf) for leaf in leaves[:MOST_LEAVES]]
        sentences += [f"So are {len(leaves) - MOST_LEAVES:,} more of its branches."] * (len(leaves) > MOST_LEAVES)
        prose.blocks(sentences)

    def details(self, root: Scoreboard, is_told: bool = True) -> None:
        def rows_and_scores() -> None:
            rows, scores = st.columns([1, 1] if display.projecting() else [2, 3], gap="medium")
            with rows:
                prose.text("The rows that reach this node:")
                results.show_rows(self.board)
            if is_told:
                with scores:
                    prose.text("Their scoreboard, counted afresh:")
                    results.show_board(self.board)

        if self.node.summary.size:
            sections.unfolded("This node's rows and scoreboard", "board", rows_and_scores)
            working.section(partial(board_working, self.board))
            check.section(partial(own_score.mark, self.board, self.asked, root))
