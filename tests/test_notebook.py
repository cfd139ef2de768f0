import math
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import nbformat
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from nbclient import NotebookClient
from pytest import approx

from infogain import InputError, Split, entropy, gini, grow_tree, read_table, score_attributes

ROOT = Path(__file__).parent.parent
EXAMPLES, FILES = ROOT / "infogain" / "examples", ROOT / "tests" / "files"
TENNIS = pd.read_csv(EXAMPLES / "tennis.csv")
BITS = [0, 1, 1, 1]
RESULTS = {"score": score_attributes, "tree": grow_tree}


def words_of(markup):
    """It must also be well formed."""
    return " ".join(ElementTree.fromstring(markup).itertext())


def assert_stands_alone(markup):
    for element in ElementTree.fromstring(markup).iter():
        assert element.tag.rpartition("}")[2] in {
            "div",
            "details",
            "summary",
            "svg",
            "g",
            "rect",
            "path",
            "text",
            "title",
        }
        assert not {"id", "href", "src"} & set(element.attrib)
        assert not {"nan", "inf"} & {element.get(name) for name in ("x", "y", "width", "height")}


@pytest.mark.parametrize(
    ("result", "words"),
    [
        (Split([[0, 4], [3, 1]]), ["branch 2", "H = 0.811", "I(Y;W) = 0.549"]),
        (Split(pd.crosstab(TENNIS.Outlook, TENNIS.Play)), ["Sorted by Outlook", "Play:", "Overcast"]),
        (Split(pd.crosstab(TENNIS.Outlook, TENNIS.Play)).swapped(), ["Sorted by Play", "Outlook:"]),
        (Split([[0, 0], [0, 0]]), ["I(Y;W) = 0.000"]),
        (Split([[0.5, 0.25], [0, 0], [0, 0.25]]), ["empty"]),
        (Split(np.ones((500, 40))), ["493 more branches", "and 28 more"]),
        (score_attributes(TENNIS), ["0.247", "0.029", "Outlook = Sunny"]),
        (grow_tree(TENNIS), ["Humidity", "Normal"]),
    ],
)
def test_a_notebook_shows_the_picture_of_to_svg(result, words):
    assert result.to_svg() in result._repr_html_()
    assert_stands_alone(result._repr_html_())
    assert [word for word in words if word not in words_of(result.to_svg())] == []


@pytest.mark.parametrize("make", RESULTS.values())
@pytest.mark.parametrize("options", [{}, {"algorithm": "c4.5"}, {"algorithm": "cart"}, {"min_rows": 1000}])
@pytest.mark.parametrize("name", ["markup", "gaps", "one_class", "price_label", "empty_column", "xor"])
def test_awkward_tables_show_too(make, options, name):
    assert_stands_alone(make(read_table(FILES / f"{name}.csv"), **options)._repr_html_())


def test_a_users_text_stays_text():
    name = "<img src=x>$a$"
    frame = pd.DataFrame({name: ["<b>", "&", "&", "?"], "y": ["</svg>", "<i>", "<i>", "<i>"]})
    for result in (Split(pd.crosstab(frame[name], frame.y)), score_attributes(frame), grow_tree(frame)):
        assert_stands_alone(markup := result._repr_html_())
        assert name in words_of(markup) and "mathjax_ignore" in ElementTree.fromstring(markup).get("class")


def test_a_large_result_shows_its_top_and_counts_the_rest():
    frame = pd.DataFrame(np.random.default_rng(0).integers(0, 4, (2000, 41))).rename(columns={40: "y"})
    board, tree = score_attributes(frame)._repr_html_(), grow_tree(frame)._repr_html_()
    assert "and 30 more" in board and "more notes" in board and "rules() lists them all" in tree
    assert max(len(board), len(tree)) < 200_000


@pytest.mark.parametrize("command", RESULTS)
def test_print_gives_the_commands_text_with_keywords_for_flags(command, run, capsys):
    expected = run(command, EXAMPLES / "poll.csv")[1].replace("[--include i]", "[include='i']")
    print(RESULTS[command](read_table(EXAMPLES / "poll.csv")))
    assert capsys.readouterr().out == expected and "[include='i']" in expected
    assert "aside" not in str(RESULTS[command](read_table(EXAMPLES / "poll.csv"), include="i"))


def test_a_note_on_the_file_points_to_read_table():
    assert "[read_table(..., header=True)]" in str(score_attributes(read_table(b"1,2,0\n2,1,1\n1,1,0\n")))


def test_a_split_prints_its_counts_and_its_working():
    split = Split(pd.crosstab(TENNIS.Wind, TENNIS.Play))
    assert "Strong 3 3 0.429 1.000" in " ".join(str(split).split())
    assert split.working().endswith("= 0.940 − 0.892 = 0.048\n")


