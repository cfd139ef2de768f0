"""What a user does in the browser."""

import re

from playwright.sync_api import expect
from test_command import FILES

from benchmarks.driving import settle

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True}


def arrive(page, link=None):
    """Load a link, or reload."""
    page.goto(link) if link else page.reload()
    page.wait_for_selector("h1")
    settle(page)


def go(page, name):
    link = page.get_by_role("link", name=name, exact=True)
    link.click()
    expect(link).to_have_attribute("aria-current", "page")
    settle(page)


def button(page, name):
    return page.locator(".stMain").get_by_role("button", name=name, exact=True)


def press(page, name):
    button(page, name).click()
    settle(page)


def unfold(page, title):
    page.locator("summary", has_text=title).click()
    settle(page)
    page.wait_for_timeout(300)  # It slides open.


def box(page, label):
    return page.get_by_role("combobox", name=re.compile(rf"(^|\. ){label}$"))


def choose(page, label, option):
    box(page, label).click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type(option)
    page.get_by_role("option", name=option, exact=True).click()
    settle(page)


def choose_option(page, label, option):
    """One of those behind "More options"."""
    if not box(page, label).count():
        page.get_by_text("More options").click()
        settle(page)
    choose(page, label, option)


def look(page, view):
    page.get_by_role("radio", name=view).click()
    settle(page)


def picture(page, key):
    return page.locator(f".st-key-picture_{key} svg")


def upload(page, name):
    expect(page.locator("input[type=file]")).to_have_count(1)  # During a run, the one that it replaces may linger.
    page.locator("input[type=file]").set_input_files(FILES / name)
    expect(page.locator(".stMain")).to_contain_text(re.compile("Forget your file|was not read"))
    expect(page.locator("[data-testid=stFileChip]")).to_have_count(0)
    settle(page)


def lead(page):
    return page.locator(".lead").first


def main(page):
    return page.locator(".stMain")
