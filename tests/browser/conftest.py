import os

import pytest
from acting import arrive
from playwright.sync_api import expect
from relay import Relay

from benchmarks.driving import CHROMIUM, browsing, serving

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("there is no Chromium on the PATH")
    with browsing() as browser:
        yield browser


@pytest.fixture(scope="module")
def site():
    with serving() as (address, _):
        yield address


@pytest.fixture(scope="module")
def slow_site(site):
    """The same server, 150 ms away."""
    with Relay(site, round_trip=0.15) as relay:
        yield relay.address


@pytest.fixture
def visit(browser, site):
    """Opens a link cold. Afterwards, no script may have failed and no request may have left the server."""
    contexts, faults = [], []

    def open_link(link, at=site, **options):
        contexts.append(browser.new_context(**{"viewport": {"width": 1280, "height": 720}} | options))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("request", lambda r: r.url.startswith((at, "data:", "blob:")) or faults.append(r.url))
        arrive(page, f"{at}/{link}")
        return page

    yield open_link
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(params=["site", "slow_site"])
def hurry(request, visit):
    """Like visit, once with a server that answers at once and once with one that lags."""
    return lambda link, **options: visit(link, request.getfixturevalue(request.param), **options)
