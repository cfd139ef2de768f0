"""Guessing the label, and the notes that keep a winner from misleading."""

import numpy as np
import pandas as pd
import pytest
from sklearn import datasets
from test_command import FILES
from test_reading import score
from visiting import Visit

from infogain import read_table, score_attributes
from infogain.examples import EXAMPLES, example_bytes
from infogain.render.boards import board_grid
from infogain.teaching.sentences import winner_sentence
from infogain.ui.state import contents

UNCLEAR = "smokes,age,coughs\n" + "".join(f"{'yn'[i >= 20]},{20 + i * 7 % 40},{'abc'[i % 3]}\n" for i in range(40))


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("a,TARGET,b\n1,0,2\n2,1,3", "TARGET"),
        ("y,a\n0,u\n1,v", "y"),
        ("a,go,\nu,no,sum\nv,yes,2\nu,no,\nv,no,", "go"),
        ("x,y,hit\n1,5,a\n2,7,b\n4,6,a", "hit"),
        ("sky,go,count\nu,no,3\nv,yes,2\nu,yes,1", "go"),
        ("sky,go,Student name\nu,no,Al\nv,yes,Bo\nu,yes,Cy", "go"),
        ("sky,go,site\nu,no,Leeds\nv,yes,Leeds\nu,yes,Leeds", "go"),
        ("id,Diagnosis,size,depth\n1,m,1.5,7.5\n2,b,2.5,6.5\n3,m,3.5,1.5\n4,b,4.5,2.5", "Diagnosis"),
        (
            "survived,class,fare,alone\n0,Third,7,y\n1,First,71,n\n1,Third,8,y\n0,Second,13,n\n"
            + "0,Third,8,n\n1,First,60,y\n" * 20,
            "survived",
        ),
    ],
)
def test_the_label_is_guessed(text, label):
    assert score(text).data.label.name == label


@pytest.mark.parametrize("key", EXAMPLES)
def test_each_example_is_guessed_as_it_is_taught(key):
    assert score(example_bytes(key)).data.label.name == (EXAMPLES[key].label or "y")


@pytest.mark.parametrize("load", [datasets.load_wine, datasets.load_breast_cancer, datasets.load_iris])
@pytest.mark.parametrize("is_first", [True, False])
def test_with_no_names_the_classes_are_found_at_either_end(load, is_first):
    numbers, classes = load(return_X_y=True)
    frame = pd.DataFrame(np.c_[classes, numbers] if is_first else np.c_[numbers, classes])
    board = score(frame.sample(frac=1, random_state=0).to_csv(index=False, header=False))
    assert board.data.label.name == f"column {1 if is_first else frame.shape[1]}"


@pytest.mark.parametrize("seed", range(20))
def test_a_typed_table_of_categories_keeps_its_last_column(seed):
    draw = np.random.default_rng(seed)
    frame = pd.DataFrame(
        {name: draw.choice([*values], 14) for name, values in (("a", "pq"), ("b", "rst"), ("c", "uv"))}
    )
    assert score_attributes(frame.assign(ride=draw.choice(["bus", "car", "tram"], 14))).board.data.label.name == "ride"


def test_a_rare_class_in_a_long_table_is_not_missed():
    frame = pd.DataFrame({"a": np.arange(50_000) % 2, "b": np.arange(50_000) % 7, "hit": np.arange(50_000) == 77})
    assert score_attributes(frame).board.data.label.name == "hit"


def test_a_gain_that_comes_from_missing_cells_says_so():
    frame = pd.DataFrame({"age": [20, 30, 40, 20, 30, 40, None, None, None], "y": [0, 0, 0, 0, 0, 1, 1, 1, 1]})
    # Knowing which cells are missing gains H(4/9) − 6/9 H(1/6) = 0.558 of the cut's 0.769.
    assert "73% comes from its 3 missing cells, not from its cut" in winner_sentence(score_attributes(frame).board)
    assert "missing" not in winner_sentence(score_attributes(frame, missing="scaled").board)


def test_many_tiny_branches_are_called_the_gains_bias():
    draw = np.random.default_rng(0)
    frame = pd.DataFrame(
        {"answer": [f"a{i % 40}" for i in range(100)], "a": [0, 1] * 50, "y": draw.integers(0, 2, 100)}
    )
    sentence = winner_sentence(score_attributes(frame).board)
    assert "40 branches for 100 rows" in sentence and "bias" in sentence and "gain ratio" in sentence
    visit = Visit("scoreboard").upload(frame.to_csv(index=False).encode()).click("Use the gain ratio")
    assert "wins with a gain ratio" in visit.text and "bias" not in visit.text


