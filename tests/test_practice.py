"""Practice problems, seeded and on any table, against scikit-learn and scipy."""

import hashlib
import json
import re

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy.stats import entropy
from sklearn.metrics import mutual_info_score
from sklearn.tree import DecisionTreeClassifier
from test_command import EXAMPLES, FILES
from test_pages import answer
from visiting import Visit

from infogain.examples import example_bytes
from infogain.teaching.practice import KINDS, ON_ROWS, seeded_problem

TENNIS = EXAMPLES / "tennis.csv"


def frame_of(problem):
    return pd.DataFrame(problem.grid.rows, columns=problem.grid.header)


def columns_of(problem):
    return [column for _, column in frame_of(problem).items()]


def answers(problem):
    return [step.answer if step.options else float(step.answer) for step in problem.steps]


def bits(column):
    return entropy(column.value_counts(), base=2)


def gain(column, label):
    return mutual_info_score(column, label) / np.log(2)


def gini(label):
    return 1 - (label.value_counts(normalize=True) ** 2).sum()


def near(*values):
    return [value if isinstance(value, str) else approx(value, abs=0.000501) for value in values]


@pytest.mark.parametrize("seed", range(12))
def test_the_seeded_kinds_have_the_oracles_answers(seed):
    rows = frame_of(problem := seeded_problem(seed, "cut"))
    x, y = rows.iloc[:, :1].astype(float), rows.iloc[:, -1]
    cut = DecisionTreeClassifier(criterion="entropy", max_depth=1).fit(x, y).tree_.threshold[0]
    assert answers(problem)[2:] == near(f"<= {cut:g}", gain(x.iloc[:, 0] <= cut, y))

    *columns, y = columns_of(problem := seeded_problem(seed, "gini"))
    drops = [gini(y) - sum(len(part) / len(y) * gini(part) for _, part in y.groupby(each)) for each in columns]
    assert answers(problem) == near(gini(y), *drops, columns[np.argmax(drops)].name)

    *columns, y = columns_of(problem := seeded_problem(seed, "ratio"))
    pairs = np.array([(gain(each, y), gain(each, y) / bits(each)) for each in columns])
    assert answers(problem) == near(bits(y), *pairs.ravel(), columns[pairs[:, 1].argmax()].name)
    assert columns[0].nunique() == 3

    cells = frame_of(problem := seeded_problem(seed, "joint")).iloc[:, 1:]
    p = cells.map(lambda cell: int(cell.partition("/")[0])).to_numpy()
    y, w, both = (entropy(each, base=2) for each in (p.sum(axis=0), p.sum(axis=1), p.ravel()))
    assert answers(problem) == near(y, w, both, both - w, y + w - both)

    rows = frame_of(problem := seeded_problem(seed, "tree")) == "yes"
    tree = DecisionTreeClassifier(criterion="entropy").fit(rows.iloc[:, :-1], rows.iloc[:, -1])
    forks = [rows.columns[i] for i in tree.tree_.feature if i >= 0]
    assert sorted(answers(problem)[:-1:2]) == sorted(forks) and answers(problem)[0] == forks[0]
    assert answers(problem)[-1] == str(tree.get_n_leaves())


def test_gini_joint_and_ratio_problems_name_their_own_slips():
    gini_gain, given = seeded_problem(3, "gini").steps[1], seeded_problem(3, "joint").steps[3]
    assert gini_gain.answer == "0.0625" and gini_gain.check("0.3125").slip == "weighted_gini"
    assert given.answer == "0.500" and given.check("1.094").slip == "other_way"
    both, given = seeded_problem(1, "joint").steps[2:4]
    assert both.check("1.385").slip == "margins_added" and given.check("0.802").slip == "other_way"
    assert seeded_problem(3, "ratio").steps[2].check("0.210").slip == "undivided"


@pytest.mark.parametrize(
    ("words", "digest"),
    [
        (["--kind", "cut"], "f2fc3a3d"),
        (["--kind", "gini"], "18be15b9"),
        (["--kind", "ratio"], "5d474867"),
        (["--kind", "joint"], "a2b79946"),
        (["--kind", "tree"], "fe1c62e5"),
        (["--kind", "mixed"], "67d6da19"),
        ([TENNIS, "--kind", "mixed"], "0cdb228b"),
    ],
)
def test_a_seed_keeps_its_table_for_ever(run, words, digest):
    tables = [each["table"] for each in json.loads(run("practice", *words, "--count", 10, "--format", "json")[1])]
    assert len(tables) == 10 and hashlib.sha256(json.dumps(tables).encode()).hexdigest()[:8] == digest


def test_a_small_table_comes_whole_and_then_in_samples(run):
    first, *others = json.loads(run("practice", TENNIS, "--count", 6, "--format", "json")[1])
    whole = pd.read_csv(TENNIS).to_dict("records")
    assert first["table"] == whole and first["best"] == "Outlook" and len(others) == 5
    for problem in others:
        rows = pd.DataFrame(problem["table"])
        assert len(rows) == 11 and all(row in whole for row in problem["table"])
        assert problem["gains"] == approx({name: gain(rows[name], rows.Play) for name in rows.columns[:-1]})


