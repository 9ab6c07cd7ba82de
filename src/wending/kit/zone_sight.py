"""What a group learns of a zone map. Its own sketch grows as it goes, and owes nothing to how the GM's is drawn."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count

from msgspec.structs import replace

from wending.engine.events import Event, FeatureGone, FeatureSet, ZonesSet
from wending.engine.feature import Feature, Place
from wending.engine.perception import map_news, pack_news
from wending.engine.rulebook import Perception
from wending.engine.scene import Scene
from wending.engine.table import Table
from wending.engine.world import Knowledge
from wending.kit.lights import burning
from wending.kit.sight import show_feature
from wending.maps.hexes import Fog, clearer
from wending.maps.zone_layout import laid_out
from wending.maps.zones import Link, Zone, ZoneLight, ZoneMap

Sighting = Callable[[Scene, str, Feature], Feature | None]
"""What a mind makes of a creature in its zone, if anything."""


class Sketch:
    """Someone's idea of a zone map, while it is being added to."""

    def __init__(self, land: ZoneMap, known: Knowledge) -> None:
        self.land, self._known = land, known
        self._before = known.map_as(ZoneMap, land.id) or ZoneMap("", "", "")
        self.zones = {zone.name: zone for zone in self._before.zones}
        self.links = {link.key: link for link in self._before.links}

    def see(self, name: str, fog: Fog) -> None:
        """A zone and its exits. An exit that was seen from its other side now joins up with it."""
        true = self.land.zone(name)
        if true is None:
            return
        arrivals = [(link, stub) for link in self.land.links_of(name) if (stub := self._stub(link, name))]
        drawn = self.zones.get(name) or (
            arrivals[0][1] if arrivals else laid_out([true], (), list(self.zones.values()))[-1]
        )
        for link, stub in arrivals:
            del self.zones[stub.name]
            self.links[link.key] = replace(self.links[link.key], a=link.a, b=link.b, one_way=link.one_way)
        self.zones[name] = Zone(name, true.light, drawn.x, drawn.y, clearer(fog, drawn.fog))
        for key in [key for key, link in self.links.items() if name in (link.a, link.b) and not self.land.link(key)]:
            self.forget_link(key)
        for link in self.land.links_of(name):
            if link.kind != "secret" or link.key in self.links:
                self.notice(link, name)

    def _stub(self, link: Link, zone: str) -> Zone | None:
        """What stands for this zone at the far end of a link that was seen from the other."""
        believed = self.links.get(link.key)
        if believed is None or zone in (believed.a, believed.b):
            return None
        return self.zones[believed.beyond(link.beyond(zone))]

    def notice(self, link: Link, zone: str, *, tried: bool = False) -> None:
        """An exit from a known zone. It takes trying to learn that a door is locked."""
        believed = self.links.get(link.key)
        locked = tried or (believed is not None and believed.kind == "locked")
        kind = "door" if link.kind == "locked" and not locked else link.kind
        if believed:
            self.links[link.key] = replace(believed, kind=kind)
        elif link.leaves(zone):
            names = (f"{'Way' if kind == 'open' else 'Door'} {number} from {zone}" for number in count(1))
            stub = Zone(next(name for name in names if name not in self.zones))
            self.links[link.key] = Link(zone, stub.name, kind, key=link.key)
            self.zones[stub.name] = laid_out([stub], list(self.links.values()), list(self.zones.values()))[-1]

    def forget_link(self, key: str) -> None:
        if link := self.links.pop(key, None):
            self.zones = {
                name: zone for name, zone in self.zones.items() if zone.fog != "unknown" or name not in (link.a, link.b)
            }

    def forget(self, name: str) -> None:
        """Exits that led to it lead again to the unknown."""
        for link in [each for each in self.links.values() if name in (each.a, each.b)]:
            self.forget_link(link.key)
            if (true := self.land.link(link.key)) and link.beyond(name) in self.zones:
                self.notice(true, link.beyond(name))
        self.zones.pop(name, None)

    def news(self) -> Iterator[Event]:
        yield from map_news(self.land, self._known)
        if (drawn := (tuple(self.zones.values()), tuple(self.links.values()))) != (
            self._before.zones,
            self._before.links,
        ):
            yield ZonesSet(self.land.id, *drawn)


def redraw(
    table: Table, minds: Iterable[str], land: ZoneMap, change: Callable[[Sketch], object], text: str = ""
) -> None:
    def news(known: Knowledge) -> Iterator[Event]:
        change(sketch := Sketch(land, known))
        return sketch.news()

    table.teach(minds, news, text)


def light_here(scene: Scene) -> ZoneLight:
    """A carried light makes its zone lit."""
    zone = scene.land_as(ZoneMap).zone(scene.place.label)
    return "lit" if zone is None or burning(scene) else zone.light


def unless_dark(scene: Scene, _: str, creature: Feature) -> Feature | None:
    return None if light_here(scene) == "dark" else creature.as_found()


def zone_perception(book: str, sighting: Sighting = unless_dark) -> Perception:
    """For a book that runs zone maps. Exits are found even in the dark, but what is in a zone is not."""

    def look_around(table: Table) -> None:
        for group in table.world.groups:
            scene = Scene(table.books, table.state, group=group)
            if scene.runs_here(book, "zone"):
                redraw(
                    table,
                    scene.minds,
                    scene.land_as(ZoneMap),
                    partial(Sketch.see, name=scene.place.label, fog="visited"),
                )
                _see_features(table, scene, sighting)

    return Perception(look_around)


def _see_features(table: Table, scene: Scene, sighting: Sighting) -> None:
    here, minds = scene.world.features_at(scene.place), scene.minds
    for feature in (each for each in here if each.kind != "creature"):
        knowing = [mind for mind in minds if feature.id in table.state.knows(mind).features]
        show_feature(table, knowing, feature)
        if feature.visibility == "obvious" and light_here(scene) != "dark":
            show_feature(table, knowing := list(minds), feature, f"{feature.name}. {feature.text}".strip())
        table.teach(knowing, partial(pack_news, scene.world, feature.id))
    creatures = [each for each in here if each.kind == "creature" and each.visibility == "obvious"]
    for mind in minds:
        seen = [found for creature in creatures if (found := sighting(scene, mind, creature))]
        for found in seen:
            table.teach([mind], partial(_unless_known, found), f"{found.name}. {found.text}".strip())
        table.teach([mind], partial(_no_longer_there, scene, {found.id for found in seen}))


def _unless_known(found: Feature, known: Knowledge) -> list[Event]:
    return [] if known.features.get(found.id) == found else [FeatureSet(found)]


def _no_longer_there(scene: Scene, creatures: set[str], known: Knowledge) -> Iterator[Event]:
    for believed in known.features_at(scene.place):
        true = scene.world.features.get(believed.id)
        if true is None or true.place != scene.place or (believed.kind == "creature" and believed.id not in creatures):
            yield FeatureGone(believed.id)


def label_for_them(scene: Scene, link: Link) -> Place:
    """The far end of a link from here, as the group would name it."""
    known = scene.known.map_as(ZoneMap, scene.place.map)
    believed = (known and known.link(link.key)) or link
    return Place(scene.place.map, believed.beyond(scene.place.label))
