"""A scoreboard and a tree as the command prints them, and as print does. Only the spelling of an option differs."""

from collections.abc import Callable, Sequence
from typing import Any

from infogain.core.best_attribute import Scoreboard
from infogain.core.dataset import Dataset
from infogain.errors import Note, Option
from infogain.render.boards import reading_sentence
from infogain.render.documents import as_text
from infogain.render.trees import tree_rules
from infogain.teaching import tree_sentences as said
from infogain.teaching.document import Block
from infogain.teaching.learning import Learnt
from infogain.teaching.notes import CAVEATS, board_notes, other_file_sentences, worded
from infogain.teaching.pruning import pruning_sentences
from infogain.teaching.trials import Trial

Spelling = Callable[[Option], str]


class Text(str):
    """A string that a notebook shows line by line, as print would, and not between quotes."""

    def _repr_pretty_(self, printer: Any, _: bool) -> None:
        printer.text(str(self))


def keyword(option: Option) -> str:
    """An option as it is typed in Python."""
    typed = f"{option.name}={'...' if option.value is None else repr(option.value)}"
    return f"read_table(..., {typed})" if option.name in ("header", "sheet", "encoding") else typed


def advised(data: Dataset, notes: list[Note], spelt: Spelling | None) -> list[str]:
    """Each note with the option that overrules it. Without a spelling, the notes alone."""
    lines = []
    for sentence, group in worded(data, notes):
        options = [*dict.fromkeys(note.overrule for note in group if note.overrule)]
        option = Option(options[0].name) if len(options) > 1 else next(iter(options), None)
        lines.append(sentence + (f" [{spelt(option)}]" if option and spelt else ""))
    return lines


def notes_under_board(board: Scoreboard, spelt: Spelling | None) -> list[str]:
    return advised(board.data, [note for note in board_notes(board) if note.kind not in CAVEATS], spelt)


def notes_under_tree(root: Scoreboard, learnt: Learnt, trial: Trial | None, spelt: Spelling) -> list[str]:
    return [*advised(root.data, board_notes(root), spelt), *other_file_sentences(root, learnt, trial)]


def tree_summary(learnt: Learnt) -> list[str]:
    return [said.tree_sentence(learnt.tree) + ".", *pruning_sentences(learnt)]


def tree_text(
    root: Scoreboard, learnt: Learnt, trial: Trial | None, spelt: Spelling, working: Sequence[Block] = ()
) -> str:
    blocks: list[Block] = [*tree_summary(learnt)]
    if trial:
        blocks += [said.depth_grid(trial), *said.confusion_blocks(trial), " ".join(said.trial_sentences(trial))]
    blocks += [*notes_under_tree(root, learnt, trial, spelt), *working]
    return f"{as_text([reading_sentence(root)])}\n{tree_rules(learnt.tree)}\n{as_text(blocks)}"
