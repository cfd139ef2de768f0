import math
from itertools import pairwise

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from sklearn.feature_selection import mutual_info_classif
from sklearn.metrics import mutual_info_score
from sklearn.tree import DecisionTreeClassifier

from infogain import InputError, Split, best_attribute, read_table, score_attributes
from infogain.core.columns import Column
from infogain.core.fast import batches
from infogain.core.measures import entropy, error, gini
from infogain.core.question import Cut
from infogain.core.rules import CRITERIA
from infogain.examples import example_bytes
from infogain.render.boards import FIELDS, board_records
from infogain.teaching.details import cut_of, cuts_of, split_of
from infogain.teaching.notes import result_notes


def example(key, **options):
    return score_attributes(read_table(example_bytes(key)), **options).board


def random_frame(seed):
    draw = np.random.default_rng(seed)
    rows = int(draw.integers(2, 50))
    frame = pd.DataFrame({f"n{i}": draw.integers(0, draw.integers(1, 30), rows) / 4 for i in range(3)})
    frame["word"] = draw.choice(list("abcd"), rows)
    frame = frame.mask(draw.random(frame.shape) < draw.choice([0, 0.2, 0.9]))
    return frame.assign(y=draw.integers(0, draw.integers(1, 6), rows))


def by_definition(column, labels, criterion):
    """The best (threshold, Split) of one column, by trying every cut."""

    def split(branches):
        return Split(pd.crosstab(branches.astype(str).mask(column.isna(), "gap"), labels))

    values = sorted(column.dropna().unique())
    if column.name == "word" or len(values) < 3:
        return None, split(column)
    cuts = [((a + b) / 2, split(column <= a)) for a, b in pairwise(values)]
    cost = {"gini": gini, "error": error}.get(criterion, entropy)
    return min(cuts, key=lambda cut: round(cut[1].average(cost), 10))


@given(st.integers(0, 10**6), st.sampled_from(list(CRITERIA)))
def test_every_measure_matches_its_definition(seed, criterion):
    frame = random_frame(seed)
    board = score_attributes(frame, criterion=criterion).board
    for i, record in enumerate(board_records(board)):
        threshold, split = by_definition(frame[record["name"]], frame.y, criterion)
        assert record["threshold"] == threshold
        assert [record[m] for m in FIELDS] == approx([getattr(split, m) for m in FIELDS], abs=1e-10)
        assert split_of(board, i).gain == approx(split.gain, abs=1e-10)


@given(st.integers(0, 10**6))
def test_scaled_is_the_gain_on_the_known_rows_times_their_share(seed):
    frame = random_frame(seed)
    board = score_attributes(frame, missing="scaled").board
    for i, name in enumerate(board.data.names):
        known = frame.dropna(subset=name)
        gain = by_definition(known[name], known.y, "gain")[1].gain if len(known) else 0
        assert board.gain[i] == approx(gain * len(known) / len(frame), abs=1e-10)
        assert split_of(board, i).gain == approx(board.gain[i], abs=1e-10)


@given(st.integers(0, 10**6))
def test_row_order_and_batching_change_nothing(seed):
    frame = random_frame(seed)
    expected = score_attributes(frame).to_frame()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(batches, "BATCH_CELLS", 1)
        shuffled = score_attributes(frame.sample(frac=1, random_state=seed)).to_frame()
    assert shuffled.gain.tolist() == approx(expected.gain.tolist(), abs=1e-12)


def test_on_the_poll_training_error_ties_where_gain_ranks():
    board = example("poll")
    assert [8 * each["training_error"] for each in board_records(board)[1:]] == approx([3, 1, 3])
    assert [board.data.names[i] for i in board.ranking] == ["x2", "x1", "x3", "i"]


def test_the_leaves_have_two_cuts_with_equal_error_and_unequal_gain():
    cuts = cuts_of(example("leaves"), 0)
    splits = {cut.threshold: named.split for cut, named in zip(cuts.cuts, cuts.splits, strict=True)}
    assert (splits[8].gain, splits[9.5].gain) == approx((0.291692, 0.128085), abs=5e-7)
    assert (splits[8].training_error, splits[9.5].training_error) == approx((2 / 7, 2 / 7))
    assert cuts.cuts[cuts.best].threshold == 8


@pytest.mark.parametrize("criterion", CRITERIA)
def test_thinned_cuts_keep_the_best_one_and_their_exact_splits(criterion):
    draw = np.random.default_rng(0)
    x = draw.normal(size=5000)
    frame = pd.DataFrame({"x": np.where(x > 2, np.nan, x), "class": x + draw.normal(size=5000) > 0})
    board = score_attributes(frame, criterion=criterion).board
    cuts = cuts_of(board, 0)
    assert len(cuts.cuts) == 200 and cuts.cuts[cuts.best] == cut_of(board, 0)
    assert all(cuts.splits[i].split == split_of(board, 0, cuts.cuts[i]).split for i in (0, 77, 199))


@pytest.mark.parametrize("classes", [2, 3, 9])
def test_a_tie_between_cuts_goes_to_the_lowest_even_on_many_rows(classes):
    half = np.random.default_rng(1).integers(0, classes, 150_000)
    board = score_attributes(pd.DataFrame({"x": np.arange(300_000) / 2, "class": np.r_[half, half[::-1]]})).board
    assert cut_of(board, 0).threshold < 75_000


