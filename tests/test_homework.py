"""The figures that other textbooks print."""

import io
import json

import pandas as pd
import pytest
from pytest import approx

from infogain import grow_tree, read_table, score_attributes
from infogain.examples import example_bytes

TENNIS = pd.read_csv(io.BytesIO(example_bytes("tennis")))
# Quinlan's same fourteen days, in degrees and per cent.
GOLF = TENNIS.assign(
    Temperature=[85, 80, 83, 70, 68, 65, 64, 72, 69, 75, 75, 72, 81, 71],
    Humidity=[85, 90, 86, 96, 80, 70, 65, 95, 70, 80, 70, 90, 75, 91],
)
# Four of the ten attributes of Russell and Norvig's twelve meals.
RESTAURANT = pd.DataFrame(
    {
        "Patrons": [{"S": "Some", "F": "Full", "N": "None"}[each] for each in "SFSFFSNSFFNF"],
        "Hungry": list("yynynynynyny"),
        "Type": [{"F": "French", "T": "Thai", "B": "Burger", "I": "Italian"}[each] for each in "FTBTFIBTBITB"],
        "Friday": list("nnnyynnnyyny"),
        "Wait": list("ynyynynynnny"),
    }
)


def example(key, **options):
    return score_attributes(read_table(example_bytes(key)), **options)


def test_han_and_kambers_staff_are_weighted_by_their_count():
    gains = example("staff").to_frame().gain.to_dict()
    assert gains == approx({"salary": 0.5375, "age": 0.4247, "department": 0.0486}, abs=5e-5)


def test_tans_cars_by_gini():
    many, two = example("cars", criterion="gini"), example("cars", algorithm="cart").to_frame().loc["Car Type"]
    assert many.to_frame().conditional_gini.tolist() == approx([0.48, 0.1625, 0.4914], abs=5e-5)
    assert all(f"= {figure}" in many.working() for figure in ("0.4800", "0.1625", "0.4914"))
    assert (two.conditional_gini, two.groups) == (approx(0.1667, abs=5e-5), [["Family", "Luxury"], ["Sports"]])


def test_han_and_kambers_computer_buyers_in_two_groups():
    """Their table is the tennis table under other names: age is Outlook, and income is Temperature."""
    scores = score_attributes(TENNIS, "Play", criterion="gini", binary=True)
    frame = scores.to_frame()
    assert (frame.conditional_gini + frame.gini_gain).tolist() == approx([0.459] * 4, abs=5e-4)
    assert scores.best == "Outlook" and frame.groups["Outlook"] == [["Overcast"], ["Rain", "Sunny"]]
    assert frame.conditional_gini[:2].tolist() == approx([0.357, 0.443], abs=5e-4)
    assert ["Hot"] in frame.groups["Temperature"]


def test_c45_puts_outlook_at_the_root_where_the_plain_ratio_isolates_a_row():
    assert grow_tree(GOLF, "Play", criterion="gain-ratio").rules().startswith("Temperature <= 84")
    tree = grow_tree(GOLF, "Play", algorithm="c4.5")
    assert tree.rules().startswith("Outlook") and len(tree.tree.leaves) == 5


def test_the_restaurant_has_a_leaf_for_french():
    gains = score_attributes(RESTAURANT, "Wait").to_frame().gain
    assert (gains["Patrons"], gains["Type"]) == (approx(0.541, abs=5e-4), 0)
    assert "French" not in grow_tree(RESTAURANT, "Wait").rules()
    assert (
        "|   |   Type = French -> n  (0 rows; no rows; tied vote)"
        in grow_tree(RESTAURANT, "Wait", empty_leaves=True).rules()
    )


@pytest.mark.parametrize("algorithm", ["id3", "c4.5", "cart"])
def test_training_and_test_error_at_each_depth_limit(run, tmp_path, algorithm):
    frame = pd.read_csv(io.BytesIO(example_bytes("penguins")))[["island", "sex", "body_mass_g", "year", "species"]]
    training, test = frame[::2], frame[1::2]
    for name, rows in (("train.tsv", training), ("test.tsv", test)):
        rows.to_csv(tmp_path / name, sep="\t", index=False)
    options = ["--label", "species", "--algorithm", algorithm, "--prune", "none", "--test", tmp_path / "test.tsv"]
    result = json.loads(run("tree", tmp_path / "train.tsv", *options, "--format", "json")[1])
    for line in result["by_depth"]:
        limited = grow_tree(training, "species", algorithm=algorithm, prune="none", max_depth=line["depth"])
        errors = [(limited.predict(rows) != rows.species).mean() for rows in (training, test)]
        assert [line["training_error"], line["test_error"]] == approx(errors)
    assert result["test_error"] == approx(errors[1]) and result["training_error"] == approx(errors[0])
    assert result["confusion"] == pd.crosstab(test.species, limited.predict(test)).to_dict("index")


def test_a_cost_flips_the_winner_and_a_leafs_vote():
    table, feverish = read_table(example_bytes("clinic")), pd.DataFrame({"rash": ["no"], "fever": ["yes"]})
    assert (example("clinic").best, grow_tree(table).predict(feverish)[0]) == ("rash", "well")
    costly = example("clinic", cost={"ill": 5})
    assert (costly.best, grow_tree(table, cost=["ill=5"]).predict(feverish)[0]) == ("fever", "ill")
    assert "Without the costs, “rash” would win." in costly.notes
