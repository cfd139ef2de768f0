"""Quiz files, read back and marked by the rules that Moodle and Canvas publish."""

import html
import io
import json
import random
import re
import zipfile
from decimal import ROUND_DOWN, Decimal
from xml.etree import ElementTree

import pytest
from test_command import EXAMPLES
from test_students import Student, slips, students, to

from infogain.cli import main
from infogain.teaching.practice import KINDS, problem_of
from infogain.teaching.slips import SLIPS

COUNT = 8


@pytest.fixture
def export(capsysbinary):
    def write(format, *words):
        assert main(["practice", "--count", str(COUNT), "--format", format, *map(str, words)]) == 0
        return capsysbinary.readouterr().out

    return write


def moodle_questions(data):
    quiz = ElementTree.fromstring(data)
    assert data.startswith(b"<?xml") and quiz.tag == "quiz"
    return quiz.findall("question[@type='numerical']")


def moodle_marks(question, value):
    """The first answer whose tolerance holds the value."""
    for answer in question.findall("answer"):
        text = answer.findtext("text")
        if text == "*" or abs(Decimal(text) - value) <= Decimal(answer.findtext("tolerance")):
            return answer.get("fraction") == "100", html.unescape(answer.findtext("feedback/text"))


def qti_items(data):
    package = zipfile.ZipFile(io.BytesIO(data))
    manifest = ElementTree.fromstring(package.read("imsmanifest.xml"))
    path = manifest.find(".//{*}resource[@type='imsqti_xmlv1p2']/{*}file").get("href")
    return ElementTree.fromstring(package.read(path)).findall(".//{*}item")


def qti_marks(item, value):
    return Decimal(item.findtext(".//{*}vargte")) <= value <= Decimal(item.findtext(".//{*}varlte"))


def qti_text(item, feedback=""):
    part = item.find(f"{{*}}itemfeedback[@ident='{feedback}']" if feedback else "{*}presentation")
    return part.findtext(".//{*}mattext")


def table_of(text):
    rows = re.findall(r"<tr>(.*?)</tr>", text)
    return [[html.unescape(cell) for cell in re.findall(r"<t[hd][^>]*>(.*?)</t[hd]>", row)] for row in rows]


def counts_of(kind, table):
    """Of the split that is asked about, from the question's own table."""
    if kind != "best":
        return [[[int(cell.partition("/")[0]) for cell in row if cell[0].isdigit()] for row in table[1:]]]
    pairs = ([(row[i], row[-1]) for row in table[1:]] for i in range(len(table[0]) - 1))
    return [[[each.count((x, y)) for y in ("no", "yes")] for x in ("no", "yes")] for each in pairs]


@pytest.mark.parametrize(("kind", "asked"), [("entropy",) * 2, ("gain",) * 2, ("best", "gain"), ("joint", "average")])
def test_all_right_working_gets_the_mark_and_a_slip_gets_its_name(export, kind, asked):
    draw, named = random.Random(kind), set()
    exact = Student(draw, None, "calculator", True)
    questions, items = moodle_questions(export("moodle", "--kind", kind)), qti_items(export("qti", "--kind", kind))
    assert len(questions) == COUNT
    for question, item in zip(questions, items, strict=True):
        table = table_of(question.findtext("questiontext/text"))
        assert table == table_of(qti_text(item))
        *others, rows = sorted(counts_of(kind, table), key=lambda rows: exact.answer(asked, rows))
        for student in (each for places in (None, 4, 3) for each in students(draw, places)):
            result = student.answer(asked, rows)
            for typed in (to(result, 3), to(result, 3, ROUND_DOWN), to(result, 4), to(result, 9)):
                assert moodle_marks(question, typed)[0] and qti_marks(item, typed), (rows, student, typed)
        made = slips(exact, asked, rows, None) | ({"not_best": exact.answer(asked, others[-1])} if others else {})
        for slip, result in made.items():
            if slip != "miscount" and abs(result - exact.answer(asked, rows)) > 0.01:
                is_right, message = moodle_marks(question, to(result, 3))
                assert not is_right and not qti_marks(item, to(result, 3))
                if SLIPS[slip][0] in message:
                    named.add(slip)
                    assert SLIPS[slip][0] in html.unescape(qti_text(item, "general_incorrect_fb"))
    assert named >= {"nats", "log10", "sign"} | ({"unweighted", "summed"} if asked != "entropy" else set())
    assert ("not_best" in named) == (kind == "best")


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_has_its_table_its_answer_and_its_working_but_no_seed(export, kind):
    words = "--kind", kind, "--seed", 90210
    files, problems = (export("moodle", *words), export("qti", *words)), json.loads(export("json", *words))
    for question, item, problem in zip(moodle_questions(files[0]), qti_items(files[1]), problems, strict=True):
        right = Decimal(problem_of(kind, problem["seed"]).for_marks.answer)
        assert moodle_marks(question, right)[0] and qti_marks(item, right)
        assert not any(moodle_marks(question, right + far)[0] or qti_marks(item, right + far) for far in (-1, 1))
        assert float(question.findtext("answer/tolerance")) <= 0.012 and question.findtext("name/text")
        for text in (question.findtext("questiontext/text"), qti_text(item)):
            assert table_of(text)[1:] == [list(row.values()) for row in problem["table"]]
        for working in (question.findtext("generalfeedback/text"), qti_text(item, "general_fb")):
            assert str(right) in working
        written = files[0] + ElementTree.tostring(item)
        assert (
            b"seed" not in written
            and b"trap" not in written
            and b"9021" not in re.sub(rb"text2qti\w+|\w{64}", b"", written)
        )


def test_a_gain_of_nothing_can_be_asked_for(export):
    question, item = (
        moodle_questions(export("moodle", EXAMPLES / "xor.csv"))[0],
        qti_items(export("qti", EXAMPLES / "xor.csv"))[0],
    )
    assert moodle_marks(question, Decimal(0))[0] and qti_marks(item, Decimal(0)) and not qti_marks(item, Decimal(1))


def test_a_users_text_stays_text(export, tmp_path):
    names = ["$a$ **b**", "<i>c</i> & ]]>", r"![x](y.png) \(z\) `n`", "y"]
    (path := tmp_path / "markup.csv").write_text(",".join(names) + "\n1,p,q,0\n0,r,q,1\n1,p,s,1\n0,r,s,1\n")
    for text in (
        moodle_questions(export("moodle", path))[0].findtext("questiontext/text"),
        qti_text(qti_items(export("qti", path))[0]),
    ):
        assert table_of(text)[0] == names and not re.search(r"<(i|img|b|strong|code)\b|[$\\]", text)
