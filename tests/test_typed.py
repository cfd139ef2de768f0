from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from infogain import InputError, Split
from infogain.teaching.answers import parse_answer
from infogain.teaching.counts import counts_text, parse_counts
from infogain.teaching.details import NamedSplit
from infogain.teaching.numbers import PLAIN, parse_number, read_numbers
from infogain.teaching.typed import Reader, Unclear, parse_weights


@pytest.mark.parametrize(
    "text",
    [
        "1, 3\n2, 2",
        "1\t3\r\n2\t2\r\n",
        "1/8 3/8\n1/4 1 / 4",
        "0,125; 0,375\n0,25; 0,25",
        "0,125 0,375\n0,25 0,25",
        "no,yes\na,1,3\nb,2,2",
        "\t0\t1\n0\t1\t3\n1\t2\t2",
        "| w | no | yes |\n|---|---|---|\n| a | 1 | 3 |\n| b | 2 | 2 |",
    ],
)
def test_counts_as_they_are_typed(text):
    split = parse_counts(text).split
    assert (split.counts / split.total).tolist() == [[1 / 8, 3 / 8], [1 / 4, 1 / 4]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1, 3\n2, -2", "Row 2, column 2: “-2” is negative"),
        ("1, 3\nx, 2", "Row 2, column 1: “x”"),
        ("1, x\n2, 2", "Row 1, column 2"),
        ("1, 3\n2", "Row 2 has 1"),
        ("0 0\n0 0", "sum to zero"),
        ("", "Type"),
    ],
)
def test_a_bad_cell_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_counts(text)


def test_a_table_survives_being_written_out():
    table = NamedSplit(Split([[1 / 3, 0.123456789], [7, 12345678]]), ["1", "a, b"], ["0", "<= 5"])
    assert parse_counts(counts_text(table)) == table


@pytest.mark.parametrize("text", ["3, 2, 1", "3,2,1", "3 2 1", "3;2;1", "3\n2\n1", "6/2, 2.0, 1"])
def test_weights_as_they_are_typed(text):
    assert parse_weights(text) == [3, 2, 1] and parse_number("3 / 8") == 0.375


@pytest.mark.parametrize(
    "text",
    [
        "W,0,1,2 / red,10,2,3 / green,4,9,0 / blue,1,5,12",
        "pclass,A,B,C / 1,10,2,3 / 2,4,9,0 / 3,1,5,12",
        "pclass,0,1,2 / 1,10,2,3 / 2,4,9,0 / 3,1,5,12",
        "red: 10, 2, 3 / green: 4, 9, 0 / blue: 1, 5, 12",
        "1: 10 2 3 / 2: 4 9 0 / 3: 1 5 12",
        "dark red 10 2 3 / green 4 9 0 / x <= 5 1 5 12",
        "colour,A,B,C,Total / red,10,2,3,15 / green,4,9,0,13 / blue,1,5,12,18 / Total,15,16,15,46",
        "A,B,C,Total / red,10,2,3,15 / green,4,9,0,13 / blue,1,5,12,18 / Total,15,16,15",
        "Row Labels\tA\tB\tC\tGrand Total / red\t10\t2\t3\t15 / green\t4\t9\t\t13 / blue\t1\t5\t12\t18",
        "y  0  1  2  All / w / red  10  2  3  15 / green  4  9  0  13 / blue  1  5  12  18 / All  15 16  15  46",
        "10,2,3 / 4,9,0 / 1,5,12",
        "A,B,C / 10,2,3 / 4,9,0 / 1,5,12",
        "w,A,B,C / red 10,2,3 / green 4,9,0 / blue 1,5,12",
        "[[10, 2, 3], [4, 9, 0], [1, 5, 12]]",
        "10:2:3 / 4:9:0 / 1:5:12",
        "1,000\t200\t300 / 400\t900\t0 / 100\t500\t1,200",
        "1.000\t200\t300 / 400\t900\t0 / 100\t500\t1.200",
        "1,000, 200, 300 / 400, 900, 0 / 100, 500, 1,200",
        '"1,000",200,300 / 400,900,0 / 100,500,"1,200"',
    ],
)
def test_one_table_in_many_hands(text):
    counts = parse_counts(text.replace(" / ", "\n")).split.counts
    assert 10 * counts / counts[0, 0] == approx(np.array([[10, 2, 3], [4, 9, 0], [1, 5, 12]]))


