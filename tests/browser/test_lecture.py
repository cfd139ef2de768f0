"""The whole lecture, with nothing but a clicker."""

import re

import pytest
from acting import arrive, choose, main, press
from playwright.sync_api import expect

from benchmarks.driving import drag, settle
from infogain.teaching.scenes import LECTURE, stops

# Each visible text with its size on screen. An index or an exponent may be smaller than its line.
TEXTS = """() => {
    const texts = [], walker = document.createTreeWalker(document.querySelector(".stApp"), NodeFilter.SHOW_TEXT)
    while (walker.nextNode()) {
        const { data, parentElement: box } = walker.currentNode, scale = box.getScreenCTM?.() ?? { a: 1, b: 0 }
        const isSeen = box.checkVisibility({ opacityProperty: true, visibilityProperty: true })
        if (data.trim() && isSeen && box.closest(".stMain") && !box.closest("sub, title, .katex-mathml, .msupsub"))
            texts.push([data, parseFloat(getComputedStyle(box).fontSize) * Math.hypot(scale.a, scale.b)])
    }
    return texts
}"""
ROOM = """() => {
    const [footer, body, section] = ["footer", "body", "on_screen"].map(key => document.querySelector(`.st-key-${key}`))
    const page = document.querySelector(".stMain"), bottom = (section ?? body).getBoundingClientRect().bottom
    return [page.scrollHeight - page.clientHeight, page.scrollWidth - page.clientWidth, bottom, footer.offsetTop]
}"""
# For some scenes, what must first be seen at which stage.
SECRETS = {
    "Counting mistakes": {"2 of 8": 1},
    "128 students": {"It was 66": 7},
    "Surprisal and entropy": {"2.750": 1, "11/4": 2},
    "Two coins": {"0.503": 1, "0.991": 1},
    "The entropy curve": {"0.971": 1, "0.469": 3},
    "One split": {"0.954": 1, "0.811": 3, "4/8": 4, "0.406": 4, "0.549": 5},
    "Entropy against error": {"0.311": 1},
    "Why we weight": {"0.500": 3, "0.990": 4, "0.010": 5},
    "A child and its parent": {"0.469": 1, "1.000": 2, "0.269": 5},
    "One attribute, by hand": {"0.954": 1, "0.985": 3, "0.862": 4, "0.092": 5},
    "BestAttribute": {"x2 wins": 1},
    "An identifier": {"patient wins": 1, "blood test wins": 2},
    "Cutting a number": {"0.522": 1},
    "ID3": {"Outlook wins": 2, "Wind wins": 5, "Humidity wins": 7},
    "A deeper tree": {"35.8%": 2},
    "A smaller tree": {"5 leaves": 1},
}


def address_of(number, stage):
    return re.compile(rf"lecture={number}" + f"&stage={stage}" * bool(stage) + "$")


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (1920, 1080)])
def test_every_screen_fits_in_large_type_and_reveals_nothing_early(visit, width, height):
    page, first = visit("", viewport={"width": width, "height": height}), {}
    press(page, "Give the lecture")
    for turn, (number, stage) in enumerate(stops()):
        scene = LECTURE[number - 1]
        expect(page).to_have_url(address_of(number, stage))
        settle(page)
        texts, (*scrolls, bottom, footer) = page.evaluate(TEXTS), page.evaluate(ROOM)
        assert scrolls == [0, 0] and height / 3 < bottom <= footer, scene.title
        assert [each for each in texts if each[1] < 17.95] == [], scene.title
        expect(page.locator(".overflows, .stAlert, .stException, .stFileUploader:visible")).to_have_count(0)
        for secret in (scene.point, *SECRETS.get(scene.title, ())):
            if secret in " ".join(words for words, _ in texts):
                first.setdefault(scene.title, {}).setdefault(secret, stage)
        page.keyboard.press(("PageDown", "ArrowRight", "ArrowDown")[turn % 3])
    assert first == {each.title: SECRETS.get(each.title, {}) | {each.point: each.stages - 1} for each in LECTURE}


def test_the_clicker_works_straight_after_a_drag_and_no_press_is_lost(hurry):
    page = hurry("?lecture=7&stage=1")
    list(drag(page, "l0", 2))
    assert "1.000" in page.locator(".box.parent").inner_text()
    page.mouse.up()
    for key in ("ArrowRight", "PageDown", "PageDown", "ArrowLeft", "ArrowRight", "PageDown"):
        page.keyboard.press(key)
    expect(page).to_have_url(address_of(7, 5))
    expect(main(page)).to_contain_text("0.125")
    settle(page)
    arrive(page)
    expect(page.locator(".st-key-l0 input")).to_have_value("2")
    choose(page, "Contents", "13. BestAttribute")
    for key, stop in (("ArrowDown", (13, 1)), ("PageUp", (13, 0)), ("ArrowUp", (12, 6))):
        page.keyboard.press(key)
        expect(page).to_have_url(address_of(*stop))


def test_a_term_opens_its_entry_and_a_whole_card_is_a_link(visit):
    page = visit("")
    page.get_by_role("button", name="label", exact=True).click()
    expect(page.locator(":popover-open")).to_contain_text("What we want to predict")
    page.keyboard.press("Escape")
    box = page.locator(".st-key-card_split").bounding_box()
    page.mouse.click(box["x"] + box["width"] - 8, box["y"] + box["height"] - 8)
    expect(page).to_have_url(re.compile("/split"))
    settle(page)
    page.go_back()
    settle(page)
    press(page, "Learn it, step by step")
    expect(page.get_by_text("The idea", exact=True)).to_be_in_viewport()
