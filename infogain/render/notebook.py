"""A result as a notebook shows it. Every style is inline, so that one output can never restyle another."""

from collections.abc import Sequence

from infogain.render.palette import GRID, INK
from infogain.render.pictures import svg
from infogain.words import counted

# The card is white in a dark theme too, because a picture's labels have white backgrounds of their own.
CARD = (
    f"background: #fff; color: {INK}; font: 14px/1.45 Helvetica, Arial, sans-serif; border: 1px solid {GRID}; "
    "border-radius: 8px; padding: 12px 14px; box-sizing: border-box; width: fit-content; max-width: 100%"
)
NO_MATHS = "tex2jax_ignore mathjax_ignore"  # Or a notebook would set the text between two dollar signs as a formula.
LEAST_ZOOM = 0.75  # A picture shrinks to fit the notebook down to this scale, and then scrolls.
MOST_NOTES = 5  # Further notes are folded away.


def card(lead: str, picture: svg.Picture, notes: Sequence[str] = ()) -> str:
    def line(words: str, style: str) -> str:
        # The line wraps at the picture's width, and does not widen the card.
        return svg.tag("div", svg.escaped(words), style=f"width: 0; min-width: 100%; overflow-wrap: anywhere; {style}")

    widths = f"width: {max(picture.width, 420):.0f}px; max-width: 100%; min-width: {picture.width * LEAST_ZOOM:.0f}px"
    drawn = svg.tag("div", svg.tag("div", picture.svg(), style=widths), style="overflow-x: auto; margin: 8px 0")
    small = [line(note, "font-size: 13px") for note in notes]
    parts = [line(lead, "font-weight: 600"), drawn, *small[:MOST_NOTES]]
    if rest := small[MOST_NOTES:]:
        parts.append(svg.tag("details", svg.tag("summary", counted(len(rest), "more note")) + "".join(rest)))
    return svg.tag("div", "".join(parts), class_=NO_MATHS, style=CARD)
