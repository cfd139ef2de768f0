import contextlib
import csv
import io

import numpy as np
import openpyxl
import pandas as pd
import pytest
import xlwt
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from infogain import InputError, grow_tree, read_table, score_attributes
from infogain.reading import limits
from infogain.render.boards import board_records
from infogain.teaching.details import cut_of
from infogain.teaching.notes import result_notes

ROWS = ["sun,21.5,calm,yes", "sun,30.5,calm,no", "cloud,18.25,gusty,yes", "rain,9.5,gusty,no", "rain,12.5,calm,no"]
ROWS += ["cloud,16.5,calm,yes", "sun,24.5,gusty,yes", "rain,17.5,calm,yes", "cloud,8.5,gusty,no", "sun,19.5,calm,yes"]
HEADER = "sky,temp,wind,walk"
CLEAN = "\n".join([HEADER, *ROWS]) + "\n"
CELLS = [[float(cell) if cell[0].isdigit() else cell for cell in line.split(",")] for line in CLEAN.splitlines()]


def score(text, **options):
    return score_attributes(read_table(text.encode() if isinstance(text, str) else text), **options).board


def assert_same(board, expected):
    assert board.rows.size == expected.rows.size and board.data.label.name == expected.data.label.name
    records = {record["name"]: record for record in board_records(board)}
    assert [records[name] for name in expected.data.names] == [approx(record) for record in board_records(expected)]


def each_line(change, text=CLEAN):
    return "\n".join(map(change, text.splitlines()))


def with_line(line, at=4):
    return "\n".join([HEADER, *ROWS[:at], line, *ROWS[at:]])


def values(cells, **options):
    text = io.StringIO()
    csv.writer(text, **options).writerows([["a", "y"], *([cell, i % 2] for i, cell in enumerate(cells))])
    column = score(text.getvalue()).data.attributes[0]
    return [None if code < 0 else column.values[code] for code in column.codes]


SAME_TABLE = {
    "title with commas": "Walks, spring 2024\n" + CLEAN,
    "title with three cells": "Walks, March, by me\n" + CLEAN,
    "title as wide as the table": "Walks, March, by me, draft\n\n" + CLEAN,
    "title with no gap under it": "Walks, March, by me, draft\n" + CLEAN,
    "title for groups of columns": "Weather,,Air,Target\n" + CLEAN,
    "footer of totals": CLEAN + "Total,179.75,10,10\n",
    "full-width commas": CLEAN.replace(",", "，"),
    "name and date above": "Name:,Jo,,\nDate:,today,,\n,,,\n" + CLEAN,
    "long comment": "# about, this\n" * 300 + CLEAN,
    "comment as wide as the table": "# one, two, three, four\n" + CLEAN,
    "comment with a quote": with_line('# see,"this'),
    "comment among the rows": with_line("# from here on, all, in, April"),
    "padded comment": with_line("% April,,,"),
    "row commented out": with_line("#rain,3.5,calm,no"),
    "empty rows": with_line(",,,\n\n  "),
    "repeated header": with_line(HEADER),
    "footer": CLEAN + "Source: a diary\n",
    "padded footer": CLEAN + ",,,\nSource: a diary,,,\n",
    "footer with a comma": CLEAN + "\nSource: a diary, 2024\n",
    "trailing separators": each_line(lambda line: line + ",,"),
    "trailing separators on the rows": HEADER + "\n" + ",\n".join(ROWS) + ",",
    "trailing separators on the header": HEADER + ",,\n" + "\n".join(ROWS),
    "trailing separators here and there": each_line(lambda line: line + "," * (len(line) % 3)),
    "empty columns on the left": each_line(lambda line: ",," + line),
    "row names from R": "\n".join([HEADER, *(f'"{i + 1}",{row}' for i, row in enumerate(ROWS))]),
    "spaces before quotes": each_line(lambda line: ", ".join(f'"{cell}"' for cell in line.split(","))),
    "single quotes": each_line(lambda line: ",".join(f"'{cell}'" for cell in line.split(","))),
    "whole lines in quotes": each_line(lambda line: f'"{line}"'),
    "whole tabbed lines in quotes": each_line(lambda line: f'"{line}"').replace(",", "\t"),
    "aligned with spaces": each_line(lambda line: "".join(f"{cell:>9}" for cell in line.split(","))),
    "markdown": each_line(lambda line: f"| {line.replace(',', ' | ')} |", with_line("---,---:,---,---", 0)),
    "markdown, short rule": each_line(lambda line: f"|{line.replace(',', '|')}|", with_line("-,:-:,--,-:", 0)),
    "arff": "% walks\n@relation w\n"
    + "".join(f"@attribute '{name}' x\n" for name in CELLS[0])
    + "@data\n"
    + "\n".join(ROWS),
    "doubled carriage returns": CLEAN.replace("\n", "\r\r\n"),
    "mixed line ends": CLEAN.replace("no\n", "no\r").replace("gusty,yes\n", "gusty,yes\r\n"),
    "end of file mark": CLEAN + "\x1a",
    "full-width letters": CLEAN.replace("sun,21", "ｓｕｎ,21"),
}


