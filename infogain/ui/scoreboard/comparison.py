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


def compare_criteria(board: Scoreboard) -> None:
    def content(is_asked: bool = True) -> None:
        boards = [visit.current().tables.board(each) for each in CRITERIA.values()]
        if len({each.best for each in boards}) == 1:
            return prose.text(agreement_sentence(boards) * is_asked)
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
        prose.text(agreement_sentence(boards), "lead")
        prose.blocks([Grid(["Criterion", "Winner", "Score", "Tied with"], rows)])

    if not board.winners or board.data.label.is_number:
        return
    if len(board.data) * len(board.data.names) <= QUICK_CELLS:
        content(is_asked=False)
    else:
        sections.section("Do the criteria agree?", "criteria", content)
