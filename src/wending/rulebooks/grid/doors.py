"""The GM hangs a door."""

from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.arguments import about, line
from wending.engine.events import Event, FeatureGone, FeatureSet, WallsSet
from wending.engine.feature import Feature
from wending.engine.rulebook import action
from wending.engine.table import Table
from wending.kit.atlas import MapName, label_named, place_named
from wending.kit.editing.walls import floor_named, rebuilt
from wending.kit.floor import Floor, square_cell
from wending.maps.grid import Cell
from wending.maps.outline import EAST, NORTH, SOUTH, WEST, edge
from wending.maps.squares import Wall, square_label
from wending.maps.wall_index import between, touches
from wending.maps.walling import cut_away, cut_out

_SIDES = {"north": NORTH, "east": EAST, "south": SOUTH, "west": WEST}


class DropDoor(Struct, frozen=True):
    at: Annotated[str, line("Square")]
    side: Annotated[Literal["north", "east", "south", "west"], about("On its side")] = "north"
    map: MapName = ""
    secret: Annotated[bool, about("A secret door")] = False
    locked: Annotated[bool, about("Locked")] = False


def _doorway(floor: Floor, cell: Cell, beyond: Cell, side: Wall) -> tuple[tuple[Wall, ...], list[Event]]:
    """The door's lines, and what makes room for it. What parts two squares need not run along the side they share."""
    step = between(cell, beyond)
    if doors := [each for each in floor.each("door") if any(touches(step, line) for line in each.lines)]:
        return doors[0].lines, [FeatureGone(doors[0].id)]
    across = [wall for wall in floor.land.walls if touches(step, wall)]
    if not across or cut_out(across, side):
        return (side,), [rebuilt(floor, down=[side])]
    (left, top), (right, bottom) = sorted((cell, beyond))
    both = Wall(left, top, right + 1, bottom + 1)
    walls = (*(wall for wall in floor.land.walls if wall not in across), *cut_away(across, [both]))
    return tuple(replace(line, see_through=False) for line in cut_out(across, both)), [WallsSet(floor.land.id, walls)]


@action("door", "Door", "door", DropDoor)
def drop_door(table: Table, args: DropDoor) -> None:
    """It takes the place of any wall or door along that side, which may be named from the rock behind it."""
    floor, side = floor_named(table, args.map), _SIDES[args.side]
    cell = square_cell(label_named(floor.land, args.at))
    beyond = cell[0] + side[0], cell[1] + side[1]
    place = place_named(floor.land, square_label(next(filter(floor.land.squares.get, (cell, beyond)), cell)))
    lines, clearing = _doorway(floor, cell, beyond, edge(cell, side))
    door = Feature(
        table.new_id("dropped"),
        place,
        "Door",
        "door",
        "hidden" if args.secret else "obvious",
        kind="door",
        state="closed",
        lines=lines,
        locked=args.locked,
    )
    table.record(*clearing, FeatureSet(door))
    table.tell_gm(f"Hung a {'locked ' * args.locked}{'secret ' * args.secret}door at {place.label}.")


PARTS = (drop_door,)
