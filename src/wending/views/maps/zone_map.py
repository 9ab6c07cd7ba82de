"""Showing a zone map, which is small enough to be one chunk."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from wending.engine.knowledge.state import State
from wending.engine.model.character import Group
from wending.engine.model.feature import Place
from wending.engine.model.world import World
from wending.maps.zone.map import ZoneMap
from wending.views.drawing.svg_painter import Drawing
from wending.views.drawing.zones import draw_zones
from wending.views.maps.presenter import NOTHING_SEEN, PlaceFacts, Presenter
from wending.views.maps.shapes import Chunk, LinkView, PlaceHit, ZoneChunk, ZoneMapInfo, ZoneView
from wending.views.viewpoint import VisibleWorld


class ZonePresenter(Presenter[ZoneMap]):
    def info(self) -> ZoneMapInfo:
        return ZoneMapInfo(self.land.id, self.land.name)

    def chunks(self, now: VisibleWorld, before: VisibleWorld = NOTHING_SEEN) -> list[Chunk]:
        chunk, old = _chunk(self.land, now), before.world.map_as(ZoneMap, self.land.id)
        return [] if old and _chunk(old, before) == chunk else [chunk]

    def place_facts(self, now: VisibleWorld) -> PlaceFacts:
        zones = _chunk(self.land, now).zones
        return {each.label: {"light": each.light, "fog": each.fog} for each in zones if not each.exit}

    def explored(self) -> ZoneMap:
        return replace(self.land, zones=tuple(replace(zone, fog="visited") for zone in self.land.zones))

    def links(self, now: VisibleWorld) -> list[LinkView]:
        return _chunk(self.land, now).links

    def drawing(self, world: World) -> Drawing:
        return draw_zones(self.land)

    def steps(self, start: str, end: str) -> list[str]:
        return [end]

    def search(self, text: str, matches: Callable[[str], bool]) -> Iterator[PlaceHit]:
        for zone in self.land.zones:
            if matches(zone.name):
                yield PlaceHit(Place(self.land.id, zone.name), zone.name, "door", self.land.name)

    def renamed_since(self, before: World) -> Iterator[tuple[Place, Place]]:
        land, was = self.land, before.map_as(ZoneMap, self.land.id)
        if was is None:
            return
        for old, new in zip(was.zones, land.zones, strict=False):
            if old != new and replace(old, name=new.name) == new and not land.zone(old.name):
                yield Place(land.id, old.name), Place(land.id, new.name)

    def believed_label(self, state: State, group: Group, label: str) -> str:
        """A group's name for a true zone.

        A zone that the group knows only as what lies beyond an exit goes by that exit's name.
        """
        return next((exit for exit, zone in self._beyond_exits(state, group).items() if zone == label), label)

    def true_label(self, state: State, group: Group, label: str) -> str:
        return self._beyond_exits(state, group).get(label, label)

    def _beyond_exits(self, state: State, group: Group) -> dict[str, str]:
        sketch = state.knows(group.id).map_as(ZoneMap, self.land.id)
        return sketch.beyond_exits(self.land) if sketch else {}


def _chunk(land: ZoneMap, visible: VisibleWorld) -> ZoneChunk:
    known = visible.known.map_as(ZoneMap, land.id) or ZoneMap("", "", "")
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
