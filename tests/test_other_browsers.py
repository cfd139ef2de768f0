"""A live drag in Firefox and in WebKit. Only `make test-other-browsers` runs this file."""

import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from benchmarks.driving import IS_SETTLED, serving
from infogain import Split
from infogain.words import fixed

# geckodriver already turns off updates and telemetry. With no DNS, Firefox cannot find any other host either.
FIREFOX_PREFERENCES = {"network.dns.disabled": True, "network.trr.mode": 5, "network.proxy.type": 0}
GAIN_ON_CHART = "return [...document.querySelectorAll('.st-key-chart_bars .bartext')].at(-1)?.textContent"


def program(name, package):
    return shutil.which(name) or pytest.fail(f"There is no {name} on the PATH. Install {package}.", pytrace=False)


def firefox():
    program("firefox", "Firefox")  # geckodriver finds it there.
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.preferences.update(FIREFOX_PREFERENCES)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver", "conda-forge's geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(program("WebKitWebDriver", "Debian's webkit2gtk-driver"))
    if not os.environ.get("DISPLAY"):
        pytest.fail("WebKit needs a display. Install Debian's xvfb and xauth, which make then uses.", pytrace=False)
    return webdriver.WebKitGTK(service=service)


@pytest.fixture(params=[firefox, webkit])
def browser(request, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")  # Selenium is to download no driver, and to send no statistics.
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    with request.param() as browser:
        browser.set_window_size(1280, 900)
        yield browser


@pytest.fixture(scope="module")
def site():
    with serving() as (address, _):
        yield address


def wait_for(browser, condition, what):
    WebDriverWait(browser, 30, poll_frequency=0.05).until(lambda _: condition(), f"Waited in vain for {what}.")


def wait_for_gain(browser, gain):
    wait_for(browser, lambda: browser.execute_script(GAIN_ON_CHART) == gain, f"a gain of {gain} on the chart")


def settle(browser):
    wait_for(browser, lambda: browser.execute_script(f"return Boolean(({IS_SETTLED})())"), "the page to settle")


def test_the_gain_follows_a_held_thumb_and_stays_on_release(browser, site):
    browser.get(f"{site}/split?l0=0&l1=0&r0=9&r1=1")
    settle(browser)
    slider = browser.find_element(By.CSS_SELECTOR, ".st-key-l1 input[type=range]")
    thumb = slider.find_element(By.XPATH, "../..")
    box, track_width = thumb.rect, browser.execute_script("return arguments[0].offsetParent.offsetWidth", thumb)
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    stride = track_width / int(slider.get_attribute("max"))

    mouse = ActionBuilder(browser, duration=0)
    mouse.pointer_action.move_to_location(x, y).pointer_down()
    for ones in range(1, 9):
        mouse.pointer_action.move_to_location(x + ones * stride, y)
        mouse.perform()
        wait_for_gain(browser, gain := fixed(Split([[0, ones], [9, 1]]).gain))
        assert slider.get_property("valueAsNumber") == ones
    assert "l1=0" in browser.current_url, "Python is to hear of the drag only on release"

    mouse.pointer_action.pointer_up()
    mouse.perform()
    wait_for(browser, lambda: "l1=8" in browser.current_url, "the new count in the address")
    settle(browser)
    assert browser.execute_script(GAIN_ON_CHART) == gain
    assert f"gains {gain}" in browser.find_element(By.CSS_SELECTOR, ".lead").text
