"""Columns that are weights, measurements, bins and dates."""

import pandas as pd
import pytest
from test_reading import score

from infogain import InputError, grow_tree, read_table, score_attributes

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


@pytest.mark.parametrize("bins", [{"age": [9, 18, 100]}, ["Age=100, 9,18"]])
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
    ],
)
def test_what_cannot_be_binned_or_dated_is_named(cells, options, cause):
    with pytest.raises(InputError, match=cause):
        score_attributes(pd.DataFrame({"a": cells, "y": [0, 1]}), **options)
