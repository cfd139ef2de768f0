"""Work outlives a reload, a lost connection and a restart of the server."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor

from acting import arrive, box, choose, choose_option, go, lead, main, press, upload
from playwright.sync_api import expect
from relay import Relay

from benchmarks.driving import serving, settle
from benchmarks.student import Student
from infogain.teaching.practice import seeded_problem

TABLE = "fur,lays,bird\nno,yes,yes\nyes,no,no\nyes,yes,no\nno,yes,yes"


def connection(page, is_up):
    expect(page.locator(".stApp[data-test-connection-state=CONNECTED]")).to_have_count(int(is_up), timeout=60_000)
    settle(page) if is_up else None


def session_of(page):
    return page.locator("[data-session]").get_attribute("data-session")


def do_some_work(page):
    page.get_by_placeholder("Your answer").fill(seeded_problem(1).steps[0].answer)
    press(page, "Check")
    go(page, "Scoreboard")
    choose(page, "Table", "Type or paste a table")
    page.locator("textarea").fill(TABLE)
    page.keyboard.press("Tab")
    expect(lead(page)).to_contain_text("fur wins")
    settle(page)


def check_the_work(page):
    choose_option(page, "Criterion", "Gini gain")
    expect(lead(page)).to_contain_text("fur wins with a Gini gain of 0.500")
    expect(page.locator("textarea")).to_have_value(TABLE)
    go(page, "Practice")
    expect(main(page)).to_contain_text("Step 2 of")


def test_a_reload_keeps_typing_progress_and_the_upload(visit):
    page = visit("practice")
    do_some_work(page)
    arrive(page)
    check_the_work(page)
    go(page, "Tree")
    upload(page, "codes.csv")
    choose(page, "Label", "shift")
    before = lead(page).inner_text()
    arrive(page)
    expect(lead(page)).to_have_text(before)
    expect(box(page, "Label")).to_have_value("shift")


def test_an_upload_in_a_duplicate_tab_leaves_the_first_alone(visit):
    page = visit("scoreboard")
    upload(page, "codes.csv")
    with page.expect_popup() as opened:
        page.evaluate("window.open(location.href)")
    expect(lead(opened.value)).to_contain_text("route")
    upload(opened.value, "money.csv")
    expect(lead(opened.value)).to_contain_text("pay")
    go(page, "Tree")
    expect(lead(page)).to_contain_text("route")


def test_a_long_time_offline_keeps_even_what_was_being_typed(visit, monkeypatch):
    monkeypatch.setenv("STREAMLIT_SERVER_DISCONNECTED_SESSION_TTL", "0")
    with serving() as (site, _), Relay(site) as network:
        page = visit("practice", network.address)
        do_some_work(page)
        before = session_of(page)
        page.locator("textarea").fill(TABLE.replace("fur", "hair"))
        network.drop()
        connection(page, is_up=False)
        network.is_up = True
        connection(page, is_up=True)
        choose_option(page, "Criterion", "Gain ratio")
        expect(lead(page)).to_contain_text("hair wins")
        assert session_of(page) != before
        page.locator("textarea").fill(TABLE)
        check_the_work(page)


def test_a_restart_keeps_the_work_and_says_that_the_upload_is_gone(visit):
    with serving() as (site, _):
        typist, uploader = visit("practice", site), visit("scoreboard", site)
        do_some_work(typist)
        upload(uploader, "codes.csv")
        choose(uploader, "Label", "shift")
    connection(typist, is_up=False)
    with serving(port=int(site.rpartition(":")[2])):
        connection(typist, is_up=True)
        check_the_work(typist)
        expect(uploader.locator(".stAlert")).to_contain_text(re.compile("no longer has “codes.csv”"), timeout=60_000)
        expect(uploader.locator(".lead")).to_have_count(0)
        upload(uploader, "codes.csv")
        expect(box(uploader, "Label")).to_have_value("shift")


def test_an_upload_outlives_a_blip_in_a_full_hall(visit, site):
    async def come_and_drop():
        students = [Student(site, "") for _ in range(500)]
        await asyncio.gather(*(student.open() for student in students))
        await asyncio.gather(*(student.socket.close() for student in students))

    with Relay(site) as network, ThreadPoolExecutor() as pool:
        page = visit("scoreboard", network.address)
        upload(page, "codes.csv")
        before = session_of(page)
        network.drop()
        pool.submit(asyncio.run, come_and_drop()).result()
        network.is_up = True
        connection(page, is_up=True)
        choose_option(page, "Criterion", "Gain ratio")
        expect(lead(page)).to_contain_text("route, cut at 1.5, wins with a gain ratio")
        assert session_of(page) == before
