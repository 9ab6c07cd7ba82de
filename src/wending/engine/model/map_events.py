"""A map stated as events, by one handler for each kind."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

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
from wending.engine.model.world import AnyMap
from wending.maps.hex.map import HexMap
from wending.maps.square.map import SquareMap
from wending.maps.zone.map import ZoneMap


class MapEvents(Protocol):
    """The events that state one map."""

    def named(self, name: str) -> Event:
        """The event that gives it this name, and changes nothing else."""

    def public(self) -> Event:
        """The event that tells a mind that it exists, and nothing of what is on it."""

    def is_news_to(self, believed: AnyMap | None) -> bool:
        """Whether a mind with this idea of the map needs the `public` event."""

    def whole(self) -> Iterator[Event]:
        """The events that make all of it, in a world that lacks it."""


def map_events(land: AnyMap) -> MapEvents:
    match land:
        case HexMap():
            return _HexEvents(land)
        case SquareMap():
            return _SquareEvents(land)
        case ZoneMap():
            return _ZoneEvents(land)


@dataclass(slots=True)
class _HexEvents:
    land: HexMap

    def named(self, name: str) -> Event:
        return HexMapSet(self.land.id, name, self.land.book, self.land.grid)

    def public(self) -> Event:
        return self.named(self.land.name)

    def is_news_to(self, believed: AnyMap | None) -> bool:
        return believed is None

    def whole(self) -> Iterator[Event]:
        yield self.public()
        yield HexesSet(self.land.id, tuple(self.land.hexes.items()))
        yield FogSet(self.land.id, tuple(self.land.fog.items()))


@dataclass(slots=True)
class _SquareEvents:
    land: SquareMap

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


@dataclass(slots=True)
class _ZoneEvents:
    land: ZoneMap

    def named(self, name: str) -> Event:
        return ZoneMapSet(self.land.id, name, self.land.book)

    def public(self) -> Event:
        return self.named(self.land.name)

    def is_news_to(self, believed: AnyMap | None) -> bool:
        return believed is None

    def whole(self) -> Iterator[Event]:
        yield self.public()
        yield ZonesSet(self.land.id, self.land.zones, self.land.links)
