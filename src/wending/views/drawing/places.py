"""What stands on a drawn map: its features, its groups and a trail."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil, floor
from textwrap import wrap
from xml.etree.ElementTree import Element

from msgspec import Struct

from wending.engine.model.feature import Feature
from wending.engine.model.world import AnyMap, World
from wending.maps.hex.grid import Cell
from wending.maps.square.map import covered
from wending.views.drawing.svg_painter import ACCENT, INK, PAPER, SECRET, Drawing, element, width_of

NAME_SIZE, _LEADING, _MOST_LINES_DOWN = 11, 12, 12


class Trail(Struct, frozen=True):
    """Where a group went. Each leg is a run of labels, and `captions` are by label."""

    legs: Sequence[Sequence[str]] = ()
    captions: Mapping[str, str] = {}


NO_TRAIL = Trail()


def draw_features(drawing: Drawing, features: list[Feature], captions: Mapping[str, str]) -> Iterator[Element]:
    """Mark and name each feature, and write the `captions` of a trail clear of the names.

    A feature that has yet to be searched for or revealed is in the colour of secrets.
    """
    painter, marking, lettering = drawing.painter, drawing.marking, _Lettering()
    for feature in sorted(features, key=lambda each: each.kind == "room"):
        if feature.lines or (centre := drawing.centre(feature.place.label)) is None:
            continue
        colour = INK if feature.visibility == "obvious" else SECRET
        at = centre[0] + (feature.extent[0] - 1) / 2, centre[1] + (feature.extent[1] - 1) / 2
        if feature.kind == "light":
            yield painter.dot(at, 4, "#ffc854", stroke=colour)
            continue
        if marking.dots and feature.kind != "room":
            yield painter.dot(at, 6 if feature.settlement else 4.5, colour, stroke=PAPER, stroke_width=1.5)
        lines = wrap(feature.true_name, marking.letters)
        down = lettering.room_for(lines, at[0] * painter.unit, at[1] * painter.unit, marking.name_down)
        weight = "bold" if feature.settlement or feature.kind == "room" else "normal"
        for number, text in enumerate(lines):
            yield painter.write(text, at, NAME_SIZE, colour, down + number * _LEADING, font_weight=weight)
    for label, caption in captions.items():
        if at_label := drawing.centre(label):
            down = lettering.room_for(
                [caption], at_label[0] * painter.unit, at_label[1] * painter.unit, marking.name_down
            )
            yield painter.write(caption, at_label, 12, ACCENT, down, font_weight="bold")


class _Lettering:
    """Keeps names off one another, on a lattice as fine as a line of text."""

    def __init__(self) -> None:
        self._taken: set[Cell] = set()

    def room_for(self, lines: list[str], x: float, y: float, gap: float) -> float:
        """How far down from a point these lines start: a `gap` below it, or else above it, or else lower still."""
        half = max((width_of(text, NAME_SIZE) for text in lines), default=0) * 0.4
        left, right = floor((x - half) / _LEADING), ceil((x + half) / _LEADING)
        above = -gap - (len(lines) - 1) * _LEADING
        below = [gap + number * _LEADING for number in range(_MOST_LINES_DOWN)]
        for down in (*below[:2], above, *below[2:]):
            cells = covered((left, round((y + down) / _LEADING)), right - left, len(lines))
            if self._taken.isdisjoint(cells):
                break
        self._taken.update(cells)
        return down


def draw_trail(drawing: Drawing, trail: Trail) -> Iterator[Element]:
    painter, legs = drawing.painter, [drawing.centres(leg) for leg in trail.legs]
    if walked := [leg for leg in legs if len(leg) > 1]:
        yield painter.stroke(walked, PAPER, 7, opacity=0.7)
        yield painter.stroke(walked, ACCENT, 4, stroke_dasharray="1 8")
        yield painter.dot(walked[0][0], 5, PAPER, stroke=ACCENT, stroke_width=3)


def draw_groups(drawing: Drawing, world: World, land: AnyMap) -> Iterator[Element]:
    """Plant a flag for each group that is on the map."""
    across, down = drawing.marking.flag
    for group in world.groups.values():
        if group.place and group.place.map == land.id and (at := drawing.centre(group.place.label)):
            flag = f"M{drawing.painter.pair(at)}m{across} {down}v-22l16 6l-16 6"
            yield element("path", d=flag, fill="none", stroke=PAPER, stroke_width=6)
            yield element("path", d=flag, fill=ACCENT, stroke=ACCENT, stroke_width=2.5)
