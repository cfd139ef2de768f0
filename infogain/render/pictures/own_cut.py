"""The cut that a student drags across a region, and what it scores. cut.js moves it."""

import json
from typing import NamedTuple

from infogain.render.palette import GAIN, GRID
from infogain.render.pictures import svg
from infogain.render.pictures.axes import Scale
from infogain.render.pictures.lettering import shortened, width_of
from infogain.teaching.space import Stop

HEIGHT = 2 * svg.LINE + 14  # Of the readout above the plot.


class Pending(NamedTuple):
    node: int
    stops: list[list[Stop]]  # Along each axis.
    at: list[int]  # The stop that each handle is at.
    axis: int  # The one that is being tried.


def draggable(pending: Pending, names: list[str], scales: list[Scale], box: tuple[float, float, float, float]) -> str:
    start, end, drawn = scales[0].start, scales[0].end, []
    indent = width_of(*(stop.score for stops in pending.stops for stop in stops)) + 12
    meter = max(end - start - indent, 0) * any(stop.score for stops in pending.stops for stop in stops)
    for axis, stops in enumerate(pending.stops):
        if not stops:
            continue
        name = shortened(names[axis], end - start - width_of(*(f"Your next cut: {stop.cut}" for stop in stops)))
        places = [round(float(scales[axis].at(stop.threshold)), 1) for stop in stops]
        figures = [(f"Your next cut: {name} {stop.cut}", stop.score, round(stop.share * meter, 1)) for stop in stops]
        at = pending.at[axis]
        cut, score, share = figures[at]
        if axis == pending.axis:
            drawn += [
                svg.text(cut, start, 0, "start", bold=True, class_="said"),
                svg.text(score, start, svg.LINE, "start", class_="score"),
                svg.rect(start + indent, svg.LINE + 3, meter, 11, fill=GRID),
                svg.rect(start + indent, svg.LINE + 3, share, 11, fill=GAIN, class_="meter"),
            ]
        aria = {"role": "slider", "tabindex": 0, "aria_label": f"Your cut of {names[axis]}", "aria_valuenow": at}
        aria |= {"aria_valuemin": 0, "aria_valuemax": len(stops) - 1, "aria_valuetext": f"{cut}, {score}"}
        data = json.dumps([(place, *each) for place, each in zip(places, figures, strict=True)], ensure_ascii=False)
        where = (0, places[at]) if axis else (places[at], 0)
        drawn.append(
            svg.group(_handle(axis, axis == pending.axis, *box), *where, data_axis=axis, data_stops=data, **aria)
        )
    return "".join(drawn)


def _handle(axis: int, is_tried: bool, left: float, top: float, width: float, height: float) -> str:
    """A grip on the region's edge, and a line across it. Both are easier to hit than they look."""
    path = f"M{left:.1f} 0h{width:.1f}" if axis else f"M0 {top:.1f}v{height:.1f}"
    line = svg.stroke(path, "transparent", 20) + svg.stroke(path, "currentColor", 2.5, stroke_dasharray="7 5")
    grip = svg.tag("circle", r=20, fill="transparent", stroke="none")
    grip += svg.plate(-11, -11, 22, 22, rx=11, stroke="currentColor", stroke_width=2)
    grip += svg.stroke("M-3 -4l-4 4 4 4M3 -4l4 4 -4 4", transform="rotate(90)" if axis else None)
    blade = svg.group(line, class_="blade", display="inline" if is_tried else "none")
    return blade + svg.group(grip, *((left + width, 0) if axis else (0, top)))
