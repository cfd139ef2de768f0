import math
import re

import numpy as np
import pytest
from pytest import approx
from scipy.stats import entropy

from infogain import InputError, Split, check_gain, read_table, score_attributes
from infogain.core.details import NamedSplit, split_of
from infogain.core.words import fixed
from infogain.examples import example_bytes
from infogain.export.documents import as_text
from infogain.teaching import problems
from infogain.teaching.checker import check_conditional_entropy, check_entropy
from infogain.teaching.document import Formula
from infogain.teaching.lessons import SPLITS
from infogain.teaching.practice import KINDS, seeded_problem
from infogain.teaching.typed import counts_text, parse_counts, parse_number, parse_weights
from infogain.teaching.working import NOTATIONS, board_working, split_working

X1 = Split([[3, 4], [0, 1]])


def random_splits(count):
    draw = np.random.default_rng(0)
    tables = (draw.integers(0, 12, (draw.integers(2, 4), draw.integers(2, 4))) for _ in range(count))
    return [Split(table) for table in tables if table.any(axis=1).all()]


def named(split):
    return NamedSplit(split, [f"b{i}" for i in range(len(split.sizes))], [f"c{i}" for i in range(len(split.parent))])


@pytest.mark.parametrize(
    ("answer", "slip"),
    [
        ("0.462", "unweighted"),
        ("0.064", "nats"),
        ("0,028", "log10"),
        ("0.862", "conditional_entropy"),
        ("-0.092", "sign"),
        ("0.138", "miscount"),
        ("0.777", None),
    ],
)
def test_the_slips_on_the_polls_first_attribute(answer, slip):
    verdict = check_gain(X1, answer)
    assert (verdict.correct, verdict.slip) == (False, slip) and "0.092" not in verdict.message


@pytest.mark.parametrize(
    "answer", ["0.092", "0,092", ".09", "0.0924", " ≈ 0.092 bits", "23/249", "9.2e-2", 0.092, X1.gain]
)
def test_right_answers(answer):
    assert check_gain(X1, answer).correct


@pytest.mark.parametrize(
    "answer", ["0.1", "0", "0.0929", "", "1/0", "nan", "1e999", "9" * 9999, "0.046*2", "__import__('os')"]
)
def test_vague_answers_and_code_are_not_accepted(answer):
    assert not check_gain(X1, answer).correct


def test_the_courses_own_rounding_is_accepted():
    assert check_gain(SPLITS["rain"].named.split, "0.251").correct
    assert check_gain(SPLITS["leaves-8"].named.split, "0.291").correct
    assert check_gain(SPLITS["useless"].named.split, "0").correct


def test_over_many_splits_right_answers_pass_and_slips_are_named():
    named_slips = 0
    for split in random_splits(400):
        parent, children = entropy(split.parent, base=2), entropy(split.counts, base=2, axis=1)
        weights = split.counts.sum(axis=1) / split.counts.sum()
        gain = parent - weights @ children
        by_steps = round(parent, 3) - round(weights @ children.round(3) + 1e-12, 3)
        for answer in (f"{gain:.2f}", f"{gain:.3f}", f"{gain:.6f}", f"{by_steps:.3f}"):
            assert check_gain(split, answer).correct, (split, answer)
        slips = {"unweighted": parent - children.mean(), "nats": gain * math.log(2), "log10": gain * math.log10(2)}
        slips |= {"conditional_entropy": weights @ children, "sign": -gain}
        for slip, value in slips.items():
            if abs(value - gain) > 0.003:
                verdict = check_gain(split, f"{value:.3f}")
                assert not verdict.correct, (split, slip)
                if all(abs(value - other) > 0.0011 for name, other in slips.items() if name != slip):
                    assert verdict.slip == slip, split
                    named_slips += 1
    assert named_slips > 1500


def test_the_roots_counts_inside_a_child():
    root, child = Split([[4, 3], [1, 6]]), Split([[2, 1], [1, 1]])
    for wrong in (root.gain, root.parent_entropy - child.conditional_entropy):
        assert check_gain(child, fixed(wrong), root).slip == "root_counts"
    assert check_entropy(child.parent, fixed(root.parent_entropy), root.parent).slip == "root_counts"


def test_the_earlier_steps_have_slips_too():
    assert check_entropy(X1.parent, "0.662").slip == "nats"
    assert check_conditional_entropy(X1, "0.493").slip == "unweighted"


def test_the_working_for_the_poll_has_the_courses_figures():
    text = as_text(board_working(score_attributes(read_table(example_bytes("poll")))))
    for figure in (
        "0.954",
        "0.985",
        "0.862",
        "0.092",
        "0.811",
        "0.406",
        "0.549",
        "0.906",
        "0.049",
        "3/8",
        "1/8",
        "1.585",
        "2.322",
        "0.318",
    ):
        assert figure in text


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


@pytest.mark.parametrize(
    "text",
    [
        "1, 3\n2, 2",
        "1\t3\r\n2\t2\r\n",
        "1/8 3/8\n1/4 1 / 4",
        "0,125; 0,375\n0,25; 0,25",
        "0,125 0,375\n0,25 0,25",
        "no,yes\na,1,3\nb,2,2",
        "\t0\t1\n0\t1\t3\n1\t2\t2",
        "| w | no | yes |\n|---|---|---|\n| a | 1 | 3 |\n| b | 2 | 2 |",
    ],
)
def test_counts_as_they_are_typed(text):
    split = parse_counts(text).split
    assert (split.counts / split.total).tolist() == [[1 / 8, 3 / 8], [1 / 4, 1 / 4]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1, 3\n2, -2", "Row 2, column 2: “-2” is negative"),
        ("1, 3\nx, 2", "Row 2, column 1: “x”"),
        ("1, x\n2, 2", "Row 1, column 2"),
        ("1, 3\n2", "Row 2 has 1"),
        ("0 0\n0 0", "sum to zero"),
        ("", "Type"),
    ],
)
def test_a_bad_cell_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_counts(text)


def test_a_table_survives_being_written_out():
    table = NamedSplit(Split([[1 / 3, 0.123456789], [7, 12345678]]), ["1", "a, b"], ["0", "<= 5"])
    assert parse_counts(counts_text(table)) == table


@pytest.mark.parametrize("text", ["3, 2, 1", "3,2,1", "3 2 1", "3;2;1", "3\n2\n1", "6/2, 2.0, 1"])
def test_weights_as_they_are_typed(text):
    assert parse_weights(text) == [3, 2, 1] and parse_number("3 / 8") == 0.375
