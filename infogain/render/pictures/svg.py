"""The few elements that every picture is made of. All text is escaped here."""

import html
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import NamedTuple

from infogain.render.escape import fit_for_xml
from infogain.render.palette import INK

FONT, LINE = 14, 17


class Room(NamedTuple):
    width: float
    height: float

    def holds(self, width: float, height: float) -> bool:
        return width <= self.width and height <= self.height


@dataclass(frozen=True)
class Picture:
    width: float
    height: float
    body: str
    alt: str

    def padded(self, width: float, height: float) -> Picture:
        """At the top centre of a larger sheet."""
        return replace(self, width=width, height=height, body=group(self.body, (width - self.width) / 2, 0))

    def svg(self) -> str:
        return self._svg

    @cached_property
    def _svg(self) -> str:
        """A page gives it the theme's colours and font. Helvetica is wider than that font, so it is a size smaller."""
        sheet = rect(0, 0, self.width, self.height, fill="#fff", class_="sheet")
        size = {"width": self.width, "height": self.height, "viewBox": f"0 0 {self.width:.1f} {self.height:.1f}"}
        look = {"color": INK, "fill": "currentColor", "font_family": "Helvetica, Arial, sans-serif", "font_size": 12.5}
        about = {"xmlns": "http://www.w3.org/2000/svg", "role": "group", "aria_label": self.alt}
        return tag("svg", sheet + self.body, **about, **size, **look)


def escaped(words: str) -> str:
    return html.escape(words if words.isprintable() else fit_for_xml(words))


@cache
def _spelt(attribute: str) -> str:
    """stroke_width stands for stroke-width, and class_ for class."""
    return attribute.strip("_").replace("_", "-")


def _value(value: object) -> object:
    return f"{value:.6g}" if isinstance(value, float) else value if isinstance(value, int) else escaped(str(value))


def tag(name: str, body: str = "", /, **attributes: object) -> str:
    """An attribute that is None is left out."""
    written = [f' {_spelt(key)}="{_value(value)}"' for key, value in attributes.items() if value is not None]
    return f"<{name}{''.join(written)}>{body}</{name}>"


def group(body: str, x: float = 0, y: float = 0, /, **attributes: object) -> str:
    return tag("g", body, transform=f"translate({x:.1f} {y:.1f})" if x or y else None, **attributes)


def rect(x: float, y: float, width: float, height: float, /, **attributes: object) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, **attributes)


def wash(x: float, y: float, width: float, height: float, colour: str, opacity: float, /, **attributes: object) -> str:
    """A rounded patch of colour that lets the page show through, so that it suits both themes."""
    return rect(x, y, width, height, rx=5, fill=colour, fill_opacity=opacity, **attributes)


def plate(x: float, y: float, width: float, height: float, /, **attributes: object) -> str:
    """A rectangle in the page's own colour, which covers what is behind it."""
    return rect(x, y, width, height, fill="#fff", class_="ground", **attributes)


def stroke(path: str, colour: str = "currentColor", width: float = 1.5, /, **attributes: object) -> str:
    return tag("path", d=path, fill="none", stroke=colour, stroke_width=width, **attributes)


def text(words: str, x: float, top: float, anchor: str = "middle", bold: bool = False, **attributes: object) -> str:
    """One line, whose top is at top."""
    weight = 600 if bold else None
    return tag("text", escaped(words), x=x, y=top + 13.0, text_anchor=anchor, font_weight=weight, **attributes)


def lines(each: list[str], x: float, top: float, anchor: str = "middle", bold: bool = False) -> str:
    return "".join(text(line, x, top + i * LINE, anchor, bold) for i, line in enumerate(each))


def hint(words: str) -> str:
    """What a pointer that rests on the enclosing element is told."""
    return tag("title", escaped(words))


def button(body: str, name: str, act: str, value: object, /, **attributes: object) -> str:
    """On a page, a click reports the act and its value. The hint is also its name for a screen reader."""
    return tag("g", hint(name) + body, role="button", data_act=act, data_value=value, **attributes)
