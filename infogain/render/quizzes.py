"""Quiz files for Moodle and for Canvas. Each kind of problem is a pool of variants, of which a student gets one."""

import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

lazy from text2qti.config import Config
lazy from text2qti.qti import QTI
lazy from text2qti.quiz import Quiz

from infogain.render import escape
from infogain.render.documents import Tags, as_html
from infogain.teaching.checker import RIGHT
from infogain.teaching.document import Block, Grid, Heading
from infogain.teaching.practice import KINDS
from infogain.teaching.quizzes import QuizQuestion, Range, quiz_question
from infogain.teaching.worksheets import Sheet
from infogain.words import plain

TITLE = "Decision trees"
OTHERWISE = "Not right. Count the rows again, and keep three decimals at every step."
# A course site has none of our style sheets, so these tags carry their own look.
TAGS = Tags(
    heading='<p style="font-weight: bold">',
    formula='<p style="margin-left: 2em">',
    grid='<div><table border="1" cellpadding="4" style="border-collapse: collapse">',
)


def _pools(sheet: Sheet) -> dict[str, dict[str, QuizQuestion]]:
    """The questions of each kind, by the kind's title and then by their own. No name gives a seed away."""
    pools = dict[str, dict[str, QuizQuestion]]()
    for n, (_, kind, problem) in enumerate(sheet.entries, start=1):
        pools.setdefault(KINDS[kind], {})[f"Variant {n:0{len(str(len(sheet.entries)))}}"] = quiz_question(problem)
    return pools


def _html(blocks: Sequence[Block]) -> str:
    """The blocks as one line of HTML, with an entity for each sign that Markdown, MathJax or a site would act on."""
    text = escape.fit_for_xml(f"<div>{as_html(blocks, TAGS)}</div>")
    return re.sub(r"[\\$`*_\[\]{}~@]", lambda found: f"&#{ord(found[0])};", text)


def _put(parent: Element, tag: str, content: str | Sequence[Block], **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes | ({} if isinstance(content, str) else {"format": "html"}))
    SubElement(element, "text").text = content if isinstance(content, str) else _html(content)
    return element


def as_moodle(sheet: Sheet) -> str:
    quiz = Element("quiz")
    for pool, questions in _pools(sheet).items():
        _put(SubElement(quiz, "question", type="category"), "category", f"$course$/top/{TITLE}/{pool}")
        for name, each in questions.items():
            question = SubElement(quiz, "question", type="numerical")
            _put(question, "name", name)
            _put(question, "questiontext", each.text)
            _put(question, "generalfeedback", each.working)
            SubElement(question, "defaultgrade").text = "1"
            # Moodle takes the first answer that fits, and * fits any.
            answers = [(right, RIGHT.message) for right in (each.right, *(Range(value, 0) for value in each.short))]
            for (value, tolerance), message in [*answers, *each.slips, (("*", 0), OTHERWISE)]:
                answer = _put(question, "answer", plain(value), fraction="100" if message == RIGHT.message else "0")
                _put(answer, "feedback", [message])
                SubElement(answer, "tolerance").text = plain(tolerance)
    indent(quiz)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(quiz, encoding="unicode")}\n'


def as_qti(sheet: Sheet) -> bytes:
    """The quiz as a zip file. Canvas has one range for a question, and one message for all wrong answers."""
    lines = [f"Quiz title: {TITLE}"]
    for questions in _pools(sheet).values():
        lines += ["GROUP", "pick: 1"]
        for name, each in questions.items():
            value, tolerance = each.right
            least, most = min([value - tolerance, *each.short]), max([value + tolerance, *each.short])
            least, most = round(least, 4) or -0.0001, round(most, 4) or 0.0001  # text2qti refuses a bound of 0.
            slips = [[plain(slip.value), message] for slip, message in each.slips]
            lines += [f"Title: {name}", f"1. {_html(each.text)}", f"... {_html(each.working)}"]
            lines += [f"- {_html([Heading('The usual slips'), Grid(['Answer', 'Why'], slips)])}"] * bool(slips)
            lines.append(f"= [{least}, {most}]")
        lines.append("END_GROUP")
    return QTI(Quiz("\n".join(lines) + "\n", config=Config())).zip_bytes()
