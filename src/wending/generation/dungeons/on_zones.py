"""Writing a level out as a zone map."""

from collections.abc import Iterator
from itertools import combinations

from msgspec.structs import replace

from wending.content.maps.draft import FeatureDraft, ZoneMapDraft
from wending.generation.dungeons.graph import Level
from wending.generation.dungeons.rooms import Room
from wending.maps.square.map import steps_between
from wending.maps.zone.layout import CLEARANCE
from wending.maps.zone.map import Link, Zone

_SQUARES_TO_A_ZONE = 7


def on_zones(name: str, level: Level) -> ZoneMapDraft:
    """The level with a zone for each room, drawn where the floor plan has it."""
    links = tuple(Link(way.near.name, way.far.name, way.kind, opened_by=way.key) for way in level.ways)
    features = (replace(each, at=room.name) for room in level.rooms for each in _features(room))
    return ZoneMapDraft(name, _zones(level), links, tuple(features), arrival=level.first.name)


def _zones(level: Level) -> tuple[Zone, ...]:
    """The zones, on a scale at which the two nearest are clear of each other."""
    middles = {room: level.plan.chambers[room].middle for room in level.rooms}
    nearest = min(steps_between(*pair) for pair in combinations(middles.values(), 2))
    scale = max(1 / _SQUARES_TO_A_ZONE, CLEARANCE / nearest)
    return tuple(Zone(room.name, room.light, x * scale, y * scale) for room, (x, y) in middles.items())


def _features(room: Room) -> Iterator[FeatureDraft]:
    yield replace(room.key_entry(), name=room.fixture or room.name, icon="landmark", holds=room.holds)
    for thing in room.things:
        # Nothing opens a lid on a zone map, so a chest there is plain treasure.
        yield replace(thing, kind="keyed", state="") if thing.kind == "object" else thing
    for band in room.bands:
        yield band.one if band.count == 1 else replace(band.one, name=band.name)
