"""Gaps in the prep: what a GM would rather hear of now than at the table."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from wending.analysis.unreached import floors_cut_off, shut_in, sites_cut_off, zones_cut_off
from wending.content.tables.draw import by_name
from wending.content.tables.flaws import flaws
from wending.content.tables.row_text import missing_tables, tables_rolled
from wending.engine.model.feature import Feature, Place
from wending.engine.model.world import AnyMap, World
from wending.maps.hex.map import HexMap
from wending.maps.square.map import SquareMap, square_label
from wending.maps.zone.map import ZoneMap

SMALLEST_ROOM = 4
"""In squares. Less floor than this is no room but the inside of a pillar or a wall."""


class Finding(Struct, frozen=True):
    """A whole sentence, and the `place` where it can be put right. A place with no label is the map as a whole."""

    topic: Literal["Ways in", "Out of reach", "Tables", "The party"]
    text: str
    place: Place | None = None


def findings(world: World) -> list[Finding]:
    """By topic, and then in the order of the maps and tables."""
    return [
        *_ways(world),
        *(finding for land in world.maps.values() for finding in _out_of_reach(world, land)),
        *_tables(world),
        *(finding for land in world.maps.values() if isinstance(land, HexMap) for finding in _empty_land(world, land)),
        *_party(world),
    ]


def _called(world: World, feature: Feature) -> str:
    return f"{feature.true_name}, at {feature.place.label} on {world.maps[feature.place.map].name},"


def _ways(world: World) -> Iterator[Finding]:
    cut_off = sites_cut_off(world)
    led_to = {way.leads_to.map for way in world.features.values() if way.leads_to and way.leads_to.map != way.place.map}
    for land in world.maps.values():
        features = world.features_on(land.id)
        if land.id in cut_off:
            cause = "is entered only from sites that have no entrance" if land.id in led_to else "has no entrance"
            yield Finding("Ways in", f"{land.name} {cause}.", Place(land.id, ""))
        elif land.id in led_to and not isinstance(land, HexMap) and not any(way.leads_to for way in features):
            yield Finding("Ways in", f"{land.name} has a way in, and no way out.", Place(land.id, ""))
        for way in features:
            if way.leads_to and not world.ground_at(way.leads_to):
                yield Finding("Ways in", f"{_called(world, way)} leads to a place that is no longer there.", way.place)
            elif way.icon == "stairs" and not way.leads_to:
                yield Finding("Ways in", f"{_called(world, way)} leads nowhere.", way.place)


def _out_of_reach(world: World, land: AnyMap) -> Iterator[Finding]:
    for feature in world.features_on(land.id):
        if feature.extent == (1, 1) and not land.ground(feature.place.label):
            yield Finding("Out of reach", f"{_called(world, feature)} is off the map.", Place(land.id, ""))
    if isinstance(land, ZoneMap):
        for zone in zones_cut_off(world, land):
            yield Finding("Out of reach", f"{zone}, on {land.name}, cannot be reached.", Place(land.id, zone))
    elif isinstance(land, SquareMap):
        yield from _walled_off(world, land)


def _walled_off(world: World, land: SquareMap) -> Iterator[Finding]:
    """A battle map's squares cover its whole picture, rock too, so there only what is keyed can be missed."""
    stretches = floors_cut_off(world, land)
    keyed = (each for each in world.features_on(land.id) if each.kind in ("room", "keyed", "object"))
    missed = shut_in(land, keyed, {cell for stretch in stretches for cell in stretch})
    for feature in missed:
        yield Finding("Out of reach", f"{_called(world, feature)} cannot be reached.", feature.place)
    named = {feature.place.label for feature in missed}
    for stretch in () if land.pictured else stretches:
        if len(stretch) >= SMALLEST_ROOM and named.isdisjoint(map(square_label, stretch)):
            place = Place(land.id, square_label(min(stretch)))
            text = f"{len(stretch):,} squares of floor, from {place.label} on {land.name}, cannot be reached."
            yield Finding("Out of reach", text, place)


def _tables(world: World) -> Iterator[Finding]:
    tables = world.tables.values()
    exists = by_name(tables)
    nested = {name.casefold() for table in tables for row in table.rows for name in tables_rolled(row.text, exists)}
    for table in tables:
        yield from (Finding("Tables", f"{table.name}: {flaw}") for flaw in flaws(table))
        for name in missing_tables(table.rows, exists):
            yield Finding("Tables", f"{table.name} rolls on “{name}”, and there is no such table.")
        if table.purpose != "other" and not table.scopes and table.name.casefold() not in nested:
            yield Finding("Tables", f"{table.name} is attached to nothing, so play never rolls it.")


def _empty_land(world: World, land: HexMap) -> Iterator[Finding]:
    scopes = {
        (scope.kind, scope.name)
        for table in world.tables.values()
        if table.purpose == "encounters"
        for scope in table.scopes
    }
    if ("anywhere", "") in scopes:
        return
    own = {Place.of(name) for kind, name in scopes if kind == "place"}
    kinds = Counter((each.terrain, each.region) for _, each in land.hexes.items())
    kinds -= Counter((each.terrain, each.region) for at in own if at.map == land.id and (each := world.hex_at(at)))
    bare = {terrain for terrain, region in kinds if scopes.isdisjoint({("terrain", terrain), ("region", region)})}
    if bare:
        yield Finding("Tables", f"{land.name} has no table of encounters for: {', '.join(sorted(bare))}.")


def _party(world: World) -> Iterator[Finding]:
    if not any(each.kind == "player" and not each.fate for each in world.characters.values()):
        yield Finding("The party", "There are no characters yet. Add or import them, or let the players make theirs.")
    for group in world.groups.values():
        if not (group.place and world.ground_at(group.place)):
            yield Finding("The party", f"{group.name} is not on a map yet.")
