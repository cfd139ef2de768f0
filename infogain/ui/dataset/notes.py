"""The notes beside a result, each with the click that overrules it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import streamlit as st

from infogain.core.best_attribute import Scoreboard
from infogain.errors import Note, Option
from infogain.teaching import notes as wording
from infogain.teaching.sentences import caveats
from infogain.ui.frame import display, prose, sections
from infogain.ui.state import visit, widgets
from infogain.words import quoted

MOST_IN_THE_OPEN = 2
URGENT = ("cost wins", "codes win", "one number", "dates")
BUTTONS: dict[object, str] = {
    "include": "Let it win",
    "categorical": "Read as categories",
    "numeric": "Read as numbers",
    "keep_spellings": "Keep them apart",
    "not_missing": "Make it a value",
    "date_part": "Take the month",
    Option("header", True): "Make it the header",
    Option("header", False): "Read it as data",
    Option("missing", "scaled"): "Score known cells only",
    Option("missing", "branch"): "Give them a branch",
    Option("binary", True): "Use two groups",
    Option("criterion", "gain-ratio"): "Use the gain ratio",
}
BY_KIND = {"weight": "Make it an attribute", "measurement": "Read as classes", "few numbers": "Read as a measurement"}
YOUR_OWN = {
    "include": "You let {} win.",
    "exclude": "You left {} out.",
    "categorical": "You had {} read as categories.",
    "numeric": "You had {} read as numbers.",
    "keep_spellings": "You kept the spellings of {} apart.",
    "not_missing": "You made {} a value.",
}


class Line(NamedTuple):
    key: str
    sentence: str
    button: str = ""
    act: Callable[[], object] = str


def of(board: Scoreboard) -> list[Note]:
    return visit.current().tables.open.kept(wording.board_notes, board)


def _urgent(board: Scoreboard) -> list[Note]:
    aside = {note.column for note in of(board) if note.kind in wording.SET_ASIDE}
    return [note for note in of(board) if note.kind in URGENT and note.column not in aside][:MOST_IN_THE_OPEN]


def show_urgent(board: Scoreboard) -> int:
    """The notes that bear on who wins, which belong beside the winner. Gives their number."""
    _draw(lines := _lines(board, _urgent(board)), "open_urgent")
    return len(lines)


def show(board: Scoreboard) -> None:
    """A few of the other notes are written out, and more are summed up in a line that opens."""
    if display.projecting():
        return
    notes = [note for note in of(board) if note.kind not in ("label", *wording.CAVEATS)]
    urgent = _urgent(board)
    rest = [note for note in notes if note not in urgent]
    lines = [*_lines(board, rest), *_own_lines(notes), *_all_codes(notes)]
    if not lines or (len(lines) <= MOST_IN_THE_OPEN and not sections.is_open("notes")):
        _draw(lines, "open")
    else:
        title = f"Notes: {wording.summary(rest) or 'your own choices'}"
        sections.section(prose.literal(title), "notes", partial(_draw, lines, "folded"))


def offer_remedies(board: Scoreboard) -> None:
    """For what the winner's own sentence warns of."""
    warned = [*visit.current().tables.open.kept(caveats, board)]
    if any(note.kind == "gaps win" for note in warned):  # The word for a gap may be a value, such as NA.
        warned += [n for n in of(board) if n.kind == "missing word" and n.column == board.best and n.overrule][:1]
    for line in _lines(board, warned):
        st.button(line.button, **widgets.action(f"remedy_{line.key}", line.act))


def _lines(board: Scoreboard, notes: list[Note]) -> list[Line]:
    lines = []
    for i, (sentence, group) in enumerate(wording.worded(board.data, notes)):
        options = [*dict.fromkeys(note.overrule for note in group if note.overrule)]
        button = BUTTONS.get(options[0]) or BUTTONS.get(options[0].name, "") if options else ""
        button = BY_KIND.get(group[0].kind, button) * bool(options)
        key = f"{group[0].kind}_{options[0].name}_{options[0].value}" if options else str(i)
        lines.append(Line(key, sentence, button, partial(_overrule, options)))
    return lines


def _all_codes(notes: list[Note]) -> list[Line]:
    """A homework key mostly takes every such column as categories."""
    options = [n.overrule for n in notes if n.kind in wording.CODES and n.overrule and n.overrule.name == "categorical"]
    sentence = "ID3 as it is done by hand would read each column of codes as categories."
    return [Line("all_codes", sentence, "Read all as categories", partial(_overrule, options))] * (len(options) > 1)


def _own_lines(notes: list[Note]) -> list[Line]:
    """The user's overrules, each with its undo. The note on a column of codes already has the way back."""
    table = visit.current().tables.open
    codes = {(name, note.column) for note in notes if note.kind in wording.CODES for name in ("categorical", "numeric")}
    return [
        Line(f"undo_{name}_{value}", text.format(quoted(value)), "Undo", partial(table.choices.withdraw, name, value))
        for name, text in YOUR_OWN.items()
        for value in table.choices.overrules(name, table.table)[: wording.MOST_OF_A_KIND]
        if (name, value) not in codes
    ]


def _overrule(options: list[Option]) -> None:
    if any(option.name in ("not_missing", "keep_spellings") for option in options):  # To keep the Undo in view.
        sections.unfold("notes")
    for option in options:
        visit.current().tables.overrule(option)


def _draw(lines: list[Line], where: str) -> None:
    if not lines:
        return
    with st.container(key=f"notes_{where}", gap=None):
        for i, line in enumerate(lines):
            with st.container(horizontal=True, vertical_alignment="center"):
                prose.text(line.sentence)
                if line.button:
                    is_repeat = any(earlier.key == line.key for earlier in lines[:i])
                    st.button(line.button, **widgets.action(f"note_{line.key}{i if is_repeat else ''}", line.act))
