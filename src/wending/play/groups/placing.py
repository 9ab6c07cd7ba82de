"""Putting a group anywhere on a map."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct

from wending.engine.model.feature import Place
from wending.engine.rules.action import action
from wending.engine.rules.arguments import line
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Widget
from wending.mapping.atlas import MapName, map_named, newest_map, place_named, put_group


class PlaceGroup(Struct, frozen=True):
    to: Annotated[str, line("Place")]
    map: MapName = ""


@action("place", "Put the group here", "flag", PlaceGroup, holds="group")
def place_group(table: Table, args: PlaceGroup) -> None:
    """Put the group at a place. With no map named, it is on the newest map that has such a label."""
    if args.map:
        land = map_named(table, args.map)
    else:
        fitting = [each for each in table.world.maps.values() if each.label(args.to)]
        land = fitting[-1] if fitting else newest_map(table)
    put_group(table, place_named(land, args.to))


@display("place")
def put_here(scene: Scene, target: str) -> Iterator[Widget]:
    place = Place.of(target)
    if place != scene.group.place and scene.world.ground_at(place):
        yield offer(scene, place_group, {"to": place.label, "map": place.map})


PARTS = (place_group, put_here)
