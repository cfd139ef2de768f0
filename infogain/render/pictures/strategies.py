"""Questions about a hidden outcome, as a tree. A ribbon is as thick as its answer is likely."""

from infogain.render.palette import CHILD, MUTED
from infogain.render.pictures import layout, svg
from infogain.render.pictures.lettering import width_of
from infogain.teaching.outcomes import outcomes_words
from infogain.teaching.twenty_questions import Knot

HEIGHT = svg.LINE + 6


def _words(knot: Knot) -> str:
    if knot.asked:
        return outcomes_words(knot.asked, most=2) + "?"
    if len(knot.outcomes) == 1:
        return outcomes_words(knot.outcomes)
    return f"{len(knot.outcomes):,} {'out' if knot.is_out else 'left'}" if knot.outcomes else "none"


def _box(knot: Knot, width: float) -> str:
    box, is_single = (-width / 2, 0, width, HEIGHT), len(knot.outcomes) == 1
    rim = {"stroke": MUTED, "stroke_dasharray": None if knot.asked or is_single else "4 3"}
    face = svg.plate(*box, rx=5) + svg.wash(*box, CHILD, 0.3 * (is_single and not knot.is_out), **rim)
    return face + svg.text(_words(knot), 0, 3, bold=bool(knot.asked)) + layout.label(knot.answer.split())


def questions_picture(knots: list[Knot], alt: str) -> svg.Picture:
    children, sizes, stripes = dict[int, list[int]](), {}, {}
    for index, knot in enumerate(knots):
        if index:
            children.setdefault(knot.parent, []).append(index)
        sizes[index] = layout.Size(max(width_of(_words(knot)) + 8, 28), HEIGHT, svg.LINE * bool(knot.answer))
        stripes[index] = [(MUTED if knot.is_out else CHILD, layout.thickness(knot.chance, 11))]
    placed = layout.arrange(0, children, sizes, gap=4, drop=max(32 - 3.5 * len(children), 7))
    parts = list(layout.ribbons(placed, stripes).values())
    last = max(index for index, knot in enumerate(knots) if not knot.is_out)
    for index, knot in enumerate(knots):
        look = "focus" if index == last else None
        parts.append(svg.group(_box(knot, sizes[index].width), placed.x[index], placed.y[index], class_=look))
    return svg.Picture(placed.width, placed.height, "".join(parts), alt)
