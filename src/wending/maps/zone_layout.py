"""Where to draw zones. Each is put down beside one that is already drawn, so a map grows without anything moving."""

from collections.abc import Sequence
from itertools import count
from math import cos, dist, pi, sin

from msgspec.structs import replace

from wending.maps.squares import Point
from wending.maps.zones import Link, Zone, ZoneMap

_TURNS = (0, 3, 9, 6, 1, 11, 2, 10, 4, 8, 5, 7)
"""Twelfths of a circle from the right, square directions first."""

_CLEARANCE = 0.85


def spot_beside(anchors: Sequence[Point], zones: Sequence[Zone], links: Sequence[Link]) -> Point:
    """A free spot next to the first anchor, as near as may be to the others, and off the lines that are drawn."""
    at = {zone.name: (zone.x, zone.y) for zone in zones}
    lines = [(at[link.a], at[link.b]) for link in links if link.a in at and link.b in at]
    (x, y), others = anchors[0], anchors[1:]
    for reach in count(2):
        ring = [
            (round(x + reach / 2 * cos(turn * pi / 6), 2), round(y + reach / 2 * sin(turn * pi / 6), 2))
            for turn in _TURNS
        ]
        if free := [spot for spot in ring if all(dist(spot, taken) >= _CLEARANCE for taken in at.values())]:
            return min(
                free,
                key=lambda spot: (
                    sum(_cross((anchor, spot), line) for anchor in anchors for line in lines),
                    round(sum(dist(spot, each) for each in others), 2),
                ),
            )
    raise AssertionError


def _cross(one: tuple[Point, Point], other: tuple[Point, Point]) -> bool:
    def sides(line: tuple[Point, Point], ends: tuple[Point, Point]) -> float:
        (x1, y1), (x2, y2) = line
        first, second = ((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1) for x, y in ends)
        return first * second

    return sides(one, other) < 0 and sides(other, one) < 0


def laid_out(new: Sequence[Zone], links: Sequence[Link], drawn: Sequence[Zone] = ()) -> tuple[Zone, ...]:
    """The zones that are `drawn`, and then the `new` ones, each given a place."""
    placed, waiting, land = {zone.name: zone for zone in drawn}, list(new), ZoneMap("", "", "", links=tuple(links))

    def anchors(zone: Zone) -> list[Point]:
        near = (placed.get(link.beyond(zone.name)) for link in land.links_of(zone.name))
        return [(each.x, each.y) for each in near if each]

    while waiting:
        zone = next((each for each in waiting if anchors(each)), waiting[0])
        waiting.remove(zone)
        below = 0.0, max((each.y + 1.5 for each in placed.values()), default=0.0)
        x, y = spot_beside(near, list(placed.values()), links) if (near := anchors(zone)) else below
        placed[zone.name] = replace(zone, x=x, y=y)
    return tuple(placed[zone.name] for zone in (*drawn, *new))
