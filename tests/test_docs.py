import inspect
import re
import shlex
from pathlib import Path
from urllib.parse import parse_qsl

import pytest
from visiting import Visit

from infogain import Split, check_gain
from infogain.cli import main
from infogain.core.best_attribute import best_attribute

ROOT = Path(__file__).parent.parent
REFERENCE, TEACHING = ((ROOT / "docs" / name).read_text(encoding="utf-8") for name in ("reference.md", "teaching.md"))


@pytest.mark.parametrize(("command", "output"), re.findall(r"(?s)```console\n\$ infogain (.*?)\n(.*?)```", REFERENCE))
def test_the_commands_print_what_the_reference_shows(command, output, capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert main(shlex.split(command)) == 0 and capsys.readouterr().out == output


@pytest.mark.parametrize(("page", "query"), re.findall(r"`/(\w+)\?(\S+)`", TEACHING.partition("## The lecture")[2]))
def test_each_lesson_link_opens_and_is_kept(page, query):
    asked = dict(parse_qsl(query))
    visit = Visit(page, **asked)
    assert not visit.errors and set(asked) <= set(visit.address)


def test_the_architecture_quotes_the_real_best_attribute():
    assert inspect.getsource(best_attribute) in (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")


def test_the_teaching_page_shows_the_courses_real_lecture():
    assert (ROOT / "docs" / "course" / "lecture.txt").read_text(encoding="utf-8") in TEACHING


def test_the_readme_quotes_the_checker():
    assert check_gain(Split([[3, 4], [0, 1]]), "0.462").message in (ROOT / "README.md").read_text(encoding="utf-8")
