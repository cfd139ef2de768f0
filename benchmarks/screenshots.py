"""Renews the README's picture. Given a folder, it saves every page there, in every guise, to look through."""

import sys
from itertools import product
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks.driving import browsing, serving, settle
from infogain.teaching.chapter import PAGES

SCREENS = ((390, 844), (820, 1180), (1280, 720), (1920, 1080))


def shoot(browser: Browser, link: str, path: Path, size: tuple[int, int] = (1280, 720), dark: bool = False) -> None:
    page = browser.new_page(viewport={"width": size[0], "height": size[1]}, color_scheme="dark" if dark else "light")
    page.goto(link)
    page.wait_for_selector("h1")
    settle(page)
    page.screenshot(path=path, animations="disabled")
    page.close()


with serving() as (site, _), browsing() as chromium:
    shoot(chromium, f"{site}/tree?example=penguins&step=2", Path(__file__).parents[1] / "docs/tree.png")
    for folder, name, guise, size in product(sys.argv[1:], PAGES, ("light", "dark", "projector"), SCREENS):
        link = f"{site}/{name}" + ("?projector=true" if guise == "projector" else "")
        shoot(chromium, link, Path(folder, f"{name or 'start'}-{guise}-{size[0]}.png"), size, guise == "dark")