@pytest.mark.parametrize("kind", SAME_TABLE)
def test_the_same_table_saved_another_way(kind):
    board = score(SAME_TABLE[kind])
    assert_same(board, score(CLEAN))
    assert board.best == "temp"


@pytest.mark.parametrize(
    "kind", [kind for kind in SAME_TABLE if any(word in kind for word in ("title", "comment", "footer", "repeated"))]
)
def test_no_line_is_skipped_in_silence(kind):
    assert any(note.startswith("Skipped") for note in result_notes(score(SAME_TABLE[kind])))


@settings(max_examples=200)
@given(
    seed=st.integers(0, 10**6),
    separator=st.sampled_from(",;\t|"),
    ending=st.sampled_from(["\n", "\r\n", "\r"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    mark=st.sampled_from(".,"),
    gap=st.sampled_from(["", "?", "NA", "n/a", "NULL", "-", "#N/A", "NaN"]),
    title=st.sampled_from(["", "Homework 3", "# made by a script"]),
    trailing=st.booleans(),
)
def test_a_random_table_in_a_random_dialect(seed, separator, ending, encoding, quoting, mark, gap, title, trailing):
    draw = np.random.default_rng(seed)
    rows, words = int(draw.integers(12, 90)), ["red", "été", "a, b", 'say "hi"', "x;y", "two\nlines", "好", "€ zone"]
    frame = pd.DataFrame({f"word {i}": draw.choice(draw.choice(words, 3), rows) for i in range(draw.integers(1, 4))})
    frame["size"], frame["count"] = draw.normal(0, 500, rows).round(2), draw.integers(0, 9, rows)
    frame = frame.mask(draw.random(frame.shape) < 0.1).assign(result=draw.choice(["yes", "no"], rows))

    def spell(cell):
        if isinstance(cell, str):
            return draw.choice([cell, cell, cell + " "])
        return gap if np.isnan(cell) else f"{cell:g}".replace(".", mark)

    text = io.StringIO(newline="")
    text.write((title + ending) * bool(title))
    writer = csv.writer(text, delimiter=separator, lineterminator="\r\n", quoting=quoting)
    writer.writerows([*map(spell, row), *[""] * trailing] for row in [frame.columns, *frame.to_numpy()])
    assert_same(score(text.getvalue().replace("\r\n", ending).encode(encoding)), score_attributes(frame).board)


@settings(max_examples=400)
@given(
    st.binary(max_size=200) | st.text(',;\t|"\n\r #%ab1.-', max_size=80).map(str.encode),
    st.sampled_from([b"", b"", b"PK\x03\x04", b"a,b\n"]),
    st.sampled_from([None, True, False]),
)
def test_any_bytes_give_a_table_or_a_refusal(data, start, header):
    with contextlib.suppress(InputError):
        board = score_attributes(read_table(start + data, header=header)).board
        assert np.isfinite(board.gain).all() and board.rows.size > 0


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1252", ["météo", "ensoleillé", "très nuageux"]),
        ("cp1251", ["погода", "солнечно", "облачно"]),
        ("gb18030", ["天气", "晴天", "多云"]),
        ("cp932", ["天気", "晴れ", "くもり"]),
        ("cp1250", ["pogoda", "słońce", "mgła gęsta"]),
        ("cp1254", ["hava", "güneşli", "yağmurlu"]),
        ("cp949", ["날씨", "맑음", "흐림"]),
        ("big5", ["天氣", "晴天", "多雲"]),
        ("utf-8", ["temp°C", "α", "✓ €"]),
    ],
)
def test_encodings(encoding, words):
    text = CLEAN.replace("sky", words[0]).replace("sun", words[1]).replace("cloud", words[2])
    assert_same(score(text.encode(encoding)), score(text.encode("utf-16")))


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["1,5", "2,25", "10"], [1.5, 2.25, 10]),
        (["1.200,50", "950,25", "1.000"], [1200.5, 950.25, 1000]),
        (["1,200.50", "950.25", "1,000"], [1200.5, 950.25, 1000]),
        (["1,234", "950", "12,345"], [1234, 950, 12345]),
        (["1.200", "950", "15.400"], [1200, 950, 15400]),
        (["1.125", "2.250", "0"], [1.125, 2.25, 0]),
        (["1,00,000", "1,5", "2,25"], [100000, 1.5, 2.25]),
        (["1.234", "2.5", "3"], [1.234, 2.5, 3]),
        (["1.234", "2.345", "3.450"], [1.234, 2.345, 3.45]),
        (["1 200", "1\u202f300", "1'400", "1,00,000"], [1200, 1300, 1400, 100000]),
        (["5 €", "-$7", "($1,200)", "R$ 9", "USD 4"], [5, -7, -1200, 9, 4]),
        (["45%", "7.5 %", "−3", "1e3", "+2", ".5"], [45, 7.5, -3, 1000, 2, 0.5]),
        (["1", "2", "3", "4", "5", "6", "inf"], [1, 2, 3, 4, 5, 6, None]),
    ],
)
def test_numbers_as_people_write_them(cells, numbers):
    assert values(cells) == numbers


