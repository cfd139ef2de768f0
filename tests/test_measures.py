import math

import numpy as np
import pytest
import scipy.stats
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from pytest import approx
from sklearn.metrics import mutual_info_score

from infogain import InputError, Split, binary_entropy, entropy, gini, surprisal
from infogain.teaching.chance import UNITS
from infogain.teaching.lessons import SPLITS
from infogain.teaching.sentences import read_split
from infogain.words import fixed

tables = arrays(int, array_shapes(min_dims=2, max_dims=2, max_side=5), elements=st.integers(0, 60)).filter(np.any)

CURVE = {2 / 5: 0.970951, 3 / 8: 0.954434, 1 / 3: 0.918296, 1 / 4: 0.811278, 1 / 5: 0.721928, 1 / 8: 0.543564}
CURVE |= {1 / 10: 0.468996, 1 / 16: 0.337290, 0.99: 0.080793, 1 / 9: 0.503258, 5 / 9: 0.991076, 0: 0, 1: 0, 0.5: 1}
GAINS = {"first": 0.548795, "useless": 0, "error": 0.311278, "isolate": 0.038846, "weights": 0.010073}
GAINS |= {"exam": 0.268996, "guided": 0.316689, "halves": 0.278072, "pair": 0.020294, "blood": 0.531004}
GAINS |= {"income": 0.308100, "rain": 0.250417, "leaves-8": 0.291692, "leaves-9.5": 0.128085}


def lesson(key):
    return SPLITS[key].named.split


def test_the_curve():
    assert binary_entropy(list(CURVE)) == approx(list(CURVE.values()), abs=5e-7)
    assert fixed(binary_entropy(0.5) - binary_entropy(0.4)) == "0.029"
    assert fixed(binary_entropy(0.9) - binary_entropy(1)) == "0.469"
    assert 1 / UNITS["nats"] == approx(1.4427, abs=5e-5)


@pytest.mark.parametrize("key", SPLITS)
def test_each_lesson_gains_what_its_course_says(key):
    assert lesson(key).gain == approx(GAINS[key], abs=5e-7)


def test_the_other_figures_of_the_lessons():
    assert lesson("error").training_error == lesson("useless").training_error == Split([[2, 6]]).training_error == 2 / 8
    assert lesson("weights").parent_entropy - lesson("weights").branch_entropies.mean() == approx(0.5, abs=1e-3)
    assert (fixed(lesson("exam").branch_entropies[0]), fixed(lesson("exam").parent_entropy)) == ("1.000", "0.469")
    assert lesson("blood").gain_ratio == approx(0.531004, abs=5e-7)
    patients = Split([[1, 0], [0, 1]] * 50)
    assert (patients.gain, patients.gain_ratio) == approx((1, 0.150515), abs=5e-7)
    assert lesson("rain").joint_entropy == approx(1.560573, abs=5e-7)
    assert [lesson(key).training_error for key in ("leaves-8", "leaves-9.5")] == approx([2 / 7, 2 / 7])


@given(tables)
def test_agrees_with_scipy_and_scikit_learn(counts):
    split = Split(counts)
    assert entropy(counts.ravel()) == approx(scipy.stats.entropy(counts.ravel(), base=2), abs=1e-12)
    assert split.gain == approx(mutual_info_score(None, None, contingency=counts) / math.log(2), abs=1e-10)
    p = counts.ravel() / counts.sum()
    assert gini(counts.ravel()) == approx(sum(p * (1 - p)), abs=1e-12)
    assert split.training_error == approx(1 - counts.max(axis=1).sum() / counts.sum(), abs=1e-12)


@given(tables)
def test_the_laws(counts):
    split = Split(counts)
    assert 0 <= split.gain <= split.parent_entropy <= math.log2(counts.shape[1]) + 1e-12
    assert 0 <= split.gain_ratio <= 1 and split.gini_gain >= 0
    assert split.joint_entropy == approx(split.split_information + split.conditional_entropy, abs=1e-10)
    for same in (split.swapped().gain, split.divergence, Split(counts[::-1]).gain, Split(counts / counts.sum()).gain):
        assert same == approx(split.gain, abs=1e-10)


@given(st.lists(st.integers(0, 999), min_size=1, max_size=5), st.lists(st.integers(0, 999), min_size=1, max_size=5))
def test_independence_gains_exactly_zero(rows, columns):
    assert repr(Split(np.outer(rows, columns)).gain) == "0.0"


def test_zero_is_never_negative():
    assert {repr(x) for x in (entropy([4, 0]), binary_entropy(1), surprisal(1), gini([3]))} == {"0.0"}


@pytest.mark.parametrize("weights", [[0, 0], [], [-1, 2], [math.nan, 1], [math.inf, 1], ["a"], [[1], [1, 2]]])
def test_bad_weights_are_refused(weights):
    with pytest.raises(InputError):
        entropy(weights)


def test_a_split_is_frozen_and_leaves_its_input_alone():
    counts = np.array([[1.0, 2], [3, 4]])
    split = Split(counts)
    counts[0, 0] = 9
    assert split == Split([[1, 2], [3, 4]])
    with pytest.raises(ValueError, match="read-only"):
        split.counts[0, 0] = 9


@pytest.mark.parametrize(
    ("counts", "words"),
    [
        ([[0, 0], [0, 0]], "no examples"),
        ([[0, 0], [3, 1]], "empty"),
        ([[0, 2], [0, 1]], "already pure"),
        ([[1, 3], [2, 6]], "independent"),
        ([[4, 0], [0, 2]], "perfect"),
        ([[1, 1], [8, 0]], "left is above the parent's. That is allowed"),
        ([[0, 4], [3, 1]], "gains 0.549 bits"),
        ([[25, 24], [24, 23]], "e-07 bits"),
    ],
)
def test_a_split_is_read_in_words(counts, words):
    assert words in read_split(Split(counts), ["left", "right"])
