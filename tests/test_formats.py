"""Sources that declare their columns: ARFF, Orange's .tab, and frames."""

import io
import os
import re

import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from pytest import approx
from test_reading import CLEAN, assert_same, score

from benchmarks.accuracy import WEKA, weka
from infogain import InputError, grow_tree, read_table, score_attributes
from infogain.render.boards import board_records

HEAD = "@relation r\n@attribute a {p, q}\n@attribute class {y,n}\n@data\n"


needs_weka = pytest.mark.skipif(not (WEKA.exists() or os.environ.get("CI")), reason="Debian's weka is not installed")


@needs_weka
def test_all_of_wekas_examples_read():
    paths = sorted(WEKA.glob("*.arff"))
    assert len(paths) > 20
    for path in paths:
        head, rows = re.split(r"(?im)^\s*@data", path.read_text())
        table = read_table(path)
        assert len(table.names) == len(re.findall(r"(?im)^\s*@attribute", head))
        assert len(table) == len(re.findall(r"(?m)^[ \t]*[^%\s]", rows))
        assert score_attributes(table).board.data.label.name == table.names[-1]


@needs_weka
@pytest.mark.parametrize("name", ["breast-cancer", "credit-g", "labor", "soybean", "supermarket", "vote"])
def test_nominal_columns_gain_what_weka_says(name):
    ranked = weka("weka.attributeSelection.InfoGainAttributeEval", "-M", "-i", WEKA / f"{name}.arff")
    board = score_attributes(read_table(WEKA / f"{name}.arff")).board
    gains = {int(n) - 1: text for text, n in re.findall(r"(?m)^ ?([\d.]+) +(\d+) \S", ranked.partition("Ranked")[2])}
    digits = max(len(text.partition(".")[2]) for text in gains.values())
    nominal = [i for i, column in enumerate(board.data.attributes) if not column.is_number]
    assert nominal and board.gain[nominal] == approx([float(gains[i]) for i in nominal], abs=10**-digits)


def test_declared_values_are_values_however_they_look():
    text = "@RELATION r\n@attribute 'a b' {NA, a, A, '?', '50% off', \"x,y\"}\n@attribute my class {y,n}\n@data\n"
    board = score(text + "NA,y\na,n\nA,y\n'?',n\n?,y\n'50% off' n % cheap\n\"x,y\", y, {1}\n")
    column = board.data.attributes[0]
    assert (column.name, board.data.label.name) == ("a b", "my class")
    cells = [None if code < 0 else column.values[code] for code in column.codes]
    assert cells == ["NA", "a", "A", "?", None, "50% off", "x,y"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEAD + "p,y\n  {0 q, 1 n}\n", "Line 6 .* sparse"),
        (HEAD + "p,y\nq\n", "Line 6 .* 1 value"),
        (HEAD, "rows"),
        ("@relation r\n@attribute bag relational\n@data\n", "Line 2"),
    ],
)
def test_what_is_not_read_is_refused_by_name(text, cause):
    with pytest.raises(InputError, match=cause):
        score(text)


@pytest.mark.parametrize("separator", "\t,")
def test_oranges_types_and_roles(separator):
    rows = ["go,code,size,leak", "no yes,discrete,continuous,d", "class,,,meta", "no,3,1,a", "yes,2,1,b", "no,1,2,a"]
    board = score("\n".join(rows).replace(",", separator))
    assert (board.data.label.name, board.rows.size, board.best, board.data.other_labels) == ("go", 3, "code", [])
    assert [(each["kind"], bool(each["set_aside"])) for each in board_records(board)] == [
        ("category", False),
        ("number", False),
        ("category", True),
    ]


def test_single_letters_are_data_not_oranges_types():
    assert len(read_table(b"cap\tstem\tring\nc\td\ts\nc\tm\tw\nn\td\tw\n")) == 3


def test_other_frames_and_streams_read_like_a_file():
    frame = pd.read_csv(io.StringIO(CLEAN))
    for source in (pl.from_pandas(frame), pa.table(frame), read_table(io.StringIO(CLEAN))):
        assert_same(score_attributes(source).board, score(CLEAN))
        assert grow_tree(source).predict(source).tolist() == frame.walk.tolist()


@pytest.mark.parametrize("source", ["walks.csv", {"a": [1]}, pl.Series([1]), pl.LazyFrame({"a": [1]}), None])
def test_what_is_no_table_is_refused(source):
    with pytest.raises(InputError, match="is not a table"):
        score_attributes(source)


def test_python_is_told_of_keywords_and_never_of_flags():
    with pytest.raises(InputError, match=r"“maxdepth”.* max_depth, .*categorical"):
        grow_tree(read_table(CLEAN.encode()), maxdepth=2)
    with pytest.raises(InputError, match="label=") as caught:
        score_attributes(pd.DataFrame({"a": [1, 2], "b": None}), "b")
    assert "--" not in str(caught.value)


def test_oranges_short_header():
    board = score("mS#name\tcD#ill\tD#code\n" + "".join(f"p{i}\t{i % 2}\t{i % 3}\n" for i in range(9)))
    assert board.data.label.name == "ill" and board.best == "code" and board_records(board)[1]["kind"] == "category"


@pytest.mark.parametrize(
    "text", [HEAD + "p,y\nq,n,{3} % three\n", "a\tw\ty\nd\tc\td\n\tweight\tclass\np\t1\t0\nq\t3\t1\n"]
)
def test_a_declared_weight_is_taken(text):
    board = score(text)
    assert (board.rows.size, board.data.names, board.gain[0]) == (4, ["a"], approx(0.811278))
