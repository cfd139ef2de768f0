"""An instructor's folder, and a link that carries a table."""

import base64
import io
import random
import shutil
import zlib
from pathlib import Path
from urllib.parse import parse_qs

import pandas as pd
import pytest
from test_command import EXAMPLES, FILES
from visiting import Visit

from infogain import examples
from infogain.cli.course import open_course
from infogain.errors import InputError
from infogain.teaching import scenes

COURSE = Path(__file__).parent.parent / "docs" / "course"
BIRDS = b"fur,lays,bird\nno,yes,yes\nyes,no,no\nyes,yes,no\nno,yes,yes\n"


@pytest.fixture
def folder(tmp_path):
    yield shutil.copytree(COURSE, tmp_path / "course")
    examples.offer({})
    scenes.GIVEN[:] = scenes.LECTURE


def test_each_table_is_an_example_on_three_pages(folder):
    (folder / "Week 2 Vögel.CSV").write_bytes(BIRDS)
    for name in ("README.txt", "slides.pdf", ".DS_Store", "~$loans.xlsx"):
        (folder / name).write_bytes(b"\0")
    said = open_course(folder)
    assert "3 tables" in said and "4 scenes" in said and "Passed over: “README.txt” and “slides.pdf”." in said
    for page, text in (("scoreboard", "fur wins"), ("tree", "fur wins"), ("practice", "predicting “bird”")):
        visit = Visit(page, example="Week 2 Vögel")
        assert not visit.errors and text in visit.text and visit.address["example"] == "week 2 vögel"
    assert Visit("tree", example="loans", label="owns_home").address["label"] == "owns_home"
    for outside in ("../course/loans", "loans.csv", "lecture", str(EXAMPLES / "poll")):
        assert "“example” was ignored" in Visit("scoreboard", example=outside).errors


def test_a_table_with_a_bundled_name_leaves_the_bundled_lecture_true(folder):
    (folder / "lecture.txt").unlink()
    (folder / "poll.csv").write_bytes(BIRDS)
    open_course(folder)
    assert "fur wins" in Visit("scoreboard", example="poll").text and "x2" in Visit("practice", kind="poll").text
    number = next(n for n, scene in enumerate(scenes.LECTURE, start=1) if "example=poll" in scene.link)
    assert "x2" in Visit("start", lecture=number).text


def test_the_lecture_is_the_folders_own(folder):
    lines = [
        "https://example.org/ml/scoreboard?example=picnics&hide=true&embed=true\tIs **W** the <sky>? | Y is.",
        "/table?counts=45,5%0A5,45 | Counts",
        "split  One split",
    ]
    (folder / "lecture.txt").write_text("\r\n\r\n".join(lines), encoding="utf-16")
    open_course(folder)
    assert scenes.stops() == [(1, 0), (1, 1), (1, 2), (2, 0), (3, 0)]
    visit = Visit("start", lecture=1, notation="ig")
    assert visit.app.title[0].value.replace("\\", "") == "Is **W** the <sky>?" and "wins" not in visit.text
    assert "wins" in visit.click("Next").text and "Y is." in visit.click("Next").text
    assert "0.531" in visit.click("Next").text and visit.click("Leave").state.counts.preset == "income"
    assert "“lecture” was ignored" in Visit("start", lecture=4).errors


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("bad.csv", (FILES / "extra_cell.csv").read_text(), "bad.csv: Line 6"),
        ("empty.csv", "", "empty.csv: "),
        ("one.csv", "a\n1\n2\n", "one.csv: The table needs two columns"),
        ("loans.tsv", "a\tb\n1\t2\n", "loans.tsv: Another table"),
        ("upload.csv", "a,b\n1,2\n", "upload.csv: Another table"),
        ("lecture.txt", "# Soon\n", "lecture.txt: It has no scene"),
        ("lecture.txt", "/split A\n\n/splitt B\n", "lecture.txt, line 3: “/splitt” is not a link"),
        ("lecture.txt", "Which column?\n", "line 1: “Which” is not a link"),
        ("lecture.txt", "/split\n", "line 1: The link has no caption"),
        ("lecture.txt", "/tree?example=lones A\n", "line 1: “lones” is not one of"),
        ("lecture.txt", "/tree?exmple=loans A\n", "line 1: That page has no setting “exmple”"),
        ("lecture.txt", "/tree?example=loans&label=paid A\n", "line 1: There is no column “paid”"),
        ("lecture.txt", "/tree?example=loans&label=owns home A\n", "write any space in it as +"),
        ("lecture.txt", "/practice?example=picnics&kind=cut A\n", "line 1: That kind of problem needs a number"),
        ("lecture.txt", "/tree?example=upload A\n", "line 1: A scene cannot be"),
        ("lecture.txt", "/?lecture=2 A\n", "line 1: A scene cannot be"),
    ],
)
def test_a_mistake_stops_the_start_and_names_the_file(run, folder, name, content, cause):
    (folder / name).write_text(content)
    status, out, err = run("--course", folder, "--port", -1)
    assert (status, out) == (2, "") and cause in err and err.count("\n") == 1


