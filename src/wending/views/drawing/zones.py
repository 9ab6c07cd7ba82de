"""A zone map, drawn."""

from collections.abc import Iterator
from math import atan2, degrees
from textwrap import wrap
from xml.etree.ElementTree import Element

from wending.maps.box import box_round
from wending.maps.hex.grid import Point
from wending.maps.zone.map import Link, Zone, ZoneLight, ZoneMap
from wending.views.drawing.svg_painter import INK, PAPER, PENCIL, SECRET, Drawing, Marking, SvgPainter, element

PAINTER = SvgPainter(190)
MARKING = Marking(letters=28, name_down=42, flag=(46, -24), dots=False)

_HALF_WIDTH, _HALF_HEIGHT = 56, 30
_FLOORS: dict[ZoneLight, str] = {"lit": "#faf0d2", "dim": "#e2d6bc", "dark": "#bdb6b4"}


def draw_zones(land: ZoneMap) -> Drawing:
    centres = {zone.name: (zone.x, zone.y) for zone in land.zones}
    places = land.labels()
    links = [part for link in land.links for part in _link(link, centres[link.a], centres[link.b])]
    zones: list[Element] = []
    for zone in land.zones:
        zones += _zone(zone) if zone.name in places else _exit(zone)
    return Drawing(PAINTER, MARKING, box_round(centres.values(), 0.3), centres.get, [], [*links, *zones])


def _link(link: Link, a: Point, b: Point) -> Iterator[Element]:
    """Draw a link between zones. A door is a bar across it, which is filled in if it is locked."""
    secret, middle = link.kind == "secret", ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2)
    yield PAINTER.stroke([(a, b)], SECRET if secret else INK, 2.5, stroke_dasharray="6 7" if secret else "none")
    along = f"translate({PAINTER.pair(middle)}) rotate({degrees(atan2(b[1] - a[1], b[0] - a[0])):.0f})"
    if link.kind in ("door", "locked"):
        fill = INK if link.kind == "locked" else PAPER
        yield element("path", d="M-4-10h8v20h-8z", fill=fill, stroke=INK, stroke_width=1.5, transform=along)
    if link.one_way:
        yield element("path", d="M9-7l12 7l-12 7z", fill=INK, transform=along)


def _zone(zone: Zone) -> Iterator[Element]:
    x, y = zone.x * PAINTER.unit - _HALF_WIDTH, zone.y * PAINTER.unit - _HALF_HEIGHT
    size = {"width": 2 * _HALF_WIDTH, "height": 2 * _HALF_HEIGHT, "rx": 10, "stroke_width": 2}
    yield element("rect", x=x, y=y, fill=_FLOORS[zone.light], stroke=INK, **size)
    lines = wrap(zone.name, 14)
    for number, text in enumerate(lines):
        yield PAINTER.write(text, (zone.x, zone.y), 14, INK, (number - (len(lines) - 1) / 2) * 15, font_weight="bold")


def _exit(zone: Zone) -> Iterator[Element]:
    yield PAINTER.dot((zone.x, zone.y), 14, PAPER, stroke=PENCIL, stroke_dasharray="3 4")
    yield PAINTER.write("?", (zone.x, zone.y), 15, PENCIL)
