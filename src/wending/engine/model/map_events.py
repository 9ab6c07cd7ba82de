"""A map stated as events, by one handler for each kind."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Final, Generic

from wending.engine.model.events import (
    Event,
    FogSet,
    HexesSet,
    HexMapSet,
    PictureSet,
    SightSet,
    SquareMapSet,
    SquaresSet,
    WallsSet,
    ZoneMapSet,
    ZonesSet,
)
from wending.engine.model.world import AnyMap, M_co
from wending.maps.hex.map import HexMap
from wending.maps.square.map import SquareMap
from wending.maps.zone.map import ZoneMap


class MapEvents(ABC, Generic[M_co]):
    """The events that state one map. Each kind of map has a subclass, which `map_events` chooses."""

    def __init__(self, land: M_co) -> None:
        self.land: Final = land

    @abstractmethod
    def named(self, name: str) -> Event:
        """The event that gives it this name, and changes nothing else."""

    @abstractmethod
    def whole(self) -> Iterator[Event]:
        """The events that make all of it, in a world that lacks it."""

    def public(self) -> Event:
        """The event that tells a mind that it exists. A kind whose `named` event holds a secret must override this."""
        return self.named(self.land.name)

    def is_news_to(self, believed: AnyMap | None) -> bool:
        """Whether a mind with this idea of the map needs the `public` event."""
        return believed is None


def map_events(land: AnyMap) -> MapEvents[AnyMap]:
    match land:
        case HexMap():
            return _HexEvents(land)
        case SquareMap():
            return _SquareEvents(land)
        case ZoneMap():
            return _ZoneEvents(land)


class _HexEvents(MapEvents[HexMap]):
    def named(self, name: str) -> Event:
        return HexMapSet(self.land.id, name, self.land.book, self.land.grid)

    def whole(self) -> Iterator[Event]:
        yield self.public()
        yield HexesSet(self.land.id, tuple(self.land.hexes.items()))
        yield FogSet(self.land.id, tuple(self.land.fog.items()))


class _SquareEvents(MapEvents[SquareMap]):
    def named(self, name: str) -> Event:
        return self._heading(name, self.land.picture)

    def public(self) -> Event:
        return self._heading(self.land.name, picture="")

    def is_news_to(self, believed: AnyMap | None) -> bool:
        if not isinstance(believed, SquareMap):
            return True
        return (believed.dark, believed.pictured) != (self.land.dark, self.land.pictured)

    def whole(self) -> Iterator[Event]:
        land = self.land
        first, *later = (*land.earlier, land.picture)
        yield self._heading(land.name, first)
        for edition, picture in enumerate(later, 1):
            yield PictureSet(land.id, edition, picture, remembered=True)
        if land.edition and not later:
            yield PictureSet(land.id, land.edition, land.picture)
        yield SquaresSet(land.id, tuple(land.squares.items()))
        yield WallsSet(land.id, land.walls)
        yield SightSet(land.id, land.sight)

    def _heading(self, name: str, picture: str) -> Event:
        return SquareMapSet(self.land.id, name, self.land.book, self.land.dark, self.land.pictured, picture)


class _ZoneEvents(MapEvents[ZoneMap]):
    def named(self, name: str) -> Event:
        return ZoneMapSet(self.land.id, name, self.land.book)

    def whole(self) -> Iterator[Event]:
        yield self.public()
        yield ZonesSet(self.land.id, self.land.zones, self.land.links)
