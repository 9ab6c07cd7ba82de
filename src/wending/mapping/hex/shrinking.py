"""Taking hexes off a map."""

from collections.abc import Collection, Iterator
from functools import partial

from msgspec import Struct

from wending.common.wording import counted
from wending.engine.model.events import Event, FogSet, HexesSet
from wending.engine.model.feature import Place
from wending.engine.model.world import World
from wending.engine.rules.action import action
from wending.engine.rules.command import Denied
from wending.engine.rules.mark import Mark
from wending.engine.rules.table import Table
from wending.mapping.atlas import MapName
from wending.mapping.hex.land import Hexes, cells_named, hex_map
from wending.mapping.references import Marks, removing, require_vacant
from wending.maps.hex.grid import Cell, label_of
from wending.maps.hex.map import HexMap
from wending.naming import listing


class RemoveHexes(Struct, frozen=True):
    at: Hexes
    map: MapName = ""


@action("remove-hexes", "Cut away", "eraser", RemoveHexes)
def remove_hexes(table: Table, args: RemoveHexes) -> None:
    """Remove hexes, all that is in them, and all that anyone knows of them. Any that the map lacks are passed over."""
    land = hex_map(table, args.map)
    cells = sorted({cell for cell in cells_named(land, args.at) if land.hexes.get(cell)})
    if not cells:
        raise Denied(f"There is no hex {', '.join(args.at[:3])} on {land.name}.")
    if len(cells) == sum(1 for _ in land.hexes.items()):
        raise Denied(f"That is all of {land.name}. Remove the map instead.")
    places = {Place(land.id, label_of(cell)) for cell in cells}
    _require_unused(table.world, land, places)
    things = [each.true_name for place in sorted(places) for each in table.world.features_at(place)]
    table.record(*_removal(table.parts(Mark), land.id, cells, places, table.world))
    table.teach(sorted(table.state.minds), partial(_removal, table.parts(Mark), land.id, cells, places))
    where = label_of(cells[0]) if len(cells) == 1 else counted(len(cells), "hex", "hexes")
    along_with = f", with {listing(things)}" if things else ""
    table.tell_gm(f"Cut {where} from {land.name}{along_with}.")


def _require_unused(world: World, land: HexMap, places: Collection[Place]) -> None:
    """Refuse if anyone is in these hexes, or in a site under one, or lost on this map and so mistaking its labels."""
    for group in world.groups.values():
        if group.outside and group.outside in places:
            raise Denied(f"{group.name} is in {group.outside.label}, and must first be moved.")
        if group.believes and group.outside and group.outside.map == land.id:
            raise Denied(f"{group.name} is lost on {land.name}, and must first find its way.")
    require_vacant(world, places.__contains__, "one of those hexes")


def _removal(
    marks: Marks, map: str, cells: Collection[Cell], places: Collection[Place], world: World
) -> Iterator[Event]:
    yield from removing(marks, places.__contains__, world)
    land = world.map_as(HexMap, map)
    if gone := tuple((cell, None) for cell in cells if land and land.hexes.get(cell)):
        yield from (HexesSet(map, gone), FogSet(map, gone))


PARTS = (remove_hexes,)
