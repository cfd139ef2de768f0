import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from infogain import best_strategy, entropy, surprisal
from infogain.teaching.lessons import GAMES
from infogain.teaching.outcomes import outcomes_text, parse_outcomes
from infogain.teaching.twenty_questions import Game, best_chance, halving, one_at_a_time

weights = st.lists(st.integers(0, 50), min_size=1, max_size=20).filter(any)


@pytest.mark.parametrize(
    ("key", "bits", "best"),
    [
        ("students", 7, 7),
        ("suspects", 2.75, 2.75),
        ("halves", 1.75, 1.75),
        ("four", 2, 2),
        ("three", 1.584963, 5 / 3),
        ("uneven", 2.185812, 87 / 39),
    ],
)
def test_the_presets(key, bits, best):
    assert (entropy(GAMES[key][1]), best_strategy(GAMES[key][1]).average) == approx((bits, best), abs=5e-7)


def test_the_other_strategies():
    assert [one_at_a_time(GAMES[key][1]) for key in ("halves", "four")] == [1.75, 2.25]
    assert halving(GAMES["uneven"][1]) == approx(89 / 39)
    assert [best_chance(GAMES["students"][1], k) for k in (0, 6, 7)] == [1 / 128, 0.5, 1]


@given(weights)
def test_the_best_strategy_is_within_a_question_of_the_entropy(weights):
    best = best_strategy(weights).average
    assert entropy(weights) - 1e-9 <= best < entropy(weights) + 1
    assert best <= min(halving(weights), one_at_a_time(weights)) + 1e-9


@given(weights, st.integers(0, 99))
def test_playing_the_best_strategy_learns_the_secrets_surprisal(weights, seed):
    game, best = Game(weights, seed), best_strategy(weights)
    node = best.root
    while not game.won:
        yes, no = best.answers(node)
        game.ask(frozenset(best.outcomes(yes)))
        node = yes if game.turns[-1].yes else no
    assert game.candidates == {game.secret} == {node}
    assert len(game.turns) == best.lengths[node]
    assert sum(turn.learnt for turn in game.turns) == approx(surprisal(game.p[node]))


def test_a_halving_question_is_worth_a_bit():
    game = Game([1] * 128, seed=1)
    game.ask(frozenset(range(64)))
    assert (game.turns[0].worth, game.entropy) == (1, 6)


@given(st.frozensets(st.integers(0, 40), min_size=1))
def test_a_question_survives_the_address(outcomes):
    assert parse_outcomes(outcomes_text(outcomes)) == outcomes
