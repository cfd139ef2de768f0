"""CART, C4.5, weights and pruning, against scikit-learn, Weka and their definitions."""

import re
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from pytest import approx
from scipy.stats import beta
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor
from test_formats import needs_weka
from test_scoreboard import random_frame

from benchmarks.accuracy import WEKA, weka
from infogain import InputError, Split, grow_tree, read_table, score_attributes
from infogain.core.prune import feared_errors
from infogain.core.rules import CRITERIA
from infogain.examples import example_bytes
from infogain.teaching.details import cuts_of, split_of
from infogain.teaching.tree_sentences import condition, says

SEEDS = st.integers(0, 10**6)
MISSING_RULES = ["branch", "scaled", "spread", "side"]


def numbers(seed, rows=1500, gaps=0.0):
    draw = np.random.default_rng(seed)
    x = draw.normal(size=(rows, 4)).astype(np.float32)
    y = x[:, 0] + x[:, 1] * x[:, 2] + draw.normal(size=rows)
    x[:, 3] = (x[:, 0] + x[:, 3]).round()
    x[draw.random(x.shape) < gaps] = np.nan
    return pd.DataFrame(x, columns=list("abcd")), y, draw


def assert_same_tree(model, peer, x):
    assert len(model.tree.leaves) == peer.get_n_leaves()
    assert model.predict(x) == approx(peer.predict(x))


@pytest.mark.parametrize("classes", [2, 6])
@pytest.mark.parametrize("gaps", [0, 0.15])
@pytest.mark.parametrize("seed", range(2))
def test_cart_with_weights_and_costs_is_scikit_learns(seed, gaps, classes):
    x, y, draw = numbers(seed, gaps=gaps)
    y, weights = np.digitize(y, np.linspace(-1.5, 1.5, classes + 1)[1:-1]), draw.uniform(0.1, 3, len(y))
    model = grow_tree(x.assign(y=y, w=weights), algorithm="cart", weight="w", cost={1: 2.5}, max_depth=3)
    peer = DecisionTreeClassifier(max_depth=3, class_weight={c: 2.5 if c == 1 else 1 for c in range(classes)})
    assert_same_tree(model, peer.fit(x, y, sample_weight=weights), pd.concat([x, numbers(9, gaps=gaps)[0]]))


@pytest.mark.parametrize("alpha", [0.001, 0.004, 0.02, 0.2])
@pytest.mark.parametrize("is_measured", [False, True])
def test_alpha_and_the_least_rows_are_scikit_learns(alpha, is_measured):
    x, y, _ = numbers(3)
    y, kind = (y, DecisionTreeRegressor) if is_measured else (1 * (y > 0), DecisionTreeClassifier)
    model = grow_tree(x.assign(y=y), "y", algorithm="cart", alpha=alpha, min_rows=40)
    assert_same_tree(model, kind(ccp_alpha=alpha, min_samples_leaf=40).fit(x, y), x)


@pytest.mark.parametrize(("scale", "offset"), [(1, 0), (1e-9, 0), (1e9, 0), (1, 1e9)])
def test_regression_is_scikit_learns_in_any_unit(scale, offset):
    x, y, draw = numbers(4, gaps=0.1)
    weights = draw.uniform(0.5, 2, len(y))
    model = grow_tree(x.assign(y=y * scale + offset, w=weights), "y", algorithm="cart", weight="w", max_depth=3)
    expected = DecisionTreeRegressor(max_depth=3).fit(x, y, sample_weight=weights).predict(x)
    assert (model.predict(x) - offset) / scale == approx(expected, abs=1e-6)
    assert model.training_error / scale**2 == approx(np.average((y - expected) ** 2, weights=weights))


@given(SEEDS, st.sampled_from(list(CRITERIA)), st.sampled_from(MISSING_RULES), st.booleans())
def test_a_weight_is_a_repeated_row(seed, criterion, missing, binary):
    frame = random_frame(seed)
    times = np.random.default_rng(seed).integers(1, 4, len(frame))
    options = {"criterion": criterion, "missing": missing, "binary": binary, "min_rows": seed % 4, "label": "y"}
    options |= {"numeric": ["n0", "n1", "n2"], "categorical": "y", "confidence": 0.25}
    weighted, repeated = frame.assign(w=times), frame.loc[frame.index.repeat(times)]
    assert grow_tree(weighted, weight="w", **options).rules() == grow_tree(repeated, **options).rules()


