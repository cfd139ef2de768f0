"""What the Python functions return. Each holds the core's own result, and gives it out in the caller's terms."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
lazy import pandas as pd

from infogain.api.printing import Text, keyword, notes_under_board, notes_under_tree, tree_summary, tree_text
from infogain.core.best_attribute import Scoreboard, best_attribute
from infogain.core.columns import Column, Rows
from infogain.core.dataset import Dataset
from infogain.core.question import Question
from infogain.core.tree import Tree
from infogain.errors import InputError
from infogain.reading.frames import as_table
from infogain.reading.matching import match_column
from infogain.reading.table import Table
from infogain.render.boards import board_document, board_fields, reading_sentence
from infogain.render.documents import as_text
from infogain.render.notebook import card
from infogain.render.pictures.overviews import board_picture
from infogain.render.pictures.svg import Room
from infogain.render.pictures.trees import WHOLE, TreeDrawing, tree_picture
from infogain.render.trees import tree_rules
from infogain.teaching import trials
from infogain.teaching.board_working import board_working, tree_working
from infogain.teaching.checker import Verdict
from infogain.teaching.criteria import style_of
from infogain.teaching.details import split_of
from infogain.teaching.learning import Learnt
from infogain.teaching.notes import board_notes, other_file_sentences, result_notes, sentences
from infogain.teaching.sentences import winner_sentence
from infogain.teaching.tree_sentences import trial_sentences
from infogain.words import amount, listed, quoted

FEW_NODES, ROOM = 20, Room(1200, 900)  # A notebook shows a larger tree in this room, folded where it must be.


@dataclass(frozen=True, repr=False)
class Scores:
    board: Scoreboard

    @property
    def best(self) -> str | None:
        """The winner's name, or None if no attribute can split the rows."""
        return self.board.best

    @property
    def tied(self) -> list[str]:
        return self.board.tied

    @property
    def other_labels(self) -> list[str]:
        """The runners-up, if the label is a guess."""
        return self.board.data.other_labels

    @cached_property
    def notes(self) -> list[str]:
        """A sentence for each decision that bears on the result."""
        return result_notes(self.board)

    def to_frame(self) -> pd.DataFrame:
        return pd.DataFrame(board_fields(self.board), index=pd.Index(self.board.data.names, name="name"), copy=False)

    def working(self) -> str:
        return Text(as_text(board_working(self.board)))

    def to_svg(self) -> str:
        """The pictures of the scoreboard page: the ranking, and the rows as the winner sorts them."""
        return board_picture(self.board).svg()

    def check(self, attribute: str, answer: str | float) -> Verdict:
        """Mark a student's score for one attribute, under the scoreboard's criterion."""
        names = [name.casefold() for name in self.board.data.names]
        if (name := str(attribute).strip().casefold()) not in names:
            known = listed([*map(quoted, self.board.data.names)], most=40)
            raise InputError(f"There is no attribute {quoted(attribute)}. The attributes are {known}.")
        at = self.board.data.names.index(attribute) if attribute in self.board.data.names else names.index(name)
        if not (named := split_of(self.board, at)):
            raise InputError("That attribute has too many branches to work by hand.")
        verdict = style_of(self.board).check(named, str(answer), None)
        if verdict.correct or type(self.board.candidates.question(at)) is Question:
            return verdict
        return replace(verdict, message=f"{verdict.message} The split is {listed([*map(quoted, named.branches)])}.")

    def _repr_html_(self) -> str:
        notes = [reading_sentence(self.board), *notes_under_board(self.board, keyword)]
        return card(winner_sentence(self.board), board_picture(self.board), notes)

    def __str__(self) -> str:
        return as_text(board_document(self.board, notes_under_board(self.board, keyword))).rstrip("\n")

    def __repr__(self) -> str:
        rows, label = amount(self.board.rows.size, commas=False), self.board.data.label.name
        return f"<Scoreboard of {rows} rows for {label!r}: best is {self.best!r}>"


