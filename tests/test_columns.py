"""Columns that are weights, measurements, bins and dates."""

import json

import pandas as pd
import pytest
from test_reading import score

from infogain import InputError, grow_tree, read_table, score_attributes
from infogain.reading.cells import Reading
from infogain.reading.table import Table

COUNTS = "sex,lived,Freq\nm,no,30\nm,yes,10\nf,no,0\nf,yes,25\n"


@pytest.mark.parametrize(
    ("text", "options", "rows"),
    [
        (COUNTS, {}, 65),
        ('"","sex","lived","Freq"\n1,m,no,30\n2,m,yes,10\n3,f,no,0\n4,f,yes,25\n', {}, 65),
        ("age,sex,lived,count\nold,m,no,3\nyoung,m,no,4\nold,f,yes,2\n", {"exclude": "age"}, 9),
        (COUNTS, {"numeric": "freq"}, 4),
        (COUNTS + "m,no,2\n", {}, 5),
        ("age,lived,count\n31,no,3\n45,no,4\n22,yes,2\n", {}, 3),
        (COUNTS.replace("30", "2.5"), {}, 4),
    ],
)
def test_a_count_is_the_weight_only_in_a_table_of_frequencies(text, options, rows):
    assert score(text, label="lived", **options).rows.size == rows


@pytest.mark.parametrize(
    ("values", "options", "is_measured"),
    [
        ([*range(31)] * 3, {}, True),
        ([*range(30)] * 3, {}, False),
        ([*range(6), 0, 1, 2, 3, 4], {}, True),
        ([*range(6)] * 2, {}, False),
        ([*range(40)], {"categorical": "y"}, False),
        ([0, 1, 1], {"numeric": "y"}, True),
    ],
)
def test_which_labels_are_measurements(values, options, is_measured):
    frame = score_attributes(pd.DataFrame({"a": "p", "y": values}), **options).to_frame()
    assert ("variance_reduction" in frame, "gain" in frame) == (is_measured, not is_measured)


@pytest.mark.parametrize("bins", [{"age": [9, 18, 100]}, ["Age=9, 18,100"]])
def test_an_edge_is_in_the_lower_bin_for_new_rows_too(bins):
    tree = grow_tree(pd.DataFrame({"age": [3, 9, 10, 18, 19, 101, None], "y": list("aabbcde")}), bins=bins)
    assert [line.split(" ->")[0] for line in tree.rules().splitlines()] == [
        "age <= 9",
        "age in (9, 18]",
        "age in (18, 100]",
        "age > 100",
        "age = (missing)",
    ]
    assert tree.predict(pd.DataFrame({"age": [9.001, 100, -4, None]})).tolist() == list("bcae")


@pytest.mark.parametrize(
    "form",
    ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%y", "%d.%m.%Y", "%d %b %Y", "%B %d, %Y", "%Y-%m-%dT%H:%M:%SZ", "%Y%m%d", None],
)
@pytest.mark.parametrize("part", ["year", "month", "weekday"])
def test_a_part_of_a_date_in_any_usual_form(form, part):
    days = pd.Series(pd.date_range("2023-11-03 08:30", periods=40, freq="4D"))
    truth = {"year": "y" + days.dt.strftime("%Y"), "month": days.dt.month_name(), "weekday": days.dt.day_name()}[part]
    frame = pd.DataFrame({"day": days.dt.strftime(form) if form else days, "y": truth})
    tree = grow_tree(read_table(frame.to_csv(index=False).encode()), date_part={"day": part})
    assert all(line.split()[2] == line.split()[4].removeprefix("y") for line in tree.rules().splitlines())
    assert tree.predict(frame[:2]).tolist() == truth[:2].tolist()  # These two alone could be read either way.


@pytest.mark.parametrize(
    ("cells", "options", "cause"),
    [
        (["03/04/2024", "05/06/2024"], {"date_part": "a=month"}, "03/04/2024 could have the day or the month first"),
        (["13/04/2024", "05/16/2024"], {"date_part": "a=month"}, "day first and with the month first"),
        (["Monday", "May"], {"date_part": "a=month"}, "not a date"),
        ([2021, 2022], {"date_part": "a=month"}, "not a date"),
        (["2024-01-01"] * 2, {"date_part": "a=hour"}, "year, month and weekday"),
        (["p", "q"], {"bins": "a=1"}, "cannot be a number"),
        ([1, 2], {"bins": "a=low"}, "edges"),
        ([1, 2], {"bins": "a=30,000,50,000"}, "rising"),
    ],
)
def test_what_cannot_be_binned_or_dated_is_named(cells, options, cause):
    with pytest.raises(InputError, match=cause):
        score_attributes(pd.DataFrame({"a": cells, "y": [0, 1]}), **options)


@pytest.mark.parametrize(("order", "first"), [("dmy", "April"), ("mdy", "March")])
def test_the_order_of_day_and_month_can_be_given(order, first):
    frame = pd.DataFrame({"a": ["03/04/2024", "05/06/2024"], "y": [0, 1]})
    assert grow_tree(frame, date_part=f"a=month:{order}").rules().startswith(f"a = {first} -> 0")


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("Y,AGE\nno,20\nno,60\n", 0.5),
        ("20,red,no\n60,red,no\n", 0.5),
        ("60,red,yes\n", 0),
        ("age,y\n20,No.\n60,Yes.\n", 0),
        ("age,y\n20,?\n60,?\n", "No row has a value for “y”"),
        ("age,y\n20,0\n60,1\n", "holds “0” and “1”, but the classes are “no” and “yes”"),
        ("years,hue,sold\n20,red,no\n", "no column “y”"),
    ],
)
def test_a_test_file_as_people_save_it(run, tmp_path, text, result):
    (tmp_path / "a").write_text("age,colour,y\n21,red,no\n25,blue,no\n50,red,yes\n55,blue,yes\n")
    (tmp_path / "b").write_text(text)
    _, out, err = run("tree", tmp_path / "a", "--test", tmp_path / "b", "--format", "json")
    assert result in err if isinstance(result, str) else json.loads(out)["test_error"] == result


@pytest.mark.parametrize("top", ["", "hue,size,fruit\n"])
def test_a_table_with_no_header_takes_a_test_file_by_place(run, tmp_path, top):
    (tmp_path / "a").write_text("red,1.5,cherry\nred,2.5,cherry\ngreen,20,melon\ngreen,25,melon\n")
    (tmp_path / "b").write_text(top + "green,21,melon\nred,2,melon\n")
    assert json.loads(run("tree", tmp_path / "a", "--test", tmp_path / "b", "--format", "json")[1])["test_error"] == 0.5


def test_a_column_keeps_its_reading_when_another_reader_comes_in_between(monkeypatch):
    table, encode = read_table(b"a,b,y\n1,4,p\n2,5,q\n3,7,p\n"), Table._encode

    def interrupted(self, names, reading):
        if names == ["b"]:
            table.column("a", Reading("category"))
        return encode(self, names, reading)

    table.column("a", Reading())
    monkeypatch.setattr(Table, "_encode", interrupted)
    assert table.columns({"a": Reading(), "b": Reading()})[0].is_number