@pytest.mark.parametrize("kind", ON_ROWS)
def test_a_large_table_gives_problems_that_fit_on_paper(run, tmp_path, kind):
    (path := tmp_path / "penguins.csv").write_bytes(example_bytes("penguins"))
    out = run("practice", path, "--label", "species", "--kind", kind, "--count", 8, "--format", "json")[1]
    for problem in json.loads(out):
        rows = pd.DataFrame(problem["table"])
        assert rows.shape <= (12, 5) and "12 of the table's 344 rows" in problem["statement"]
        if kind == "best":
            for name, cut in re.findall(r"“(\w+)” at ([\d.]*\d)", problem["statement"]):
                rows[name] = rows[name].map(lambda x, t=float(cut): x if x == "(missing)" else str(float(x) <= t))
            assert problem["gains"] == approx({name: gain(rows[name], rows.species) for name in rows.columns[:-1]})


def test_weights_count_and_identifiers_stay_off_the_sheet(run):
    staff = json.loads(run("practice", EXAMPLES / "staff.csv", "--format", "json")[1])
    assert staff["gains"]["salary"] == approx(0.5375, abs=1e-4) and "count" in staff["table"][0]
    _, out, err = run("practice", EXAMPLES / "patients.csv", "--format", "json")
    assert "patient" not in json.loads(out)["table"][0] and "--include patient" in err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([TENNIS, "--kind", "cut"], "needs a number attribute"),
        ([TENNIS, "--kind", "trap"], "but not trap"),
        ([FILES / "one_class.csv", "--label", "ripe"], "needs two classes"),
        ([FILES / "price_label.csv"], "is a measurement"),
        (["--label", "y"], "no FILE"),
    ],
)
def test_a_table_that_cannot_give_a_problem_says_why(run, words, cause):
    status, out, err = run("practice", *words)
    assert (status, out) == (2, "") and cause in err


def test_a_table_that_runs_out_says_so(run):
    _, out, err = run("practice", EXAMPLES / "xor.csv", "--count", 50, "--format", "json")
    assert len(json.loads(out)) == 5 and "5 problems here, not 50" in err


@pytest.mark.parametrize("kind", KINDS)
def test_a_sheet_names_no_kind_and_no_answer(run, kind):
    sheet, key = (run("practice", "--kind", kind, "--seed", 3, *more)[1] for more in ([], ["--answers"]))
    assert sheet.startswith("Problem 1 (seed 3)\n") and f"(seed 3, {kind})" in key
    assert "trap" not in sheet and "above its parent" not in sheet and "the rows where" not in sheet


def test_latex_keeps_a_table_whole_and_names_its_engine(run, tmp_path):
    _, plain, err = run("practice", FILES / "cp1250.csv", "--format", "latex")
    assert r"\begin{tabular}" in plain and r"\begin{longtable}" not in plain and "xelatex" not in plain + err
    (path := tmp_path / "sky.csv").write_text("天气,y\n晴,1\n雨,0\n晴,0\n", encoding="utf-8")
    _, out, err = run("practice", path, "--format", "latex")
    assert out.startswith("% !TEX program = xelatex\n") and "pdflatex cannot set “天气晴雨”" in err


def test_the_page_sets_problems_on_an_example_and_on_an_upload():
    visit = Visit("practice", example="tennis", kind="gini")
    assert visit.address == {"seed": "1", "kind": "gini", "example": "tennis"}
    assert "0.4592. Right." in answer(visit, "0.459").text
    visit.upload(b"fur,lays,bird\nno,yes,yes\nyes,no,no\nyes,yes,no\nno,yes,yes\n")
    assert "predicting “bird”" in visit.text and "0.4592" not in visit.text and "bird" not in str(visit.address)
    assert "0.5000. Right." in answer(visit, "0.5").text
    assert "3 of the table's 4 rows" in visit.click("Another").text
    assert "bird" not in visit.click("Forget your file").text and "bird" not in visit.state.model_dump_json()


def test_the_page_says_why_a_table_gives_no_problem_and_goes_on():
    visit = Visit("practice", "worksheet", example="tennis", kind="cut")
    assert "needs a number attribute" in visit.errors
    assert "best cut of “height”" in visit.set("selectbox", "example", "leaves").text
    assert "example" not in visit.set("selectbox", "group", "New problems").address
    assert "kind" in Visit("practice", example="tennis", kind="trap").errors


def test_a_tree_says_which_of_two_tied_cuts_to_take(run, tmp_path):
    (path := tmp_path / "tied.csv").write_text("x,y\n1,a\n2,a\n3,b\n4,b\n5,b\n6,a\n7,a\n")
    problem = json.loads(run("practice", path, "--label", "y", "--kind", "tree", "--format", "json")[1])
    assert "the lowest of those that tie" in problem["statement"] and "x > 2.5" in problem["steps"][2]["question"]
