import re

import numpy as np
import pytest

from infogain import Split, check_gain
from infogain.render.documents import as_text
from infogain.teaching.checker import check_conditional_entropy, check_entropy
from infogain.teaching.document import Grid
from infogain.teaching.lessons import SPLITS
from infogain.teaching.practice import KINDS, problem_of, seeded_problem
from infogain.teaching.worksheets import printed, sheet_of
from infogain.words import fixed

X1 = Split([[3, 4], [0, 1]])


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
    "answer",
    [
        "0.092",
        "0,092",
        ".09",
        "0.0924",
        " ≈ 0.092 bits",
        "23/249",
        "9.2e−2",
        "H = 0.092",
        "0.092.",
        "~0.092",
        "I(Y;W) ≈ 0,092 bit",
        "0.954 - 7/8*0.985",
        "0.954 − 0.862 = 0.092",
        "-3/8 log2(3/8) - 5/8 log₂(5/8) - 7/8 × 0.985",
        0.092,
        X1.gain,
    ],
)
def test_right_answers(answer):
    assert check_gain(X1, answer).correct


@pytest.mark.parametrize(
    "answer",
    [
        "0.1",
        "0",
        "0.097",
        "",
        "1/0",
        "nan",
        "1e999",
        "9" * 9999,
        "2**2",
        "(" * 400 + "1",
        "1 2",
        "log2(-1)",
        "__import__('os')",
    ],
)
def test_vague_answers_and_code_are_not_accepted(answer):
    assert not check_gain(X1, answer).correct


def test_the_courses_own_rounding_is_accepted():
    assert check_gain(SPLITS["rain"].named.split, "0.251").correct
    assert check_gain(SPLITS["leaves-8"].named.split, "0.291").correct
    assert check_gain(SPLITS["useless"].named.split, "0").correct


def test_the_roots_counts_inside_a_child():
    root, child = Split([[4, 3], [1, 6]]), Split([[2, 1], [1, 1]])
    for wrong in (root.gain, root.parent_entropy - child.conditional_entropy):
        assert check_gain(child, fixed(wrong), root).slip == "root_counts"
    assert check_entropy(child.parent, fixed(root.parent_entropy), root.parent).slip == "root_counts"


def test_the_earlier_steps_have_slips_too():
    assert check_entropy(X1.parent, "0.662").slip == "nats"
    assert check_conditional_entropy(X1, "0.493").slip == "unweighted"


@pytest.mark.parametrize(
    ("kind", "seed", "step", "typed", "outcome"),
    [
        ("first", 1, 2, "0.4055", "right"),
        ("first", 1, 3, "0.5485", "right"),
        ("first", 1, 3, "0.954 - 4/8*0.811", "right"),
        ("gain", 5, 2, "0.5508", "right"),
        ("gain", 21, 3, "0.46", "not wrong"),
        ("best", 9, 4, "0.01", "more digits"),
        ("best", 1, 3, "0.398", "miscount"),
        ("gain", 1, 2, "0.971", "summed"),
        ("gain", 1, 2, "0.566", "swapped_weights"),
        ("gain", 1, 3, "0.3255", "unweighted"),
        ("first", 1, 1, "-3/8 log2 3/8 - 5/8 log2 5/8", "right"),
        ("first", 1, 1, "-(3/8)log_{2}(3/8) - 5/8*np.log2(5/8)", "right"),
        ("first", 1, 1, "(3/8 log(8/3) + 5/8 log(8/5))/log(2)", "right"),
        ("first", 1, 1, "entropy is 9.54*10^-1 bit/symbol?", "right"),
        ("first", 1, 1, "0.662 nats", "nats"),
        ("first", 1, 1, "0.9", "more digits"),
        ("first", 1, 3, "H(3/8)-(4/8)0.811", "right"),
        ("first", 1, 3, "0.281", "gini"),
        ("first", 1, 3, "1.360", "added"),
        ("gain", 6, 3, "0.253", "right"),
        ("first", 1, 1, "no idea", "not wrong"),
    ],
)
def test_answers_in_practice(kind, seed, step, typed, outcome):
    verdict = problem_of(kind, seed).steps[step - 1].check(typed)
    facts = {
        "right": verdict.correct,
        "not wrong": not verdict.is_wrong,
        "more digits": "more digits" in verdict.message,
    }
    assert facts.get(outcome, verdict.slip == outcome), verdict


def test_an_answer_too_short_to_tell_from_zero_needs_more_digits():
    split = Split([[30, 20], [27, 23]])
    assert "more digits" in check_gain(split, "0").message and check_gain(split, "0.003").correct


def test_a_slip_among_several_is_not_asserted():
    message = check_gain(X1, "0.138").message
    assert (
        message.startswith("This is what you would get if") and "also fits if you took the parent's entropy" in message
    )


def test_a_scaled_gain_is_marked_as_scaled():
    assert check_gain(X1, "0.046", share=0.5).correct and check_gain(X1, "0.092", share=0.5).slip == "unscaled"


def test_a_large_table_is_marked():
    split = Split(np.arange(1, 3001).reshape(100, 30) ** 2 % 97)
    assert check_gain(split, fixed(split.gain)).correct and check_gain(split, fixed(-split.gain)).slip == "sign"


def test_a_tie_is_right_and_says_so():
    assert problem_of("housing", 1).steps[-1].check("Debt").message == "Right. It ties with Income."


def test_the_guide_stops_at_the_first_wrong_step():
    checks = problem_of("first", 1).steps[2].guide.checks
    answers = ["0 zeros, 4 ones", "0", "3/4 and 1/4", "0.811", "0.4055", "3 5", "0.954"]
    assert all(check.mark(answer).correct for check, answer in zip(checks, answers, strict=True))
    assert (
        checks[2].mark("2, 2").is_wrong
        and not checks[2].mark("1, 3").is_wrong
        and checks[3].mark("0.562").slip == "nats"
    )
    terms = problem_of("first", 1).steps[0].guide.checks[1:]
    assert terms[0].mark("3/8 * 1.415").correct and terms[1].mark("0.424").correct and terms[1].mark("0.678").is_wrong


@pytest.mark.parametrize("kind", [*KINDS, "mixed"])
def test_a_worksheet_has_no_repeats_and_each_seed_keeps_its_problem(kind):
    size = 200 if kind in ("entropy", "gain", "trap", "mixed") else 30
    sheet = printed(made := sheet_of(1, size, kind))
    grids = [block for block in sheet if isinstance(block, Grid)]
    named = re.findall(r"Answers to problem (\d+) \(seed (\d+), (\w+)\)", as_text(printed(made, key=True)))
    assert len(set(map(repr, grids))) == len(grids) >= 30 and named[0][:2] == ("1", "1")
    assert grids == [seeded_problem(int(seed), each).grid for _, seed, each in named]
    assert ("would be repeats" in as_text(sheet)) == (len(grids) < size)
