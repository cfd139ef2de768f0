"""Renews the README's picture. Given a folder, it saves every page there, in every guise, to look through."""

import sys
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks.driving import browsing, serving, settle

PAGES = ("", "questions", "entropy", "split", "table", "scoreboard", "tree", "practice")


def shoot(browser: Browser, link: str, path: Path, phone: bool = False, dark: bool = False) -> None:
    width, height = (390, 844) if phone else (1280, 720)
    page = browser.new_page(viewport={"width": width, "height": height}, color_scheme="dark" if dark else "light")
    page.goto(link)
    page.wait_for_selector("h1")
    settle(page)
    page.screenshot(path=path)
    page.close()


with serving() as (site, _), browsing() as chromium:
    shoot(chromium, f"{site}/split?projector=true&l0=6&l1=34&r0=22&r1=4", Path(__file__).parents[1] / "docs/split.png")
    for folder in map(Path, sys.argv[1:]):
        for name in PAGES:
            for guise in ("light", "dark", "projector", "phone"):
                link = f"{site}/{name}" + ("?projector=true" if guise == "projector" else "")
                shoot(chromium, link, folder / f"{name or 'start'}-{guise}.png", guise == "phone", guise == "dark")
