"""The closed set of facts that change a world, and their fold.

An event holds resulting values, never a recipe, so history loads without a rulebook and does not change when one does.
The class names and field names are the saved format.
"""

from collections.abc import Iterable, Mapping
from functools import reduce
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from wending.engine.model.calendar import Calendar
from wending.engine.model.character import Character, Group
from wending.engine.model.feature import Feature, Place
from wending.engine.model.item import Item
from wending.engine.model.roll_table import RollTable
from wending.engine.model.weather import WeatherSpell
from wending.engine.model.world import AnyMap, World
from wending.maps.hex.grid import Cell, HexGrid
from wending.maps.hex.map import Fog, Hex, HexMap
from wending.maps.square.map import Run, Square, SquareMap, Wall
from wending.maps.terrain import Terrain
from wending.maps.zone.map import Link, Zone, ZoneMap

V = TypeVar("V")
Mover = TypeVar("Mover", Character, Group)


class _Fact(Struct, frozen=True, tag=True):
    """The base of every event, which is saved with its class's name as a tag."""


class CampaignSet(_Fact, frozen=True):
    name: str
    books: tuple[str, ...]


class CalendarSet(_Fact, frozen=True):
    calendar: Calendar


class SettingSet(_Fact, frozen=True):
    """A house rule is made, or with None a setting goes back to the book's value."""

    name: str
    value: Any


class TerrainSet(_Fact, frozen=True):
    terrain: Terrain


class HexMapSet(_Fact, frozen=True):
    id: str
    name: str
    book: str
    grid: HexGrid


class HexesSet(_Fact, frozen=True):
    map: str
    hexes: tuple[tuple[Cell, Hex | None], ...]


class FogSet(_Fact, frozen=True):
    map: str
    cells: tuple[tuple[Cell, Fog | None], ...]


class SquareMapSet(_Fact, frozen=True):
    id: str
    name: str
    book: str
    dark: bool
    pictured: bool
    picture: str = ""


class PictureSet(_Fact, frozen=True):
    """A square map's picture is replaced. If the old one is `remembered`, a square shows it until seen again."""

    map: str
    edition: int
    picture: str = ""
    remembered: bool = False


class SquaresSet(_Fact, frozen=True):
    """Squares of a map are added or changed. One that is given as None is taken away."""

    map: str
    squares: tuple[tuple[Cell, Square | None], ...]


class WallsSet(_Fact, frozen=True):
    map: str
    walls: tuple[Wall, ...]


class SightSet(_Fact, frozen=True):
    map: str
    sight: tuple[Run, ...]


class ZoneMapSet(_Fact, frozen=True):
    id: str
    name: str
    book: str


class ZonesSet(_Fact, frozen=True):
    map: str
    zones: tuple[Zone, ...]
    links: tuple[Link, ...]


class MapGone(_Fact, frozen=True):
    id: str


class FeatureSet(_Fact, frozen=True):
    """A feature is added, or replaces the one with its id."""

    feature: Feature


class FeatureGone(_Fact, frozen=True):
    """The feature with this id is removed."""

    id: str


class CharacterSet(_Fact, frozen=True):
    character: Character


class GroupSet(_Fact, frozen=True):
    group: Group


class GroupGone(_Fact, frozen=True):
    id: str


class Moved(_Fact, frozen=True):
    """Characters and groups, whose ids are in `who`, are now at a place."""

    who: tuple[str, ...]
    place: Place


class TimeSet(_Fact, frozen=True):
    """The clocks of characters and groups, whose ids are in `who`, now read `clock`."""

    who: tuple[str, ...]
    clock: int


class ItemSet(_Fact, frozen=True):
    """A stack in a pack is added or changed, or with a count of 0 is taken away."""

    holder: str
    item: Item


class TableSet(_Fact, frozen=True):
    id: str
    table: RollTable | None


class WeatherSet(_Fact, frozen=True):
    region: str
    spell: WeatherSpell


class MarkSet(_Fact, frozen=True):
    """A holder's mark has a new value, or with None goes back to its default."""

    holder: str
    name: str
    value: Any


Event = (
    CampaignSet | CalendarSet | SettingSet | TerrainSet | HexMapSet | HexesSet | FogSet | FeatureSet | FeatureGone
    | CharacterSet | GroupSet | Moved | TimeSet | ItemSet | TableSet | WeatherSet | MarkSet | SquareMapSet | SquaresSet
    | WallsSet | SightSet | ZoneMapSet | ZonesSet | PictureSet | GroupGone | MapGone
)  # fmt: skip


_MAP_KINDS: dict[type, type[AnyMap]] = {HexMapSet: HexMap, SquareMapSet: SquareMap, ZoneMapSet: ZoneMap}


def fold(world: World, events: Iterable[Event]) -> World:
    """The world after these events, in order."""
    return reduce(apply, events, world)


