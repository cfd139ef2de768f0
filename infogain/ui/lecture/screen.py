"""One stage on screen: the question above its page, and under it the point and the way on."""

from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from types import CodeType

import streamlit as st
from pydantic import ValidationError

from infogain.teaching.scenes import GIVEN, Scene, stops
from infogain.ui import scripts
from infogain.ui.frame import display, prose
from infogain.ui.lecture import moves
from infogain.ui.state import visit, widgets
from infogain.ui.state.model import Model


class Press(Model):
    name: str
    stop: int


def scene() -> Scene:
    return GIVEN[visit.current().lecture.scene - 1]


@cache
def _compiled(script: Path) -> CodeType:
    return compile(script.read_text(encoding="utf-8"), script, "exec")


def run_page(folder: Path) -> None:
    """Streamlit runs only the page in the address, and turning to another would lose key presses on the way."""
    script = folder / f"{scene().page or 'start'}.py"
    exec(_compiled(script), {"__file__": str(script), "__name__": "__main__"})


def _written(words: str) -> str:
    return words if scene().is_own else display.notation().written(words)


def ask() -> None:
    st.title(prose.literal(_written(scene().question)), anchor=False)


def _hear(report: dict[str, object]) -> None:
    """A browser sends its last press again to a new session."""
    now = visit.current()
    with suppress(ValidationError):
        press = Press.model_validate(report.get("press"))
        if now.lecture.scene and now.heard.get("lecture") != press.name:
            now.heard["lecture"] = press.name
            moves.go_to(press.stop)


def footer() -> None:
    now, at = visit.current(), moves.position()
    data = {"at": at, "last": len(stops()) - 1, "heard": now.heard.get("lecture")}
    scripts.run("lecture", data=data, on_press_change=widgets.listen("script_lecture", _hear, asks_anew=False))
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="footer"):
        is_last = now.lecture.stage == scene().stages - 1 and bool(scene().point)
        words = _written(scene().point) if is_last else "Press → or PageDown to go on." * (not at)
        st.html(prose.paragraph(words, "point" if is_last else ""))
        titles = {number: f"{number}. {each.title}" for number, each in enumerate(GIVEN, start=1)}
        view = widgets.view("scene", now.lecture.scene, moves.open_scene)
        st.selectbox("Contents", list(titles), format_func=titles.__getitem__, label_visibility="collapsed", **view)
        for key, label, stop in (("previous", "Back", at - 1), ("onward", "Next", at + 1)):
            st.button(label, disabled=not 0 <= stop < len(stops()), **widgets.action(key, partial(moves.go_to, stop)))
        st.button("Leave", **widgets.action("leave", now.end_lecture))
