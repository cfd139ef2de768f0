"""The four criteria side by side."""

from infogain.core.scoreboard import CRITERIA, Scoreboard
from infogain.core.words import listed
from infogain.teaching.document import Grid
from infogain.teaching.sentences import agreement_sentence, question, score_text
from infogain.ui.frame import prose, sections
from infogain.ui.state import visit

QUICK_CELLS = 1_000_000  # A larger table is scored under the other criteria only on request.


def compare_criteria(board: Scoreboard) -> None:
    def content() -> None:
        boards = [visit.current().tables.board(name) for name in CRITERIA]
        rows = [
            [
                each.criterion.title,
                question(each, each.winners[0]),
                score_text(each, each.scores[each.winners[0]]),
                listed(each.tied[1:]),
            ]
            for each in boards
        ]
        prose.text(agreement_sentence(boards), "lead")
        prose.blocks([Grid(["Criterion", "Winner", "Score", "Tied with"], rows)])

    if not board.winners:
        return
    if len(board.rows) * len(board.data.names) <= QUICK_CELLS:
        content()
    else:
        sections.section("Do the criteria agree?", "criteria", content)