def test_codes_show_both_scores_and_one_click_switches():
    rows = board_grid(score_attributes(read_table(FILES / "codes.csv")).board).rows
    assert [(row[0], row[4]) for row in rows[1:3]] == [("route <= 1.5", "0.311"), ("(as categories)", "0.656")]
    visit = Visit("scoreboard").upload((FILES / "codes.csv").read_bytes())
    assert "route wins with a gain of 0.656" in visit.click("Read as categories").text
    assert "cut at 1.5, wins with a gain of 0.311" in visit.click("Read as numbers").text


def test_numbers_that_would_be_set_aside_are_not_offered_as_codes():
    frame = pd.DataFrame({"n": [3, 1, 4, 7, 5, 9, 2, 6], "a": [*"ppqqppqp"], "y": [0, 0, 1, 1, 0, 0, 1, 1]})
    assert score_attributes(frame).notes == []


def test_the_page_asks_between_two_likely_labels_before_it_names_a_winner():
    visit = Visit("scoreboard").upload(UNCLEAR.encode())
    assert "Which column do you want to predict?" in visit.text and "wins" not in visit.text
    assert "Which column" in visit.go("tree").text
    assert "Split 1" in visit.click("smokes").text
    assert "The label is “smokes”" in visit.go("scoreboard").text and "guess" not in visit.text


@pytest.mark.parametrize("page", ["scoreboard", "tree"])
@pytest.mark.parametrize("mode", [{}, {"hide": "true"}, {"projector": "true"}])
def test_every_page_calls_a_guess_one(page, mode):
    assert "is a guess" in Visit(page, **mode).upload((FILES / "form.csv").read_bytes()).text
    assert "guess" not in Visit(page, example="housing", **mode).text


def test_many_notes_fold_into_a_line_and_each_has_its_overrule():
    text = "id,name,sky,region,y\n" + "".join(
        f"{i},n{i},{['Sun', 'sun', 'rain'][i % 3]},{['NA', 'EU'][i % 2]},{i % 2}\n" for i in range(1, 9)
    )
    visit = Visit("scoreboard").upload(text.encode())
    titles = [each.label for each in visit.app.expander]
    assert "Notes: 2 columns set aside, spellings merged, missing cells in 1 column" in titles
    assert "Merged spellings" not in visit.text
    visit.state.display.opened["scoreboard/notes"] = True
    assert "You made “NA” a value" in visit.run().click("Make it a value").text and "Missing cells" not in visit.text
    assert "Missing cells" in visit.click("Undo").text
    assert "id wins" in visit.click("Let it win").text


def test_an_encoding_is_chosen_by_how_a_word_looks_and_the_label_stays():
    visit = Visit("scoreboard").upload((FILES / "cp1250.csv").read_bytes())
    visit.set("selectbox", "label", "wiatr").set("selectbox", "label", "wyjść")
    assert "wyjœæ (Western)" in visit.app.selectbox(key="encoding").options
    assert "The label is “wyjœæ”" in visit.set("selectbox", "encoding", "cp1252").text and "a guess" not in visit.text


def test_a_latecomer_is_asked_to_try_again_and_keeps_their_table(monkeypatch):
    monkeypatch.setattr(contents, "_UPLOADS", type(contents._UPLOADS)())
    monkeypatch.setattr(contents, "MOST_HELD", 30_000)
    large = b"a,y\n" + b"p,0\nq,1\n" * 700
    first = Visit("scoreboard").upload(large).upload(large)
    late = Visit("scoreboard").upload(large)
    assert not first.errors and "Try again" in late.errors and "x2 wins" in late.text
    first.click("Forget your file")
    assert "a wins" in late.upload(large).text


def test_an_oversized_paste_or_link_is_refused_and_nothing_is_lost():
    visit = Visit("scoreboard", example="typed").set("text_area", "typed_table", "a,y\np,0\nq,1\n")
    assert (
        "over the limit" in visit.set("text_area", "typed_table", "a,y\n" * 300_000).errors and "a wins" in visit.text
    )
    assert "The link was ignored" in Visit("questions", weights="1," * 60_000).errors
    assert "100 choices" in Visit("tree", choose=[f"{i}:1" for i in range(101)]).errors
