"""Charts of a whole table: the cuts of a number column, and error against depth."""

import numpy as np

from infogain.core.best_attribute import Scoreboard
from infogain.render.palette import AVERAGE, GAIN, MUTED, PARENT, class_colour
from infogain.teaching.criteria import style_of
from infogain.teaching.details import Cuts
from infogain.teaching.trials import Trial
from infogain.ui.charts.drawing import Spec, label, spec

MOST_POINTS, MOST_CLASSES = 1500, 12
SYMBOLS = ["circle", "square", "triangle-up", "diamond", "triangle-down", "cross", "hourglass"]  # As in every picture.


def cuts_chart(board: Scoreboard, attribute: int, cuts: Cuts, large: bool) -> Spec:
    """The examples along the attribute's axis, and under them the score of each cut. A live template."""
    column, classes = board.data.attributes[attribute], board.data.classes[:MOST_CLASSES]
    draw = np.random.default_rng(0)
    rows = draw.choice(board.rows.numbers, min(len(board.rows.numbers), MOST_POINTS), replace=False)
    rows, crowded = rows[column.codes[rows] >= 0], len(rows) > 40
    traces: list[Spec] = []
    for i in range(len(classes)):
        x = column.values[column.codes[rows[board.data.label.codes[rows] == i]]]
        y = i + crowded * draw.uniform(-0.3, 0.3, len(x)).round(2)
        marker = {
            "color": class_colour(i),
            "symbol": SYMBOLS[i % len(SYMBOLS)],
            "size": 7 if crowded else 16,
            "opacity": 0.75,
        }
        traces.append({"x": x.tolist(), "y": y.tolist(), "mode": "markers", "yaxis": "y2", "marker": marker})
    lanes, of_cuts = [-0.6, len(classes) - 0.4], style_of(board).of_cuts
    if not classes:
        x, y = (each.values[each.codes[rows]].tolist() for each in (column, board.data.label))
        marker = {"color": class_colour(0), "size": 7 if crowded else 14, "opacity": 0.75}
        traces.append({"x": x, "y": y, "mode": "markers", "yaxis": "y2", "marker": marker, "cliponaxis": False})
        lanes = [min(y, default=0), max(y, default=1)]
    places, gains = [cut.threshold for cut in cuts.cuts], [of_cuts.formula(named.whole) for named in cuts.splits]
    top = 1.35 * max(gains) or 1
    blade = {"color": GAIN, "width": 3}
    traces += [
        {
            "x": places,
            "y": gains,
            "mode": "lines+markers",
            "line": {"color": MUTED},
            "marker": {"size": 4 if crowded else 9},
        },
        {
            "y": lanes,
            "yaxis": "y2",
            "mode": "lines",
            "line": blade | {"color": PARENT},
            "meta": {"x": ["=cut", "=cut"]},
        },
        {
            "x": [places[cuts.best]],
            "y": [gains[cuts.best]],
            "mode": "markers+text",
            "text": ["best"],
            "textposition": "top center",
        }
        | {"marker": {"symbol": "star", "size": 20, "color": PARENT}},
        {"mode": "lines+markers", "line": blade, "marker": {"size": [0, 12], "opacity": 1}}
        | {"meta": {"x": ["=cut", "=cut"], "y": [0, "=gain"]}},
    ]
    examples: Spec = {"domain": [0.55, 1], "range": lanes, "zeroline": False}
    if classes:
        examples |= {"tickvals": list(range(len(classes))), "ticktext": [label(name, 12) for name in classes]}
    else:
        examples |= {"title": label(board.data.label.name, 16), "nticks": 4}
    gain = {"domain": [0, 0.5], "range": [0, top], "title": of_cuts.title, "nticks": 4}
    return spec(
        traces,
        large,
        320 if large else 380,
        xaxis={"title": label(column.name, 40), "zeroline": False},
        yaxis=gain,
        yaxis2=examples,
    )


def depth_chart(trial: Trial, unpruned: Trial | None, large: bool, height: int, depths: int | None) -> Spec:
    """A live template, drawn for so many depths. Thin lines are the errors of the tree before it was pruned."""
    curves = [("training", "seen", PARENT, "dot"), ("test", "unseen", AVERAGE, "solid")]
    traces: list[Spec] = [
        {
            "y": getattr(trial, errors)[:depths].tolist(),
            "name": name,
            "mode": "lines",
            "line": {"color": colour, "dash": dash, "width": 4},
        }
        for name, errors, colour, dash in curves
    ]
    traces += [
        {
            "y": getattr(unpruned, errors).tolist(),
            "name": "unpruned",
            "showlegend": name == "test",
            "mode": "lines",
            "opacity": 0.6,
        }
        | {"line": {"color": colour, "dash": dash, "width": 1.5}}
        for name, errors, colour, dash in curves
        if unpruned
    ]
    thumb = {"mode": "lines+markers", "showlegend": False, "cliponaxis": False, "line": {"color": MUTED, "width": 2}}
    thumb |= {
        "marker": {"size": 15, "color": [PARENT, AVERAGE]},
        "meta": {"x": ["=depth"] * 2, "y": ["=seen", "=unseen"]},
    }
    deepest = max((unpruned or trial).tree.depth, 1)
    x = {"title": "depth", "dtick": 1 + deepest // 6, "range": [-0.04 * deepest, 1.04 * deepest], "zeroline": False}
    y: Spec = (
        {"title": "mean squared error"} if trial.tree.data.label.is_number else {"title": "error", "tickformat": ".0%"}
    )
    y["range"] = [0, 1.08 * max(max(each.seen.max(), each.unseen.max()) for each in (trial, unpruned or trial)) or 1]
    # Under the axis, since the curves may cross any corner of the plot.
    legend = {"orientation": "h", "xref": "container", "x": 0.5, "xanchor": "center", "yref": "container", "y": 0}
    legend |= {"yanchor": "bottom", "itemclick": False, "itemdoubleclick": False}
    return spec([*traces, thumb], large, height, xaxis=x, yaxis=y, showlegend=True, legend=legend)
