"""The GM hangs a door."""

from typing import Annotated, Literal

from msgspec import Struct

from wending.engine.arguments import about, line
from wending.engine.events import FeatureGone, FeatureSet
from wending.engine.feature import Feature
from wending.engine.rulebook import action
from wending.engine.table import Table
from wending.kit.atlas import MapName, label_named, place_named
from wending.kit.editing.walls import floor_named, rebuilt
from wending.kit.floor import square_cell
from wending.maps.outline import EAST, NORTH, SOUTH, WEST, edge
from wending.maps.squares import square_label

_SIDES = {"north": NORTH, "east": EAST, "south": SOUTH, "west": WEST}


class DropDoor(Struct, frozen=True):
    at: Annotated[str, line("Square")]
    side: Annotated[Literal["north", "east", "south", "west"], about("On its side")] = "north"
    map: MapName = ""
    secret: Annotated[bool, about("A secret door")] = False
    locked: Annotated[bool, about("Locked")] = False


@action("door", "Door", "door", DropDoor)
def drop_door(table: Table, args: DropDoor) -> None:
    """It takes the place of any wall or door along that side, which may be named from the rock behind it."""
    floor, side = floor_named(table, args.map), _SIDES[args.side]
    cell = square_cell(label_named(floor.land, args.at))
    standing = next(filter(floor.land.squares.get, (cell, (cell[0] + side[0], cell[1] + side[1]))), cell)
    place, across = place_named(floor.land, square_label(standing)), edge(cell, side)
    table.record(*(FeatureGone(old.id) for old in floor.each("door") if old.lines == (across,)))
    door = Feature(
        table.new_id("dropped"),
        place,
        "Door",
        "door",
        "hidden" if args.secret else "obvious",
        kind="door",
        state="closed",
        lines=(across,),
        locked=args.locked,
    )
    table.record(FeatureSet(door), rebuilt(floor, down=[across]))
    table.tell_gm(f"Hung a {'locked ' * args.locked}{'secret ' * args.secret}door at {place.label}.")


PARTS = (drop_door,)
