"""A map of any kind: what it is, its chunks and its markers."""

from wending.engine.model.world import AnyMap
from wending.maps.hex.map import HexMap
from wending.maps.zone.map import ZoneMap
from wending.views.maps.hex_map import hex_chunks
from wending.views.maps.shapes import Chunk, HexMapInfo, MapInfo, Marker, SquareMapInfo, ZoneMapInfo
from wending.views.maps.square_map import square_chunks
from wending.views.maps.zone_map import zone_chunks
from wending.views.viewpoint import Seeing


def map_info(land: AnyMap) -> MapInfo:
    if isinstance(land, HexMap):
        return HexMapInfo(land.id, land.name, land.grid)
    if isinstance(land, ZoneMap):
        return ZoneMapInfo(land.id, land.name)
    return SquareMapInfo(land.id, land.name, land.dark, land.pictured, land.edition)


def chunks(land: AnyMap, now: Seeing, before: Seeing | None = None) -> list[Chunk]:
    """Those that have changed since `before`, or all of them."""
    before = before or Seeing()
    if isinstance(land, ZoneMap):
        return [*zone_chunks(land, now, before)]
    return [*hex_chunks(land, now, before)] if isinstance(land, HexMap) else [*square_chunks(land, now, before)]


def markers(land: AnyMap, now: Seeing) -> list[Marker]:
    return [
        Marker(
            each.id,
            each.place.label,
            each.true_name,
            each.icon,
            each.visibility,
            each.id in now.known.features,
            each.kind,
            each.state,
            each.extent,
            each.lines,
            each.locked,
        )
        for each in now.world.features_on(land.id)
    ]
