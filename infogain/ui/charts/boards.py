"""Pictures of a whole table: the ranking, the cuts of a number column, error against depth."""

import numpy as np

from infogain.core.best_attribute import Scoreboard
from infogain.render.palette import AVERAGE, GAIN, MUTED, PARENT, class_colour
from infogain.teaching.criteria import score_text, style_of
from infogain.teaching.details import Cuts, NamedSplit
from infogain.teaching.trials import Trial
from infogain.ui.charts.drawing import Spec, label, spec
from infogain.words import amount, figure

MOST_BARS, MOST_POINTS, MOST_CLASSES = 10, 1500, 12
SYMBOLS = ["circle", "square", "diamond", "triangle-up", "cross"]


def ranking_chart(board: Scoreboard, large: bool, height: int) -> Spec:
    """The best attributes, with the winners in red. One that is set aside gets no bar, or it would dwarf the rest."""
    shown = board.ranking[:MOST_BARS]
    rows, scores = list(range(len(shown))), (board.scores * board.data.may_win)[shown].tolist()
    names = [label(board.data.names[i]) for i in shown]

    def text(i: int) -> str:
        score = score_text(board, board.scores[i]).removesuffix(" bits")
        if i in board.winners:
            return f"<b>{score}{' tie' * (len(board.winners) > 1)}</b>"
        if board.can_win[i] and np.isneginf(board.merit[i]) and board.scores[i] > board.scores[shown[0]]:
            return f"{score}<br>low gain"
        return score if board.data.may_win[i] else f"set aside ({score})"

    colours = [GAIN if i in board.winners else MUTED for i in shown]
    marker = {"color": colours}
    trace: Spec = {
        "type": "bar",
        "orientation": "h",
        "x": scores,
        "y": rows,
        "text": [*map(text, shown)],
        "marker": marker,
    }
    trace |= {"textposition": "outside", "constraintext": "none", "cliponaxis": False}
    title = style_of(board).score.title + style_of(board).hint
    title += f" (best {len(shown)} of {len(board.ranking):,})" if len(shown) < len(board.ranking) else ""
    x = {"title": title, "nticks": 4, "tickangle": 0, "range": [0, max(scores) or 1]}
    y = {"tickvals": rows, "ticktext": names, "autorange": "reversed", "showgrid": False, "zeroline": False}
    longest = len(score_text(board, max(scores)).removesuffix(" bits")) + 4 * (len(board.winners) > 1)
    margin = {"l": 10, "r": max(longest, 7) * (13 if large else 10.5), "t": 24, "b": 10, "pad": 6}
    return spec([trace], large, min(height, 110 + 70 * len(shown)), xaxis=x, yaxis=y, margin=margin)


def branches_chart(board: Scoreboard, named: NamedSplit, large: bool) -> Spec:
    """Each branch as a bar of its classes, or of its rows with their mean."""
    style, split = style_of(board), named.split
    counts = (split.counts if named.classes else split.sizes[:, np.newaxis])[:MOST_BARS]
    rows = list(range(len(counts)))
    traces = [
        {"type": "bar", "orientation": "h", "y": rows, "x": column.tolist(), "name": label(name)}
        | {"marker": {"color": class_colour(i, tint=True), "line": {"color": class_colour(i), "width": 2}}}
        | {
            "text": [f"{label(name, 10)}: {amount(count)}" if count else "" for count in column],
            "textposition": "inside",
        }
        | {"textfont": {"color": "#000000"}, "insidetextanchor": "middle", "textangle": 0}
        for i, (name, column) in enumerate(zip(named.classes[:MOST_CLASSES] or ["rows"], counts.T, strict=False))
    ]
    ticks = [
        f"{label(name)}<br>{style.symbol} = {style.way.number(x)}"
        for name, x in zip(named.branches[:MOST_BARS], split.impurities(style.way.impurity), strict=False)
    ]
    if not named.classes:
        traces[0]["text"] = [f"mean {figure(mean)}" for mean in named.means[:MOST_BARS]]
    y = {"tickvals": rows, "ticktext": ticks, "autorange": "reversed", "showgrid": False, "zeroline": False}
    legend = {"orientation": "h", "y": 1, "yanchor": "bottom", "traceorder": "normal", "itemclick": False}
    hide_small = {"mode": "hide", "minsize": 18 if large else 14}
    return spec(
        traces,
        large,
        130 + 56 * len(rows),
        xaxis={"title": "rows"},
        yaxis=y,
        barmode="stack",
        showlegend=bool(named.classes),
        legend=legend,
        uniformtext=hide_small,
    )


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
        marker = {"color": class_colour(i), "symbol": SYMBOLS[i % 5], "size": 7 if crowded else 16, "opacity": 0.75}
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
        {"y": lanes, "yaxis": "y2", "mode": "lines", "line": blade, "meta": {"x": ["=cut", "=cut"]}},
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
        traces, large, 380, xaxis={"title": label(column.name, 40), "zeroline": False}, yaxis=gain, yaxis2=examples
    )


def depth_chart(trial: Trial) -> Spec:
    traces = [
        {"y": errors.tolist(), "name": name, "mode": "lines+markers", "cliponaxis": False}
        | {"line": {"color": colour, "dash": dash, "width": 3}, "marker": {"size": 9}}
        for name, errors, colour, dash in (
            ("training rows", trial.seen, PARENT, "dot"),
            ("test rows", trial.unseen, AVERAGE, "solid"),
        )
    ]
    x = {"title": "depth", "dtick": 1 + len(trial.seen) // 15}
    y = {"title": "mean squared error"} if trial.tree.data.label.is_number else {"title": "error", "tickformat": ".0%"}
    y["rangemode"] = "tozero"
    legend = {"x": 1, "xanchor": "right", "bgcolor": "rgba(0,0,0,0)"}
    return spec(traces, False, 320, xaxis=x, yaxis=y, showlegend=True, legend=legend)
