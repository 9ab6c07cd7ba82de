"""A map with no fog, for the GM to look over."""

from msgspec import Struct

from wending.engine.model.world import AnyMap, World
from wending.views.maps.markers import markers
from wending.views.maps.presenters import presenter
from wending.views.maps.shapes import Chunk, MapInfo, Marker
from wending.views.viewpoint import VisibleWorld


class WholeMap(Struct, frozen=True):
    """One of the campaign's maps with no fog, for the GM to pick a place on."""

    map: MapInfo
    chunks: list[Chunk]
    markers: list[Marker]


def whole_map(world: World, land: AnyMap) -> WholeMap:
    shown = presenter(land)
    visible = VisibleWorld(world, World(maps={land.id: shown.explored()}))
    return WholeMap(shown.info(), [*shown.chunks(visible)], markers(land, visible))