def test_the_separator_settles_a_doubtful_comma():
    assert values(["1,234", "2,345", "3,456"], delimiter=";") == [1.234, 2.345, 3.456]


@pytest.mark.parametrize(
    "cells",
    [
        ["0-10", "10-30", "30-60"],
        ["01.02.2024", "02.02.2024", "03.02.2024"],
        ["$", "$$", "$$$"],
        ["+", "-", "+"],
        ["0x1F", "0x20", "0x21"],
        ["12345678901234567891", "12345678901234567892", "12345678901234567893"],
        ["2024-01-01", "2024-01-02", "2024-01-03"],
        ["None", "true", "false"],
        ["#000000", "#ff0000", "red", "#1", "blue", "teal", "pink"],
        ["Good, really\nloved it", "bad", "poor"],
        ["gain", "loss", "gain"],
    ],
)
def test_what_only_looks_like_a_number_or_a_gap_stays_a_value(cells):
    assert values(cells) == cells


def test_too_much_text_among_numbers_makes_categories_and_says_so():
    board = score(CLEAN.replace("21.5", "warm").replace("30.5", "hot").replace("9.5", "cold"))
    assert board_records(board)[1]["kind"] == "category" and "besides numbers it holds “warm”" in " ".join(
        result_notes(board)
    )


def test_spellings_merge_to_the_commonest_unless_kept_apart():
    assert values(["rain", "Sun", " 'Sun'", "SUN", "é", "e\u0301"]) == ["rain", "Sun", "Sun", "Sun", "é", "é"]
    text = CLEAN.replace("sun,21", "SUN,21")
    assert len(score(text, keep_spellings=["sky"]).data.attributes[0].values) == 4


@pytest.mark.parametrize(("cell", "note"), [("calm.,yes", "“calm” and “calm.”"), ("?,yes", "Missing cells in “wind”")])
def test_doubtful_cells_are_noted(cell, note):
    assert note in result_notes(score(CLEAN.replace("calm,yes", cell, 1), label="walk"))[0]


