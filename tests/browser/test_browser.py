import re
import urllib.request

import psutil
import pytest
from acting import PHONE, choose, go, upload
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from pytest import approx

from benchmarks.driving import drag, serving, settle
from infogain import Split, binary_entropy
from infogain.teaching.chapter import PAGES
from infogain.words import fixed


def bars(page):
    return page.locator(".st-key-chart_bars .bartext").all_text_contents()


def bars_of(*counts):
    split = Split([counts[:2], counts[2:]])
    children = [fixed(h) if n else "empty" for h, n in zip(split.branch_entropies, split.sizes, strict=True)]
    return [fixed(split.parent_entropy), *children, fixed(split.conditional_entropy), fixed(split.gain)]


def overflow(page):
    return page.evaluate(
        "(m => [m.scrollWidth - m.clientWidth, m.scrollHeight - m.clientHeight])(document.querySelector('.stMain'))"
    )


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("link", [*PAGES, "tree?example=leaves", "tree?example=noisy"])
def test_each_page_opens_cold_and_is_accessible(visit, link, theme):
    page = visit(link, color_scheme=theme)
    expect(page.get_by_role("link", name="Practice", exact=True)).to_be_visible()
    expect(page.locator(".stException, .stAlert")).to_have_count(0)
    violations = Axe().run(page, context=".stMain").response["violations"]
    assert [(v["id"], v["nodes"][0]["html"]) for v in violations if v["impact"] in ("serious", "critical")] == []


@pytest.mark.parametrize(
    "link",
    [
        *(f"{page}?" for page in PAGES),
        "tree?step=3",
        "tree?step=9",
        "tree?hide=true",
        "tree?example=penguins&step=3",
        "tree?example=penguins&step=all",
        "tree?example=noisy",
        "tree?example=leaves",
        "tree?view=predict",
        "tree?example=lamp&choose=0:0&step=all",
        "scoreboard?example=penguins",
        "scoreboard?example=penguins&attribute=body_mass_g",
        "practice?kind=child&seed=7",
    ],
)
def test_projector_mode_fits_the_screen_in_large_type(visit, link):
    page = visit(f"{link}&projector=true")
    sizes = page.locator(".main-svg text, .picture text").evaluate_all(
        """all => all.filter(text => text.textContent).map(text => {
            const { a, b } = text.getScreenCTM()
            return parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b)
        })"""
    )
    assert overflow(page) == [0, 0] and min(sizes, default=18) >= 18


@pytest.mark.parametrize("link", PAGES)
def test_nothing_scrolls_sideways_on_a_phone(visit, link):
    assert overflow(visit(link, **PHONE))[0] == 0


def test_the_split_follows_the_thumb_and_holds_still_on_release(visit):
    page = visit("split?l0=0&l1=0&r0=30&r1=1")
    page.evaluate("window.first = document.querySelector('.st-key-chart_bars .js-plotly-plot')")
    assert bars(page) == bars_of(0, 0, 30, 1)
    for step, value in enumerate(drag(page, "l1", 30), start=1):
        split = Split([[0, value], [30, 1]])
        assert value == step and bars(page) == bars_of(0, value, 30, 1)
        gap = page.evaluate("document.querySelector('.st-key-chart_chord .js-plotly-plot').data[3].y")
        assert gap == approx([split.conditional_entropy, split.parent_entropy], abs=1e-12)
        assert [page.locator(f".{box} .class1 i").count() for box in ("left", "parent")] == [value, value + 1]
    expect(page.locator(".lead")).to_be_hidden()
    page.mouse.up()
    expect(page.locator(".lead")).to_contain_text(f"gains {fixed(split.gain)}", use_inner_text=True)
    settle(page)
    assert page.evaluate("window.first.isConnected") and bars(page) == bars_of(0, 30, 30, 1)
    assert page.url.endswith("/split?l0=0&l1=30&r0=30&r1=1")
    page.reload()
    settle(page)
    assert bars(page) == bars_of(0, 30, 30, 1)


def test_lessons_keys_and_a_new_window_size_keep_the_bars_right(visit):
    page = visit("split")
    choose(page, "Lesson", "The exam trap")
    assert bars(page) == bars_of(1, 1, 8, 0)
    page.locator(".st-key-r1 input").focus()
    for ones in range(1, 6):
        page.keyboard.press("ArrowRight")
        page.evaluate("new Promise(requestAnimationFrame)")
        assert bars(page) == bars_of(1, 1, 8, ones)
    settle(page)
    page.set_viewport_size({"width": 1100, "height": 720})
    settle(page)
    assert bars(page) == bars_of(1, 1, 8, 5)
    page.get_by_text("Projector").click()
    settle(page)
    assert bars(page) == bars_of(1, 1, 8, 5) and "projector=true" in page.url


def test_on_a_phone_a_finger_moves_bars_that_are_on_screen(visit):
    page = visit("split", **PHONE)
    chart, thumb = (page.locator(part).bounding_box() for part in (".st-key-chart_bars", ".st-key-l0 input"))
    assert chart["y"] + chart["height"] <= PHONE["viewport"]["height"]
    screen = page.context.new_cdp_session(page)
    for kind, x in (("touchStart", 0), ("touchMove", 30), ("touchMove", 60)):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": thumb["x"] + x, "y": thumb["y"]}]})
    slider = page.locator(".st-key-l0 input")
    page.wait_for_timeout(200)
    assert int(slider.input_value()) > 2 and bars(page) == bars_of(int(slider.input_value()), 4, 3, 1)


