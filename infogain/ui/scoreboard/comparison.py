"""The four criteria side by side, where they disagree."""

from infogain.core.best_attribute import Scoreboard
from infogain.core.rules import CRITERIA
from infogain.teaching.criteria import score_text, style_of
from infogain.teaching.document import Grid
from infogain.teaching.sentences import agreement_sentence, question
from infogain.ui.frame import prose, sections
from infogain.ui.state import visit
from infogain.words import listed

QUICK_CELLS = 1_000_000  # A larger table is scored under the other criteria only on request.


def _comparison(*boards: Scoreboard) -> tuple[str, list[Grid]]:
    """A sentence and, if the winners differ, a table of them."""
    rows = [
        [
            style_of(each).score.title,
            question(each, each.winners[0]),
            score_text(each, each.scores[each.winners[0]]),
            listed(each.tied[1:]),
        ]
        for each in boards
        if each.winners
    ]
    differ = len({each.best for each in boards}) > 1
    return agreement_sentence(boards), [Grid(["Criterion", "Winner", "Score", "Tied with"], rows)] * differ


def compare_criteria(board: Scoreboard) -> None:
    def content(is_asked: bool = True) -> None:
        tables = visit.current().tables
        sentence, grid = tables.open.kept(_comparison, *map(tables.board, CRITERIA.values()))
        prose.text(sentence if grid or is_asked else "", "lead" * bool(grid))
        prose.blocks(grid)

    if not board.winners or board.data.label.is_number:
        return
    if len(board.data) * len(board.data.names) <= QUICK_CELLS:
        content(is_asked=False)
    else:
        sections.section("Do the criteria agree?", "criteria", content)
