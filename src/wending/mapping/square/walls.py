"""Drawing and erasing the walls of a square map."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Struct

from wending.engine.model.events import WallsSet
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.mapping.atlas import MapName, label_named, map_named
from wending.mapping.square.floor import Floor, square_cell
from wending.mapping.square.secret_doors import check_for_lone_doors, secret_doors, take_down_doors
from wending.maps.square.map import Wall
from wending.maps.square.walling import clear_of, cut_away, put_up
from wending.naming import listing

LONGEST_WALL = 500
"""The most squares that one wall may span."""


def floor_named(scene: Scene, map: str) -> Floor:
    return Floor(scene.world, map_named(scene, map).id)


def rebuilt(floor: Floor, *, down: Iterable[Wall] = (), up: Iterable[Wall] = ()) -> WallsSet:
    """The event that removes the walls in `down` and adds those in `up`, leaving gaps for the doors."""
    doors = (each for door in floor.each("door") for each in door.lines)
    return WallsSet(floor.land.id, put_up(cut_away(floor.land.walls, down), up, doors))


class Corners(Struct, frozen=True, kw_only=True):
    """Two corners of squares, each named by the square to its south-east."""

    at: Annotated[str, line("From the corner")]
    to: Annotated[str, line("To the corner")]
    map: MapName = ""


def _between(floor: Floor, args: Corners, *, see_through: bool = False) -> Wall:
    (x1, y1), (x2, y2) = sorted(square_cell(label_named(floor.land, text)) for text in (args.at, args.to))
    if not 0 < max(x2 - x1, abs(y2 - y1)) <= LONGEST_WALL:
        raise Denied(f"Give two corners, from 1 to {LONGEST_WALL} squares apart.")
    return Wall(float(x1), float(y1), float(x2), float(y2), see_through)


class DrawWall(Corners, frozen=True, kw_only=True):
    see_through: Annotated[bool, about("Can be seen through")] = False


@action("draw-wall", "Wall", "wall", DrawWall)
def draw_wall(table: Table, args: DrawWall) -> None:
    """Put up a wall or bars. It replaces any wall or bars that it lies along, and leaves any door."""
    floor = floor_named(table, args.map)
    wall = _between(floor, args, see_through=args.see_through)
    what = "bars" if args.see_through else "a wall"
    in_the_way = [door for door in floor.each("door") if clear_of(wall, door.lines) != (wall,)]
    doors = listing(f"the door at {door.place.label}" for door in in_the_way)
    pieces = clear_of(wall, (line for door in in_the_way for line in door.lines))
    if not pieces:
        raise Denied(f"To put {what} there, first remove {doors}.")
    alike = [each for each in floor.land.walls if each.see_through == wall.see_through]
    if not any(clear_of(piece, alike) for piece in pieces):
        raise Denied(f"There {'are' if args.see_through else 'is'} {what} there already.")
    table.record(rebuilt(floor, up=[wall]))
    leaving = f", leaving {doors}" if in_the_way else ""
    table.tell_gm(f"Drew {what} from {args.at} to {args.to}{leaving}.")


@action("erase-walls", "Erase walls", "eraser", Corners)
def erase_walls(table: Table, args: Corners) -> None:
    """Erase the walls that lie in the box with these corners, or along its border."""
    floor = floor_named(table, args.map)
    box = _between(floor, args)
    left = cut_away(floor.land.walls, [box])
    if left == floor.land.walls:
        raise Denied("There is no wall there to erase.")
    table.record(WallsSet(floor.land.id, left))
    table.tell_gm(f"Erased the walls from {args.at} to {args.to}.")
    take_down_doors(table, secret_doors(floor), [box])
    check_for_lone_doors(table, floor)


PARTS = (draw_wall, erase_walls)
