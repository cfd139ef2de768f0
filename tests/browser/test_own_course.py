"""The teaching page's commands, and what a class then does with the course."""

import os
import re
import shlex
import shutil
import subprocess
import zipfile

from acting import arrive, lead, main, press, unfold, upload
from playwright.sync_api import expect
from test_docs import ROOT, TEACHING
from test_quiz import moodle_questions, qti_items

from benchmarks.driving import BIN, serving


def test_the_manual_leads_from_a_folder_to_a_course_a_lecture_and_a_quiz(visit, tmp_path):
    shutil.copytree(ROOT / "docs" / "course", tmp_path / "docs" / "course")
    commands = "".join(re.findall(r"(?s)```sh\n(.*?)```", TEACHING)).splitlines()
    (serve,) = (command for command in commands if "--course" in command)
    environment = os.environ | {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}
    for command in set(commands) - {serve}:
        subprocess.run(command, shell=True, cwd=tmp_path, env=environment, check=True)
    assert len(moodle_questions((tmp_path / "quiz.xml").read_bytes())) == 20
    assert len(qti_items((tmp_path / "quiz.zip").read_bytes())) == 20
    assert "Answers to problem 10" in (tmp_path / "key.tex").read_text(encoding="utf-8")

    _, option, folder = shlex.split(serve)
    with serving(options=[option, str(tmp_path / folder)]) as (site, _):
        for link in re.findall(r"`/(\w+\?example=picnics)`", TEACHING):
            expect(lead(visit(link, site))).to_contain_text(re.compile("sky wins|predicting “picnic”"))
        page = visit("?lecture=1", site)
        for text in ("gusty", "sky wins", "on a rainy day", "The whole tree", "would you cut", "Drag a", "by hand"):
            expect(main(page)).to_contain_text(text)
            page.keyboard.press("PageDown")
        expect(lead(page)).to_contain_text("best cut")


def test_a_tap_groups_the_rows_until_the_next_problem(visit):
    page = visit("practice?example=leaves&kind=best")
    heights, heading = page.locator(".paper td:nth-child(2)"), page.get_by_role("button", name="height", exact=True)
    given = heights.all_text_contents()
    heading.click()
    press(page, "Hint")
    assert heights.all_text_contents() == sorted(given, key=float) != given
    expect(page.locator(".paper tr.first")).to_have_count(1)  # The two sides of the given cut.
    heading.press("Enter")
    assert heights.all_text_contents() == given
    heading.click()
    press(page, "Another")
    expect(heights).to_have_count(6)
    expect(page.locator(".paper [aria-sort]")).to_have_count(0)
    with page.expect_download() as download:
        unfold(page, "For instructors")
        page.get_by_role("button", name="Quiz for Canvas").click()
    assert zipfile.is_zipfile(download.value.path()) and len(qti_items(download.value.path().read_bytes())) == 10


def test_a_shared_table_opens_for_a_stranger_and_outlives_a_reload(visit, site):
    page = visit("tree")
    upload(page, "excel_european.csv")
    unfold(page, "Share this table")
    press(page, "Make the link")
    other = visit(page.locator("p.link").inner_text().removeprefix(f"{site}/"))
    expect(lead(other)).to_have_text(lead(page).inner_text())
    arrive(other)
    expect(lead(other)).to_have_text(lead(page).inner_text())
    assert "table=" in other.url and "table=" not in page.url


def test_long_names_leave_the_label_in_view(visit, tmp_path):
    names = "Annual household income before tax,preferred_contact_channel_code,Betriebszugehörigkeitsdauer,Region,y"
    (tmp_path / "long.csv").write_text(f"{names}\n10,mail,a,north,0\n20,phone,b,south,1\n30,mail,b,north,1\n", "utf-8")
    page = visit("practice?example=tennis")
    upload(page, tmp_path / "long.csv")
    expect(page.locator(".paper th")).to_have_text(names.split(","))
    assert page.locator(".paper .grid").evaluate("grid => grid.scrollWidth <= grid.clientWidth")