@dataclass(frozen=True, repr=False)
class Model:
    data: Dataset
    learnt: Learnt
    trial: trials.Trial | None
    classes: np.ndarray  # As the caller's own table holds them.

    @property
    def tree(self) -> Tree:
        return self.learnt.tree

    @property
    def depth(self) -> int:
        return self.tree.depth

    @property
    def training_error(self) -> float:
        return trials.training_error(self.tree)

    @property
    def test_error(self) -> float | None:
        return float(self.trial.unseen[-1]) if self.trial else None

    @cached_property
    def root(self) -> Scoreboard:
        return best_attribute(self.data, self.tree.rules)

    @cached_property
    def _trial(self) -> trials.Trial:
        """With no test table, the tree is tried on its own rows."""
        return self.trial or trials.Trial(self.tree, self.tree.data)

    @property
    def notes(self) -> list[str]:
        return sentences(self.root.data, board_notes(self.root)) + other_file_sentences(
            self.root, self.learnt, self.trial
        )

    def predict(self, frame: pd.DataFrame | Table) -> np.ndarray:
        """The class or the measurement of each row. A row whose value has no branch gets that node's prediction."""
        predicted = trials.predict(self.tree, *self._matched(frame))
        return predicted.astype(float) if self.data.label.is_number else self.classes[predicted]

    def predict_proba(self, frame: pd.DataFrame | Table) -> np.ndarray:
        """For each row, the share of each class in its leaf. The columns are in the order of classes."""
        if self.data.label.is_number:
            raise InputError("The label is a measurement, so there are no classes to give chances to.")
        columns, rows = self._matched(frame)
        shares = np.zeros((len(rows.numbers), len(self.classes)))
        for visit in self.tree.route(columns, rows):
            for part in visit.ending:
                shares[part.numbers] += np.outer(part.weights, self.tree.voter(self.tree.nodes[visit.node]).estimate)
        return shares

    def _matched(self, frame: pd.DataFrame | Table) -> tuple[dict[str, Column], Rows]:
        table = as_table(frame)
        columns = {each.name: match_column(each, table) for each in self.tree.asked if len(table)}
        return columns, Rows(np.arange(len(table)), np.ones(len(table)))

    def errors(self) -> pd.DataFrame:
        """The training error, and the test error if there is a test table, were the tree cut off at each depth."""
        curves = {"training_error": self._trial.seen}
        return pd.DataFrame(curves | ({"test_error": self.trial.unseen} if self.trial else {})).rename_axis("depth")

    def confusion(self) -> pd.DataFrame:
        """Of the test rows, or else the training rows: a row for each true class, a column for each prediction."""
        if self.data.label.is_number:
            raise InputError("The label is a measurement, so there are no classes to confuse.")
        counts = self._trial.confusion
        return pd.DataFrame.from_dict(counts, orient="index").rename_axis(index="true", columns="predicted")

    def rules(self) -> str:
        return Text(tree_rules(self.tree))

    def to_svg(self) -> str:
        """The drawing of the tree page."""
        return tree_picture(self.tree).svg()

    def _repr_html_(self) -> str:
        drawing = TreeDrawing(self.tree, None if len(self.tree.nodes) <= FEW_NODES else ROOM, WHOLE)
        lead, *notes = tree_summary(self.learnt)
        notes += [] if drawing.is_whole else ["The tabs count the nodes that do not fit here. rules() lists them all."]
        notes += [" ".join(trial_sentences(self.trial))] if self.trial else []
        return card(lead, drawing.picture, notes + notes_under_tree(self.root, self.learnt, self.trial, keyword))

    def working(self) -> str:
        return Text(as_text(tree_working(self.learnt)))

    def __str__(self) -> str:
        return tree_text(self.root, self.learnt, self.trial, keyword).rstrip("\n")

    def __getstate__(self) -> dict[str, object]:
        """A scoreboard cannot be pickled, and the root's is made again when it is needed."""
        return {name: value for name, value in vars(self).items() if name != "root"}

    def __repr__(self) -> str:
        return f"<Tree for {self.data.label.name!r}: depth {self.depth}, {len(self.tree.leaves)} leaves>"