@pytest.mark.parametrize(
    ("text", "has_header"),
    [
        ("\n".join(ROWS), False),
        ("\n".join(["SUN,21.5,CALM,YES", *ROWS]), False),
        ("\n".join(["sun,?,?,yes", *ROWS]), False),
        ("1,0,1\n0,0,1\n1,1,0\n0,1,0", False),
        ("0,1,2\n1,0,1\n0,0,1\n1,1,0", True),
        ("2019,2020,result\n5,7,a\n6,1,b\n2,2,a", True),
        ("A,B,class\na,b,+\nb,a,-\na,a,+", True),
        ("name,colour,y\nAl,r,y\nBo,g,n\nCy,r,y\nDi,g,n", True),
        ("Smoker,Ill\nsmoker,no\nnever,no\nsmoker,yes\nnever,yes", True),
        ("word,spam\nfree,spam\nhello,ham\nmoney,spam\nhello,ham", True),
        ("0,1,2,3,target\n" + "0,1,1,0,1\n1,0,0,1,0\n" * 9 + "1,1,1,1,1", True),
        ("1,2,3\n1,1,1\n2,2,3\n2,1,1", False),
        ("sunny,hot,no\nrain,mild,yes\novercast,cool,yes\nrain,cool,yes", False),
        ("#rooms,sold\n3,yes\n2,no\n3,no", True),
    ],
)
def test_the_header_is_found_or_overruled(text, has_header):
    table, rows = read_table(text.encode()), text.count("\n") + 1
    assert (table.has_header, len(table)) == (has_header, rows - has_header)
    assert len(read_table(text.encode(), header=not has_header)) == rows - (not has_header)


@pytest.mark.parametrize(
    ("name", "cells", "is_aside"),
    [
        ("day", range(1, 9), True),
        ("pupil", range(101, 109), True),
        ("PassengerId", [5, 3, 9, 1, 12, 7, 8, 2], True),
        ("PASSENGERID", [5, 3, 9, 1, 12, 7, 8, 2], True),
        ("Roll No.", [5, 3, 9, 1, 12, 7, 8, 2], True),
        ("paid", [5, 3, 9, 1, 12, 7, 8, 2], False),
        ("heat index", [5, 3, 9, 1, 12, 7, 8, 2], False),
        ("no. of rooms", [5, 3, 9, 1, 12, 7, 8, 2], False),
        ("id", [5, 3, 9, 1, 12, 7, 8, 8], False),
        ("name", list("abcdefff"), True),
        ("name", list("abcdeeee"), False),
    ],
)
def test_identifiers(name, cells, is_aside):
    frame = pd.DataFrame({name: cells, "a": [0, 1] * 4, "y": [0, 0, 1, 1] * 2})
    assert bool(score_attributes(frame).board.data.attributes[0].set_aside) == is_aside
    assert not score_attributes(frame.drop(columns="a")).board.data.attributes[0].set_aside


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (with_line("rain,4.5,no"), "Line 6 has 3 cells"),
        (with_line("April"), "Line 6 has 1 cell"),
        (with_line("rain,4,5,calm,no", 0), "Line 2 has 5 cells"),
        (each_line(lambda line: line + ",", with_line("rain,4,5,calm,no")), "Line 6 has 6 cells"),
        (CLEAN.replace(".", ","), "Line 2 has 5 cells"),
        (CLEAN.replace("gusty,no", 'gusty,"no'), "quote opens in line 5"),
        (CLEAN.replace("gusty,no", 'gusty,"'), "quote opens in line 5"),
        ('"' + CLEAN, "quote opens in line 1"),
        (CLEAN + "\n".join(ROWS * 20) + '\nsun,1.5,calm,"no\n' + "\n".join(ROWS), "quote opens in line 212"),
        (CLEAN + "\n".join(ROWS * 20) + "\nsun,1.5,no\n" + "\n".join(ROWS), "Line 212"),
        ('a,b,c\n1,2,3\n1,2,3,4,5\n"x,1', "Line 3"),
        ("<!DOCTYPE html>\n<p>a,b</p>", "web page"),
        ("a,y\n1,?\n2,?", "empty in every row|two columns"),
    ],
)
def test_what_is_broken_is_refused_with_its_line(text, cause):
    with pytest.raises(InputError, match=cause):
        score(text, label="y" if text.startswith("a,y") else None)


def test_cells_of_several_lines_and_inch_marks_are_kept():
    assert values(["two\nlines", '5" nail', "a, b\nc, d, e"]) == ["two\nlines", '5" nail', "a, b\nc, d, e"]


