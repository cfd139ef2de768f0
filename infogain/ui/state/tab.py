"""The browser tab keeps a copy of the Visit, so that a new session can carry on where the old one was.

A session is new after a reload, a restart of the server or a long time offline. tab.js is the other half.
"""

import html
import secrets
from contextlib import suppress
from dataclasses import dataclass, field

import streamlit as st
from pydantic import ValidationError

from infogain.server import session
from infogain.ui import scripts
from infogain.ui.state import address, visit, widgets
from infogain.ui.state.model import Model
from infogain.ui.state.visit import Visit


class Report(Model):
    """What tab.js sends: after a load, after a lost connection, and to learn that all before it was heard."""

    number: str = ""
    kept: str = ""  # The copy.
    kept_by: str = ""  # The session that wrote it.
    is_new_link: bool = False


@dataclass
class Arrival:
    """How this session began."""

    name: str = field(default_factory=lambda: secrets.token_hex(8))
    link: tuple[str, address.Query] | None = None
    ignored: list[str] = field(default_factory=list)
    is_restored: bool = False
    has_run: bool = False
    heard: str = ""


def arrive(page: str) -> list[str]:
    """Bring the Visit up to date for a run of this page. Gives what was wrong with the link that led here."""
    arrival, report = session.own(Arrival), Report()
    scripts.run("tab", data={"base": st.get_option("server.baseUrlPath")}, on_report_change=widgets.take_edits)
    with suppress(ValidationError):
        report = Report.model_validate(scripts.reported("tab", "report"))
    is_reconnection = not arrival.link and bool(report.kept)
    if not arrival.link:
        arrival.link = page, address.read()
        arrival.ignored = address.follow(visit.current(), *arrival.link)
    if report.kept and report.kept_by != arrival.name and not arrival.is_restored:
        arrival.is_restored = True
        with suppress(ValidationError):
            session.replace(Visit.model_validate_json(report.kept))
            visit.current().display.is_revealed &= is_reconnection
            arrival.ignored = address.follow(visit.current(), *arrival.link) if report.is_new_link else []
    if (now := visit.current()).page != page:
        now.turn_to(page)
        arrival.ignored = []
    arrival.heard = report.number
    return arrival.ignored


def end_run() -> None:
    """Every run ends here, so that the address and the copy are never behind."""
    arrival, now = session.own(Arrival), visit.current()
    # Until page.js has loaded, a new address is a new step for the Back button: in an iframe, the course page's.
    if arrival.has_run or not st.context.is_embedded:
        address.write(now)
    arrival.has_run = True
    widgets.stamp()
    copy = html.escape(now.model_dump_json(exclude_defaults=True), quote=False)
    st.html(f'<span data-session="{arrival.name}" data-heard="{html.escape(arrival.heard)}">{copy}</span>')
