"""Digging rooms and passages out of a square map's rock, and filling them in. Walls follow by themselves."""

from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import Annotated

from msgspec import Struct

from wending.common.wording import counted
from wending.engine.model.events import SquaresSet
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line
from wending.engine.rules.command import Denied
from wending.engine.rules.table import Table
from wending.mapping.atlas import MapName, check_stroke, label_named
from wending.mapping.square.floor import Floor, square_cell
from wending.mapping.square.secret_doors import check_for_lone_doors, take_down_doors
from wending.mapping.square.sight import stands_in
from wending.mapping.square.walls import floor_named, rebuilt
from wending.maps.hex.grid import Cell
from wending.maps.square.map import Square, Wall, covered, square_label, square_of
from wending.maps.square.outline import SIDES, edge, outline
from wending.maps.square.walling import clear_of


class Box(Struct, frozen=True):
    at: Annotated[str, line("Top left square")]
    width: Annotated[int, about("Squares to the right", ge=1, le=100)] = 1
    height: Annotated[int, about("Squares down", ge=1, le=100)] = 1
    map: MapName = ""


def _squares_in(floor: Floor, box: Box) -> list[Cell]:
    cells = covered(square_cell(label_named(floor.land, box.at)), box.width, box.height)
    if square_of(square_label(cells[-1])) is None:
        raise Denied(f"{floor.land.name} cannot grow that far.")
    return cells


def _inside(cells: list[Cell]) -> list[Wall]:
    """The lines between the squares of a box."""
    (left, top), (right, bottom) = cells[0], (cells[-1][0] + 1, cells[-1][1] + 1)
    upright = [Wall(x, top, x, bottom) for x in range(left + 1, right)]
    return upright + [Wall(left, y, right, y) for y in range(top + 1, bottom)]


def _beside(cell: Cell, side: Cell) -> Cell:
    return cell[0] + side[0], cell[1] + side[1]


def _dig(table: Table, floor: Floor, cells: Collection[Cell], opened: list[Wall]) -> None:
    """Make floor of these squares, walled off from the rock that is left. Old walls stay, but for those `opened`."""
    new = {cell for cell in cells if not (floor.land.pictured or floor.land.squares.get(cell))}
    touching = {near for cell in new for side in SIDES if floor.land.squares.get(near := _beside(cell, side))}
    table.record(SquaresSet(floor.land.id, tuple((cell, Square()) for cell in sorted(new))))
    table.record(rebuilt(floor, down=opened, up=outline(new, open_to=touching)))
    check_for_lone_doors(table, floor)


@action("dig-room", "Room", "room", Box)
def dig_room(table: Table, args: Box) -> None:
    """Dig a room, which joins any that it overlaps. A box that is all floor, or on a picture, is only walled in."""
    floor = floor_named(table, args.map)
    cells = _squares_in(floor, args)
    old = set(filter(floor.land.squares.get, cells))
    if floor.land.pictured and not old:
        raise Denied("That is off the picture.")
    table.tell_gm(f"Drew a room at {square_label(cells[0])}, {args.width} by {args.height} squares.")
    if floor.land.pictured or len(old) == len(cells):
        windows = [wall for wall in floor.land.walls if wall.see_through]
        table.record(rebuilt(floor, up=[piece for wall in outline(old) for piece in clear_of(wall, windows)]))
    else:
        take_down_doors(table, floor.each("door"), _inside(cells))
        _dig(table, floor, cells, _inside(cells))


class DigPassage(Struct, frozen=True):
    at: Annotated[tuple[str, ...], about("Squares")]
    map: MapName = ""


def _stepping(stops: list[Cell]) -> Iterator[Cell]:
    """Every square on the way from each stop to the next, going across and then down."""
    yield stops[0]
    for (x, y), (end_x, end_y) in pairwise(stops):
        right, down = (1 if end_x > x else -1), (1 if end_y > y else -1)
        yield from ((each + right, y) for each in range(x, end_x, right))
        yield from ((end_x, each + down) for each in range(y, end_y, down))


@action("dig-passage", "Passage", "tracks", DigPassage)
def dig_passage(table: Table, args: DigPassage) -> None:
    """Dig a passage through these squares, breaking any wall in its way."""
    floor = floor_named(table, args.map)
    check_stroke(len(args.at))
    stops = [square_cell(label_named(floor.land, text)) for text in args.at]
    check_stroke(1 + sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in pairwise(stops)))
    cells = list(_stepping(stops))
    _dig(table, floor, cells, [edge(a, (b[0] - a[0], b[1] - a[1])) for a, b in pairwise(cells)])
    table.tell_gm(f"Dug a passage from {square_label(cells[0])} to {square_label(cells[-1])}.")


@action("fill-in", "Fill in", "eraser", Box)
def fill_in(table: Table, args: Box) -> None:
    """Turn a box of floor back to rock. It is refused if anyone or anything would be buried."""
    floor = floor_named(table, args.map)
    cells = _squares_in(floor, args)
    box, gone = set(cells), set(filter(floor.land.squares.get, cells))
    if floor.land.pictured:
        raise Denied("A picture cannot be filled in. Wall that part off instead.")
    if not gone:
        raise Denied("That is solid rock already.")
    if buried := next(_standing_in(floor, gone), None):
        raise Denied(f"{buried} is in the way, and must first be moved or removed.")
    sides = ((cell, side) for cell in cells for side in SIDES if _beside(cell, side) not in box)
    facing = [edge(cell, side) for cell, side in sides if floor.land.squares.get(_beside(cell, side))]
    table.record(SquaresSet(floor.land.id, tuple((cell, None) for cell in sorted(gone))))
    table.record(rebuilt(floor, down=[Wall(*cells[0], cells[-1][0] + 1, cells[-1][1] + 1)], up=facing))
    table.tell_gm(f"Filled in {counted(len(gone), 'square')} at {square_label(min(gone))}.")


def _standing_in(floor: Floor, cells: set[Cell]) -> Iterator[str]:
    """The names of whoever and whatever is on these squares."""
    world = floor.world
    for each in world.characters.values():
        corner = square_cell(each.place.label) if each.place and each.place.map == floor.land.id else None
        if corner and cells.intersection(covered(corner, each.size, each.size)):
            yield each.name
    places = set(map(floor.place, cells))
    yield from (group.name for group in world.groups.values() if group.place in places)
    for feature in floor.features:
        if feature.place in places or (feature.kind not in ("room", "door") and stands_in(floor, feature, cells)):
            yield f"{feature.true_name} at {feature.place.label}"


PARTS = (dig_room, dig_passage, fill_in)