def test_the_curve_follows_the_thumb(visit):
    page = visit("entropy?p=1/3")
    assert "0.918 bits" in page.locator(".st-key-chart_coin").inner_text()
    for p in drag(page, "p_slider", 25):
        shown = f"{fixed(binary_entropy(p))} bits"
        assert shown in page.locator(".st-key-chart_coin").inner_text() and shown in page.locator(".sum").inner_text()
    page.mouse.up()
    settle(page)
    assert page.url.endswith(f"p={p}")
    choose(page, "Unit", "nats")
    for p in drag(page, "p_slider", 3):
        assert (
            f"{fixed(binary_entropy(p) * 0.6931471805599453)} nats" in page.locator(".st-key-chart_coin").inner_text()
        )


def test_the_cuts_follow_the_thumb_and_open_in_the_calculator(visit):
    page = visit("scoreboard?example=leaves")
    assert list(drag(page, "cut", 2)) == [2, 3]
    assert "gain 0.128, training error 2/7" in page.locator("[data-live]").inner_text()
    page.mouse.up()
    settle(page)
    page.get_by_role("button", name="Open in the split calculator").click()
    page.wait_for_selector(".st-key-chart_bars .bartext")
    settle(page)
    assert bars(page) == bars_of(1, 3, 2, 1)


def test_back_leaves_the_page_and_projector_mode_goes_along(visit):
    page = visit("entropy?p=0.25&projector=true")
    page.get_by_role("link", name="Split", exact=True).click()
    page.wait_for_selector(".st-key-l0")
    for _ in range(2):
        page.locator(".st-key-l0 input").press("ArrowRight")
        settle(page)
    assert "projector=true" in page.url and bars(page) == bars_of(2, 4, 3, 1)
    page.go_back()
    expect(page.locator(".sum")).to_contain_text("0.811")


def test_an_upload_is_scored_kept_and_seen_by_nobody_else(visit):
    page = visit("scoreboard")
    upload(page, "excel_european.csv")
    choose(page, "Label", "wind")
    winner = page.locator(".lead").first.inner_text()
    for name in ("Entropy", "Tree", "Scoreboard"):
        page.get_by_role("link", name=name, exact=True).click()
        settle(page)
    assert page.locator(".lead").first.inner_text() == winner and "wind" not in page.url
    with page.expect_download() as download:
        page.get_by_role("button", name="Download as CSV").click()
    assert "météo" in download.value.path().read_text(encoding="utf-8-sig")
    page.get_by_role("button", name="Open as a table of counts").click()
    expect(page.locator("textarea")).to_have_value(re.compile("gusty"))
    settle(page)
    assert page.url.endswith("/table")
    assert "météo" not in visit("scoreboard?example=upload").inner_text("body")


def test_a_bad_file_leaves_the_good_one_until_it_is_forgotten(visit):
    page = visit("scoreboard")
    for name in ("codes.csv", "money.csv", "extra_cell.csv"):
        upload(page, name)
    expect(page.locator(".stAlert")).to_contain_text("Line 6")
    assert page.locator(".lead").first.inner_text().startswith("pay") and page.url.endswith("example=upload")
    go(page, "Tree")
    page.get_by_role("button", name="Forget your file").click()
    expect(page.locator(".lead").first).to_contain_text("Outlook wins")


def test_markup_shows_literally(visit):
    page = visit("scoreboard")
    upload(page, "markup.csv")
    for name in ("Scoreboard", "Tree"):
        page.get_by_role("link", name=name, exact=True).click()
        settle(page)
        page.get_by_text("Show the working").click()
        settle(page)
        ticks = page.locator(".st-key-picture_ranking text").all_text_contents()
        assert {"$a$ **b**", "<i>c</i> -> {d}", "=1+1"} <= set(ticks)
        assert page.locator(".lead").first.inner_text().startswith("$a$ **b** wins")
        assert ":red[x]" in page.inner_text(".stMain") and page.locator(".stMain :is(i, .katex)").count() == 0
    assert {"$a$ **b**", "[y](z)", "`n`"} <= set(page.locator(".picture text").all_text_contents())
    page = visit("entropy?p=:smile:%20**a**%20->%20www.x.org%20$b$%20:red[c]%20:material/home:")
    shown = page.locator(".stAlert").inner_text().replace("\u2060", "")
    assert ":smile: **a** -> www.x.org $b$ :red[c] :material/home:" in shown and page.locator(".stAlert a").count() == 0


@pytest.mark.parametrize(("link", "text"), [("split", "0.549"), ("tree", "Outlook")])
def test_charts_download_as_png_and_svg(visit, link, text):
    page = visit(link)
    for kind, content in (("PNG", b"\x89PNG"), ("SVG", text.encode())):
        with page.expect_download() as download:
            page.get_by_role("button", name=f"Download this chart as {kind}").first.press("Enter")
        assert content in download.value.path().read_bytes()


def test_the_first_load_is_compressed(visit):
    loaded = visit("split").evaluate("performance.getEntriesByType('resource').map(r => r.encodedBodySize)")
    assert 1e6 < sum(loaded) < 3.5e6


def test_the_server_listens_on_loopback_alone():

    with serving() as (address, pid):
        assert urllib.request.urlopen(address + "/_stcore/health").status == 200
        assert {c.laddr.ip for c in psutil.Process(pid).net_connections() if c.status == "LISTEN"} == {"127.0.0.1"}
