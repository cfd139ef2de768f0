"""Questions about a hidden outcome, as a tree. A ribbon is as thick as its answer is likely."""

from infogain.render.palette import CHILD, MUTED
from infogain.render.pictures import layout, svg
from infogain.render.pictures.lettering import width_of
from infogain.teaching.outcomes import outcomes_text
from infogain.teaching.twenty_questions import Knot

HEIGHT = svg.LINE + 6


def _words(knot: Knot) -> str:
    if knot.asked:
        return outcomes_text(knot.asked, most=2) + "?"
    if len(knot.outcomes) == 1:
        return outcomes_text(knot.outcomes)
    return f"{len(knot.outcomes):,} {'out' if knot.is_out else 'left'}" if knot.outcomes else "none"


def questions_picture(knots: list[Knot], alt: str) -> svg.Picture:
    children = dict[int, list[int]]()
    for index, knot in enumerate(knots[1:], start=1):
        children.setdefault(knot.parent, []).append(index)
    sizes = {
        i: layout.Size(max(width_of(_words(knot)) + 12, 28), HEIGHT, svg.LINE * (i > 0)) for i, knot in enumerate(knots)
    }
    placed = layout.arrange(0, children, sizes, gap=6, drop=max(32 - 3.5 * len(children), 7))
    stripes = {
        i: [(MUTED if knot.is_out else CHILD, layout.thickness(knot.chance, 18))] for i, knot in enumerate(knots)
    }
    parts, last = (
        list(layout.ribbons(placed, stripes).values()),
        max(i for i, knot in enumerate(knots) if not knot.is_out),
    )
    for index, knot in enumerate(knots):
        box, is_found = (
            (-sizes[index].width / 2, 0, sizes[index].width, HEIGHT),
            len(knot.outcomes) == 1 and not knot.is_out,
        )
        dashes = None if knot.asked or len(knot.outcomes) == 1 else "4 3"
        drawn = svg.plate(*box, rx=6) + svg.rect(
            *box, rx=6, fill=CHILD, fill_opacity=0.3 * is_found, stroke=MUTED, stroke_dasharray=dashes
        )
        drawn += svg.text(_words(knot), 0, 3, bold=bool(knot.asked)) + layout.label([knot.answer] * (index > 0))
        parts.append(
            svg.group(
                drawn,
                placed.x[index],
                placed.y[index],
                class_="focus" if index == last and any(k.is_out for k in knots) else None,
            )
        )
    return svg.Picture(placed.width, placed.height, "".join(parts), alt)
