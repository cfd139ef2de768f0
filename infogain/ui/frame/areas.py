"""How much of the screen there is, so that a picture can be drawn to fill its part."""

from dataclasses import dataclass
from typing import NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from infogain.render.pictures.svg import FONT, Room
from infogain.server import session
from infogain.ui.frame import display

WIDEST, SIDE_BY_SIDE, GUTTER, LOWEST = 1500, 740, 32, 300
LEAST_ZOOM = 12.1 / FONT


@dataclass
class Window:
    """The browser's, in pixels. page.js reports it in steps of 40, once it differs from this."""

    width: int = 1280
    height: int = 720


def hear(size: object) -> Window:
    window = session.own(Window)
    match size:
        case [int(width), int(height)]:
            window.width, window.height = (min(max(side, 320), 4000) for side in (width, height))
    return window


def is_phone() -> bool:
    """Streamlit then sets all columns under each other."""
    return session.own(Window).width < 640


def growth() -> float:
    """A projector's page grows with the screen, as projector.css has it. On a small one it shrinks a little."""
    window = session.own(Window)
    if not display.projecting() or window.width < 1000:
        return 1
    return min(max(min(window.width / 1280, window.height / 720), 0.78), 2)


def zoom() -> float:
    """How large pictures are shown."""
    return (18.2 * growth() if display.projecting() else 16 if session.own(Window).width > 1600 else 14.5) / FONT


def least_zoom() -> float:
    """A tree may shrink so far, in order to be seen whole."""
    return 18.1 * min(growth(), 1) / FONT if display.projecting() else LEAST_ZOOM


class Area(NamedTuple):
    """In pixels."""

    width: float
    height: float

    @property
    def is_narrow(self) -> bool:
        return self.width < SIDE_BY_SIDE * growth()

    def less(self, height: float) -> Area:
        """Without a strip for text or controls, which grow with the page."""
        return Area(self.width, max(self.height - height * growth(), LOWEST))

    def squared(self, ratio: float = 1.1) -> Area:
        """No taller than suits a plot."""
        return Area(self.width, min(self.height, ratio * self.width))

    def room(self, scale: float = 0) -> Room:
        return Room(*(round(side / (scale or zoom())) for side in self))

    def part(self, share: float) -> Area:
        return (
            self if self.is_narrow else Area((self.width + GUTTER * growth()) * share - GUTTER * growth(), self.height)
        )

    def columns(self, *shares: float) -> list[tuple[DeltaGenerator, Area]]:
        """On a narrow screen they stand under each other."""
        boxes = [st.container() for _ in shares] if self.is_narrow else st.columns(shares, gap="medium")
        return [(box, self.part(share / sum(shares))) for box, share in zip(boxes, shares, strict=True)]


def first_screen() -> Area:
    """What is left of it under the page's title."""
    window, is_large = session.own(Window), display.projecting()
    width = window.width if is_large else min(window.width, WIDEST)
    margins = 26 if is_phone() else (32 if display.embedded() else 64) * growth() + 16  # With a scroll bar.
    above = 150 if display.lecturing() else 70 if display.embedded() else 128 if is_large else 152
    area = Area(width - margins, window.height).less(above)
    return Area(area.width, min(area.height, 600 + area.width / 10) if area.is_narrow else area.height)
