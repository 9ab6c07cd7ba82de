"""The palette for a zone map."""

from collections.abc import Iterator
from typing import get_args

from wending.engine.model.feature import Place
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.widgets.vocabulary import Eraser, Tool, Widget
from wending.mapping.common_tools import paints, place_tool
from wending.mapping.zone.links import edit_link
from wending.mapping.zone.zones import add_zone, join_zones, remove_zone, rename_zone
from wending.maps.zone.map import LinkKind, ZoneLight, ZoneMap


@display("editor")
def zone_palette(scene: Scene, map: str) -> Iterator[Widget]:
    if not scene.world.map_as(ZoneMap, map):
        return
    on = {"map": map}
    yield Tool(
        offer(scene, add_zone, on, ask=["name"], values={"name": "Room"}),
        "spot",
        "Name it, and tap the blank paper.",
        paints("light", *get_args(ZoneLight)),
    )
    yield Tool(
        offer(scene, join_zones, on, ask=["one_way", "soundproof"]),
        "link",
        "Drag from one zone to another. It replaces any link between them.",
        paints("kind", *get_args(LinkKind)),
    )
    unlink = offer(scene, edit_link, on | {"kind": "gone"}, ask=[], title="Unlink", icon="eraser")
    yield Eraser(unlink, "link", "Drag from one zone to another to take away the link between them.")
    yield Tool(offer(scene, rename_zone, on, ask=["name"]), "tap", "Type the new name, and tap the zone.")
    yield place_tool(scene, map)
    yield Eraser(offer(scene, remove_zone, on, ask=[], title="Remove"), "tap", "Tap a zone to remove it and all in it.")


@display("place")
def zone_offers(scene: Scene, target: str) -> Iterator[Widget]:
    place = Place.of(target)
    if scene.world.map_as(ZoneMap, place.map) and scene.world.ground_at(place) and not scene.state.partial:
        where = {"at": place.label, "map": place.map}
        yield offer(scene, rename_zone, where, values={"name": place.label}, importance="editing")
        if place != scene.group.place:
            yield offer(scene, remove_zone, where, importance="editing")


PARTS = (zone_palette, zone_offers)
