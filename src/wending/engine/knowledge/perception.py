"""After each command, every mind is told what has changed for it."""

from collections.abc import Collection, Iterator, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from wending.engine.knowledge.other_groups import company_news
from wending.engine.model.character import Group
from wending.engine.model.events import (
    CalendarSet,
    CampaignSet,
    CharacterSet,
    Event,
    GroupSet,
    HexMapSet,
    ItemSet,
    MarkSet,
    SettingSet,
    SquareMapSet,
    TerrainSet,
    WeatherSet,
    ZoneMapSet,
)
from wending.engine.model.weather import Spell
from wending.engine.model.world import EVERYWHERE, AnyMap, Knowledge, World
from wending.engine.rules.house_rules import setting_for
from wending.engine.rules.mark import Mark
from wending.engine.rules.rulebook import Books, Perception
from wending.engine.rules.table import Table
from wending.maps.hex.map import HexMap
from wending.maps.square.map import SquareMap
from wending.maps.terrain import TERRAINS
from wending.maps.zone.map import ZoneMap


def perceive(table: Table) -> None:
    """The books say what is seen of the surroundings. Then all learn of the rules, their group and its company."""
    for perception in sorted(table.parts(Perception), key=lambda each: each.last):
        perception.rule(table)
    marks = {mark.name for mark in table.parts(Mark) if mark.seen_by == "group"}
    for group in table.world.groups.values():
        minds = table.world.minds(group)
        table.teach(minds, partial(_of_the_rules, table.world, table.books))
        table.teach(minds, partial(_of_the_group, table.world, group, marks))
        table.teach(minds, partial(company_news, table.world, group))
        for holder in (group.id, *group.members):
            table.teach((mind for mind in minds if mind != holder), partial(pack_news, table.world, holder))
            table.teach((mind for mind in minds if mind == holder), partial(pack_news, table.world, holder, own=True))


def pack_news(world: World, holder: str, known: Knowledge, *, own: bool = False) -> Iterator[Event]:
    """What brings someone's idea of a pack up to date. Private finds are only in their `own`."""
    believed = {item.id: item for item in known.pack(holder)}
    for item in world.pack(holder):
        if (own or not item.private) and believed.pop(item.id, None) != (found := item.as_found()):
            yield ItemSet(holder, found)
    for gone in believed.values():
        yield ItemSet(holder, replace(gone, count=0))


def mark_news(world: World, holder: str, names: Collection[str], known: Knowledge) -> Iterator[Event]:
    changes = _changes(known.marks.get(holder, {}), world.marks.get(holder, {}), names)
    yield from (MarkSet(holder, name, value) for name, value in changes)


def map_news(land: AnyMap, known: Knowledge) -> Iterator[Event]:
    """That the map exists, and nothing of what is on it."""
    believed = known.maps.get(land.id)
    if isinstance(land, HexMap):
        if believed is None:
            yield HexMapSet(land.id, land.name, land.book, land.grid)
    elif isinstance(land, ZoneMap):
        yield from [ZoneMapSet(land.id, land.name, land.book)] if believed is None else []
    elif not isinstance(believed, SquareMap) or (believed.dark, believed.pictured) != (land.dark, land.pictured):
        yield SquareMapSet(land.id, land.name, land.book, land.dark, land.pictured)


def _of_the_rules(world: World, books: Books, known: Knowledge) -> Iterator[Event]:
    if (known.name, known.books) != (world.name, world.books):
        yield CampaignSet(world.name, world.books)
    if known.calendar != world.calendar:
        yield CalendarSet(world.calendar)
    # A terrain of the GM's own making, and any setting for it, is secret until a hex of it has been seen.
    # Nobody knows a region, and so nobody is told its settings.
    for name, terrain in world.terrains.items():
        if (name in TERRAINS or name in known.terrains) and known.terrain(name) != terrain:
            yield TerrainSet(terrain)
    if known.settings != world.settings:
        differing = {
            key for key in (*known.settings, *world.settings) if known.settings.get(key) != world.settings.get(key)
        }
        for key in sorted(differing):
            found = setting_for(books, key)
            if found and not found[0].secret and found[1] in found[0].those_in(known):
                yield SettingSet(key, world.settings.get(key))


def _of_the_group(world: World, group: Group, marks: Collection[str], known: Knowledge) -> Iterator[Event]:
    members, believed = world.members(group), group
    if group.believes and group.place:
        place = world.reckoned(group, group.place)
        members, believed = (
            [replace(each, place=place) for each in members],
            replace(group, place=place, outside=place, believes=""),
        )
    yield from (CharacterSet(member) for member in members if known.characters.get(member.id) != member)
    if known.groups.get(group.id) != believed:
        yield GroupSet(believed)
    for holder in (group.id, *group.members):
        yield from mark_news(world, holder, marks, known)
    weather, clock = world.weather_for(group), world.clock(group)
    if known.spell(EVERYWHERE, clock).weather != weather:
        yield WeatherSet(EVERYWHERE, Spell(clock, weather))


def _changes(old: Mapping[str, Any], new: Mapping[str, Any], among: Collection[str]) -> list[tuple[str, Any]]:
    return [(key, new.get(key)) for key in sorted({*old, *new}) if key in among and old.get(key) != new.get(key)]
