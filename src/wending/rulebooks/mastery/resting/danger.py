"""Places that the GM marks as dangerous to rest in."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct

from wending.mapping.atlas import MapName, map_named, place_named
from wending.sdk import (
    KEEPING_THE_DAY,
    Mark,
    Place,
    Scene,
    Table,
    Widget,
    about,
    action,
    display,
    field_of,
    only,
    value_offer,
)

DANGER = Mark("mastery.danger", bool, False, on=Place)


class Endanger(Struct, frozen=True):
    at: str
    map: MapName = ""
    danger: Annotated[bool, about("Dangerous to rest in")] = True


@action("danger", "Mark the danger", "skull", Endanger)
def endanger(table: Table, args: Endanger) -> None:
    place = place_named(map_named(table, args.map), args.at)
    table.set_mark(DANGER, place, args.danger)
    table.tell_gm(f"{place.label} is {'dangerous' if args.danger else 'safe'} to rest in.")


@display("place")
def danger_switch(scene: Scene, target: str) -> Iterator[Widget]:
    place = Place.of(target)
    if scene.world.ground_at(place):
        switch = field_of(endanger, "danger", scene.mark(DANGER, place))
        yield value_offer(scene, endanger, {"at": place.label, "map": place.map}, switch, importance="editing")


PARTS = (DANGER, endanger, *only(KEEPING_THE_DAY, danger_switch))
