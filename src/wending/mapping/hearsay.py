"""What one mind learns of maps and features from another. It rests on what the two know, and never on the truth."""

from collections.abc import Iterator

from wending.engine.knowledge.news import map_news
from wending.engine.model.events import (
    Event,
    FeatureGone,
    FeatureSet,
    FogSet,
    HexesSet,
    SquaresSet,
    TerrainSet,
    ZonesSet,
)
from wending.engine.model.world import Knowledge, World
from wending.mapping.square.floor import Floor
from wending.maps.hex.map import HexMap, clearer
from wending.maps.square.map import SquareMap
from wending.maps.zone.map import ZoneMap
from wending.maps.zone.sketches import combined

NOTHING = World()


def hearsay(teller: World, known: Knowledge, since: World | None = None) -> Iterator[Event]:
    """The teller's word is taken, unless there is something that both knew, `since` when they have been apart.

    Then only what the teller has learnt counts, and only where the listener has not learnt otherwise. So since
    `NOTHING`, gaps are filled and no more.
    """
    before = known if since is None else since
    yield from (TerrainSet(each) for name, each in teller.terrains.items() if name not in known.terrains)
    for land in teller.maps.values():
        if land.id not in known.maps:
            yield from map_news(land, known)
        if isinstance(land, HexMap):
            yield from _hexes(land, known, before)
        elif isinstance(land, SquareMap):
            yield from _squares(teller, land, known, before)
        else:
            yield from _zones(land, known, before)
    if teller.features is not before.features:
        yield from _features(teller, known, before)
        yield from _gone(teller, known, since or NOTHING)


def _is_news(theirs: object, mine: object, before: object) -> bool:
    return theirs not in (mine, before) and mine in (None, before)


def _hexes(land: HexMap, known: World, before: World) -> Iterator[Event]:
    mine, old = (each.map_as(HexMap, land.id) or HexMap("", "", "", land.grid) for each in (known, before))
    hexes = (pair for key in sorted(land.hexes.changed_since(mine.hexes)) for pair in land.hexes.in_chunk(key))
    if news := {cell: each for cell, each in hexes if _is_news(each, mine.hexes.get(cell), old.hexes.get(cell))}:
        yield HexesSet(land.id, tuple(news.items()))
    fogs = (pair for key in sorted(land.fog.changed_since(mine.fog)) for pair in land.fog.in_chunk(key))
    drawn = ((cell, fog) for cell, fog in fogs if cell in news or mine.hexes.get(cell))
    if clear := tuple((cell, fog) for cell, fog in drawn if mine.fog.get(cell) != clearer(fog, mine.fog.get(cell))):
        yield FogSet(land.id, clear)


def _squares(teller: World, land: SquareMap, known: World, before: World) -> Iterator[Event]:
    """Beside a door that the listener took for wall, and where they saw only part of a square, theirs is better."""
    mine, old = (each.map_as(SquareMap, land.id) or SquareMap("", "", "") for each in (known, before))
    floor = Floor(teller, land.id)
    new_doors = (door for door in floor.each("door") if door.id not in known.features)
    doorways = {cell for door in new_doors for cell in floor.squares_bounded_by(door)}
    news = []
    for key in sorted(land.squares.changed_since(mine.squares)):
        for cell, theirs in land.squares.in_chunk(key):
            held = mine.squares.get(cell)
            better = held is not None and held != theirs and (cell in doorways or (held.shape and not theirs.shape))
            if better or _is_news(theirs, held, old.squares.get(cell)):
                news.append((cell, theirs))
    if news:
        yield SquaresSet(land.id, tuple(news))


def _zones(land: ZoneMap, known: World, before: World) -> Iterator[Event]:
    mine, old = (each.map_as(ZoneMap, land.id) or ZoneMap("", "", "") for each in (known, before))
    both = combined(mine, land, old) if mine.zones else land
    if (both.zones, both.links) != (mine.zones, mine.links):
        yield ZonesSet(land.id, both.zones, both.links)


def _features(teller: World, known: World, before: World) -> Iterator[Event]:
    """On a square map a creature is known only while it is in sight."""
    for feature in (each for place in sorted(teller.keyed) for each in teller.features_at(place)):
        passing = feature.kind == "creature" and teller.map_as(SquareMap, feature.place.map)
        if not passing and _is_news(feature, known.features.get(feature.id), before.features.get(feature.id)):
            yield FeatureSet(feature)


def _gone(teller: World, known: World, since: World) -> Iterator[Event]:
    gone = (id for id, each in since.features.items() if id not in teller.features and known.features.get(id) == each)
    return map(FeatureGone, sorted(gone))
