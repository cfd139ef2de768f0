"""A hurried user loses nothing that they have set, and does nothing twice."""

import json
import re

import pytest
from acting import PHONE, arrive, box, button, choose, go, lead, look, main, press, unfold, upload
from playwright.sync_api import expect

from benchmarks.driving import drag, settle
from infogain.teaching.practice import seeded_problem

PASTE = """(box, text) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData("text/plain", text)
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }))
}"""


def test_the_switches_outlive_a_first_click_a_reload_and_a_reveal(hurry):
    page = hurry("entropy?projector=true&hide=true")
    for step in (lambda: go(page, "Split"), lambda: arrive(page), lambda: go(page, "Any table"), page.go_back):
        step()
        expect(button(page, "Reveal")).to_be_visible()
        expect(page).to_have_url(re.compile("projector=true&hide=true"))
        assert "0.549" not in page.content()
    press(page, "Reveal")
    list(drag(page, "r1", 1))
    page.mouse.up()
    expect(lead(page)).to_contain_text("gains 0.379")
    choose(page, "Lesson", "Lesson 2")
    press(page, "Reveal")
    go(page, "Scoreboard")
    expect(button(page, "Reveal")).to_be_visible()


def test_the_table_and_its_label_go_along_untouched(hurry):
    page = hurry("")
    go(page, "Scoreboard")
    go(page, "Tree")
    press(page, "Next split")
    expect(box(page, "Label")).to_have_value("y")
    arrive(page, page.url.split("/tree")[0] + "/scoreboard?example=tennis")
    go(page, "Tree")
    expect(lead(page)).to_contain_text("Outlook wins")


def test_a_link_says_all_even_in_a_used_tab(visit, site):
    page = visit("tree?example=tennis&criterion=gini&label=Wind&hide=true&depth=1")
    arrive(page, f"{site}/tree?example=tennis")
    expect(lead(page)).to_contain_text("Outlook wins with a gain of 0.247")
    assert page.url.endswith("/tree?example=tennis&step=1")


@pytest.mark.parametrize("pause", [0, 120])
def test_counts_typed_with_tab(hurry, pause):
    page = hurry("split")
    choose(page, "Lesson", "The exam trap")
    unfold(page, "Type exact counts")
    page.locator(".st-key-typed_l0 input").click(click_count=3)
    for key in ("9", "Tab", "5", "Tab", "2", "Tab", "1", "4", "Enter"):
        page.keyboard.press(key)
        page.wait_for_timeout(pause)
    expect(page).to_have_url(re.compile("l0=9&l1=5&r0=2&r1=14$"))
    settle(page)
    expect(lead(page)).to_contain_text("0.219")
    assert [each.input_value() for each in page.locator("input[type=range]").all()] == ["9", "5", "2", "14"]


def test_a_tap_straight_after_typing_acts_on_what_was_typed(hurry):
    page = hurry("table", has_touch=True)
    page.locator("textarea").fill("1, 2, 3\n40, 50, 60")
    button(page, "Swap rows and columns").dblclick()
    settle(page)
    expect(page.locator("textarea")).to_have_value(re.compile(r"1 \| 40\n.*2 \| 50\n.*3 \| 60"))
    page.locator("textarea").fill("7, 8\n9, 1")
    page.get_by_role("link", name="Split", exact=True).tap()
    page.wait_for_selector(".st-key-l0")
    go(page, "Any table")
    expect(page.locator("textarea")).to_have_value("7, 8\n9, 1")


def test_a_worksheet_and_its_key_have_the_size_just_typed(hurry):
    page, files = hurry("practice", has_touch=True), []
    unfold(page, "For instructors")
    page.on("download", lambda download: files.append(download))
    page.get_by_role("spinbutton", name="Problems").fill("20")
    for name in ("Worksheet as Markdown", "Answers as Markdown"):
        button(page, name).tap()
    while len(files) < 2:
        page.wait_for_event("download")
    assert [file.path().read_text(encoding="utf-8").count("### ") for file in files] == [20, 20]
    for _ in range(2):
        unfold(page, "For instructors")
    expect(page.get_by_role("spinbutton", name="Problems")).to_have_value("20")