@pytest.mark.parametrize(
    "text",
    [
        "Branch 1: 3,4 / Branch 2: 6,1",
        "W = 0: 3,4 / W = 1: 6,1",
        "class 0, class 1 / 3,4 / 6,1",
        "Branch 1 3 4 / Branch 2 6 1",
        "under 30 3 4 / over 30 6 1",
        "parent,9,5 / left,3,4 / right,6,1",
        "left = 3, 4 / right -> 6, 1",
        "3,4;6,1",
        "3,4 6,1",
        "high 3/4 / normal 6/1",
        "3，4 / 6，1",
        "W,Y,count / 0,0,3 / 0,1,4 / 1,0,6 / 1,1,1",
        "w,no,yes,entropy / a,3,4,0.985 / b,6,1,0.592",
        "      play / wind     no yes /   strong  3   4 /   weak    6   1",
        "Count of id\tColumn Labels\t / Row Labels\tno\tyes / a\t3\t4 / b\t6\t1",
        "y  2  4 / w / a  3  4 / b  6  1",
        r"3 & 4 \\ \hline / 6 & 1",
        "High: [3+,4-] / Normal: [6+,1-]",
        "[3+, 4-] / [6+, 1-]",
        "np.array([[3,4],[6,1]])",
        "[3 4; 6 1]",
    ],
)
def test_a_small_table_in_many_hands(text):
    assert parse_counts(text.replace(" / ", "\n")).split == Split([[3, 4], [6, 1]])


@pytest.mark.parametrize(
    ("text", "key", "readings"),
    [
        ("a,0,1 / b,3,4 / c,5,6", "header", {"names": [[3, 4], [5, 6]], "counts": [[0, 1], [3, 4], [5, 6]]}),
        ("gear,3,4,5 / a,1,0,0 / b,0,2,1", "header", {"names": [[1, 0, 0], [0, 2, 1]]}),
        ("age,sick,well / 20,3,4 / 30,6,1", "names", {"names": [[3, 4], [6, 1]]}),
        ("size,yes,no / 7,3,4 / 7,6,1", "total column", {"total": [[3, 4], [6, 1]]}),
        ("A,B,C / 1,5,6 / 2,7,1", "names", {"names": [[5, 6], [7, 1]], "counts": [[1, 5, 6], [2, 7, 1]]}),
        ("1,5 / 2,1 / 3,6", "total row", {"total": [[1, 5], [2, 1]], "counts": [[1, 5], [2, 1], [3, 6]]}),
        ("a,1,5 / b,2,1 / Total,3,7", "total row", {"total": [[1, 5], [2, 1]], "counts": [[1, 5], [2, 1], [3, 7]]}),
        ("1,200;30 / 5;6", "mark", {"thousands": [[1200, 30], [5, 6]], "decimals": [[1.2, 30], [5, 6]]}),
        ("1,5, 2 / 3,5, 4", "commas", {"one": [[1.5, 2], [3.5, 4]], "two": [[1, 5, 2], [3, 5, 4]]}),
        ("red 1, 5, 2 / blue 3, 5, 4", "apart", {"name": [[5, 2], [5, 4]], "count": [[1, 5, 2], [3, 5, 4]]}),
    ],
)
def test_text_with_two_readings_is_asked_about(text, key, readings):
    text = text.replace(" / ", "\n")
    with pytest.raises(Unclear):
        parse_counts(text)
    assert {meant: parse_counts(text, Reader({key: meant})).split.counts.tolist() for meant in readings} == readings


def test_too_few_names_are_refused():
    with pytest.raises(InputError, match="1 name, but row 1 has 3 counts"):
        parse_counts("yes\n1,2,3")


@pytest.mark.parametrize(
    ("text", "weights"), [("1,000, 500", [1000, 500]), ("0,5, 0,25", [0.5, 0.25]), ("50% 25%", [0.5, 0.25])]
)
def test_a_comma_in_a_weight(text, weights):
    assert parse_weights(text) == weights


@given(st.lists(st.lists(st.sampled_from([0, 1, 2, 3, 1.125, 1 / 3, 1200, 1e-9]), min_size=3, max_size=3), min_size=1))
def test_swapping_keeps_every_count(rows):
    if (split := Split(rows)).total:
        table = NamedSplit(split, [f"age {i}" for i in range(len(rows))], ["0", "1", "2"]).swapped()
        assert parse_counts(counts_text(table)).split == table.split


@given(st.text(',;:|\t\n /.-%"[]()012a&\\=+²٣', max_size=25) | st.text(max_size=20))
@settings(max_examples=600)
def test_any_text_is_read_or_refused_in_words(text):
    for parse in (parse_weights, parse_number, parse_answer, lambda text: counts_text(parse_counts(text).swapped())):
        with suppress(InputError):
            parse(text)


@given(st.lists(st.from_regex(PLAIN, fullmatch=True), max_size=5), st.sampled_from([None, ".", ","]))
def test_plain_cells_are_read_as_they_are_beside_a_fraction(cells, mark):
    assert read_numbers(cells, mark) == read_numbers([*cells, "1/2"], mark)[:-1]
