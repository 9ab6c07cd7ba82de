"""A zone's name is its label, so whatever refers to a zone must follow when that changes or goes."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from wending.engine.events import Event, FeatureGone, FeatureSet, MarkSet, Moved, TableSet, ZonesSet
from wending.engine.feature import Place
from wending.engine.world import World
from wending.kit.zone_sight import exit_named
from wending.maps.zones import ZoneMap


def renaming(zone: Place, name: str, world: World) -> Iterator[Event]:
    """For the truth, or for anyone's knowledge. Exits that are named after the zone follow it."""
    land = world.map_as(ZoneMap, zone.map)
    if land is None:
        return

    def respelt(label: str) -> str:
        found = exit_named(label)
        return name if label == zone.label else f"{found[0]}{name}" if found and found[1] == zone.label else label

    def moved(place: Place) -> Place:
        return Place(place.map, respelt(place.label)) if place.map == zone.map else place

    if land.zone(zone.label):
        zones = tuple(replace(each, name=respelt(each.name)) for each in land.zones)
        yield ZonesSet(land.id, zones, tuple(replace(it, a=respelt(it.a), b=respelt(it.b)) for it in land.links))
    for each in (feature for place in sorted(world.keyed) for feature in world.features_at(place)):
        if (new := replace(each, place=moved(each.place), leads_to=each.leads_to and moved(each.leads_to))) != each:
            yield FeatureSet(new)
    here = [id for id, it in world.groups.items() if it.place == zone]
    here += [id for id, it in world.characters.items() if it.place == zone]
    yield from [Moved(tuple(here), moved(zone))] if here else []
    yield from _marks_and_tables(world, zone, moved(zone))


def removing(zone: Place, world: World) -> Iterator[Event]:
    """What stood in a zone or was pinned beyond its exits, and the ways that led to it from other maps."""

    def is_gone(place: Place) -> bool:
        found = exit_named(place.label)
        return place.map == zone.map and zone.label in (place.label, found and found[1])

    for each in (feature for place in sorted(world.keyed) for feature in world.features_at(place)):
        if is_gone(each.place):
            yield FeatureGone(each.id)
        elif each.leads_to == zone:
            yield FeatureSet(replace(each, leads_to=None))
    yield from _marks_and_tables(world, zone, None)


def _marks_and_tables(world: World, zone: Place, new: Place | None) -> Iterator[Event]:
    for name, value in world.marks.get(str(zone), {}).items():
        yield MarkSet(str(zone), name, None)
        yield from [MarkSet(str(new), name, value)] if new else []
    for holder in sorted(set(world.marks) - {str(zone)}):
        for name, value in world.marks[holder].items():
            if new and (changed := _rewritten(zone, new, value)) != value:
                yield MarkSet(holder, name, changed)
    for table in world.tables.values():
        if there := [scope for scope in table.scopes if (scope.kind, scope.name) == ("place", str(zone))]:
            scopes = [scope for scope in table.scopes if scope not in there]
            scopes += [replace(there[0], name=str(new))] if new else []
            yield TableSet(table.id, replace(table, scopes=tuple(scopes)))


def _rewritten(old: Place, new: Place, value: Any) -> Any:
    """A mark's plain data, in which a place is kept as its text or as its fields."""
    if value == str(old):
        return str(new)
    if value == {"map": old.map, "label": old.label}:
        return {"map": new.map, "label": new.label}
    if isinstance(value, dict):
        return {_rewritten(old, new, key): _rewritten(old, new, each) for key, each in value.items()}
    return [_rewritten(old, new, each) for each in value] if isinstance(value, list) else value
