"""Shows a picture from render/pictures, and hears what the user does to it. picture.js is the other half."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from pydantic import ValidationError

from infogain.render.pictures.svg import Picture
from infogain.ui import scripts
from infogain.ui.frame import areas
from infogain.ui.frame.areas import Area
from infogain.ui.state import visit, widgets
from infogain.ui.state.model import Model

Act = Callable[..., object]  # Takes the whole numbers that the picture reports.


class Event(Model):
    name: str
    subject: str
    act: str
    values: list[int]


def show(
    key: str,
    picture: Picture,
    within: Area | None = None,
    subject: str = "",
    acts: Mapping[str, Act] = {},
    pressed: list[int] | None = None,
    least: float | None = None,
) -> None:
    """A picture that is given an area fills it, and is panned if it does not fit at the least zoom.

    subject says what the picture is about. An act that was meant for another subject is dropped.
    """
    width = f"min(100%, {picture.width * areas.zoom() * 1.12:.0f}px)"
    if within:
        narrowest, widest = (picture.width * zoom for zoom in (least or areas.least_zoom(), 1.6 * areas.zoom()))
        tallest = (within.height - 2) * picture.width / picture.height
        width = f"clamp({narrowest:.0f}px, min(100%, {tallest:.0f}px), {widest:.0f}px)"
    data = {"svg": picture.svg(), "width": width, "height": within and round(within.height), "subject": subject}
    hear = widgets.listen(f"picture_{key}", partial(_hear, key, subject, visit.current().heard, acts), asks_anew=False)
    scripts.run("picture", f"picture_{key}", data=data | {"pressed": pressed, "acts": list(acts)}, on_event_change=hear)


def _hear(key: str, subject: str, heard: dict[str, str], acts: Mapping[str, Act], report: dict[str, object]) -> None:
    """A browser sends its last event again to a new session."""
    with suppress(ValidationError):
        event = Event.model_validate(report.get("event"))
        if heard.get(key) != event.name and event.subject == subject and event.act in acts:
            heard[key] = event.name
            acts[event.act](*event.values)
