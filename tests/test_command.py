import csv
import io
import json
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from pytest import approx

FILES = Path(__file__).parent / "files"
EXAMPLES = Path(__file__).parent.parent / "infogain" / "examples"
COMMAND = Path(sys.executable).with_name("infogain")
CASES = [
    (folder / case["file"], case)
    for folder, index in ((FILES, "cases.json"), (EXAMPLES, "course-cases.json"))
    for case in json.loads((FILES / index).read_text(encoding="utf-8"))
]


@pytest.mark.parametrize(("path", "case"), CASES, ids=[path.name for path, _ in CASES])
def test_recorded_answers(run, path, case):
    status, out, err = run("score", path, *case["args"], "--format", "json")
    if "refused" in case:
        assert (status, out) == (2, "") and any(stem in err.lower() for stem in case["refused"])
        return
    board = json.loads(out)
    columns = {column["name"]: column for column in board["attributes"]}
    if "variance" in case:
        assert board["variance"] == approx(case["variance"])
        assert {name: columns[name]["variance_reduction"] for name in case["reductions"]} == approx(case["reductions"])
        return
    assert [board[key] for key in ("label", "rows", "best", "tied")] == [
        case[key] for key in ("label", "rows", "best", "tied")
    ]
    assert [name for name, column in columns.items() if column["set_aside"]] == case["set_aside"]
    assert list(columns) == list(case["gains"]) and board["entropy"] == approx(case["entropy"], abs=1e-8)
    for key, field in (("gains", "gain"), ("thresholds", "threshold"), ("ratios", "gain_ratio")):
        assert {name: columns[name][field] for name in case.get(key, {})} == approx(case.get(key, {}), abs=1e-8)
    assert any(stem in " ".join(board["notes"]).lower() for stem in case.get("note", [""]))


def test_the_table_has_the_no_split_row_the_winner_and_the_reason_for_setting_aside(run):
    out = " ".join(run("score", EXAMPLES / "poll.csv")[1].split())
    assert "no split 0.954 8/8 0.954 0.000 3/8" in out and "* x2 0.811, 0.000 4/8, 4/8 0.406 0.549 1/8 winner" in out
    assert "counts the rows" in out


def test_the_tree_as_json(run):
    tree = json.loads(run("tree", EXAMPLES / "tennis.csv", "--max-depth", 1, "--format", "json")[1])
    assert (tree["label"], tree["rows"], tree["depth"], tree["training_error"]) == ("Play", 14, 1, approx(4 / 14))
    root, *children = tree["nodes"]
    assert (root["attribute"], root["counts"], root["gain"]) == (
        "Outlook",
        {"No": 5, "Yes": 9},
        approx(0.24675, abs=1e-5),
    )
    assert [(node["parent"], node["branch"], node["prediction"], node["stop"]) for node in children] == [
        (0, "Overcast", "Yes", "pure"),
        (0, "Rain", "Yes", "depth limit"),
        (0, "Sunny", "No", "depth limit"),
    ]


def test_a_practice_table_scores_as_its_key_says(run, tmp_path):
    problem = json.loads(run("practice", "--seed", 7, "--format", "json")[1])
    rows = [problem["table"][0], *(row.values() for row in problem["table"])]
    (tmp_path / "problem.csv").write_text("\n".join(map(",".join, rows)))
    board = json.loads(run("score", tmp_path / "problem.csv", "--label", problem["label"], "--format", "json")[1])
    assert board["best"] == problem["best"]
    assert {column["name"]: column["gain"] for column in board["attributes"]} == approx(problem["gains"])


def test_a_worksheet_keeps_its_answers_for_the_key(run):
    sheet, key = (
        run("practice", "--count", 5, "--kind", "mixed", "--format", "latex", *more)[1] for more in ([], ["--answers"])
    )
    assert sheet.count(r"\subsection") == key.count(r"\subsection") == 5
    assert r"\log_2" in key and r"\log_2" not in sheet and "wins with" not in sheet


@pytest.mark.parametrize(
    ("words", "literal"),
    [
        (["score", "--working", "--format", "markdown"], [r"\$a\$ \*\*b\*\*", r"\<i\>c\</i\>", r"\:red\[x\]"]),
        (["score", "--working", "--format", "latex"], [r"\$a\$", r"50\%\_\#done", r"a\textbackslash{}b"]),
        (["tree", "--format", "dot", "--label", "$a$ **b**", "--criterion", "gini"], [r'"50%_#done?\n', ":red[x]"]),
    ],
)
def test_markup_stays_text(run, words, literal):
    out = run(words[0], FILES / "markup.csv", *words[1:])[1]
    assert [text for text in literal if text not in out] == []