def workbook(ending, sheets):
    file = io.BytesIO()
    if ending == "xls":
        book = xlwt.Workbook()
        for name, rows in sheets.items():
            sheet = book.add_sheet(name)
            for (i, j), cell in np.ndenumerate(np.array(rows, dtype=object)):
                sheet.write(i, j, cell)
        book.save(file)
    else:
        with pd.ExcelWriter(file, engine={"xlsx": "openpyxl", "ods": "odf"}[ending]) as writer:
            for name, rows in sheets.items():
                pd.DataFrame(rows).to_excel(writer, sheet_name=name, header=False, index=False, startcol=1, startrow=2)
    return file.getvalue()


@pytest.mark.parametrize("ending", ["xlsx", "xls", "ods"])
def test_workbooks(ending):
    data = workbook(ending, {"cover": [["Read me"]], "walks": [["March", "", "", ""], *CELLS], "few": CELLS[:5]})
    assert_same(score(data), score(CLEAN))
    assert len(read_table(data, sheet="few")) == 4
    with pytest.raises(InputError, match="“walks” and “few”"):
        read_table(data, sheet="other")
    with pytest.raises(InputError, match="damaged"):
        read_table(data[: len(data) // 4])


def test_hidden_sheets_merged_cells_and_separators_in_a_workbook():
    file, book = io.BytesIO(), openpyxl.Workbook()
    for sheet, rows in ((book.active, CELLS), (book.create_sheet(), [["a; b", "y"], ["x;z", 0], ["", 0], ["q;r", 1]])):
        for row in rows:
            sheet.append(row)
    sheet.merge_cells("A2:A3")
    book.active.sheet_state, book.active = "hidden", 1
    book.save(file)
    assert read_table(file.getvalue()).first_rows(9, ["a; b"]) == [["x;z"], ["x;z"], ["q;r"]]


@pytest.mark.parametrize("sign", "£€")
def test_prices_in_a_windows_code_page(sign):
    text = "price,y\n" + "".join(f"{sign}{7 * i},{i > 9}\n" for i in range(1, 20))
    assert cut_of(score(text.encode("cp1252")), 0).threshold == 66.5


def test_the_table_settles_a_doubtful_mark():
    board = score("kg;h;y\n1,250;1,5;n\n2,500;2,5;j\n300;3,5;j\n1,750;1,5;n")
    assert board.data.attributes[0].values.tolist() == [1.25, 1.75, 2.5, 300]


def test_the_limits():
    with pytest.raises(InputError, match="100 MB"):
        read_table(b"1" * (limits.MOST_BYTES + 1))
    for columns in (5_001, 3_000_000):
        with pytest.raises(InputError, match="5,000 columns"):
            read_table((b"1," * (columns - 1) + b"1\n") * 2)
    with pytest.raises(InputError, match="1,000 classes"):
        score_attributes(pd.DataFrame({"a": 0, "y": range(1001)}), categorical="y")
    assert len(score("\n".join(",".join([cell] * 5_000) for cell in "0101")).data.names) == 4_999
    assert len(score_attributes(pd.DataFrame({"a": 0, "y": range(1000)}), categorical="y").board.data.classes) == 1000


def test_one_degree_sign_in_a_long_western_file():
    text = "Temperature (°C),Humidity,Rain\n" + "".join(
        f"{i % 37}.5,{i % 83},{'no' if i % 3 else 'yes'}\n" for i in range(1300)
    )
    assert score(text.encode("cp1252")).data.names[0] == "Temperature (°C)"


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("move,size,sold\nloss,1.5,no\nflat,2.5,yes\nloss,3.5,no\ngain,4.5,yes", 4),
        ("move,size,sold\nloss,1.5,0\nflat,2.5,1\nloss,3.5,0\nflat,3.5,0\nGain,4.5,1", 5),
        ("move,size\nloss,1.5\nflat,2.5\nloss,3.5\ngain,4.5", 4),
        ("cover,car,claim\npartial,old,no\nnone,new,no\npartial,new,yes\ntotal,old,yes", 4),
        (CLEAN + "Gain,0.31,0.02,\n", 10),
        ("move,size,sold\nloss,1.5,0\nflat,2.5,1\nloss,3.5,1\nflat,3.5,0\nTotal,11,2", 4),
    ],
)
def test_a_last_row_is_a_summary_only_if_it_is_unlike_the_others(text, rows):
    assert len(read_table(text.encode())) == rows