@pytest.mark.parametrize(
    ("below", "above", "shown"),
    [(0.1, 0.7, "0.4"), (100000001, 100000002, "100000001.5"), (1, 1 + 2e-16, "1"), (1e308, 1.6e308, "1.3e+308")],
)
def test_a_cut_is_shown_with_enough_digits(below, above, shown):
    cut = Cut(Column("x", np.array([below, above]), np.arange(2)), below, above)
    assert str(cut) == shown and below <= cut.threshold < above


def test_a_frame_of_any_types_is_read_like_a_file_and_left_unchanged():
    frame = pd.DataFrame(
        {
            "flag": [True, False, True, None, True, False],
            "int": pd.array([1, 2, None, 4, 1, 7], "Int64"),
            "kind": pd.Categorical([*"aabbA", None], categories=list("abAz")),
            "band": pd.cut([1, 2, 3, 4, 5, 6], 2),
            "code": pd.Categorical([1, 2, 3, 1, 2, 3]),
            "mixed": [1, "x", 2.5, None, "x", 1],
            "money": ["$5", "$1,200", "?", "$7", "$9", "$9"],
            "day": pd.to_datetime(["2024-01-01", "2024-01-02", None] * 2),
            "month": pd.PeriodIndex(["2024-01", "2024-02"] * 3, freq="M"),
            "small": np.array([-128, 127, 0, 5, 5, 0], np.int8),
            "unsigned": np.array([0, 255, 3, 5, 5, 0], np.uint8),
            "half": np.array([0.5, 1.5, 2.5, 0.5, 4, 4], np.float16),
            "nothing": [None] * 6,
            7: [0, 0, 0, 1, 1, 1],
        }
    )
    before = frame.copy(deep=True)
    board, from_file = (
        score_attributes(frame, 7),
        score_attributes(read_table(frame.to_csv(index=False).encode()), categorical=["code"]),
    )
    pd.testing.assert_frame_equal(board.to_frame(), from_file.to_frame())
    pd.testing.assert_frame_equal(frame, before)


def test_no_winner_where_nothing_can_split():
    assert best_attribute(pd.DataFrame({"a": ["x", "x"], "y": [0, 1]})) is None


def test_a_note_says_when_the_winner_hangs_on_codes():
    frame = pd.DataFrame({"route": [1, 2, 3] * 4, "rain": [0, 1, 0] * 3 + [1, 1, 0], "y": [0, 1, 0] * 4})
    board = score_attributes(frame).board
    assert board.best == "rain" and "0.252" in result_notes(board)[0] and "0.918" in result_notes(board)[0]
    assert best_attribute(frame, categorical=["route"]) == "route"


def test_an_identifier_with_many_classes_needs_no_full_table():
    rows = 200_000
    frame = pd.DataFrame({"name": [f"p{i}" for i in range(rows)], "a": 0, "y": np.arange(rows) % 1000})
    board = score_attributes(frame, categorical=["y"]).board
    assert board.gain[0] == approx(math.log2(1000)) and split_of(board, 0) is None


@pytest.mark.parametrize("options", [{"criterion": "luck"}, {"missing": "drop"}, {"label": "z"}, {"include": ["z"]}])
def test_bad_options_are_refused(options):
    with pytest.raises(InputError):
        example("poll", **options)


class TestWhatThePageSaysOfScikitLearn:
    frame = random_frame(5).dropna()
    codes = pd.factorize(frame.word)[0].reshape(-1, 1)
    gain = score_attributes(frame).to_frame().gain["word"]

    def test_mutual_information_is_in_nats(self):
        assert self.gain > 0.01
        assert mutual_info_score(self.frame.word, self.frame.y) / math.log(2) == approx(self.gain)
        assert mutual_info_classif(self.codes, self.frame.y, discrete_features=True) / math.log(2) == approx(self.gain)

    def test_its_default_is_a_noisy_estimate(self):
        estimates = {mutual_info_classif(self.codes, self.frame.y, random_state=seed)[0] for seed in range(9)}
        assert len(estimates) > 1

    def test_its_trees_have_two_branches(self):
        assert DecisionTreeClassifier(max_depth=1).fit([[0], [1], [2]], [0, 1, 2]).get_n_leaves() == 2

    def test_its_trees_round_to_float32(self):
        assert DecisionTreeClassifier().fit([[100000001], [100000002]], [0, 1]).get_n_leaves() == 1

    def test_its_trees_break_ties_at_random(self):
        trees = (DecisionTreeClassifier(random_state=seed).fit([[0, 0], [1, 1]], [0, 1]) for seed in range(20))
        assert {tree.tree_.feature[0] for tree in trees} == {0, 1}

    @pytest.mark.parametrize("side", [0, 1])
    def test_its_trees_send_missing_cells_to_the_better_side(self, side):
        tree = DecisionTreeClassifier().fit([[1], [2], [8], [9], [np.nan]], [0, 0, 1, 1, side])
        assert tree.get_n_leaves() == 2 and tree.predict([[np.nan]]) == [side]
