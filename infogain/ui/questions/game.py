"""The game of twenty questions. Its whole state is a seed and the questions asked, both in the address."""

from collections.abc import Iterable
from functools import partial

import numpy as np
import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from infogain.render.pictures.strategies import questions_picture
from infogain.render.pictures.tiles import tiles_picture
from infogain.teaching.chance import entropy, surprisal
from infogain.teaching.document import Grid
from infogain.teaching.outcomes import outcomes_text, outcomes_words, parse_outcomes
from infogain.teaching.twenty_questions import Game, Preview, Strategy
from infogain.ui import scripts
from infogain.ui.charts import pictures
from infogain.ui.frame import areas, display, prose, sections
from infogain.ui.frame.areas import Area
from infogain.ui.questions import strategy
from infogain.ui.state import visit, widgets
from infogain.ui.state.chance import WAYS, Questions
from infogain.words import counted, fixed

MOST_TILES = 128


def _ask(state: Questions, game: Game, turn: tuple[int, int], chosen: Iterable[int]) -> None:
    """A question is for one turn of one game, and is dropped once that has passed."""
    if (state.game, len(state.asked)) == turn and (asked := game.candidates & set(chosen)):
        state.asked, state.picked = [*state.asked, outcomes_text(asked)], []


def play(p: np.ndarray, bar: DeltaGenerator, area: Area) -> None:
    """bar is the line of controls."""
    state = visit.current().questions
    game = Game(p, state.game)
    for text in state.asked:
        if not game.won:
            game.ask(parse_outcomes(text))
    (board, own), (trees, side) = area.columns(1, 1)
    with board:
        _offer(game, bar, own.less(75 if display.projecting() else 50))
        _status(game)
    with trees:
        _trees(game, strategy.best_of(p), side.less(60))
    if game.turns or game.won:
        sections.unfolded("What each answer gave", "account", partial(_account, game, strategy.best_of(p)))


def _offer(game: Game, bar: DeltaGenerator, area: Area) -> None:
    """The tiles are those of the first turn at which there were few enough, so they never move."""
    state, candidates = visit.current().questions, sorted(game.candidates)
    turn = state.game, len(state.asked)
    ask, picked = partial(_ask, state, game, turn), [i for i in state.picked if i in game.candidates]
    if len(candidates) > MOST_TILES:
        view = widgets.view("last", (picked or candidates)[0], lambda i: state.change("picked", [i]), turn)
        st.select_slider("Is it this one or lower?", candidates, format_func=lambda i: str(i + 1), **view)
        up_to = widgets.action("ask_them", lambda: ask(range((state.picked or candidates)[0] + 1)))
        st.button("Ask", type="primary", **up_to)
        return
    with bar:
        view = widgets.view_of(state, "way")
        st.segmented_control("Ask: is it…", list(WAYS), format_func=WAYS.__getitem__, required=True, wrap=True, **view)
        if state.way == "set":
            st.button("Ask", type="primary", **widgets.action("ask_them", lambda: ask(state.picked)))

    def click(*chosen: int) -> None:
        if state.way == "set":
            state.picked = list(chosen)
        elif chosen and chosen[0] in game.candidates:
            ask(range(chosen[0] + 1) if state.way == "up-to" else chosen[:1])

    previews = {} if game.won else game.previews(state.way == "up-to", display.hidden())
    resting = Preview("" if game.won else "Point to preview a question. Click to ask it.")
    if state.way == "set" and not game.won:
        resting = (
            game.preview(picked, display.hidden()) if picked else Preview("Click to pick outcomes. Then press Ask.")
        )
    tiled = sorted(next(each for each in game.stages if len(each) <= MOST_TILES))
    picture = tiles_picture(game, tiled, previews, resting, state.way, area.room())
    pictures.show("tiles", picture, None, f"{turn} {state.way}", {"ask": click}, picked if state.way == "set" else None)
    scripts.run("tiles")


def _status(game: Game) -> None:
    if game.won:
        prose.text(f"It was {game.secret + 1}. You found it with {counted(len(game.turns), 'question')}.", "lead")
    elif display.hidden():
        display.ask_first("How many questions will it take?")
    else:
        last = "".join(f"{outcomes_words(turn.asked)}? {'Yes' if turn.yes else 'No'}. " for turn in game.turns[-1:])
        prose.text(f"{last}{fixed(game.entropy)} bits of doubt left", "lead")


def _trees(game: Game, best: Strategy, area: Area) -> None:
    """The best strategy's way to the outcome would give that away, so until the end only its top is drawn."""
    shown = {"Your questions": questions_picture(game.knots(), "Your questions, as a tree")}
    if not display.hidden():
        secret = game.secret if game.won else None
        shown["The best strategy"] = visit.current().questions.shared(
            "best tree", secret, lambda: questions_picture(best.knots(secret), "The best strategy, as a tree")
        )
    half = Area(area.width if areas.is_phone() else (area.width - 16 * areas.growth()) / 2, area.height)
    for column, (title, picture) in zip(st.columns(2), shown.items(), strict=False):
        with column:
            prose.text(title, "caption")
            width = max(half.room().width, picture.width)  # Or a small tree would be blown up.
            pictures.show(title.split()[-1], picture.padded(width, picture.height), half, str(len(game.turns)))


def _account(game: Game, best: Strategy) -> None:
    """Each question with its answer, the bits to expect from it, and the bits that it gave."""
    columns, (log, end) = 2 if display.hidden() else 4, st.columns(2)
    rows = [
        [outcomes_words(turn.asked) + "?", "yes" if turn.yes else "no", fixed(turn.worth), fixed(turn.learnt)]
        for turn in game.turns
    ]
    with log:
        if rows:
            prose.blocks(
                [Grid(["Is it", "Answer", "Worth", "Gave"][:columns], [row[:columns] for row in rows])], "tight"
            )
        if rows and not display.hidden():
            prose.text(
                "A question is worth the entropy of its answer: a full bit if it halves the chances. "
                "A lucky answer gives more than that, and a likely one less.",
                "aside",
            )
    if game.won and not display.hidden():
        rows = [
            ["Your questions", str(len(game.turns))],
            ["The best strategy, for this outcome", str(best.lengths[game.secret])],
            ["The best strategy, on average", fixed(best.average)],
            ["The entropy, which no average can beat", fixed(entropy(game.p))],
        ]
        bits = fixed(surprisal(game.p[game.secret]))
        total = f"Whatever you ask, the answers add up to this outcome's surprisal: {bits} bits."
        with end:
            prose.blocks([Grid(["", "Questions"], rows, bold=[0]), total])
