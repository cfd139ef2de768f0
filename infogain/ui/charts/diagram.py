"""One split in two as the course draws it, with its examples. It follows the sliders: see live.py."""

from infogain.teaching.readouts import Readout
from infogain.teaching.working import Notation
from infogain.ui.charts.live import span

HEAP_LINES = {10: 2, 20: 3, 50: 5}  # By the most that one count can be. Past that, a heap is a bar.


def _heap(readout: Readout, name: str, most: int) -> str:
    lines = next((n for top, n in HEAP_LINES.items() if most <= top), 0)
    parts = ""
    for kind in (0, 1):
        count = int(readout[f"{name}_{kind}"] or 0)
        marks = "<i></i>" * count if lines else ""
        parts += f'<span class="class{kind}" data-heap="{name}_{kind}" style="--n: {count}">{marks}</span>'
    across = -(-most * (4 if name == "parent" else 2) // (lines or 1))
    style = f"--lines: {lines}; --across: {across}; --n: {int(readout['parent_n'] or 0)}"
    return (
        f'<div class="heap {"marks" if lines else "bar"}"><div data-heap="parent_n" style="{style}">{parts}</div></div>'
    )


def _figure(readout: Readout, name: str) -> str:
    """Without entropies in the readout, "?" stands for them."""
    return span(f"{{{name}}}", readout) if name in readout else "?"


def boxes(readout: Readout, notation: Notation | None, most: int) -> str:
    """The parent's box above its children's, with the weights on the edges. Without a notation, it has no entropies."""

    def count(name: str, look: str = "") -> str:
        return span(f"{{{name}:0}}", readout, look)

    def weight(side: str) -> str:
        return f"{count(side + '_n')}/{count('parent_n')}" if f"{side}_weight" in readout else ""

    def box(name: str, symbol: str) -> str:
        counts = f"<b>{name}</b> <span>{count(name + '_0', 'zeros')} {count(name + '_1', 'ones')}</span>"
        entropy = f"<div>{symbol} = {_figure(readout, name)}</div>" if symbol else ""
        return f'<div class="box {name}"><div>{counts}</div>{_heap(readout, name, most)}{entropy}</div>'

    edges = "".join(f'<div class="edge {side}"><span>{weight(side)}</span></div>' for side in ("left", "right"))
    parent, *sides = (notation.parent, *notation.sides) if notation else ("", "", "")
    children = "".join(map(box, ("left", "right"), sides, strict=True))
    return f'<div class="boxes">{box("parent", parent)}{edges}{children}</div>'


def beside(readout: Readout, shows: str) -> str:
    """The two figures that a lesson sets against each other, if it does."""
    wrong = " → ".join(span(f"{{wrong_{when}:0}}/{{parent_n:0}}", readout) for when in ("before", "after"))
    parent, average, plain, gain = (_figure(readout, name) for name in ("parent", "average", "plain", "gain"))
    figures = {
        "error": {"Training error": wrong, "Entropy": f"{parent} → {average}", "Gain": gain},
        "plain": {"Plain average (hatched)": plain, "Weighted average": average},
    }
    spans = "".join(f"<span>{name} <b>{text}</b></span>" for name, text in figures.get(shows, {}).items())
    return f'<p class="beside">{spans}</p>'