def test_dot_and_the_terminal_get_no_control_from_a_cell(run, tmp_path):
    (tmp_path / "odd.csv").write_text('a,y\n"x""\\",\x1b[31mred\n&lt;,blue\n' + '&lt;,blue\n"x""\\",red\n' * 30)
    dot = run("tree", tmp_path / "odd.csv", "--format", "dot")[1]
    assert r'"  x\"\\ "' in dot and "&amp;lt;" in dot
    assert "\x1b" not in dot + run("tree", tmp_path / "odd.csv")[1] + run("score", tmp_path / "odd.csv", "--working")[1]


def test_no_exported_cell_runs_as_a_formula(run):
    rows = list(csv.reader(io.StringIO(run("score", FILES / "markup.csv", "--format", "csv")[1])))
    assert [row[0] for row in rows] == ["name", "$a$ **b**", "<i>c</i> -> {d}", "'=1+1"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["score", "nowhere.csv"], "No such file"),
        (["score", FILES], "directory"),
        (["score", FILES / "xor.csv", "--criterion", "luck"], "luck"),
        (["score", FILES / "codes.csv", "--numeric", "shift"], "cannot be a number"),
        (["score", FILES / "codes.csv", "--numeric", "route", "--categorical", "route"], "both"),
        (["score", FILES / "xor.csv", "--label", "out", "--exclude", "out"], "is the label"),
        (["score", FILES / "codes.csv", "--exclude", "route", "--exclude", "shift"], "--exclude NAME"),
        (["score", FILES / "cp1250.csv", "--encoding", "utf-8"], "--encoding NAME"),
        (["score", FILES / "xor.csv", "--encoding", "rot13"], "no encoding"),
        (["tree", FILES / "xor.csv", "--max-depth", "-1"], "depth"),
        (["practice", "--count", "0"], "count"),
        (["--port", "99999"], "port"),
    ],
)
def test_bad_input_is_one_message(run, words, cause):
    status, out, err = run(*words)
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err


def test_every_text_cell_of_the_csv_is_quoted(run, tmp_path):
    (tmp_path / "odd.csv").write_text('"x;=1+1;",b,y\np,r,0\nq,r,1\n')
    out = run("score", tmp_path / "odd.csv", "--format", "csv")[1]
    assert out.splitlines()[1].startswith('"x;=1+1;","category",')


def test_a_note_names_its_option_and_a_guess_its_runners_up(run):
    out = run("score", FILES / "region_na.csv")[1]
    assert "Counted “NA” as missing in “region”. [--not-missing NA]" in out and "is a guess" in out
    guessed, given = (
        json.loads(run("score", FILES / "form.csv", "--format", "json", *more)[1]) for more in ([], ["--label", "Year"])
    )
    assert set(guessed["other_labels"]) == {"Year", "Group"} and given["other_labels"] == []


@pytest.mark.parametrize(("command", "format"), [("score", "csv"), ("tree", "dot"), ("tree", "svg")])
def test_a_format_with_no_place_for_the_notes_sends_them_to_standard_error(run, command, format):
    status, out, err = run(command, EXAMPLES / "poll.csv", "--format", format)
    assert status == 0 and "x2" in out and "Set “i” aside" in err and "Set “i” aside" not in out


def test_a_column_is_left_out_and_an_encoding_named(run):
    board = json.loads(run("score", EXAMPLES / "tennis.csv", "--exclude", "outlook", "--format", "json")[1])
    assert board["best"] == "Humidity" and len(board["attributes"]) == 3
    assert "wyjœæ" in run("score", FILES / "cp1250.csv", "--encoding", "cp1252")[1]


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and ulimit")
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{} practice > /dev/full", "No space left"),
        ("ulimit -f 1; trap '' XFSZ; PYTHONUNBUFFERED=1 {} practice --count 50 > out.txt", "too large"),
        ("{} practice >&-", "output is closed"),
        ("{} score - <&-", "input is closed"),
    ],
)
def test_output_that_cannot_be_written_is_one_message_and_a_failure(line, cause, tmp_path):
    done = subprocess.run(line.format(COMMAND), shell=True, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode in (1, 2) and done.stderr.count("\n") == 1 and cause in done.stderr


def test_a_port_in_use_is_named(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, err = run("--port", taken.getsockname()[1])
    assert status == 2 and "in use" in err


def test_the_package_loads_neither_streamlit_nor_plotly():
    code = "import sys, infogain.cli; print({'streamlit', 'plotly'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
