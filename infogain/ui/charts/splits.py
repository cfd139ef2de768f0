"""Pictures of one coin and of one split. The live ones are templates: see live.py."""

from functools import cache

from infogain.core.split import Split
from infogain.render.palette import AVERAGE, CHILD, GAIN, MUTED, PARENT, class_colour
from infogain.teaching.chance import UNITS
from infogain.teaching.readouts import curve
from infogain.teaching.working import Notation
from infogain.ui.charts.drawing import Spec, spec
from infogain.words import fixed

QUARTERS = [0, 0.25, 0.5, 0.75, 1]


def _curve(unit: str, colour: str) -> Spec:
    p, entropy = curve(unit)
    return {"x": p, "y": entropy, "mode": "lines", "line": {"color": colour, "width": 3, "shape": "spline"}}


def _line(x: list, y: list, colour: str, width: int) -> Spec:
    return {"mode": "lines", "line": {"color": colour, "width": width}, "meta": {"x": x, "y": y}}


def _point(x: str, y: str, text: str, where: str, **marker: object) -> Spec:
    moving = {"x": [x], "y": [y], "text": [text]}
    return {"mode": "markers+text", "textposition": where, "cliponaxis": False, "marker": marker, "meta": moving}


@cache
def coin_chart(unit: str, large: bool, h: str) -> Spec:
    point = _point("=p", "=entropy", f"<b>{{entropy}} {unit}</b>", "top center", size=18, color=PARENT)
    traces = [
        _curve(unit, PARENT),
        _line(["=p", "=p"], [0, "=ones"], class_colour(1), 12),
        _line(["=p", "=p"], ["=ones", "=entropy"], class_colour(0), 12),
        point | {"textfont": {"size": 28 if large else 22}},
    ]
    x = {"range": [-0.11, 1.11], "tickvals": QUARTERS, "title": "p, the fraction labelled 1"}
    y = {"range": [0, 1.15 * UNITS[unit]], "title": f"{h}(p), in {unit}"}
    return spec(traces, large, 430 if large else 380, xaxis=x, yaxis=y)


def _bars(heights: list[str], texts: list[str], places: int) -> Spec:
    """The bars that are yet to come keep their places."""
    spare = places - len(heights)
    return {"y": [*heights, *[0] * spare], "text": [*(f"<b>{text}</b>" for text in texts), *[""] * spare]}


@cache
def errors_chart(lines: int) -> Spec:
    """For a lecture that has not come to the entropy yet."""
    times = ["before", "after"][:lines]
    moving = _bars([f"=error_{when}" for when in times], [f"{{wrong_{when}:0}} of {{parent_n:0}}" for when in times], 2)
    bars: Spec = {
        "type": "bar",
        "x": ["before the split", "after it"],
        "marker": {"color": [PARENT, CHILD]},
        "meta": moving,
    }
    bars |= {"textposition": "outside", "textfont": {"size": 26}, "constraintext": "none", "width": 0.5}
    y = {
        "range": [0, 0.58],
        "tickvals": [0, 0.25, 0.5],
        "tickformat": ".0%",
        "title": "wrong guesses: the training error",
    }
    return spec([bars], True, 480, xaxis={"showgrid": False}, yaxis=y)


@cache
def bars_chart(notation: Notation, large: bool, has_ghost: bool = False, lines: int | None = None) -> Spec:
    """The ghost is the children's plain average, in front of their weighted one."""
    names = ["parent", "left", "right", "average", "gain"][:lines]
    symbols = [notation.parent, *notation.sides, notation.average, notation.gain]
    words = ["parent", "left", "right", "weighted", "gain"]
    bars: Spec = {
        "type": "bar",
        "x": [f"{symbol}<br>{word}" for symbol, word in zip(symbols, words, strict=True)],
        "marker": {"color": [PARENT, CHILD, CHILD, AVERAGE, GAIN]},
        "textposition": "outside",
        "textfont": {"size": 26 if large else 20},
        "constraintext": "none",
        "cliponaxis": False,
        # An empty child's bar is 0 high, since Plotly drops the label of a bar with no height when it redraws.
        "meta": _bars([f"+{name}" for name in names], [f"{{{name}}}" for name in names], 5),
    }
    x = {"tickangle": 0, "showgrid": False, "range": [-0.5, 4.5], "tickfont": {"size": 18 if large else 14}}
    y = {"range": [0, 1.32], "tickvals": [0, 0.5, 1], "title": "bits"}
    hatched = {"color": "rgba(255,255,255,0.6)", "line": {"color": PARENT, "width": 2}}
    hatched["pattern"] = {"shape": "/", "fgcolor": PARENT, "bgcolor": "rgba(255,255,255,0.6)", "solidity": 0.2}
    ghost = {"type": "bar", "x": [bars["x"][3]], "width": 0.5, "marker": hatched, "meta": {"y": ["=plain"]}}
    height = 340 if lines is not None else 420 if large else 400
    return spec([bars, *[ghost] * has_ghost], large, height, xaxis=x, yaxis=y, barmode="overlay")


