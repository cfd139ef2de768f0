import json

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from sklearn.tree import DecisionTreeClassifier

from infogain import InputError, grow_tree, read_table
from infogain.core.grow import grow
from infogain.examples import example_bytes
from infogain.render.trees import tree_data, tree_dot
from infogain.teaching.learning import hold_out
from infogain.teaching.trials import errors_by_depth, training_error


def example(key, *label, **options):
    return grow_tree(read_table(example_bytes(key)), *label, **options)


def test_play_tennis_gives_the_textbook_tree():
    assert example("tennis").rules().splitlines() == [
        "Outlook = Overcast -> Yes  (Yes: 4; pure)",
        "Outlook = Rain",
        "|   Wind = Strong -> No  (No: 2; pure)",
        "|   Wind = Weak -> Yes  (Yes: 3; pure)",
        "Outlook = Sunny",
        "|   Humidity = High -> No  (No: 3; pure)",
        "|   Humidity = Normal -> Yes  (Yes: 2; pure)",
    ]


def test_xor_needs_a_split_that_gains_nothing():
    assert example("xor").training_error == 0
    assert [node.stop for node in example("xor", min_gain=0.01).tree.nodes] == ["gain too small"]


def test_the_greedy_choice_can_give_the_larger_tree():
    greedy = example("lamp").tree
    chosen = grow(greedy.data, greedy.rules, {(): greedy.data.names[0]})
    assert len(chosen.leaves) == 4 < len(greedy.leaves) and training_error(chosen) == training_error(greedy) == 0


@pytest.mark.parametrize(("ours", "theirs"), [("gain", "entropy"), ("gini", "gini")])
@pytest.mark.parametrize("seed", range(4))
def test_the_splits_match_scikit_learns(ours, theirs, seed):
    draw = np.random.default_rng(seed)
    x = draw.normal(size=(3000, 4)).astype(np.float32)
    y = np.digitize(x[:, 0] + x[:, 1] * x[:, 2] + draw.normal(size=3000), [-0.5, 0.5])
    tree = grow_tree(pd.DataFrame(x).assign(y=y), criterion=ours, max_depth=3)
    peer = DecisionTreeClassifier(criterion=theirs, max_depth=3).fit(x, y)
    pairs = [(0, 0)]
    for index, other in pairs:
        node = tree.tree.nodes[index]
        assert node.summary.size == peer.tree_.n_node_samples[other]
        if node.question:
            assert (int(node.question.column.name), node.question.threshold) == approx(
                (peer.tree_.feature[other], peer.tree_.threshold[other])
            )
            pairs += zip(
                tree.tree.children[index].values(),
                (peer.tree_.children_left[other], peer.tree_.children_right[other]),
                strict=True,
            )
    new = draw.normal(size=(500, 4)).astype(np.float32)
    assert (tree.predict(pd.DataFrame(new)) == peer.predict(new)).all()


def test_new_rows_are_matched_in_any_spelling_and_odd_ones_get_the_nodes_vote():
    rows = [[" sunny", "NORMAL", "Weak"], ["Fog", "High", "Weak"], ["Sunny", None, "Weak"], ["Rain", "High", "Strong"]]
    frame = pd.DataFrame(rows, columns=["Outlook", "Humidity", "Wind"])
    assert example("tennis").predict(frame).tolist() == ["Yes", "Yes", "No", "No"]
    assert example("tennis").predict(frame[:0]).tolist() == []
    with pytest.raises(InputError, match="Wind"):
        example("tennis").predict(frame.drop(columns="Wind"))


@pytest.mark.parametrize(
    ("known", "new"),
    [
        (["AA", "Aa", "aa"], ["aa", "Aa"]),
        ([0, 0, 1], ["1.0", "0"]),
        ([False, False, True], ["TRUE", "false"]),
        (np.float32([0.1, 0.1, 0.7]), [0.7, 0.1]),
        ([False, False, True], [1, 0]),
    ],
)
def test_categories_are_matched_by_their_closest_form(known, new):
    assert grow_tree(pd.DataFrame({"a": known, "y": [0, 0, 1]})).predict(pd.DataFrame({"a": new})).tolist() == [1, 0]


def test_a_number_at_the_threshold_goes_left_and_a_missing_one_takes_its_branch():
    tree = grow_tree(pd.DataFrame({"a": [0, 0.1, 0.7, 0.9, None], "y": list("llrrm")}))
    assert tree.predict(pd.DataFrame({"a": [0.4, 0.41, None, -5, 99]})).tolist() == list("lrmlr")
    assert tree.predict(pd.DataFrame({"a": [0.8, None]})).tolist() == list("rm")


def test_a_tied_vote_goes_to_the_class_that_sorts_first_and_says_so():
    tree = grow_tree(pd.DataFrame({"a": ["x", "x"], "y": ["yes", "no"]}))
    assert tree.rules() == "always -> no  (no: 1, yes: 1; no attribute left; tied vote)\n"


def test_a_tree_thousands_of_levels_deep():
    frame = pd.DataFrame({"a": np.arange(2500), "y": np.arange(2500) % 2})
    tree = grow_tree(frame)
    assert tree.depth == 2499 and (tree.predict(frame) == frame.y).all()
    assert len(json.loads(json.dumps(tree_data(tree.learnt, [])))["nodes"]) == tree_dot(tree.tree).count("->") + 1
    assert len(tree.rules()) < 1_000_000


def test_errors_by_depth_are_those_of_trees_cut_off_there():
    full = example("penguins", "species")
    shallow = [example("penguins", "species", max_depth=depth).training_error for depth in range(full.depth + 1)]
    assert full.errors().training_error.tolist() == approx(shallow)


def test_an_identifier_memorises():
    whole = example("patients", include=["patient"])
    training, held_out = hold_out(whole.data, seed=1)
    tree = grow(training, whole.tree.rules)
    assert errors_by_depth(tree, training)[-1] == 0 and errors_by_depth(tree, held_out)[-1] >= 0.5


@pytest.mark.parametrize(
    "options", [{"max_depth": -1}, {"min_gain": -1}, {"min_gain": float("nan")}, {"criterion": "x", "max_depth": 0}]
)
def test_bad_rules_are_refused(options):
    with pytest.raises(InputError):
        example("tennis", **options)


@pytest.mark.parametrize("cells", [["+", "+", "-", "-", None, None], ["950", "800", "1.200", "1.500", "700", "600"]])
def test_a_few_new_rows_are_read_as_the_training_rows_were(cells):
    frame = pd.DataFrame({"a": cells, "y": list("ppqqpp")})
    assert grow_tree(frame).predict(frame[2:4]).tolist() == ["q", "q"]


@pytest.mark.parametrize(
    "labels",
    [
        ["01", "01", "02"],
        [1.0, 1.0, 2.0],
        [7, 7, 8],
        pd.Categorical([True, True, False]),
        ["$1,200", "$1,200", "$5"],
        ["+", "+", "-"],
    ],
)
def test_predictions_are_the_frames_own_values(labels):
    frame = pd.DataFrame({"a": list("uuv"), "y": labels})
    assert [*map(repr, grow_tree(frame).predict(frame).tolist())] == [*map(repr, frame.y.tolist())]
