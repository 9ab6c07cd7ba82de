"""What a group notices of the zone in which it stands."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from wending.engine.knowledge.news import pack_news
from wending.engine.model.events import Event, FeatureGone, FeatureSet, ZonesSet
from wending.engine.model.feature import Feature, Place
from wending.engine.model.world import Knowledge, World
from wending.engine.rules.perception import Perception
from wending.engine.rules.scene import Scene
from wending.engine.rules.stirring import stirred_groups
from wending.engine.rules.table import Table
from wending.mapping.finding import show_feature
from wending.mapping.zone.pointed_out import is_pointed_out
from wending.mapping.zone.sight import Sketch, redraw
from wending.maps.zone.map import ZoneLight, ZoneMap
from wending.procedures.supplies.lights import burning

Sighting = Callable[[Scene, str, Feature], Feature | None]
"""What a mind makes of a creature in its zone, if anything."""


def light_here(scene: Scene) -> ZoneLight:
    """The light in the group's zone. Any light that they carry makes it lit."""
    zone = scene.land_as(ZoneMap).zone(scene.place.label)
    return "lit" if zone is None or burning(scene) else zone.light


def unless_dark(scene: Scene, _: str, creature: Feature) -> Feature | None:
    """The usual `Sighting`: a creature is seen as it is, unless the zone is dark."""
    return None if light_here(scene) == "dark" else creature.as_found()


def zone_perception(book: str, sighting: Sighting) -> Perception:
    """What groups see on the zone maps of a book. Exits are found even in the dark, but what is in a zone is not."""

    def look_around(table: Table) -> None:
        for group in stirred_groups(table):
            scene = Scene(table.books, table.state, group=group.id)
            if scene.runs_here(book, "zone"):
                _see_the_zone(table, scene)
                _see_things(table, scene)
                _see_creatures(table, scene, sighting)
            table.teach(scene.minds, partial(_torchlight, scene))

    return Perception(look_around)


def _see_the_zone(table: Table, scene: Scene) -> None:
    """Put the group's zone on their map. Pins that they set beyond the exit that led here move into it."""
    land, here = scene.land_as(ZoneMap), scene.place
    for stand_in in Sketch(land, scene.state.knows(scene.group.id)).stand_ins(here.label).values():
        pins = scene.world.features_at(Place(land.id, stand_in.name))
        table.record(*(FeatureSet(replace(pin, place=here)) for pin in pins))
    redraw(table, scene.minds, land, partial(Sketch.see, name=here.label, fog="visited"))


def _torchlight(scene: Scene, known: Knowledge) -> Iterator[Event]:
    """News of which zone, if any, is lit only by what the group carries."""
    for land in (each for each in known.maps.values() if isinstance(each, ZoneMap)):
        place = scene.group.place
        lit = place.label if place and place.map == land.id and burning(scene) else None
        if wrong := {zone.name for zone in land.zones if zone.torchlit != (zone.name == lit and zone.light != "lit")}:
            zones = (replace(zone, torchlit=not zone.torchlit) if zone.name in wrong else zone for zone in land.zones)
            yield ZonesSet(land.id, tuple(zones), land.links)


def _see_things(table: Table, scene: Scene) -> None:
    for thing in (each for each in table.world.features_at(scene.place) if each.kind != "creature"):
        knowing = [mind for mind in scene.minds if thing.id in table.state.knows(mind).features]
        show_feature(table, knowing, thing)
        if thing.visibility == "obvious" and (thing.leads_to or light_here(scene) != "dark"):
            knowing = list(scene.minds)
            show_feature(table, knowing, thing, _described(thing))
        table.teach(knowing, partial(pack_news, scene.world, thing.id))


def _see_creatures(table: Table, scene: Scene, sighting: Sighting) -> None:
    here = scene.world.features_at(scene.place)
    creatures = [each for each in here if each.kind == "creature" and each.visibility == "obvious"]
    for mind in scene.minds:
        made_out = (it.as_found() if is_pointed_out(scene, mind, it) else sighting(scene, mind, it) for it in creatures)
        seen = [found for found in made_out if found is not None]
        for found in seen:
            table.teach([mind], partial(_unless_known, found), _described(found))
        table.teach([mind], partial(_no_longer_there, table.world, scene.place, {found.id for found in seen}))


def _described(feature: Feature) -> str:
    return f"{feature.name}. {feature.text}".strip()


def _unless_known(found: Feature, known: Knowledge) -> list[Event]:
    return [] if known.features.get(found.id) == found else [FeatureSet(found)]


def _no_longer_there(world: World, place: Place, creatures: set[str], known: Knowledge) -> Iterator[Event]:
    there = {each.id for each in world.features_at(place) if each.kind != "creature"} | creatures
    return (FeatureGone(believed.id) for believed in known.features_at(place) if believed.id not in there)
