"""What refers to a place, and so must follow when it is renamed or removed: in the truth, and in what anyone knows."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from wending.engine.model.events import (
    CharacterSet,
    Event,
    FeatureGone,
    FeatureSet,
    GroupSet,
    Moved,
    TableSet,
    ZonesSet,
)
from wending.engine.model.feature import Feature, Place
from wending.engine.model.roll_table import Scope
from wending.engine.model.world import World
from wending.engine.rules.command import Denied
from wending.engine.rules.mark import AnyMark, Mark
from wending.engine.rules.mark_places import Relocate
from wending.mapping.zone.sight import exit_named
from wending.maps.zone.map import ZoneMap

Gone = Callable[[Place], bool]
Marks = Sequence[AnyMark]


def renaming(marks: Marks, zone: Place, name: str, world: World) -> Iterator[Event]:
    """The events that rename a zone, whose name is its label, and the exits that are named after it."""
    land = world.map_as(ZoneMap, zone.map)
    if land is None:
        return

    def respelt(label: str) -> str:
        if label == zone.label:
            return name
        found = exit_named(label)
        return f"{found[0]}{name}" if found and found[1] == zone.label else label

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
    if here:
        yield Moved(tuple(here), moved(zone))
    yield from _marks_relocated(marks, world, moved)
    old, new_scope = Scope("place", str(zone)), Scope("place", str(moved(zone)))
    yield from _rescoped(world, lambda scope: new_scope if scope == old else scope)


def require_vacant(world: World, is_gone: Gone, name: str) -> None:
    """Refuse if a group or character stands in a place that is to go. The dead and the dismissed do not count."""
    people = (each for each in world.characters.values() if each.fate not in ("dead", "dismissed"))
    standing = [(each.name, each.place) for each in world.groups.values()] + [(it.name, it.place) for it in people]
    if there := next((who for who, place in standing if place and is_gone(place)), None):
        raise Denied(f"{there} is in {name}, and must first be moved.")


def removing(marks: Marks, is_gone: Gone, world: World) -> Iterator[Event]:
    """The events that remove what stood in these places or was said of them, and the ways that led there."""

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
    yield from _rescoped(world, lambda scope: None if _is_of_a_gone_place(scope, is_gone) else scope)


def _is_of_a_gone_place(scope: Scope, is_gone: Gone) -> bool:
    if scope.kind == "site":
        return is_gone(Place(scope.name, ""))
    return scope.kind == "place" and is_gone(Place.of(scope.name))


def _features(world: World) -> list[Feature]:
    return [feature for place in sorted(world.keyed) for feature in world.features_at(place)]


def _rescoped(world: World, change: Callable[[Scope], Scope | None]) -> Iterator[Event]:
    for table in world.tables.values():
        scopes = tuple(changed for scope in table.scopes if (changed := change(scope)))
        if scopes != table.scopes:
            yield TableSet(table.id, replace(table, scopes=scopes))


def _marks_relocated(marks: Marks, world: World, relocate: Relocate) -> Iterator[Event]:
    """A mark of a book that is not listed has no declaration here, so only its holder is followed."""
    declared = {mark.name: mark for mark in marks}
    for holder in sorted(world.marks):
        for name, stored in world.marks[holder].items():
            mark = declared.get(name) or Mark(name, object, None)
            yield from mark.relocating(holder, stored, relocate)