def apply(world: World, event: Event) -> World:
    """The world after one event."""
    match event:
        # These are most of any history. They come first and are not unpacked, which makes opening a campaign faster.
        case CharacterSet():
            return replace(world, characters=_put(world.characters, event.character.id, event.character))
        case MarkSet():
            marks = _put(world.marks.get(event.holder, {}), event.name, event.value)
            return replace(world, marks=world.marks.set(event.holder, marks))
        case GroupSet():
            return replace(world, groups=_put(world.groups, event.group.id, event.group))
        case Moved():
            place = event.place
            outside = {"outside": place} if world.maps[place.map].overland else {}
            characters = _each_changed(world.characters, event.who, {"place": place})
            groups = _each_changed(world.groups, event.who, {"place": place, **outside})
            return replace(world, characters=characters, groups=groups)
        case TimeSet():
            clock = {"clock": event.clock}
            characters = _each_changed(world.characters, event.who, clock)
            return replace(world, characters=characters, groups=_each_changed(world.groups, event.who, clock))
        case GroupGone(id):
            return replace(world, groups=_put(world.groups, id, None))
        case ItemSet(holder, item):
            pack = _put({old.id: old for old in world.pack(holder)}, item.id, item if item.count else None)
            return replace(world, packs=world.packs.set(holder, tuple(pack.values())))
        case HexMapSet() | SquareMapSet() | ZoneMapSet():
            facts, kind = asdict(event), _MAP_KINDS[type(event)]
            land = replace(world.maps[event.id], **facts) if event.id in world.maps else kind(**facts)
            return replace(world, maps=_put(world.maps, land.id, land))
        case HexesSet() | FogSet() | SquaresSet() | WallsSet() | SightSet() | ZonesSet() | PictureSet():
            return replace(world, maps=_put(world.maps, event.map, _redrawn(world.maps[event.map], event)))
        case MapGone(id):
            return replace(world, maps=_put(world.maps, id, None))
        case FeatureSet(feature):
            return _with_feature(world, feature)
        case FeatureGone(id):
            return _without_feature(world, id)
        case WeatherSet(region, spell):
            others = (old for old in world.weather.get(region, ()) if old.since != spell.since)
            spells = tuple(sorted((*others, spell), key=lambda each: each.since))
            return replace(world, weather=_put(world.weather, region, spells))
        case TableSet(id, table):
            return replace(world, tables=_put(world.tables, id, table))
        case TerrainSet(terrain):
            return replace(world, terrains=_put(world.terrains, terrain.name, terrain))
        case SettingSet(name, value):
            return replace(world, settings=_put(world.settings, name, value))
        case CalendarSet(calendar):
            return replace(world, calendar=calendar)
        case CampaignSet(name, books):
            return replace(world, name=name, books=books)


def _put(things: Mapping[str, V], key: str, value: V | None) -> Mapping[str, V]:
    """A copy of a mapping with one key set, or with None removed."""
    changed = dict(things)
    if value is None:
        changed.pop(key, None)
    else:
        changed[key] = value
    return changed


def _each_changed(things: Mapping[str, Mover], ids: tuple[str, ...], values: dict[str, Any]) -> Mapping[str, Mover]:
    """A copy of a mapping in which those with these ids have these values."""
    changed = dict(things)
    for id in ids:
        if id in changed:
            changed[id] = replace(changed[id], **values)
    return changed


def _redrawn(land: AnyMap, event: Event) -> AnyMap:
    match land, event:
        case HexMap() as hexes, HexesSet(hexes=changes):
            regions = {each.region for _, each in changes if each and each.region}
            return replace(hexes, hexes=hexes.hexes.put(changes), regions=hexes.regions | regions)
        case HexMap() as hexes, FogSet(cells=cells):
            return replace(hexes, fog=hexes.fog.put(cells))
        case SquareMap() as floor, SquaresSet(squares=squares):
            return replace(floor, squares=floor.squares.put(squares))
        case SquareMap(), WallsSet(walls=walls):
            return replace(land, walls=walls)
        case SquareMap(), SightSet(sight=sight):
            return replace(land, sight=sight)
        case SquareMap() as floor, PictureSet(edition=edition, picture=picture, remembered=remembered):
            outgoing = (floor.picture,) * (edition - len(floor.earlier))
            earlier = floor.earlier + outgoing if remembered else ()
            return replace(floor, pictured=True, picture=picture, edition=edition, earlier=earlier)
        case ZoneMap(), ZonesSet(zones=zones, links=links):
            return replace(land, zones=zones, links=links)
    raise TypeError(f"{type(event).__name__} does not fit a {land.kind} map")


def _with_feature(world: World, feature: Feature) -> World:
    if feature.id not in world.keyed.get(feature.place, ()):
        world = _without_feature(world, feature.id)
        world = replace(world, keyed=world.keyed.set(feature.place, (*world.keyed.get(feature.place, ()), feature.id)))
    return replace(world, features=world.features.set(feature.id, feature))


def _without_feature(world: World, id: str) -> World:
    if id not in world.features:
        return world
    place = world.features[id].place
    others = tuple(other for other in world.keyed[place] if other != id)
    return replace(world, features=world.features.delete(id), keyed=world.keyed.set(place, others))
