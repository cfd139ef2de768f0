"""The pictures, under a real pointer."""

import re

import numpy as np
import pandas as pd
import pytest
from acting import PHONE, arrive, choose, go, lead, look, main, picture, press, upload
from playwright.sync_api import expect

from benchmarks.driving import drag, settle

# Each text that is cut off by its picture's edge, lies on another, or is too small.
FAULTS = """least => [...document.querySelectorAll(".picture svg")].flatMap(svg => {
    const texts = [...svg.querySelectorAll("text")].filter(text => text.textContent)
    const sheet = svg.getBoundingClientRect(), boxes = texts.map(text => text.getBoundingClientRect())
    const size = text => 14 * Math.hypot(text.getScreenCTM().a, text.getScreenCTM().b)
    const meets = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.45 * Math.min(a.height, a.width)
    const isCut = box => box.left < sheet.left - 4 || box.right > sheet.right + 1
    return texts.filter((text, i) => boxes[i].width
        && (size(text) < least || isCut(boxes[i]) || boxes.some((other, j) => j < i && meets(boxes[i], other)))
    ).map(text => text.textContent)
})"""


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_all_of_penguins_is_on_the_first_screen_even_if_the_style_sheet_comes_late(visit):
    page, held = visit("tree?example=penguins&step=all"), []
    page.route(re.compile("/static/js/purify"), lambda route: held.append(route))  # Streamlit needs it for st.html.
    page.reload()
    expect(page.locator(".picture.panned")).to_have_count(1)
    (late,) = held
    late.continue_()
    cards = picture(page, "tree").locator("[data-act=pick]")
    expect(cards).to_have_count(30)
    for card in cards.all():
        expect(card).to_be_in_viewport(ratio=0.99)
    assert page.evaluate(FAULTS, 12) == []


@pytest.mark.parametrize("width", [390, 820, 1920])
def test_long_and_chinese_names_and_seven_classes_fit(visit, width, tmp_path):
    draw, asked = np.random.default_rng(1), "How satisfied were you with this aspect of the course: "
    a, b = draw.normal(size=(2, 300)).round(2)
    classes = np.array(
        ["云杉和冷杉的混交林", "Lodgepole pine", "Ponderosa pine", "Willow", "Aspen", "Douglas-fir", "Krummholz"]
    )
    table = {
        asked + "lectures": 1000 * a,
        asked + "homework": b,
        "根蒂的形状与状态描述": draw.choice(["蜷缩", "稍蜷", "硬挺"], 300),
    }
    pd.DataFrame(table | {"label": classes[(1.3 * a + 3 + b).astype(int).clip(0, 6)]}).to_csv(
        tmp_path / "a.csv", index=False
    )
    page = visit("scoreboard")
    upload(page, tmp_path / "a.csv")
    for step in (str, lambda: go(page, "Tree"), lambda: press(page, "Grow it all"), lambda: look(page, "Test")):
        page.set_viewport_size({"width": 1280, "height": 720})
        step()
        page.set_viewport_size({"width": width, "height": 1080})
        page.wait_for_timeout(1200)  # The size is reported after a pause, and the rows slide.
        settle(page)
        assert page.evaluate(FAULTS, 12) == []


def test_a_large_tree_is_opened_panned_and_zoomed(visit):
    page = visit("tree?example=noisy&view=grow&step=all&side=ranking")
    tree = picture(page, "tree")
    before = tree.locator("[data-act=pick]").count()
    tree.get_by_role("button", name="Open").first.click()
    expect(tree.locator("[data-act=pick]")).to_have_count(before + 2)
    press(page, "Open all")
    expect(main(page)).to_contain_text("Drag to see the rest")
    root, start = tree.locator("[data-node='0']"), centre(page.locator(".pans"))
    x = centre(root)[0]
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(start[0] + 80, start[1], steps=4)
    page.mouse.up()
    assert centre(root)[0] == pytest.approx(x + 80, abs=2)
    page.get_by_role("button", name="Fit it all in").click()
    assert tree.bounding_box()["width"] < 1280 and "You clicked" not in main(page).inner_text()


def test_a_node_and_its_region_light_together_and_keys_pick_a_node(visit):
    page = visit("tree?example=leaves&step=all")
    picture(page, "tree").locator("[data-node='1']").hover()
    expect(picture(page, "plot").locator(".reach.lit")).to_have_attribute("data-node", "1")
    picture(page, "plot").locator("[data-act][data-node='2']").hover()
    expect(picture(page, "tree").locator(".lit")).to_have_attribute("data-node", "2")
    picture(page, "tree").locator("[tabindex='0']").focus()
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(main(page)).to_contain_text("You clicked: 4 rows at height <= 10.75")
    expect(picture(page, "tree").locator("[data-node='1']")).to_be_focused()


def test_the_pending_cut_follows_the_pointer_along_either_axis(hurry):
    page = hurry("tree?example=leaves")
    for name, way, scores in (("width", (-40, 0), {"gain 0.292"}), ("height", (0, -30), {"gain 0.522"})):
        x, y = centre(page.get_by_role("slider", name=f"Your cut of {name}").locator("circle"))
        page.mouse.move(x, y)
        page.mouse.down()
        seen = set()
        for step in range(6):
            page.mouse.move(x + step * way[0], y + step * way[1])
            seen.add(page.locator(".score").text_content())
        page.mouse.up()
        assert seen > scores and name in page.locator(".said").text_content()
        settle(page)
    tried = page.locator(".score").text_content()
    press(page, "Next split")
    expect(main(page)).to_contain_text(f": {tried}.")


def test_the_depth_moves_the_regions_the_tree_and_the_curves(visit):
    page = visit("tree?example=noisy&cut_off=0")
    for depth in drag(page, "cut_off", 8):
        leaves = int(lead(page).inner_text().split(": ")[1].split()[0])
        assert picture(page, "depths").locator("[display=inline] > rect").count() == leaves
        assert picture(page, "sketch").locator("[display=inline] > path").count() == leaves
        assert page.evaluate("document.querySelector('.js-plotly-plot').data.at(-1).x[0]") == depth
    page.mouse.up()
    settle(page)
    choose(page, "Pruning", "Pessimistic (C4.5)")
    expect(picture(page, "depths").locator("[display=inline] > rect")).to_have_count(5)


def test_a_question_is_previewed_and_answered_at_the_finger(visit):
    page = visit("questions?game=1")
    page.locator(".tile").nth(31).hover()
    assert page.locator(".tile.asked").count() == 32 and page.locator(".worth").text_content() == "worth 0.811 bits"
    page = visit("questions?game=1", **PHONE)
    tile = page.locator(".picture text", has_text="20").first
    x, y = centre(tile)
    page.touchscreen.tap(x, y)
    expect(page.locator(".answer")).to_have_text("No")
    assert np.hypot(*np.subtract(centre(page.locator(".answer")), (x, y))) < 50 and centre(tile) == (x, y)


def test_a_reload_keeps_the_picks_in_sight(visit):
    page = visit("questions?game=1&way=set")
    page.locator(".tile").nth(1).click()
    settle(page)
    arrive(page)
    expect(page.locator("[aria-pressed=true]")).to_have_count(1)
    page.locator(".tile").nth(3).click()
    press(page, "Ask")
    assert "asked=2%2C4" in page.url


def test_quick_picks_all_count(hurry):
    page = hurry("questions?game=1&way=set")
    for i in (0, 2, 4, 2, 9):
        page.locator(".tile").nth(i).click()
    press(page, "Ask")
    assert "asked=1%2C5%2C10" in page.url