def test_the_grid_takes_a_wide_paste_and_leaves_the_text_alone(hurry):
    page, text = hurry("scoreboard?example=typed"), "pay;y\n1,250;a\n2,5;a\n900;b\n950;b"
    page.locator("textarea").fill(text)
    page.get_by_role("radio", name="Grid").click()
    expect(page.get_by_label("Row 2, column 1")).to_have_value("1,250")
    expect(lead(page)).to_contain_text("cut at 451.25")
    page.get_by_role("radio", name="Text").click()
    expect(page.locator("textarea")).to_have_value(text)
    page.get_by_role("radio", name="Grid").click()
    page.get_by_label("Row 1, column 1").fill("wage")
    page.keyboard.press("Tab")
    expect(lead(page)).to_contain_text("wage, cut at 451.25")
    rows = [[*(f"c{i}" for i in range(11)), "y"], *([*"p" * 10, side, side] for side in "abab")]
    page.get_by_label("Row 1, column 1").evaluate(PASTE, "\n".join(map("\t".join, rows)))
    expect(lead(page)).to_contain_text("c10 wins with a gain of 1.000")
    page.get_by_label("Row 1, column 11").fill("last")
    page.get_by_role("radio", name="Text").click()
    expect(page.locator("textarea")).to_have_value(re.compile("c9;last;y\n"))


def test_a_paste_replaces_the_sample_and_clear_empties_the_grid(visit):
    page = visit("scoreboard?example=typed")
    page.get_by_role("radio", name="Grid").click()
    for text in ("a\ty\nu\t1\nu\t1\nv\t0\nv\t0", "a,y\nu,1\nu,1\nv,0\nv,0"):
        page.get_by_label("Row 1, column 1").evaluate(PASTE, text)
        expect(lead(page)).to_contain_text("a wins with a gain of 1.000")
        expect(page.get_by_label("Row 1, column 2")).to_have_value("y")
        page.get_by_label("Row 1, column 1").fill("b")
        expect(lead(page)).to_contain_text("b wins")
        press(page, "Clear")
        expect(page.get_by_label("Row 1, column 1")).to_have_value("")


def test_text_that_is_still_in_its_box_counts(hurry):
    page = hurry("table", permissions=["clipboard-read", "clipboard-write"])
    unfold(page, "Show the working")
    choose(page, "Example", "Rain and cloud")
    page.locator("textarea").fill("9, 5\n2, 14")
    button(page, "Copy as Markdown").click()
    page.wait_for_selector("button.copy[data-result=Copied]")
    assert "0.219" in page.evaluate("navigator.clipboard.readText()")
    page.locator("textarea").fill("45, 5\n5, 45")
    expect(lead(page)).to_contain_text("0.531")
    expect(page.locator("textarea")).to_be_focused()


def test_a_reload_while_a_link_loads_keeps_the_link(visit, slow_site):
    page = visit("split", slow_site)
    page.goto(f"{slow_site}/split?l0=7&l1=7&r0=1&r1=9", wait_until="commit")
    page.wait_for_selector("#root", state="attached")  # Chromium may refuse a reload before there is a document.
    arrive(page)
    expect(page).to_have_url(re.compile("l0=7&l1=7&r0=1&r1=9"))


def test_twice_is_once_in_practice(hurry):
    page, steps = hurry("practice?seed=3&kind=gain"), seeded_problem(3, "gain").steps
    page.get_by_placeholder("Your answer").fill(steps[0].answer)
    for _ in range(2):
        page.keyboard.press("Enter")
    expect(main(page)).to_contain_text("Step 2 of 3")
    settle(page)
    button(page, "Hint").dblclick(delay=60)
    expect(button(page, "Show the working")).to_be_visible()
    settle(page)
    assert "Step 2 of 3" in main(page).inner_text() and steps[1].answer not in main(page).inner_text()
    arrive(page)
    expect(main(page)).to_contain_text("1 right first time, 0 after a slip, 0 shown")
    button(page, "Another").dblclick(delay=60)
    settle(page)
    expect(page).to_have_url(re.compile("seed=4&"))


def test_a_problem_is_answered_without_the_mouse(hurry):
    page = hurry("practice?kind=first")
    page.get_by_placeholder("Your answer").click()
    for step, answer in enumerate(("0.954", "4/8*0.811", "0.954 - 0.4055"), start=1):
        expect(main(page)).to_contain_text(f"Step {step} of 3")
        expect(page.get_by_placeholder("Your answer")).to_be_focused()
        page.keyboard.type(answer)
        button(page, "Check").click() if step == 2 else page.keyboard.press("Enter")
    expect(main(page)).to_contain_text("3 right first time")


