"""A zone map, which is small enough to be one chunk."""

from wending.maps.zone.map import ZoneMap
from wending.views.maps.shapes import LinkView, ZoneChunk, ZoneView
from wending.views.viewpoint import Seeing


def zone_chunks(land: ZoneMap, now: Seeing, before: Seeing) -> list[ZoneChunk]:
    chunk, old = _chunk(land, now), before.world.map_as(ZoneMap, land.id)
    return [] if old and _chunk(old, before) == chunk else [chunk]


def _chunk(land: ZoneMap, seeing: Seeing) -> ZoneChunk:
    known = seeing.known.map_as(ZoneMap, land.id) or ZoneMap("", "", "")
    fogs, keys = {zone.name: zone.fog for zone in known.zones}, {link.key for link in known.links}
    torchlit = {zone.name for zone in known.zones if zone.torchlit}
    zones = [
        ZoneView(
            zone.name,
            zone.x,
            zone.y,
            "lit" if zone.name in torchlit else zone.light,
            fogs.get(zone.name, "unknown"),
            fogs.get(zone.name) == "unknown",
        )
        for zone in land.zones
    ]
    links = [
        LinkView(link.a, link.b, link.kind, link.one_way, link.soundproof, link.key in keys) for link in land.links
    ]
    return ZoneChunk("all", zones, links)
