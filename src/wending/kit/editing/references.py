"""What refers to a place, and so must follow when it is renamed or removed: in the truth, and in what anyone knows."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import replace

from wending.engine.command import Denied
from wending.engine.events import (
    CharacterSet,
    Event,
    FeatureGone,
    FeatureSet,
    GroupSet,
    MarkSet,
    Moved,
    TableSet,
    ZonesSet,
)
from wending.engine.feature import Feature, Place
from wending.engine.roll_table import Scope
from wending.engine.world import World
from wending.kit.zone_sight import exit_named
from wending.maps.zones import ZoneMap

Gone = Callable[[Place], bool]


def renaming(zone: Place, name: str, world: World) -> Iterator[Event]:
    """A zone's name is its label. Exits that are named after it follow it."""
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
    for each in _features(world):
        if (new := replace(each, place=moved(each.place), leads_to=each.leads_to and moved(each.leads_to))) != each:
            yield FeatureSet(new)
    here = [id for id, it in world.groups.items() if it.place == zone]
    here += [id for id, it in world.characters.items() if it.place == zone]
    yield from [Moved(tuple(here), moved(zone))] if here else []
    yield from _marks_moved(world, zone, moved(zone))
    old, new_scope = Scope("place", str(zone)), Scope("place", str(moved(zone)))
    yield from _rescoped(world, lambda scope: new_scope if scope == old else scope)


def require_vacant(world: World, is_gone: Gone, name: str) -> None:
    """The dead and the dismissed keep no place open."""
    people = (each for each in world.characters.values() if each.fate not in ("dead", "dismissed"))
    standing = [(each.name, each.place) for each in world.groups.values()] + [(it.name, it.place) for it in people]
    if there := next((who for who, place in standing if place and is_gone(place)), None):
        raise Denied(f"{there} is in {name}, and must first be moved.")


def removing(is_gone: Gone, world: World) -> Iterator[Event]:
    """What stood in these places or was said of them, and the ways that led there."""

    def kept(place: Place | None) -> Place | None:
        return None if place and is_gone(place) else place

    for each in _features(world):
        if is_gone(each.place):
            yield FeatureGone(each.id)
        elif kept(each.leads_to) != each.leads_to:
            yield FeatureSet(replace(each, leads_to=None))
    yield from (CharacterSet(replace(it, place=None)) for it in world.characters.values() if kept(it.place) != it.place)
    for group in world.groups.values():
        if (moved := replace(group, place=kept(group.place), outside=kept(group.outside))) != group:
            yield GroupSet(moved)
    for holder in sorted(world.marks):
        yield from (MarkSet(holder, name, None) for name in world.marks[holder] if is_gone(_place_in(holder)))
    yield from _rescoped(world, lambda it: None if it.kind in ("place", "site") and is_gone(_place_in(it.name)) else it)


def _place_in(text: str) -> Place:
    """A place as text, or a map's id, which stands for the map as a whole."""
    return Place.of(text) if "/" in text else Place(text, "")


def _features(world: World) -> list[Feature]:
    return [feature for place in sorted(world.keyed) for feature in world.features_at(place)]


def _rescoped(world: World, change: Callable[[Scope], Scope | None]) -> Iterator[Event]:
    for table in world.tables.values():
        if (scopes := tuple(filter(None, map(change, table.scopes)))) != table.scopes:
            yield TableSet(table.id, replace(table, scopes=scopes))


def _marks_moved(world: World, old: Place, new: Place) -> Iterator[Event]:
    for holder in sorted(world.marks):
        for name, value in world.marks[holder].items():
            changed = _rewritten(old, new, value)
            if holder == str(old):
                yield from (MarkSet(holder, name, None), MarkSet(str(new), name, changed))
            elif changed != value:
                yield MarkSet(holder, name, changed)


def _rewritten(old: Place, new: Place, value: Any) -> Any:
    """A mark's plain data, in which a place is kept as its text or as its fields."""
    if value == str(old):
        return str(new)
    if value == {"map": old.map, "label": old.label}:
        return {"map": new.map, "label": new.label}
    if isinstance(value, dict):
        return {_rewritten(old, new, key): _rewritten(old, new, each) for key, each in value.items()}
    return [_rewritten(old, new, each) for each in value] if isinstance(value, list) else value
