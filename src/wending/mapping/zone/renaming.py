"""Renaming a zone, wherever it is referred to."""

from collections.abc import Iterator

from msgspec.structs import replace

from wending.engine.model.events import Event, FeatureSet, Moved, ZonesSet
from wending.engine.model.feature import Place
from wending.engine.model.roll_table import Scope
from wending.engine.model.world import World
from wending.mapping.references import Marks, all_features, marks_relocated, rescoped
from wending.mapping.zone.sight import exit_named
from wending.maps.zone.map import ZoneMap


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
    for each in all_features(world):
        new = replace(each, place=moved(each.place), leads_to=each.leads_to and moved(each.leads_to))
        if new != each:
            yield FeatureSet(new)
    here = [id for id, it in world.groups.items() if it.place == zone]
    here += [id for id, it in world.characters.items() if it.place == zone]
    if here:
        yield Moved(tuple(here), moved(zone))
    yield from marks_relocated(marks, world, moved)
    old, new_scope = Scope("place", str(zone)), Scope("place", str(moved(zone)))
    yield from rescoped(world, lambda scope: new_scope if scope == old else scope)