@given(SEEDS, st.sampled_from([*CRITERIA, "variance"]), st.sampled_from(MISSING_RULES))
def test_no_cut_on_the_slider_beats_the_scoreboards(seed, criterion, missing):
    options = {"numeric": ["y", "n0"]} if criterion == "variance" else {"criterion": criterion, "numeric": "n0"}
    frame = random_frame(seed)
    board = score_attributes(frame, "y", missing=missing, min_rows=seed % 3, **options).board
    impurity = board.rules.criterion.impurity
    assert split_of(board, 0).gain == approx(board.gain[0], abs=1e-10)
    if cuts := cuts_of(board, 0):
        drops = [named.whole.drop(impurity) for named in cuts.splits]
        assert (
            max(drops)
            == approx(drops[cuts.best], abs=1e-10)
            == approx(split_of(board, 0).whole.drop(impurity), abs=1e-10)
        )


@pytest.mark.parametrize(
    "options", [{}, {"missing": "side"}, {"missing": "scaled", "min_rows": 50}, {"criterion": "gini"}]
)
def test_many_rows_are_counted_as_few_are(options):
    """The search changes its method with the size of the table."""
    frame = random_frame(7).assign(y=lambda each: np.arange(len(each)) % 7 * (each.n0 > 1))
    small = score_attributes(frame.assign(w=200), "y", weight="w", **options).to_frame()
    pd.testing.assert_frame_equal(score_attributes(pd.concat([frame] * 200), "y", **options).to_frame(), small)


@pytest.mark.parametrize("missing", ["branch", "scaled"])
def test_very_many_branches_and_classes_score_as_their_full_table(missing):
    draw = np.random.default_rng(0)
    frame = pd.DataFrame({"a": draw.integers(0, 300, 2000).astype(str), "y": draw.integers(0, 90, 2000)})
    frame["a"] = ("v" + frame.a).mask(draw.random(2000) < 0.1)
    found = score_attributes(frame, categorical="y", missing=missing).to_frame().loc["a"]
    whole, known = Split(pd.crosstab(frame.a.fillna("gap"), frame.y)), Split(pd.crosstab(frame.a, frame.y))
    assert found.gain == approx(whole.gain if missing == "branch" else known.gain * known.total / 2000)
    assert (found.split_information, found.training_error) == approx((whole.split_information, whole.training_error))


