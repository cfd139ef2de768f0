"""Where the student has dragged the pending cut, and how that compares."""

from infogain.core.tree import Tree
from infogain.render.pictures.own_cut import Pending
from infogain.teaching import space
from infogain.teaching.learning import board_at
from infogain.teaching.space import Axes, Stop
from infogain.ui.charts.pictures import Act
from infogain.ui.frame import display
from infogain.ui.state import visit
from infogain.ui.state.looks import OwnCut


class Cutting:
    """At one node."""

    def __init__(self, tree: Tree, node: int, axes: Axes) -> None:
        self.table, self.tree, self.node, self.axes = visit.current().tables.open, tree, node, axes
        kept, self.place = self.table.label_choices.own_cut, str(tree.place(node))
        self.own = kept.thresholds if kept and kept.place == self.place else {}

    @property
    def stops(self) -> list[list[Stop]]:
        def compute() -> list[list[Stop]]:
            board = board_at(self.tree, self.node)
            return [space.stops_of(board, column) for column in self.axes]

        # A page can need two nodes' stops: the one that was dragged, and the next.
        return self.table.memo("dragged stops" if self.own else "stops", (self.tree, self.node, self.axes), compute)

    def _dragged_to(self, axis: int) -> int | None:
        own = self.own.get(self.axes[axis].name)
        return next((i for i, stop in enumerate(self.stops[axis]) if stop.threshold == own), None)

    @property
    def tried(self) -> tuple[int, Stop] | None:
        """The axis and the stop of the last drag."""
        names = [column.name for column in self.axes]
        for axis in [names.index(name) for name in self.own if name in names][-1:]:
            if (at := self._dragged_to(axis)) is not None:
                return axis, self.stops[axis][at]
        return None

    @property
    def sentence(self) -> str:
        if not self.tried:
            return ""
        axis, stop = self.tried
        return f"Your cut (dotted), {self.axes[axis].name} {stop.cut}: {stop.score}."

    def pending(self) -> Pending | None:
        """While the results are hidden, the cut can be placed but is not scored."""
        if not any(stops := self.stops):
            return None
        at = [
            space.first_stop(each) if (own := self._dragged_to(axis)) is None else own
            for axis, each in enumerate(stops)
        ]
        if display.hidden():
            stops = [[stop._replace(score="", share=0) for stop in each] for each in stops]
        return Pending(self.node, stops, at, self.tried[0] if self.tried else int(not stops[0]))

    def resting(self) -> Act:
        """What the end of a drag does."""
        stops, choices = self.stops, self.table.label_choices

        def rest(axis: int = -1, at: int = -1, *_: int) -> None:
            if 0 <= axis < len(stops) and 0 <= at < len(stops[axis]):
                others = {name: each for name, each in self.own.items() if name != self.axes[axis].name}
                own = others | {self.axes[axis].name: stops[axis][at].threshold}
                choices.own_cut = OwnCut(place=self.place, thresholds=own)

        return rest
