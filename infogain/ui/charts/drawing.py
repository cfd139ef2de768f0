"""The look that all charts share. A chart is a plain dict, which costs far less than Plotly's classes."""

import html
from typing import Any

import plotly.graph_objects as go
import streamlit as st

from infogain.render.palette import GRID, INK
from infogain.ui.frame import areas

Spec = dict[str, Any]


def spec(traces: list[Spec], large: bool, height: int, **layout: Any) -> Spec:
    """large is for a projector."""
    axis = {"fixedrange": True, "automargin": True, "gridcolor": GRID, "zerolinecolor": GRID}
    size = 20 if large else 16
    for name in {"xaxis", "yaxis", *(name for name in layout if "axis" in name)}:
        layout[name] = axis | layout.get(name, {})
        if title := layout[name].get("title"):
            layout[name]["title"] = {"text": title, "font": {"size": size}, "standoff": 6}
    common = {
        "template": {},
        "height": height,
        "font": {"size": size, "color": INK, "family": "Source Sans, Helvetica, Arial, sans-serif"},
        "margin": {"l": 10, "r": 16, "t": 24, "b": 10, "pad": 4},
        "paper_bgcolor": "rgba(0,0,0,0)",
        "plot_bgcolor": "rgba(0,0,0,0)",
        "showlegend": False,
        "hovermode": False,
        "dragmode": False,
    }
    return {"data": traces, "layout": common | layout}


def label(text: str, most: int = 24) -> str:
    """A user's text, short enough for an axis and safe from Plotly's markup and MathJax."""
    short = text if len(text) <= most else text[: most - 1] + "…"
    return html.escape(short, quote=False).replace("$", "&#36;").replace("%{", "&#37;{")


class _Figure(go.Figure):
    """Plotly would check and copy every part of a chart, which costs more than all the rest. The tests check them."""

    def __init__(self, chart: Spec) -> None:
        object.__setattr__(self, "_chart", chart)

    def to_dict(self) -> Spec:
        return self._chart

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Figure) and self._chart == other._chart


def _grown(part: Any, by: float, name: str = "") -> Any:
    if isinstance(part, dict):
        return {key: _grown(each, by, key) for key, each in part.items()}
    if name == "data":
        return [_grown(each, by) for each in part]
    return round(part * by) if name in ("size", "width", "height") and isinstance(part, int) else part


def draw(key: str, chart: Spec, alt: str) -> None:
    """It grows with a projector's page."""
    chart = chart if areas.growth() == 1 else _grown(chart, areas.growth())
    options: Spec = {
        "theme": None,
        "alt": alt,
        "config": {"displayModeBar": False},
        "height": chart["layout"]["height"],
    }
    st.plotly_chart(_Figure(chart), key=f"chart_{key}", **options)