def test_showing_loads_no_streamlit_and_counts_need_no_pandas():
    code = f"""
import sys, infogain
infogain.entropy([3, 5]), infogain.Split([[0, 4], [3, 1]])._repr_html_()
print("pandas" in sys.modules)
table = infogain.read_table({str(EXAMPLES / "tennis.csv")!r})
infogain.score_attributes(table)._repr_html_(), infogain.grow_tree(table)._repr_html_()
print({{"streamlit", "plotly", "sklearn"}} & set(sys.modules))"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["False", "set()"]


WORDS = ["no", "yes", " Yes", "YES", "NA", None]


@pytest.mark.parametrize(
    "given",
    [
        WORDS,
        np.array(WORDS),
        ["no", "yes", "yes", "yes", math.nan],
        [False, True, True, True],
        pd.Series(WORDS),
        pl.Series(WORDS),
        pa.chunked_array([WORDS]),
        pd.DataFrame({"y": WORDS}),
        pd.Series(BITS) == 1,
        pd.Series(BITS, dtype="category"),
        pd.Categorical(BITS),
        pd.Series(BITS).value_counts(),
        pd.Series(BITS).value_counts(normalize=True),
        pd.DataFrame({"y": BITS}).groupby("y").size(),
        pl.Series("y", BITS).value_counts(),
        pd.Series({"no": 1, "yes": 3}),
        pd.Series([0.25, 0.75]),
    ],
)
def test_what_is_plainly_labels_or_plainly_counts_needs_no_keyword(given):
    assert (entropy(given), gini(given)) == approx((entropy([1, 3]), 0.375))


@pytest.mark.parametrize("measure", [entropy, gini])
@pytest.mark.parametrize(
    "column",
    [
        pd.Series(BITS),
        pd.Series(BITS, dtype=object),
        pd.Series([*BITS, None], dtype="Int64"),
        pd.Series(BITS, index=list("abcd")),
        pd.Series(BITS, index=list("abcd"), name="y"),
        pd.DataFrame({"y": BITS}),
        pl.Series("y", [*BITS, None]),
        pa.array(BITS),
        [*map(str, BITS)],
    ],
)
def test_a_column_of_numbers_must_say_what_it_is(measure, column):
    with pytest.raises(InputError, match=rf"{measure.__name__}\(labels=.*{measure.__name__}\(weights="):
        measure(column)
    assert measure(labels=column) == measure([1, 3])


def test_a_list_of_numbers_is_counts_and_warns_if_it_looks_like_labels(recwarn):
    assert (entropy([0, 1]), entropy([1, 1, 0]), entropy([1] * 8), entropy(weights=pd.Series([0, 1, 1]))) == (
        0,
        1,
        3,
        1,
    )
    assert entropy([[1, 1], [0, 2]]).tolist() == [1, 0] and not recwarn
    with pytest.warns(UserWarning, match="labels="):
        assert entropy(np.array([0, 1, 1, 0, 0])) == 1
    with pytest.warns(UserWarning, match="labels="):
        entropy(np.array([0, 1, 2, 2, 1, 0, 0]))


@pytest.mark.parametrize("options", [{}, {"normalize": True}, {"margins_name": "Total"}])
def test_the_margins_of_a_crosstab_are_no_branch_and_no_class(options):
    sky, play = list("aabbbcc"), list("ynyynnn")
    split = Split(pd.crosstab(pd.Series(sky), pd.Series(play), margins=True, **options))
    assert split.counts.shape == (3, 2) and split.gain == pytest.approx(Split([[1, 1], [1, 2], [2, 0]]).gain)


@pytest.mark.parametrize("labels", [[], [None, "?"], "Play", 3, TENNIS, [[0, 1], [1, 0]], {"a": 1}])
def test_bad_labels_are_refused(labels):
    with pytest.raises(InputError):
        entropy(labels=labels)


def test_the_lab_runs_and_draws(tmp_path):
    lab = nbformat.read(ROOT / "docs" / "lab.ipynb", as_version=4)
    assert not any(cell.get("outputs") for cell in lab.cells)
    NotebookClient(lab, timeout=120, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in lab.cells for output in cell.get("outputs", [])]
    shown = [output.data for output in outputs if "data" in output]
    assert sum("<svg" in data.get("text/html", "") for data in shown) == 4
    assert any(data["text/plain"].startswith("Before the split: 5 labelled No and 9 labelled Yes.\n") for data in shown)
    assert [output.name for output in outputs if "name" in output] == ["stdout"]
