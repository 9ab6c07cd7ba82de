"""What a group learns of a zone map. Its own sketch grows as it goes, and owes nothing to how the GM's is drawn."""

import re
from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from wending.engine.knowledge.news import map_news
from wending.engine.model.events import Event, ZonesSet
from wending.engine.model.feature import Place
from wending.engine.model.world import Knowledge
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.maps.hex.map import Fog, clearer
from wending.maps.zone.layout import laid_out
from wending.maps.zone.map import Link, LinkKind, Zone, ZoneMap
from wending.maps.zone.sketches import exit_name

_EXIT = re.compile(r"((?:Way|Door) \d+ from )(.+)", re.IGNORECASE)


def exit_named(label: str) -> tuple[str, str] | None:
    """Split a sketch's name for an untaken exit into its start and the zone that it leads from. None if it is not."""
    found = _EXIT.fullmatch(label)
    return (found[1], found[2]) if found else None


class Sketch:
    """Someone's idea of a zone map, while it is being added to."""

    def __init__(self, land: ZoneMap, known: Knowledge) -> None:
        self.land, self._known = land, known
        self._before = known.map_as(ZoneMap, land.id) or ZoneMap("", "", "")
        self.zones = {zone.name: zone for zone in self._before.zones}
        self.links = {link.key: link for link in self._before.links}

    def see(self, name: str, fog: Fog) -> None:
        """Draw a zone and its exits. An exit that was seen from its other side now joins up with it."""
        true = self.land.zone(name)
        if true is None:
            return
        stand_ins = self.stand_ins(name)
        drawn = self.zones.get(name) or next(iter(stand_ins.values()), None) or self._drawn(true)
        for link, stand_in in stand_ins.items():
            del self.zones[stand_in.name]
            self.links[link.key] = replace(self.links[link.key], a=link.a, b=link.b)
        self.zones[name] = Zone(name, true.light, drawn.x, drawn.y, clearer(fog, drawn.fog), drawn.torchlit)
        for believed in self._links_of(name):
            if not self.land.link(believed.key):
                self.forget_link(believed.key)
        for link in self.land.links_of(name):
            if link.kind != "secret" or link.key in self.links:
                self.notice(link, name)

    def stand_ins(self, name: str) -> dict[Link, Zone]:
        """The placeholders that are drawn for this zone, one beyond each link that was seen only from its other end."""
        return {
            link: self.zones[believed.beyond(link.beyond(name))]
            for link in self.land.links_of(name)
            if (believed := self.links.get(link.key)) and name not in (believed.a, believed.b)
        }

    def notice(self, link: Link, zone: str, *, tried: bool = False) -> None:
        """Draw a link as it now is, from a known zone at its end. A door shows as locked only if it was `tried`."""
        believed = self.links.get(link.key)
        knows_the_lock = tried or (believed is not None and believed.kind == "locked")
        kind = "door" if link.kind == "locked" and not knows_the_lock else link.kind
        if believed and {believed.a, believed.b} == {link.a, link.b}:
            self.links[link.key] = Link(link.a, link.b, kind, link.one_way, key=link.key)
        elif believed and zone not in (believed.a, believed.b):
            return  # It was seen from its other end, and `see` joins it up.
        elif not link.leaves(zone):
            self.forget_link(link.key)
        elif believed:
            self.links[link.key] = replace(believed, kind=kind)
        else:
            self._add_exit(zone, kind, link.key)

    def _add_exit(self, zone: str, kind: LinkKind, key: str) -> None:
        stand_in = Zone(exit_name(zone, kind, self.zones))
        self.links[key] = Link(zone, stand_in.name, kind, key=key)
        self.zones[stand_in.name] = self._drawn(stand_in)

    def _drawn(self, zone: Zone) -> Zone:
        return laid_out([zone], list(self.links.values()), list(self.zones.values()))[-1]

    def _links_of(self, name: str) -> list[Link]:
        return [link for link in self.links.values() if name in (link.a, link.b)]

    def forget_link(self, key: str) -> None:
        """Rub out a link, and any stand-in at its end."""
        if link := self.links.pop(key, None):
            self.zones = {
                name: zone for name, zone in self.zones.items() if zone.fog != "unknown" or name not in (link.a, link.b)
            }

    def forget(self, name: str) -> None:
        """Rub out a zone. Exits that led to it lead again to the unknown."""
        for link in self._links_of(name):
            self.forget_link(link.key)
            if (true := self.land.link(link.key)) and link.beyond(name) in self.zones:
                self.notice(true, link.beyond(name))
        self.zones.pop(name, None)

    def news(self) -> Iterator[Event]:
        """The events that tell the sketch's owner what has changed."""
        yield from map_news(self.land, self._known)
        zones, links = tuple(self.zones.values()), tuple(self.links.values())
        if (zones, links) != (self._before.zones, self._before.links):
            yield ZonesSet(self.land.id, zones, links)


def redraw(
    table: Table, minds: Iterable[str], land: ZoneMap, change: Callable[[Sketch], object], text: str = ""
) -> None:
    """Make one change to each mind's sketch, and tell them with this `text`."""

    def news(known: Knowledge) -> Iterator[Event]:
        sketch = Sketch(land, known)
        change(sketch)
        return sketch.news()

    table.teach(minds, news, text)


def their_map(scene: Scene, map: str) -> ZoneMap:
    """The group's sketch, which is blank if it has never been there."""
    return scene.known.map_as(ZoneMap, map) or ZoneMap(map, "", "")


def their_name_for(scene: Scene, link: Link, near: Place) -> str:
    """The far end of a link, in words that the group can be told."""
    believed = their_map(scene, near.map).link(link.key)
    return believed.beyond(near.label) if believed and near.label in (believed.a, believed.b) else "parts unknown"