def test_nothing_outside_the_folder_is_read(folder):
    (folder / "linked_in.csv").symlink_to(folder / "loans.csv")
    open_course(folder)
    (folder / "linked_out.csv").symlink_to(EXAMPLES / "poll.csv")
    with pytest.raises(InputError, match=r"linked_out\.csv: It is a link to a file outside"):
        open_course(folder)
    with pytest.raises(InputError, match="Cannot open the course folder"):
        open_course(folder / "nowhere")


def shared(visit):
    assert "Anyone who has the link can read it" in visit.text and "table=" not in visit.text
    link = next(word for word in visit.click("Make the link").text.split() if "table=" in word)
    assert "table" not in visit.address
    return parse_qs(link.partition("?")[2])


def workbook():
    with pd.ExcelWriter(file := io.BytesIO()) as book:
        pd.DataFrame({2025: [1.5, 2.5, 1.5, 3], "a, b": list("xy") * 2, "y": [0, 1, 0, 1]}).to_excel(book, index=False)
        pd.DataFrame({"private": [1]}).to_excel(book, sheet_name="Marks")
    return file.getvalue()


@pytest.mark.parametrize("page", ["scoreboard", "tree", "practice"])
@pytest.mark.parametrize("name", ["excel_european.csv", "excel_unicode.txt", "cp1250.csv", "nominal_codes.arff", ""])
def test_a_link_carries_an_upload_to_the_same_result(page, name):
    sender = Visit(page, "share", example="tennis").upload((FILES / name).read_bytes() if name else workbook())
    lead = sender.text.partition("Share this")[0][:300]
    receiver = Visit(page, **(link := shared(sender)))
    ours, theirs = (each.state.tables.board() for each in (sender, receiver))
    assert not receiver.errors and (ours.data.names, ours.gain.tolist()) == (theirs.data.names, theirs.gain.tolist())
    assert lead[:150] in receiver.text and "private" not in receiver.state.tables.open.text
    assert receiver.address["table"] == link["table"][0]


def test_a_link_carries_the_choices_and_leaves_the_receivers_typing_alone():
    sender = Visit("tree", "share", algorithm="cart").upload(BIRDS).set("selectbox", "label", "lays")
    link = shared(sender)
    receiver = Visit("tree", example="typed").set("text_area", "typed_table", "a,b\n1,2\n2,3\n")
    receiver.app.session_state["Arrival"].link = None
    tables = receiver.go("tree", **link).state.tables
    assert (tables.open.label, tables.learner.algorithm, tables.opened["typed"].text) == (
        "lays",
        "cart",
        "a,b\n1,2\n2,3\n",
    )


def test_a_stored_link_opens():
    assert (
        "fur wins with a gain of 1.000"
        in Visit("scoreboard", table="eNpLKy3SyUmsLNZJyixK4crL16lMLQZhLhAN5Oblc0FFQEwkeQBSkhQa").text
    )


def pack(data):
    return base64.urlsafe_b64encode(zlib.compress(data)).decode()


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (pack(BIRDS)[:-8], "cut short"),
        ("é!", "damaged"),
        (pack(b"\xff\xfe"), "damaged"),
        (pack(b"a,b\n" + b"1,2\n" * 500_000), "up to 50 kB"),
        ("A" * 5000, "4,000 characters"),
    ],
    ids=range(5),
)
def test_a_bad_link_says_so_and_shows_no_other_table(link, cause):
    visit = Visit("tree", table=link, label="bird")
    assert cause in visit.errors and len(visit.app.error) == 1 and "wins" not in visit.text


def test_a_table_too_large_for_a_link_is_refused():
    draw = random.Random(0)
    rows = "".join(f"{draw.random()},{draw.randrange(2)}\n" for _ in range(900))
    visit = Visit("scoreboard", "share").upload(f"x,y\n{rows}".encode())
    assert "Send the file itself" in visit.errors and "Make the link" not in [each.label for each in visit.app.button]
