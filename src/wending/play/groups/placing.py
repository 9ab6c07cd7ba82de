"""Putting a group anywhere on a map."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct

from wending.engine.model.feature import Place
from wending.engine.model.world import AnyMap
from wending.engine.rules.action import action
from wending.engine.rules.arguments import line
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Widget
from wending.mapping.atlas import LEVEL, MapName, likeliest_maps, map_named, newest_map, place_named, put_group


class PlaceGroup(Struct, frozen=True):
    to: Annotated[str, line("Place")]
    map: MapName = ""


@action("place", "Put the group here", "flag", PlaceGroup, holds="group")
def place_group(table: Table, args: PlaceGroup) -> None:
    land = map_named(table, args.map) if args.map else _map_with(table, args.to)
    put_group(table, place_named(land, args.to))


def _map_with(scene: Scene, label: str) -> AnyMap:
    """The map that a bare label means: the group's own level of a dungeon, or else the likeliest to have it."""
    if scene.group.place and scene.mark(LEVEL, scene.land) and scene.land.label(label):
        return scene.land
    return next((each for each in likeliest_maps(scene) if each.label(label)), None) or newest_map(scene)


@display("place")
def put_here(scene: Scene, target: str) -> Iterator[Widget]:
    place = Place.of(target)
    if place != scene.group.place and scene.world.ground_at(place):
        yield offer(
            scene,
            place_group,
            {"to": place.label, "map": place.map},
            importance="folded" if scene.group.place else "main",
        )


PARTS = (place_group, put_here)
