"""What refers to a place, and so must follow when it is renamed or removed: in the truth, and in what anyone knows."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from wending.engine.model.events import (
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
from wending.engine.model.feature import Feature, Place
from wending.engine.model.roll_table import Scope
from wending.engine.model.world import World
from wending.engine.rules.command import Denied
from wending.engine.rules.mark import AnyMark
from wending.engine.rules.mark_places import Relocate, relocated
from wending.mapping.zone.sight import exit_named
from wending.maps.zone.map import ZoneMap

Gone = Callable[[Place], bool]
Marks = Sequence[AnyMark]


def renaming(marks: Marks, zone: Place, name: str, world: World) -> Iterator[Event]:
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
    yield from _marks_relocated(marks, world, moved)
    old, new_scope = Scope("place", str(zone)), Scope("place", str(moved(zone)))
    yield from _rescoped(world, lambda scope: new_scope if scope == old else scope)


def require_vacant(world: World, is_gone: Gone, name: str) -> None:
    """The dead and the dismissed keep no place open."""
    people = (each for each in world.characters.values() if each.fate not in ("dead", "dismissed"))
    standing = [(each.name, each.place) for each in world.groups.values()] + [(it.name, it.place) for it in people]
    if there := next((who for who, place in standing if place and is_gone(place)), None):
        raise Denied(f"{there} is in {name}, and must first be moved.")


def removing(marks: Marks, is_gone: Gone, world: World) -> Iterator[Event]:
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
    yield from _marks_relocated(marks, world, kept)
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


def _marks_relocated(marks: Marks, world: World, relocate: Relocate) -> Iterator[Event]:
    """A mark follows the place that it is kept on, and the places that its type says it holds."""
    kinds = {mark.name: mark.kind for mark in marks}
    for holder in sorted(world.marks):
        kept_on = _place_in(holder)
        now_on = relocate(kept_on)
        for name, value in world.marks[holder].items():
            changed = relocated(kinds.get(name, Any), value, relocate)
            if now_on != kept_on:
                yield MarkSet(holder, name, None)
                if now_on:
                    yield MarkSet(str(now_on), name, changed)
            elif changed != value:
                yield MarkSet(holder, name, changed)
