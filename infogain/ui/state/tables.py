"""The tables that the scoreboard and the tree share, and the results on the open one."""

from collections.abc import Hashable
from contextlib import suppress
from functools import partial
from typing import Annotated

from pydantic import Field

from infogain.api.options import suited
from infogain.core.best_attribute import Scoreboard, best_attribute
from infogain.core.dataset import Dataset
from infogain.core.grow import Progress
from infogain.core.rules import GAIN, Criterion, Rules
from infogain.core.tree import Place
from infogain.errors import InputError, Option
from infogain.examples import EXAMPLES
from infogain.reading.choices import pairs_of
from infogain.reading.other_rows import prepare_like
from infogain.teaching.details import Cuts, cuts_of
from infogain.teaching.learning import Learnt, hold_out, is_small, learn
from infogain.teaching.trials import Trial
from infogain.ui.state.choices import OVERRULES, WHOLE_TREE
from infogain.ui.state.contents import destroy
from infogain.ui.state.learner import Learner, replaced
from infogain.ui.state.looks import SIDES
from infogain.ui.state.model import Model, one_of
from infogain.ui.state.open_table import KEY, OWN, OpenTable

FIRST_TEXT = "sky, wind, walk\nsun, calm, yes\nsun, gusty, yes\nrain, calm, yes\nrain, gusty, no\nrain, gusty, no\n"
LARGE_CELLS, LARGE_DEPTH = 500_000, 6  # A large table starts with a depth limit, so that its whole tree comes soon.
Overrides = tuple[tuple[Place, str], ...]


class Tables(Model):
    example: Annotated[str, KEY] | None = None  # None until a page has shown one.
    opened: dict[str, OpenTable] = {}
    learner: Learner = Field(default_factory=Learner)
    side: Annotated[str, one_of(SIDES)] = "plot"  # What stands beside the tree. The ranking does, if there is no plot.
    typed_view: Annotated[str, one_of(("text", "grid"))] = "text"
    grid_edit: str = ""  # The last edit that came from the grid.
    grid_has_edit: bool = False  # Whether the text is that edit's, which the grid need not be told.
    uploads: int = 0  # How many files have been offered.
    refusal: str = Field(default="", exclude=True)  # Why the last one was not taken.

    @property
    def open(self) -> OpenTable:
        key = self.example or next(iter(EXAMPLES))
        if key not in self.opened:
            self.opened[key] = OpenTable(key=key, text=FIRST_TEXT * (key == "typed"))
        return self.opened[key]

    @property
    def is_own(self) -> bool:
        return self.example in OWN

    @property
    def is_private(self) -> bool:
        """Whether nothing about the table may go into the address."""
        return self.is_own and self.example != "linked"

    def drop_upload(self) -> None:
        if upload := self.opened.pop("upload", None):
            for ticket in (upload.ticket, *(each.ticket for each in upload.others.values())):
                destroy(ticket)
        self.example, self.refusal = None if self.example == "upload" else self.example, ""

    def overrule(self, option: Option) -> None:
        """Act on a note's option."""
        if option.name == "not_missing":  # It could move a guess, and the user is content with this one.
            self.open.choices.label = self.open.label
        if option.name in OVERRULES:
            self.open.choices.overrule(option.name, [*getattr(self.open.choices, option.name), str(option.value)])
        elif option.name == "date_part":
            self.open.choices.change(
                option.name, self.open.choices.date_part | pairs_of(option.name, [str(option.value)])
            )
        elif option.name == "header":
            self.open.set_header_row("yes" if option.value else "no")
        else:
            self.learner.overrule(option.name, option.value)

    @property
    def data(self) -> Dataset:
        return self.open.data(self.learner.scoring.cuts)

    @property
    def data_if_any(self) -> Dataset | None:
        """None where the page says why there is none."""
        with suppress(InputError):
            return None if self.open.guess.rivals else self.data
        return None

    def board(self, criterion: Criterion | None = None) -> Scoreboard:
        data, rules = self.data, self.learner.scoring
        boards = self.open.memo("boards", (data, replaced(rules, criterion=GAIN)), dict[Criterion, Scoreboard])
        rules = suited(replaced(rules, criterion=criterion or rules.criterion), data)
        return boards.get(rules.criterion) or boards.setdefault(rules.criterion, best_attribute(data, rules))

    @property
    def looked_at(self) -> int:
        """The attribute that the user picked on the scoreboard, or else the example's own, or else the winner."""
        example = EXAMPLES.get(self.open.key)
        names, name = self.data.names, self.open.choices.attribute or (example and example.attribute)
        return names.index(name) if name and name in names else self.board().ranking[0]

    def cuts(self, attribute: int) -> tuple[Cuts, int] | None:
        """A number attribute's cuts, and the one that its slider is at."""
        board = self.board()
        cuts = self.open.kept(cuts_of, board, attribute)
        if not cuts:
            return None
        stops, stop = cuts.stops, self.open.label_choices.cuts.get(board.data.names[attribute])
        return cuts, stops.index(stop) if stop in stops else cuts.best

    @property
    def usual_depth(self) -> int | None:
        return LARGE_DEPTH if len(self.data) * len(self.data.names) > LARGE_CELLS else None

    @property
    def rules(self) -> Rules:
        return suited(self.learner.growing(self.usual_depth), self.data)

    def learnt(self, is_greedy: bool = False, progress: Progress | None = None, splits: int = WHOLE_TREE) -> Learnt:
        """The tree with the student's overrides, or the one without. A large table's may end after so many splits."""
        choices, data = self.open.label_choices, self.data
        own = () if is_greedy else tuple(choices.overrides)
        slot, key = "own tree" if own else "greedy tree", self._tree_key(own)

        def grown_for(reach: int) -> Learnt:
            return self.open.memo(slot, (key, reach), partial(self._learn, data, own, progress, reach))

        subject, reach = choices.reach.get(slot, (None, 1))
        if subject != hash(key):
            reach = WHOLE_TREE if is_small(data) else 1
        if reach < splits and not grown_for(reach).grown.is_whole:
            # Each part is grown from the root. Doubling keeps that rare.
            grown_for(reach := min(2 ** splits.bit_length(), WHOLE_TREE))
            choices.reach[slot] = hash(key), reach
        return grown_for(reach)

    def trial(self, learnt: Learnt, progress: Progress | None = None) -> tuple[Learnt, Trial]:
        """The tree on the test file. Without one, it is learnt again on some of the rows, and tried on the rest."""

        def compute() -> tuple[Learnt, Trial]:
            if test:
                return learnt, Trial(learnt.tree, prepare_like(learnt.tree, test, "test"))
            training, held_out = hold_out(self.data, self.learner.holdout)
            again = self._learn(training, own, progress)
            return again, Trial(again.tree, held_out)

        test, own = self.open.other("test"), tuple(self.open.label_choices.overrides)
        return self.open.memo("trial", (learnt, test) if test else (self._tree_key(own), self.learner.holdout), compute)

    def _tree_key(self, own: Overrides) -> Hashable:
        """All that a tree depends on."""
        rules = self.rules
        unseen = rules.prune == "reduced-error" and (self.open.other("validation") or self.learner.holdout)
        return self.data, rules, own, unseen

    def _learn(self, data: Dataset, own: Overrides, progress: Progress | None, splits: int = WHOLE_TREE) -> Learnt:
        table = self.open.other("validation") if self.rules.prune == "reduced-error" else None
        validation = partial(prepare_like, table=table, what="validation") if table else None
        return learn(data, self.rules, validation, self.learner.holdout, dict(own), progress, splits)
