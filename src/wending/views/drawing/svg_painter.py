"""SVG elements, in pixels. Words only ever go in as an element's text, so they stay words."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from wending.maps.box import Box
from wending.maps.hex.grid import Point

PAPER, INK, PENCIL, ACCENT, SECRET = "#fffdf6", "#34271b", "#62523e", "#96351f", "#564083"

Line = Sequence[Point]

_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
_LETTER_WIDTH = 0.56
"""A letter's width as a part of the font's size. It is generous, since the reader's font is not known."""


@dataclass(frozen=True)
class Marking:
    """How features and groups are marked on a map. Offsets are in pixels from a place's centre.

    A name is wrapped at so many `letters`, and starts `name_down` below. A group's flag stands at `flag`.
    """

    letters: int
    name_down: int
    flag: tuple[int, int]
    dots: bool = True


@dataclass
class Drawing:
    """A map's ground, in its layers. A picture lies over `under`, within `pictured`.

    `box`, `pictured` and what `centre` gives for a label are in map units.
    """

    painter: "SvgPainter"
    marking: Marking
    box: Box
    centre: Callable[[str], Point | None]
    under: list[Element]
    over: list[Element]
    pictured: list[Line] = field(default_factory=list)

    def centres(self, labels: Iterable[str]) -> list[Point]:
        return [point for label in labels if (point := self.centre(label))]


def element(tag: str, *children: Element, **attributes: str | float) -> Element:
    """An SVG element. An attribute such as `stroke_width` is written as `stroke-width`."""
    made = Element(tag, {name.replace("_", "-"): _written(value) for name, value in attributes.items()})
    made.extend(children)
    return made


def _written(value: str | float) -> str:
    return value if isinstance(value, str) else f"{value:.1f}".removesuffix(".0")


def words(tag: str, text: str, **attributes: str | float) -> Element:
    """An SVG element that holds text, less any characters that XML cannot."""
    made = element(tag, **attributes)
    made.text = _NOT_IN_XML.sub(" ", text)
    return made


def width_of(text: str, size: float) -> float:
    return len(text) * size * _LETTER_WIDTH


@dataclass(frozen=True)
class SvgPainter:
    """Makes SVG elements from places in map units, of `unit` pixels each. Widths and sizes are in pixels."""

    unit: float

    def path(self, lines: Iterable[Line], *, closed: bool = False) -> str:
        end = "z" if closed else ""
        return "".join(f"M{'L'.join(self.pair(point) for point in line)}{end}" for line in lines)

    def pair(self, point: Point) -> str:
        return " ".join(_written(at * self.unit) for at in point)

    def stroke(self, lines: Iterable[Line], colour: str, width: float, **more: str | float) -> Element:
        return element("path", d=self.path(lines), fill="none", stroke=colour, stroke_width=width, **more)

    def fill(self, shapes: Iterable[Line], colour: str, **more: str | float) -> Element:
        return element("path", d=self.path(shapes, closed=True), fill=colour, **more)

    def dot(self, at: Point, radius: float, colour: str, **more: str | float) -> Element:
        return element("circle", cx=at[0] * self.unit, cy=at[1] * self.unit, r=radius, fill=colour, **more)

    def write(
        self, text: str, at: Point, size: float, colour: str = INK, down: float = 0, **more: str | float
    ) -> Element:
        """A line of text on a halo of paper, centred on a place or so many pixels `down` from it."""
        x, y = at[0] * self.unit, at[1] * self.unit + down + size * 0.35
        halo: dict[str, str | float] = {"stroke": PAPER, "stroke_width": size / 4, "paint_order": "stroke"}
        return words("text", text, x=x, y=y, font_size=size, fill=colour, text_anchor="middle", **halo, **more)
