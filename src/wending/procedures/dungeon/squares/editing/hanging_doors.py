"""The GM hangs a door."""

from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.model.events import FeatureSet, WallsSet
from wending.engine.model.feature import Feature
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line
from wending.engine.rules.table import Table
from wending.mapping.atlas import MapName, label_named, place_named
from wending.mapping.forgetting import forget_feature
from wending.mapping.square.floor import Floor, square_cell
from wending.mapping.square.walls import floor_named, rebuilt
from wending.maps.hex.grid import Cell
from wending.maps.square.map import Wall, square_label
from wending.maps.square.outline import EAST, NORTH, SOUTH, WEST, edge
from wending.maps.square.wall_index import between, touches
from wending.maps.square.walling import cut_away, cut_out
from wending.procedures.dungeon.squares.walking import walking_on

_SIDES = {"north": NORTH, "east": EAST, "south": SOUTH, "west": WEST}


class DropDoor(Struct, frozen=True):
    at: Annotated[str, line("Square")]
    side: Annotated[Literal["north", "east", "south", "west"], about("On its side")] = "north"
    map: MapName = ""
    secret: Annotated[bool, about("A secret door")] = False
    locked: Annotated[bool, about("Locked")] = False


def _doorway(floor: Floor, cell: Cell, beyond: Cell, side: Wall) -> tuple[tuple[Wall, ...], WallsSet]:
    """A new door's lines, and the walls with room made for it.

    What parts two squares need not run along the side that they share.
    """
    step = between(cell, beyond)
    across = [wall for wall in floor.land.walls if touches(step, wall)]
    if not across or cut_out(across, side):
        return (side,), rebuilt(floor, down=[side])
    (left, top), (right, bottom) = sorted((cell, beyond))
    both = Wall(left, top, right + 1, bottom + 1)
    walls = (*(wall for wall in floor.land.walls if wall not in across), *cut_away(across, [both]))
    return tuple(replace(line, see_through=False) for line in cut_out(across, both)), WallsSet(floor.land.id, walls)


@action("door", "Door", "door", DropDoor)
def drop_door(table: Table, args: DropDoor) -> None:
    """Hang a door on one side of a square.

    It takes the place of any wall along that side, which may be named from the rock behind it.

    A door that hangs there already is mended, shut and made secret or locked as asked, and keeps all else.
    """
    floor, side = floor_named(table, args.map), _SIDES[args.side]
    cell = square_cell(label_named(floor.land, args.at))
    beyond = cell[0] + side[0], cell[1] + side[1]
    from_the_rock = not floor.land.squares.get(cell) and floor.land.squares.get(beyond)
    place = place_named(floor.land, square_label(beyond if from_the_rock else cell))
    step = between(cell, beyond)
    door = next((each for each in floor.each("door") if any(touches(step, line) for line in each.lines)), None)
    if door is None:
        lines, walls = _doorway(floor, cell, beyond, edge(cell, side))
        table.record(walls)
        door = Feature(table.new_id("dropped"), place, "Door", "door", kind="door", lines=lines)
    else:
        if book := walking_on(table, floor.land.id):
            book.doors.mend(table, door)
        if args.secret and door.visibility == "obvious":
            forget_feature(table, door.id)
    visibility = "hidden" if args.secret else "obvious"
    table.record(FeatureSet(replace(door, visibility=visibility, state="closed", locked=args.locked)))
    locked, secret = "locked " if args.locked else "", "secret " if args.secret else ""
    table.tell_gm(f"Hung a {locked}{secret}door at {door.place.label}.")


PARTS = (drop_door,)
