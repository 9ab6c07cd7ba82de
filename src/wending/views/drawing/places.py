"""What stands on a drawn map: its features, its groups and a trail."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from textwrap import wrap
from xml.etree.ElementTree import Element

from msgspec import Struct

from wending.engine.feature import Feature
from wending.engine.world import AnyMap, World
from wending.views.drawing.pen import ACCENT, INK, PAPER, SECRET, Drawing, element

_SIZE, _LEADING, _LETTERS = 11, 12, 16
_FIRST_LINE = {"hex": 15, "square": 14, "zone": 42}
"""Pixels below a place's centre."""

_CAPTION = -17
_FLAG = {"hex": (0, -3), "square": (0, 0), "zone": (46, -24)}


class Trail(Struct, frozen=True):
    """Where a group went. Each leg is a run of labels, and `captions` are by label."""

    legs: Sequence[Sequence[str]] = ()
    captions: Mapping[str, str] = {}


NO_TRAIL = Trail()


def draw_features(drawing: Drawing, land: AnyMap, features: list[Feature]) -> Iterator[Element]:
    """What has yet to be searched for or revealed is in the colour of secrets."""
    pen, named = drawing.pen, [each for each in features if not each.lines]
    for label, together in groupby(named, lambda each: each.place.label):
        if (centre := drawing.centre(label)) is None:
            continue
        down = _FIRST_LINE[land.kind]
        for feature in together:
            colour = INK if feature.visibility == "obvious" else SECRET
            at = centre[0] + (feature.extent[0] - 1) / 2, centre[1] + (feature.extent[1] - 1) / 2
            if feature.kind == "light":
                yield pen.dot(at, 4, "#ffc854", stroke=colour)
                continue
            if land.kind != "zone" and feature.kind != "room":
                yield pen.dot(at, 6 if feature.settlement else 4.5, colour, stroke=PAPER, stroke_width=1.5)
            for text in wrap(feature.gm_name or feature.name, _LETTERS):
                yield pen.write(text, at, _SIZE, colour, down, font_weight="bold" if feature.settlement else "normal")
                down += _LEADING


def draw_trail(drawing: Drawing, trail: Trail) -> Iterator[Element]:
    pen, legs = drawing.pen, [drawing.centres(leg) for leg in trail.legs]
    if walked := [leg for leg in legs if len(leg) > 1]:
        yield pen.stroke(walked, PAPER, 7, opacity=0.7)
        yield pen.stroke(walked, ACCENT, 4, stroke_dasharray="1 8")
        yield pen.dot(walked[0][0], 5, PAPER, stroke=ACCENT, stroke_width=3)
    for label, caption in trail.captions.items():
        if at := drawing.centre(label):
            yield pen.write(caption, at, 12, ACCENT, _CAPTION, font_weight="bold")


def draw_groups(drawing: Drawing, world: World, land: AnyMap) -> Iterator[Element]:
    """A flag for each."""
    across, down = _FLAG[land.kind]
    for group in world.groups.values():
        if group.place and group.place.map == land.id and (at := drawing.centre(group.place.label)):
            flag = f"M{drawing.pen.pair(at)}m{across} {down}v-22l16 6l-16 6"
            yield element("path", d=flag, fill="none", stroke=PAPER, stroke_width=6)
            yield element("path", d=flag, fill=ACCENT, stroke=ACCENT, stroke_width=2.5)
