"""Every state is a link.

The address is read once, when the app is loaded. From then on it is only written, so that neither the menu nor
the Back button can undo a choice. A link says all: a setting that it leaves out takes its default.
"""

from collections.abc import Container, Iterator
from itertools import chain

import streamlit as st

from infogain.errors import InputError
from infogain.teaching.scenes import GIVEN
from infogain.ui.state.settings import Query, Setting, field_of, page_settings
from infogain.ui.state.visit import Visit
from infogain.words import plain, quoted

OWN_SETTINGS = ("projector", "notation", "explain", "lecture", "stage")  # No scene sets these.
LONGEST_LINK, MOST_PARTS = 100_000, 1_000


def read() -> Query:
    return {name: st.query_params.get_all(name) for name in st.query_params}


def follow(visit: Visit, page: str, asked: Query) -> list[str]:
    """Set the page as a link has it. Gives a sentence for each part of the link that was ignored."""
    visit.display.is_revealed, visit.display.opened, visit.coin.unreadable, ignored = False, {}, None, []
    visit.turn_to(page)
    parts = [name + text for name, each in asked.items() for text in each]
    if len(parts) > MOST_PARTS or sum(map(len, parts)) > LONGEST_LINK:
        asked = {}
        ignored.append(f"The link was ignored: it is over {LONGEST_LINK:,} characters or {MOST_PARTS:,} settings long.")
    for setting in page_settings(visit, page, asked):
        try:
            setting.take(asked)
        except InputError as error:
            ignored.append(f"The link's {quoted(setting.name)} was ignored: {error.cause}")
    scene = GIVEN[visit.lecture.scene - 1] if visit.lecture.scene else None
    visit.lecture.stage = min(visit.lecture.stage, scene.stages - 1) if scene else 0
    if scene:
        visit.begin_lecture()
        adopt(visit, scene.page, scene.query(visit.lecture.stage))
    return ignored


def _scene_settings(visit: Visit, page: str, asked: Query) -> Iterator[Setting]:
    return chain((field_of(visit.lecture, name) for name in ("lines", "measure")), page_settings(visit, page, asked))


def adopt(visit: Visit, page: str, asked: Query, only: Container[str] | None = None) -> None:
    """Set a page, or only some of its settings, as a scene has it. What is the viewer's own stays."""
    visit.display.is_revealed = False
    for setting in _scene_settings(visit, page, asked):
        if setting.name not in OWN_SETTINGS and (only is None or setting.name in only):
            setting.take(asked)


def settings_of(visit: Visit) -> dict[str, list[str]]:
    """The present page's link. In the lecture, that is only the scene's."""
    query = {}
    for setting in page_settings(visit, visit.page, {}):
        if visit.lecture.scene and setting.name not in OWN_SETTINGS:
            continue
        if (value := setting.value) is not None and (setting.always or value != setting.default):
            items = value if isinstance(value, list) else [value]
            query[setting.name] = [str(item).lower() if isinstance(item, bool) else plain(item) for item in items]
    return query


def carrying_table(visit: Visit) -> dict[str, list[str]]:
    """The present page's link, with the user's own table in it."""
    tables = visit.tables.model_copy(update={"example": "linked", "opened": {"linked": visit.tables.open.for_link()}})
    query = settings_of(visit.model_copy(update={"tables": tables}))
    return {name: texts for name, texts in query.items() if name not in OWN_SETTINGS}


def check(page: str, asked: Query) -> Visit:
    """What a scene's link sets. Raises the first thing that is wrong with it, such as a setting that its page lacks."""
    visit, known = Visit(), {"embed"}
    for setting in _scene_settings(visit, page, asked):
        known.add(setting.name)
        setting.take(asked)
    if unknown := [name for name in asked if name not in known]:
        raise InputError(f"That page has no setting {quoted(unknown[0])}.")
    if visit.tables.is_private or visit.lecture.scene:
        raise InputError("A scene cannot be an uploaded or typed table, or the lecture. Put the table in the folder.")
    return visit


def write(visit: Visit) -> None:
    if (query := settings_of(visit)) != read():
        st.query_params.from_dict(query)
