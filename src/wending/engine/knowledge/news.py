"""News: the events that bring a mind's knowledge of one thing up to date."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from wending.engine.model.character import Group
from wending.engine.model.events import (
    CharacterSet,
    Event,
    GroupSet,
    ItemSet,
    MarkSet,
    WeatherSet,
)
from wending.engine.model.map_events import map_events
from wending.engine.model.weather import WeatherSpell
from wending.engine.model.world import EVERYWHERE, AnyMap, Knowledge, World


def pack_news(world: World, holder: str, known: Knowledge, *, own: bool = False) -> Iterator[Event]:
    """News of a pack's contents. Private finds are told only to the one whose `own` pack it is."""
    believed = {item.id: item for item in known.pack(holder)}
    for item in world.pack(holder):
        if (own or not item.private) and believed.pop(item.id, None) != (found := item.as_found()):
            yield ItemSet(holder, found)
    for gone in believed.values():
        yield ItemSet(holder, replace(gone, count=0))


def map_news(land: AnyMap, known: Knowledge) -> Iterator[Event]:
    """News that a map exists, with nothing of what is on it."""
    stated = map_events(land)
    if stated.is_news_to(known.maps.get(land.id)):
        yield stated.public()


def group_news(world: World, group: Group, marks: Collection[str], known: Knowledge) -> Iterator[Event]:
    """News of a mind's own group: its members, its believed place, the named `marks` and the weather."""
    members, believed = world.members(group), group
    if group.believes and group.place:
        place = world.reckoned(group, group.place)
        members = [replace(each, place=place) for each in members]
        believed = replace(group, place=place, outside=place, believes="")
    yield from (CharacterSet(member) for member in members if known.characters.get(member.id) != member)
    if known.groups.get(group.id) != believed:
        yield GroupSet(believed)
    for holder in (group.id, *group.members):
        changes = _changes(known.marks.get(holder, {}), world.marks.get(holder, {}), marks)
        yield from (MarkSet(holder, name, value) for name, value in changes)
    weather, clock = world.weather_for(group), world.clock(group)
    if known.weather_spell(EVERYWHERE, clock).weather != weather:
        yield WeatherSet(EVERYWHERE, WeatherSpell(clock, weather))


def _changes(old: Mapping[str, Any], new: Mapping[str, Any], among: Collection[str]) -> list[tuple[str, Any]]:
    if old == new:
        return []
    changed = [key for key in old.keys() | new.keys() if key in among and old.get(key) != new.get(key)]
    return [(key, new.get(key)) for key in sorted(changed)]