@pytest.mark.parametrize(("values", "classes", "is_full"), [(5, 4, True), (13, 2, True), (13, 0, True), (13, 3, False)])
def test_the_two_groups_are_the_best_or_the_search_says_so(values, classes, is_full):
    draw = np.random.default_rng(values)
    a = draw.integers(0, values, 400)
    y = draw.integers(0, classes, 400) if classes else draw.normal(size=400)
    scores = score_attributes(pd.DataFrame({"a": [f"v{each}" for each in a], "y": y}), algorithm="cart")

    def spread(part):
        return len(part) * (1 - ((np.bincount(part) / len(part)) ** 2).sum() if classes else part.var())

    groups = (np.isin(a, group) for size in range(1, values // 2 + 1) for group in combinations(range(values), size))
    best = (spread(y) - min(spread(y[inside]) + spread(y[~inside]) for inside in groups)) / 400
    assert scores.board.scores[0] == approx(best, rel=1e-9 if is_full else 0.1)
    assert any("not full" in note for note in scores.notes) != is_full


@needs_weka
@pytest.mark.parametrize("name", ["weather.nominal", "weather.numeric", "contact-lenses", "vote", "breast-cancer"])
def test_c45_gives_the_tree_of_j48(name):
    table = read_table(WEKA / f"{name}.arff")
    model = grow_tree(table, table.names[-1], algorithm="c4.5", empty_leaves=True)
    report = weka("weka.classifiers.trees.J48", "-S", "-no-cv", "-t", WEKA / f"{name}.arff")
    # J48 moves a cut down to a value that the table has, so the cuts' numbers are left out.
    theirs = re.findall(r"(?m)^((?:\|   )*)(\S+ (?:= \S+|<=|>)).*: (\S+) \(([\d.]+)", report)
    ours = [
        (
            node.depth - 1,
            re.sub(r"(<=|>) .*", r"\1", condition(model.tree, node)),
            says(model.tree, node),
            round(node.summary.size, 2),
        )
        for node in model.tree.leaves
    ]
    assert sorted(ours) == sorted((len(bars) // 4, test, vote, float(rows)) for bars, test, vote, rows in theirs)
    assert round(model.training_error * len(table)) == int(
        re.findall(r"Incorrectly Classified Instances\s+(\d+)", report)[0]
    )


def test_the_feared_errors_are_quinlans():
    assert [feared_errors(n, 0, 0.25) / n for n in (6, 9, 1)] == approx([0.206, 0.143, 0.750], abs=5e-4)
    assert feared_errors(400, 40, 0.25) / 400 == approx(beta.ppf(0.75, 41, 360), abs=5e-4)


def test_a_row_with_a_gap_goes_down_every_branch_by_weight():
    frame = pd.DataFrame({"a": [*"ppppppqqq", None], "y": [1.0] * 6 + [10.0] * 3 + [4.0]})
    model = grow_tree(frame, numeric="y", missing="spread")
    left, right = (6 + 4 * 2 / 3) / (6 + 2 / 3), (30 + 4 / 3) / (3 + 1 / 3)
    assert model.predict(frame[5:]).tolist() == approx([left, right, right, right, left * 2 / 3 + right / 3])


@given(SEEDS)
def test_reduced_error_pruning_leaves_no_fork_that_a_leaf_would_match(seed):
    training, validation = (random_frame(seed + i).assign(y=lambda each: each.y % 2) for i in (0, 1))
    assume(training.y.nunique() == 2)  # Or the validation table may have no class in common with it.
    options = {"label": "y", "numeric": ["n0", "n1", "n2"], "test": validation}
    grown, pruned = grow_tree(training, **options), grow_tree(training, validation=validation, **options)
    assert pruned.test_error <= grown.errors().test_error.min() + 1e-12
    if comparisons := pruned.learnt.comparisons:
        root = comparisons[-1]
        assert min(root.as_leaf, root.as_fork) == approx(pruned.test_error * len(validation))


def test_held_out_rows_are_taken_from_each_count():
    frame = pd.DataFrame({"a": list("ppqq"), "y": list("ynyn"), "count": [70, 10, 10, 110]})
    learnt = grow_tree(frame, prune="reduced-error").learnt
    assert (learnt.grown.data.rows.size, learnt.validation.rows.size, len(learnt.tree.leaves)) == (140, 60, 2)


def test_id3_gives_each_number_a_branch_and_one_option_overrules_it():
    frame = pd.DataFrame({"n": [1, 2, 3] * 3, "y": list("aba") * 3})
    assert grow_tree(frame, algorithm="id3").depth == 1
    assert grow_tree(frame, algorithm="id3", numeric="n").depth == 2 == grow_tree(frame).depth


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"algorithm": "c5"}, "id3, c4.5 and cart"),
        ({"confidence": 25}, "0.25"),
        ({"alpha": 0.1, "prune": "pessimistic"}, "cost-complexity"),
        ({"max_depth": "2"}, "depth limit"),
        ({"cost": {"maybe": 2}}, "no class “maybe”"),
        ({"cost": ["a=0"]}, "above zero"),
        ({"cost": ["a"]}, "yes=5"),
        ({"weight": "y"}, "weight too"),
        ({"weight": "gap"}, "row 2 has none"),
        ({"weight": "signed"}, "holds -1"),
        ({"test": pd.DataFrame({"n": [1]})}, "test table .* no column “y”"),
        ({"numeric": "n", "label": "n", "prune": "pessimistic"}, "measurement"),
    ],
)
def test_options_that_cannot_be_used_name_the_cause(options, cause):
    frame = pd.DataFrame({"n": [1, 2, 4], "gap": [1, None, 2], "signed": [1, -1, 3], "y": list("aba")})
    with pytest.raises(InputError, match=cause):
        grow_tree(frame, **{"label": "y"} | options)


def test_c45_prunes_a_cut_that_luck_would_match_and_keeps_one_that_pays_its_toll():
    draw = np.random.default_rng(0)
    frame = pd.DataFrame({"a": draw.normal(size=300), "y": draw.choice(list("pq"), 300)})
    pruned, whole = grow_tree(frame, algorithm="c4.5"), grow_tree(frame, algorithm="c4.5", prune="none")
    assert pruned.depth == 0 and len(pruned.learnt.grown.leaves) == len(whole.tree.leaves) > 20
    assert "under its toll" in pruned.working()
    assert grow_tree(read_table(example_bytes("leaves")), algorithm="c4.5").depth == 1
