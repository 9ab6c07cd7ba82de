"""Everything that is so, or everything that someone believes."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NewType, TypeVar

from msgspec import Struct

from wending.engine.model.calendar import MINUTE, Calendar
from wending.engine.model.character import Character, Group
from wending.engine.model.feature import Feature, Place
from wending.engine.model.item import Item
from wending.engine.model.roll_table import RollTable
from wending.engine.model.weather import Weather, WeatherSpell
from wending.maps.hex.grid import cell_of, label_of
from wending.maps.hex.map import Hex, HexMap
from wending.maps.identity_cache import Same
from wending.maps.persistent import Map
from wending.maps.square.map import SquareMap
from wending.maps.terrain import TERRAINS, Terrain
from wending.maps.zone.map import ZoneMap

AnyMap = HexMap | SquareMap | ZoneMap
"""A map of any kind. Each has the `MapFacts` of `maps.kind`, which also lists the handlers that a kind needs."""

M = TypeVar("M", bound=AnyMap)
M_co = TypeVar("M_co", bound=AnyMap, covariant=True)

EVERYWHERE = ""
"""The region whose weather holds wherever no other is newer."""

SAME_TIME = 10 * MINUTE
"""Groups whose clocks are no further apart than this can see each other."""


class World(Struct, frozen=True):
    """One state of a campaign: an immutable value, which shares structure with the states before it.

    - `books`: the ids of the campaign's rulebooks, in order.
    - `settings`, `terrains`: only those that the GM has changed or added.
    - `weather`: the spells of weather, by region.
    - `keyed`: the ids of the features at each place, as an index of `features`.
    - `packs`, `marks`: both by the id of their holder.

    A field that is a `Mapping` is small, and keeps the order in which things were added. A `Map` can be large and has
    no order, so sort whatever is read from one.
    """

    name: str = ""
    books: tuple[str, ...] = ()
    calendar: Calendar = Calendar()
    settings: Mapping[str, Any] = {}
    terrains: Mapping[str, Terrain] = {}
    maps: Mapping[str, AnyMap] = {}
    characters: Mapping[str, Character] = {}
    groups: Mapping[str, Group] = {}
    tables: Mapping[str, RollTable] = {}
    weather: Mapping[str, tuple[WeatherSpell, ...]] = {}
    features: Map[str, Feature] = Map()
    keyed: Map[Place, tuple[str, ...]] = Map()
    packs: Map[str, tuple[Item, ...]] = Map()
    marks: Map[str, Mapping[str, Any]] = Map()

    def members(self, group: Group) -> list[Character]:
        return [self.characters[member] for member in group.members]

    def group_of(self, who: str) -> Group | None:
        """The group with this id, or the one that this character is in."""
        if who in self.groups:
            return self.groups[who]
        for group in self.groups.values():
            if who in group.members:
                return group
        return None

    def minds(self, group: Group) -> tuple[str, ...]:
        """Who learns what the group learns: the group itself, and its players' characters."""
        return (group.id, *(member.id for member in self.members(group) if member.kind == "player"))

    def knower(self, mind: str) -> Group | Character:
        """The group or character whose mind this is."""
        return self.groups.get(mind) or self.characters[mind]

    def answerer(self, who: str) -> str | None:
        """The character whose player is asked this one's rolls and choices, or None if that falls to the GM."""
        player = self.characters[who].played_by
        return player if player and not self.characters[player].absent else None

    def clock(self, group: Group) -> int:
        """A group's time: the latest of its own clock and its members'."""
        latest, characters = group.clock, self.characters
        for member in group.members:  # A plain loop is three times as fast as `max`, and every rule asks the time.
            if characters[member].clock > latest:
                latest = characters[member].clock
        return latest

    def pack(self, holder: str) -> tuple[Item, ...]:
        return self.packs.get(holder, ())

    def features_at(self, place: Place) -> list[Feature]:
        return [self.features[feature] for feature in self.keyed.get(place, ())]

    def features_on(self, map: str) -> list[Feature]:
        return list(_features_on(Same(self.features), Same(self.keyed), map))

    def map_as(self, kind: type[M], id: str) -> M | None:
        """The map with this id, if there is one and it is of this kind. It is for code that serves only that kind."""
        land = self.maps.get(id)
        return land if isinstance(land, kind) else None

    def is_overland(self, map: str) -> bool:
        """Whether this world has the map, and it is open country."""
        return map in self.maps and self.maps[map].overland

    def is_tactical(self, map: str) -> bool:
        """Whether this world has the map, and each member stands on a place of their own there."""
        return map in self.maps and self.maps[map].tactical

    def ground_at(self, place: Place) -> str | None:
        return self.maps[place.map].ground(place.label) if place.map in self.maps else None

    def hex_at(self, place: Place | None) -> Hex | None:
        if place is None or (land := self.map_as(HexMap, place.map)) is None or (cell := cell_of(place.label)) is None:
            return None
        return land.hexes.get(cell)

    def is_with(self, group: Group, place: Place | None) -> bool:
        """Whether a place is the group's own, or anywhere on the tactical map that it is on."""
        if place is None or group.place is None or place.map != group.place.map:
            return place == group.place
        return place == group.place or self.is_tactical(place.map)

    def features_with(self, group: Group) -> list[Feature]:
        """The features at every place that `is_with` the group."""
        if group.place is None:
            return []
        if self.is_tactical(group.place.map):
            return self.features_on(group.place.map)
        return self.features_at(group.place)

    def beside(self, group: Group) -> list[Group]:
        """The other groups that are where this one is, whatever their clocks say."""
        others = (each for each in self.groups.values() if each.id != group.id and each.place)
        return [each for each in others if self.is_with(group, each.place)]

    def company(self, group: Group) -> list[Group]:
        """The other groups that are in the same place as this one, at the same time."""
        return [each for each in self.beside(group) if abs(self.clock(each) - self.clock(group)) <= SAME_TIME]

    def reckoned(self, group: Group, place: Place) -> Place:
        """Where a group takes a place that it sees to be. That is the place itself, unless the group is lost."""
        return self._shifted(place, group, to_believed=True)

    def truly(self, group: Group, place: Place) -> Place:
        """Where a place that a group names really is: the reverse of `reckoned`."""
        return self._shifted(place, group, to_believed=False)

    def _shifted(self, place: Place, group: Group, *, to_believed: bool) -> Place:
        """A place, moved by the gap between where a lost group is and where it believes that it is."""
        land = self.map_as(HexMap, place.map)
        if land is None or group.place is None or group.place.map != place.map:
            return place
        cell, true, believed = cell_of(place.label), cell_of(group.place.label), cell_of(group.believes)
        if cell is None or true is None or believed is None:
            return place
        start, end = (true, believed) if to_believed else (believed, true)
        return Place(place.map, label_of(land.grid.shifted(cell, start, end)))

    def terrain_types(self) -> dict[str, Terrain]:
        """Every terrain by name: the built-in ones, with the GM's changes and additions."""
        return {**TERRAINS, **self.terrains}

    def terrain(self, name: str) -> Terrain:
        return self.terrains.get(name) or TERRAINS[name]

    def regions(self) -> list[str]:
        return sorted({region for land in self.maps.values() for region in land.regions})

    def region_at(self, place: Place | None) -> str:
        found = self.hex_at(place)
        return found.region if found else EVERYWHERE

    def weather_spell(self, region: str, clock: int) -> WeatherSpell:
        """The newest spell of weather to have begun, of the region's own and those for everywhere."""
        own, general = self._newest_spell(region, clock), self._newest_spell(EVERYWHERE, clock)
        if own and general:
            return own if own.since >= general.since else general
        return own or general or WeatherSpell(-1, Weather())

    def _newest_spell(self, region: str, clock: int) -> WeatherSpell | None:
        for spell in reversed(self.weather.get(region, ())):
            if spell.since <= clock:
                return spell
        return None

    def weather_for(self, group: Group) -> Weather:
        return self.weather_spell(self.region_at(group.outside), self.clock(group)).weather


@lru_cache(maxsize=64)
def _features_on(
    features: Same[Map[str, Feature]], keyed: Same[Map[Place, tuple[str, ...]]], map: str
) -> tuple[Feature, ...]:
    places = sorted(place for place in keyed.value if place.map == map)
    return tuple(features.value[id] for place in places for id in keyed.value[place])


if TYPE_CHECKING:  # mypy crashes on a NewType of a struct, so it is shown the class that one stands for.

    class Knowledge(World, frozen=True):
        """What one character or group has been told. What is not known is absent."""

        def __init__(self, world: World) -> None: ...

else:
    Knowledge = NewType("Knowledge", World)
