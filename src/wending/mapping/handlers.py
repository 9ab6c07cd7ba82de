"""Where play chooses by a map's kind."""

from collections.abc import Mapping

from wending.engine.model.feature import Place
from wending.engine.model.world import AnyMap, World
from wending.mapping.handler import MapHandler
from wending.mapping.hex.handler import HexHandler
from wending.mapping.square.handler import SquareHandler
from wending.mapping.zone.handler import ZoneHandler
from wending.maps.kind import MapKind

HANDLERS: Mapping[MapKind, type[MapHandler[AnyMap]]] = {"hex": HexHandler, "square": SquareHandler, "zone": ZoneHandler}


def handler(land: AnyMap) -> MapHandler[AnyMap]:
    return HANDLERS[land.kind](land)


def handler_at(world: World, place: Place) -> MapHandler[AnyMap]:
    """The handler of the map that a place is on, which the world must have."""
    return handler(world.maps[place.map])
