import re

import numpy as np
import pytest
from pytest import approx

from infogain import Split, read_table, score_attributes
from infogain.examples import example_bytes
from infogain.render.documents import as_text
from infogain.teaching import problems
from infogain.teaching.board_working import board_working
from infogain.teaching.details import NamedSplit, split_of
from infogain.teaching.document import Formula
from infogain.teaching.practice import KINDS, seeded_problem
from infogain.teaching.working import NOTATIONS, split_working
from infogain.words import fixed


def random_splits(count):
    draw = np.random.default_rng(0)
    tables = (draw.integers(0, 12, (draw.integers(2, 4), draw.integers(2, 4))) for _ in range(count))
    return [Split(table) for table in tables if table.any(axis=1).all()]


def named(split):
    return NamedSplit(split, [f"b{i}" for i in range(len(split.sizes))], [f"c{i}" for i in range(len(split.parent))])


def test_the_working_for_the_poll_has_the_courses_figures():
    text = as_text(board_working(score_attributes(read_table(example_bytes("poll"))).board))
    figures = "0.954 0.985 0.862 0.092 0.811 0.406 0.549 0.906 0.049 3/8 1/8 1.585 2.322 0.318"
    assert [figure for figure in figures.split() if figure not in text] == []


def test_printed_steps_add_up_or_say_so():
    checked = 0
    for split in [*random_splits(100), Split([[0.24, 0.01], [0.25, 0.5]])]:
        for block in split_working(named(split)):
            if isinstance(block, Formula) and (
                last := re.search(r"[=≈] ([-\d.×−+/() ]+) ([=≈]) ([\d.]+)$", block.text)
            ):
                value = eval(last[1].replace("×", "*").replace("−", "-"))
                assert (fixed(value) == last[3]) == (last[2] == "=") and value == approx(float(last[3]), abs=0.002)
                checked += 1
    assert checked > 400


def test_long_working_is_shortened_and_follows_the_notation():
    text = as_text(split_working(named(Split(np.arange(1, 1501).reshape(50, 30))), NOTATIONS["gain"]))
    assert "44 more branches" in text and len(text) < 4000 and "Gain(D, a) = Ent(D)" in text and "H(" not in text


@pytest.mark.parametrize("kind", KINDS)
def test_each_problem_accepts_its_own_answers(kind):
    for seed in range(25):
        for step in seeded_problem(seed, kind).steps:
            assert step.check(step.answer).correct and step.working and step.hint
            assert sum(step.check(option).correct for option in step.options) == bool(step.options)


@pytest.mark.parametrize("kind", ["best", "child"])
def test_tables_are_fit_for_paper(kind):
    for seed in range(100):
        board = seeded_problem(seed, kind).board
        second, best = sorted(board.gain)[-2:]
        assert len(board.data) <= 16 and best - second >= 0.02
        for i in np.flatnonzero(board.can_win):
            left, right = split_of(board, i).split.counts
            assert sum(left) != sum(right) and {tuple(left), tuple(right)} <= set(problems.GROUPS)


def test_a_seed_gives_the_same_problem_for_ever():
    def cells(seed, kind):
        return " ".join("".join(cell[0] for cell in row) for row in seeded_problem(seed, kind).grid.rows)

    assert cells(1, "best") == "nnnn nyyn nnyn ynyy yyyn nyyn nyyn nynn nyyn ynyy"
    assert cells(2026, "best") == "ynnn ynnn nnnn nnyy nyyy nnyn nyyy nyyn"
    assert cells(4, "child") == "yyyy ynnn yyny nyyn yyyy ynyn yyyy nnnn ynyy yyyy yyyy ynyy nynn"
    assert cells(3, "gain") == "l32 r07"
    assert cells(5, "trap") == "l46 r14"
    assert cells(2, "entropy") == "711"