@pytest.mark.parametrize("delay", [0, 100])
def test_a_double_click_asks_one_question(hurry, delay):
    page = hurry("questions")
    page.locator(".tile").nth(20).dblclick(delay=delay)
    expect(page).to_have_url(re.compile("asked=1-21"))
    settle(page)
    assert page.url.count("asked=") == 1


def test_the_red_line_is_at_the_cut_on_a_narrow_screen(visit):
    page = visit("scoreboard?example=penguins", viewport={"width": 600, "height": 800})
    for label in ("sex", "species", "sex", "year"):
        choose(page, "Label", label)
        drawn = page.evaluate("document.querySelector('.st-key-chart_cuts .js-plotly-plot').calcdata.at(-1)[0].x")
        assert f"cut at {drawn}," in lead(page).inner_text()


def test_the_working_and_the_rules_are_copied_and_downloaded(visit):
    page = visit("tree", permissions=["clipboard-read", "clipboard-write"])
    unfold(page, "Show the working")
    unfold(page, "Export the tree")
    for copy, download in (("Copy as LaTeX", "Download LaTeX"), ("Copy the rules", "Download the rules")):
        button(page, copy).click()
        with page.expect_download() as file:
            button(page, download).click()
        text = file.value.path().read_text(encoding="utf-8")
        assert "Outlook" in text and page.evaluate("navigator.clipboard.readText()") == text
    choose(page, "Table", "The poll")
    with page.expect_download() as file:
        button(page, "Download JSON").click()
    assert json.loads(file.value.path().read_bytes())["notes"] == [
        "Set “i” aside as an identifier: it counts the rows."
    ]


def test_on_a_phone_the_menu_closes_and_a_refusal_is_in_view(visit, tmp_path):
    page = visit("", **PHONE)
    page.get_by_test_id("stExpandSidebarButton").tap()
    page.get_by_role("link", name="Scoreboard", exact=True).tap()
    expect(page.get_by_role("link", name="Practice", exact=True)).not_to_be_in_viewport()
    settle(page)
    upload(page, "extra_cell.csv")
    expect(page.locator(".stAlert", has_text="Line 6")).to_be_in_viewport()
    with (path := tmp_path / "large.csv").open("wb") as file:
        file.truncate(110 * 2**20)
    page.locator("input[type=file]").set_input_files(path)
    reason = page.get_by_text("File must be 100.0MB or smaller")
    expect(reason).to_be_in_viewport()
    assert reason.bounding_box()["width"] > 200


def test_an_overrule_leaves_its_undo_in_view(hurry):
    page = hurry("scoreboard")
    upload(page, "region_na.csv")
    if page.locator("summary", has_text="Notes").count():
        unfold(page, "Notes")
    press(page, "Make it a value")
    expect(main(page)).to_contain_text("8 rows")
    press(page, "Undo")
    expect(button(page, "Make it a value")).to_be_visible()
    expect(main(page)).not_to_contain_text("8 rows")


def test_a_test_file_is_scored_and_outlives_a_reload(hurry, tmp_path):
    (path := tmp_path / "test.csv").write_text("Wind,Outlook,Humidity,Play\nWeak,sunny,High,No\nWeak,Rain,High,No\n")
    page = hurry("tree?step=all")
    look(page, "Test")
    page.locator("[class*=st-key-test_file] input").set_input_files(path)
    expect(main(page)).to_contain_text("Tested on the file's 2 rows.")
    settle(page)
    arrive(page)
    expect(main(page)).to_contain_text("Test error is 50.0%")
    press(page, "Forget the test file")
    expect(main(page)).to_contain_text("4 rows held out")


def test_a_replaced_box_or_chart_leaves_the_page(hurry):
    page = hurry("practice?seed=1&kind=gain")
    page.locator("[class*=st-key-answer_] input").click()
    for answer, then in (("0.811", "Step 2 of 3"), ("0.405", "Step 3 of 3")):
        page.keyboard.type(answer)
        page.keyboard.press("Enter")
        expect(page.get_by_label(then)).to_be_focused()
        expect(page.locator("[class*=st-key-answer_]")).to_have_count(1)
    go(page, "Entropy")
    for unit in ("nats", "bans", "bits"):
        choose(page, "Unit", unit)
    expect(page.locator(".stPlotlyChart")).to_have_count(1)
