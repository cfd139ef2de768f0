"""The rows of a fork along the number that it cuts."""

from infogain.render.palette import MUTED
from infogain.render.pictures import marks, svg
from infogain.teaching import mixes


def histogram(kinds: mixes.Kinds, spread: mixes.Histogram, width: float, height: float) -> str:
    """A few rows are marks, and more are stacked bars. The upright line is the cut."""
    step, tallest, floor = width / len(spread.bins), spread.bins.sum(axis=1).max(), height - 1.5
    radius = min(floor / tallest / 2, 4.5)
    are_marks = radius >= 3 and spread.is_countable
    bars, centres = dict[int, list[str]](), dict[int, list[tuple[float, float]]]()
    for i, mix in enumerate(spread.bins):
        away = (i == spread.cut) - (i == spread.cut - 1)  # A mark beside the cut keeps clear of it.
        x, y = (i + 0.5) * step + away * (radius - step / 2 + 1), floor
        parts = mixes.parts_of(mix)
        least = 1.2 if len(parts) <= 3 else 2.4 / len(parts)  # A rare class shows, but many must not raise the bar.
        for kind, share in parts:
            count = share * mix.sum()
            if are_marks:
                centres.setdefault(kind, []).extend((x, y - (2 * n + 1) * radius) for n in range(round(count)))
                y -= 2 * radius * count
            else:
                y -= (tall := max(count / tallest * floor, least))
                bars.setdefault(kind, []).append(f"M{i * step:.1f} {y:.1f}h{step - 0.6:.1f}v{tall:.1f}H{i * step:.1f}z")
    drawn = [marks.marks(kinds, kind, each, radius) for kind, each in centres.items()]
    drawn += [svg.tag("path", d="".join(each), fill=marks.colour(kinds, kind)) for kind, each in bars.items()]
    axis = svg.stroke(f"M0 {floor + 0.5}h{width:.1f}", MUTED, 1)
    return "".join(drawn) + axis + svg.stroke(f"M{spread.cut * step - 0.3:.1f} 0V{height + 1}", "currentColor", 1.8)
