"""Adding hexes to a map. A label depends on its hex alone, so nothing that is there moves or is renamed."""

from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from wending.common.wording import counted
from wending.engine.model.events import HexesSet
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line
from wending.engine.rules.command import Denied
from wending.engine.rules.table import Table
from wending.mapping.atlas import MapName, hex_cell, terrain_named
from wending.mapping.hex.land import Hexes, cells_named, hex_map
from wending.mapping.hex.sight import cells_in_sight, see_hexes
from wending.maps.hex.grid import Cell, cell_of, label_of
from wending.maps.hex.map import Hex, HexMap

Heading = Literal["north", "east", "south", "west"]
_STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def _lay(table: Table, land: HexMap, hexes: dict[Cell, Hex]) -> None:
    """Record these hexes, and show each group those that are new and within its sight."""
    if any(cell_of(label_of(cell)) is None for cell in hexes):
        raise Denied(f"{land.name} cannot grow that far.")
    table.record(HexesSet(land.id, tuple(hexes.items())))
    for group in table.world.groups.values():
        if group.place and group.place.map == land.id:
            near = cells_in_sight(table, land, hex_cell(group.place.label))
            new = [cell for cell in near if cell in hexes and not land.hexes.get(cell)]
            see_hexes(table, group, hex_map(table, land.id), dict.fromkeys(new, "seen"))


class Grow(Struct, frozen=True):
    towards: Heading
    lines: Annotated[int, about("Rows or columns", ge=1, le=20)] = 1
    map: MapName = ""


@action("grow", "Grow the map", "add", Grow)
def grow(table: Table, args: Grow) -> None:
    """Add hexes along one side of a map. Each row or column goes on with the terrain and region that it ends in."""
    land, (right, down) = hex_map(table, args.map), _STEPS[args.towards]
    outwards = sorted(land.hexes.items(), key=lambda each: each[0][0] * right + each[0][1] * down)
    ends = {cell[1] if right else cell[0]: (cell, found) for cell, found in outwards}
    new = {
        (column + right * step, row + down * step): Hex(end.terrain, end.region)
        for (column, row), end in ends.values()
        for step in range(1, args.lines + 1)
    }
    _lay(table, land, new)
    table.tell_gm(f"{land.name} grows {args.towards} by {counted(len(new), 'hex', 'hexes')}.")


class PaintLand(Struct, frozen=True):
    at: Hexes
    terrain: Annotated[str, line("Terrain")]
    map: MapName = ""


@action("paint-land", "Paint terrain", "brush", PaintLand)
def paint_land(table: Table, args: PaintLand) -> None:
    """Paint terrain on hexes and, unlike the brush, make any that the map lacks."""
    land, terrain = hex_map(table, args.map), terrain_named(table, args.terrain)
    old = {cell: land.hexes.get(cell) or Hex(terrain) for cell in cells_named(land, args.at)}
    _lay(table, land, {cell: replace(each, terrain=terrain) for cell, each in old.items()})
    where = label_of(min(old)) if len(old) == 1 else counted(len(old), "hex", "hexes")
    table.tell_gm(f"Painted {terrain} on {where}.")


PARTS = (grow, paint_land)