@cache
def chord_chart(large: bool) -> Spec:
    """The proof as a picture: the gain is the gap between the curve and the children's chord."""
    children = {
        "mode": "markers+text",
        "text": ["L", "R"],
        "textfont": {"color": "#000000"},
        "cliponaxis": False,
        "marker": {
            "color": "#7fd1c6",
            "line": {"color": CHILD, "width": 2},
            "opacity": 1,
            "sizemode": "area",
            "sizeref": 0.0008,
            "sizemin": 8,
        },
        "meta": {
            "x": ["=left_p", "=right_p"],
            "y": ["=left", "=right"],
            "marker.size": ["=left_weight", "=right_weight"],
        },
    }
    traces = [
        _curve("bits", MUTED),
        _line(["=left_p", "=right_p"], ["=left", "=right"], AVERAGE, 3),
        children,
        _line(["=parent_p", "=parent_p"], ["=average", "=parent"], GAIN, 8),
        _point("=parent_p", "=parent", "parent<br> ", "top center", size=14, color=PARENT, symbol="square"),
        _point("=parent_p", "=average", "", "bottom center", size=14, color=AVERAGE, symbol="diamond"),
        {"x": [-0.1], "y": [1.31], "mode": "text", "textposition": "middle right", "cliponaxis": False}
        | {"textfont": {"color": GAIN, "size": 26 if large else 20}, "meta": {"text": ["<b>gain {gain}</b>"]}},
    ]
    x = {"range": [-0.12, 1.12], "tickvals": [0, 0.5, 1], "title": "fraction labelled 1"}
    y = {"range": [0, 1.32], "tickvals": [0, 0.5, 1]}
    margin = {"l": 10, "r": 16, "t": 24, "b": 10, "pad": 14}
    return spec(traces, large, 420 if large else 400, xaxis=x, yaxis=y, margin=margin)


def chain_chart(split: Split, notation: Notation, large: bool) -> Spec:
    """The joint entropy, made up in two ways. The red band is what Y and W share."""
    other = split.swapped()
    pieces = [  # Name, start, length, colour.
        ("H(Y,W)", 0, split.joint_entropy, MUTED),
        ("H(W)", 0, split.split_information, CHILD),
        ("H(Y|W)", split.split_information, split.conditional_entropy, AVERAGE),
        ("H(W|Y)", 0, other.conditional_entropy, CHILD),
        ("H(Y)", other.conditional_entropy, split.parent_entropy, PARENT),
        ("I(Y;W)", other.conditional_entropy, split.gain, GAIN),
    ]
    names, starts, lengths, colours = map(list, zip(*pieces, strict=True))
    rows = [0, 1.4, 2.3, 3.7, 4.6, 6]
    bars = {"type": "bar", "orientation": "h", "y": rows, "x": lengths, "base": starts, "marker": {"color": colours}}
    band = {
        "type": "rect",
        "x0": other.conditional_entropy,
        "x1": split.split_information,
        "yref": "paper",
        "y0": 0,
        "y1": 1,
    }
    band |= {"fillcolor": GAIN, "opacity": 0.15, "line": {"width": 0}}
    ticks = [f"{notation.written(name)} = <b>{fixed(length)}</b>" for name, length in zip(names, lengths, strict=True)]
    y = {"tickvals": rows, "ticktext": ticks, "autorange": "reversed", "showgrid": False, "zeroline": False}
    return spec(
        [bars], large, 430 if large else 360, xaxis={"title": "bits", "rangemode": "tozero"}, yaxis=y, shapes=[band]
    )
