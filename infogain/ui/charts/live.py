"""Charts and figures that follow a slider while it is held.

Streamlit reports a slider only on release, so live.js fills the gap. A trace names its moving parts in
"meta": "=gain" stands for that figure, "+gain" for that figure or else 0, and "{gain}" or "{left_n:0}" for its
text. span() does the same in HTML. Python and the script each fill those in from a Readout.
"""

import html
import json
import re
from collections.abc import Iterable, Sequence
from typing import Any

from infogain.server import session
from infogain.teaching.readouts import Readout
from infogain.ui import scripts
from infogain.ui.charts import drawing
from infogain.ui.frame import areas
from infogain.ui.state import widgets
from infogain.words import fixed


class Figures(dict[str, tuple[object, Any]]):
    """The template and the figure that each live chart was last sent."""


def follow(sliders: Iterable[str], **lookup: object) -> None:
    """Watch the sliders with these keys. Give frames, a Readout for each step, or the table n_log_n."""
    scripts.run("live", data={"sliders": list(sliders), **lookup}, on_drawing_change=widgets.take_edits)


def is_drawing() -> bool:
    """Whether the script has reported that it keeps the charts right."""
    return bool(scripts.reported("live", "drawing"))


def marker(position: Sequence[float], readout: Readout) -> str:
    """HTML that tells the script where Python last saw the sliders, and its figures there."""
    return f'<span hidden data-shown="{html.escape(json.dumps({"at": list(position), "readout": readout}))}"></span>'


def chart(key: str, template: drawing.Spec, readout: Readout, alt: str) -> None:
    # Streamlit blanks a chart for a moment whenever its figure changes. So once the script has reported
    # that it draws, the figure is sent unchanged and the script keeps it right.
    figures = session.own(Figures)
    sent = figures.get(key)
    if not (is_drawing() and sent and sent[0] == (template, areas.growth())):
        traces = [_filled_trace(trace, readout) for trace in template["data"]]
        sent = figures[key] = (template, areas.growth()), template | {"data": traces}
    drawing.draw(key, sent[1], alt)


def span(template: str, readout: Readout, look: str = "") -> str:
    return still(template, readout, look, f' data-live="{template}"')


def still(template: str, readout: Readout, look: str = "", more: str = "") -> str:
    """A span that does not follow the sliders."""
    text = html.escape(str(_filled(template, readout)))
    return f'<span class="{look}"{more} data-text="{text}">{text}</span>'


def _filled_trace(trace: dict[str, Any], readout: Readout) -> dict[str, Any]:
    trace = dict(trace)
    for path, templates in trace.get("meta", {}).items():
        values, (name, _, inner) = [_filled(each, readout) for each in templates], path.partition(".")
        trace[name] = trace[name] | {inner: values} if inner else values
    return trace


def _filled(template: object, readout: Readout) -> object:
    def text(found: re.Match[str]) -> str:
        value = readout[found[1]]
        return "empty" if value is None else value if isinstance(value, str) else fixed(value, int(found[2] or 3))

    if not isinstance(template, str):
        return template
    if template.startswith("+"):
        return readout[template[1:]] or 0
    return readout[template[1:]] if template.startswith("=") else re.sub(r"\{(\w+):?(\d)?\}", text, template)
