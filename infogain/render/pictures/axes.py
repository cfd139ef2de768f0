"""The two axes of a scatter plot."""

from math import ceil, floor, log10
from typing import NamedTuple

import numpy as np

from infogain.render.palette import MUTED
from infogain.render.pictures import svg
from infogain.render.pictures.lettering import shortened, width_of
from infogain.words import plain


class Scale(NamedTuple):
    """From a column's values to places in a picture. Halves of values cannot overflow."""

    low: float
    high: float
    start: float
    end: float

    def at(self, value: float | np.ndarray) -> np.ndarray:
        """Past the values there is a margin, and anything further out stops at its edge."""
        share = (np.divide(value, 2) - self.low / 2) / (self.high / 2 - self.low / 2 or 1)
        return self.start + (0.045 + 0.91 * share).clip(0, 1) * (self.end - self.start)


def ticks(low: float, high: float, most: int) -> dict[float, str]:
    """Round numbers, 1, 2 or 5 times a power of ten apart."""
    least = (high / 2 - low / 2) / most * 2
    if not 1e-300 < least < 1e300:
        return {low: f"{low:.6g}"}
    step = next(each for k in (1, 2, 5, 10) if (each := k * 10.0 ** floor(log10(least))) >= least)
    values = [float(f"{i * step:.15g}") for i in range(ceil(low / step), floor(high / step) + 1)] or [low]
    return {value: min(plain(value), np.format_float_scientific(value, trim="-"), key=_length) for value in values}


def _length(words: str) -> int:
    """Up to seven letters, a plain number is as good as a shorter one."""
    return max(len(words), 7)


def frame(names: list[str], ranges: list[tuple[float, float]], room: svg.Room, top: float) -> tuple[Scale, Scale, str]:
    """The scales across and up, and the drawing of both axes."""
    bottom, right = room.height - 2 * svg.LINE - 4, room.width - 14
    ups = ticks(*ranges[1], max(int((bottom - top) // 45), 2))
    left = svg.LINE + width_of(*ups.values()) + 9
    across, up = Scale(*ranges[0], left, right), Scale(*ranges[1], bottom, top)
    widest = width_of(*ticks(*ranges[0], 8).values())
    drawn = [svg.rect(left, top, right - left, bottom - top, fill="none", stroke=MUTED)]
    for value, words in ticks(*ranges[0], max(int((right - left) // max(widest + 14, 50)), 3)).items():
        x = float(across.at(value))
        drawn += [
            svg.stroke(f"M{x:.1f} {bottom}v4", MUTED),
            svg.text(words, min(x, room.width - widest / 2), bottom + 3),
        ]
    for value, words in ups.items():
        y = float(up.at(value))
        drawn += [svg.stroke(f"M{left:.1f} {y:.1f}h-4", MUTED), svg.text(words, left - 6, y - 8.5, "end")]
    drawn.append(svg.text(shortened(names[0], right - left), (left + right) / 2, bottom + svg.LINE + 2, bold=True))
    side = svg.text(shortened(names[1], bottom - top), 0, 0, bold=True, transform="rotate(-90)")
    return across, up, "".join([*drawn, svg.group(side, 0, (top + bottom) / 2)])