def test_as_categories_numbers_keep_their_spelling():
    table = read_table(b"v,zip,n,y\n3.1,01,10,a\n3.10,1,9,b\n3.1,01,NA,a\n3.10,1,2,b\n")
    columns = score_attributes(table, categorical=["v", "zip", "n"]).board.data.attributes
    assert [column.values.tolist() for column in columns] == [["3.1", "3.10"], ["01", "1"], [2, 9, 10]]
    assert table.first_rows(3, table.names)[1:] == [["3.10", "1", "9", "b"], ["3.1", "01", "NA", "a"]]
    tree = grow_tree(table, categorical=["v"])
    assert tree.predict(read_table(b"v,w\n3.10,x\n3.10,x\n")).tolist() == ["b", "b"]


@pytest.mark.parametrize("others", [("EU", "AS"), ("1", "2")])
def test_a_word_for_missing_is_named_and_can_be_made_a_value(others):
    text = "region,y\n" + "NA,0\n{},1\n{},1\n?,1\n".format(*others) * 2
    assert "Counted “NA” as missing in “region”." in result_notes(score(text))
    board = score(text, not_missing=["na"])
    assert "NA" in board.data.attributes[0].values and "Counted “?” as missing in “region”." in result_notes(board)
    tree = grow_tree(read_table(text.encode()), not_missing="NA")
    assert tree.predict(pd.DataFrame({"region": ["NA", "?"]})).tolist() == [0, 1]


FRUIT = ["red,small,cherry", "yellow,long,banana", "yellow,long,banana", "red,small,cherry", "green,big,melon"]
FRUIT += ["green,big,melon", "yellow,big,melon", "red,small,cherry"]


@pytest.mark.parametrize("top", [["Colour,Size,Fruit"], []])
def test_a_first_row_that_recurs_like_the_others_is_data(top):
    table = read_table("\n".join(top + FRUIT).encode())
    assert (len(table), table.has_header) == (8, bool(top))


def test_na_as_a_value_stays_a_gap_among_numbers():
    rows = zip(["NA", "EU"] * 5, [20, 30, "NA", 40, "NA", 25, 35, "NA", 50, 22], "ynynynnnyy", strict=True)
    text = "region,age,y\n" + "".join(f"{a},{b},{c}\n" for a, b, c in rows)
    before, after = (board_records(score(text, not_missing=words))[1] for words in ([], ["NA"]))
    assert before == after and after["kind"] == "number"


def test_versions_that_are_one_number_get_a_note():
    assert "3.1 and 3.10" in result_notes(score("python,y\n3.1,no\n3.10,yes\n3.1,no\n3.10,yes\n"))[0]


@pytest.mark.parametrize("ending", ["xlsx", "ods"])
def test_a_saved_multiindex_and_a_cover_sheet(ending, tmp_path):
    frame = pd.read_csv(io.StringIO(CLEAN)).sort_values("sky")
    with pd.ExcelWriter(path := tmp_path / f"book.{ending}") as book:
        cover = pd.DataFrame({"Homework": ["Name", "Course", "Due", "Task"], "3": ["Sam", "CS", "Friday", "Split"]})
        cover.to_excel(book, sheet_name="Cover", index=False)
        frame.set_index(["sky", "temp"]).to_excel(book, sheet_name="Data", merge_cells=True)
    assert_same(score(path.read_bytes()), score(CLEAN))


def test_dates_match_between_a_file_and_a_frame():
    text = "day,y\n" + "2024-01-01,a\n2024-01-02,b\n2024-01-02 10:30:00,c\n" * 2
    frame = pd.read_csv(io.StringIO(text)).assign(day=lambda f: pd.to_datetime(f.day, format="ISO8601"))
    assert grow_tree(read_table(text.encode())).predict(frame).tolist() == list("abcabc")
    assert grow_tree(frame).predict(read_table(text.encode())).tolist() == list("abcabc")


def test_a_header_of_zero_is_refused_since_pandas_means_the_opposite():
    with pytest.raises(InputError, match="True or False"):
        read_table(CLEAN.encode(), header=0)
