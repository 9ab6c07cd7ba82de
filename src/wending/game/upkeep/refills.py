"""Where a supply is to be had for nothing, and filling up there."""

from wending.content.procedure.upkeep import Source, Supply
from wending.engine.rules.happenings import Entered, TimePassed
from wending.engine.rules.rulebook import KEEPING_THE_DAY, only
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Reaction, Table
from wending.game.kept import rules_of
from wending.game.upkeep.stores import full_store, set_store, store_of
from wending.mapping.atlas import hex_cell
from wending.mapping.hex.sight import cells_in_sight
from wending.maps.hex.grid import Cell
from wending.maps.hex.map import HexMap
from wending.procedures.day.inn import is_at_the_inn
from wending.procedures.supplies.settlements import settlement_here

WHERE: dict[Source, str] = {"settlement": "in a settlement", "river": "at a river", "lake": "at a lake"}

_OPEN_WATER = 3
"""Water is the sea if this many of its hexes are at the edge of the map."""


def source_here(scene: Scene, supply: Supply) -> Source | None:
    """Where the group can refill a supply at its present place, if anywhere."""
    return next((source for source in supply.refills if _is_at(scene, source)), None)


def _is_at(scene: Scene, source: Source) -> bool:
    """Whether a source is at hand. Only what is in sight counts, so a refill tells a lost group nothing new."""
    if source == "settlement":
        return is_at_the_inn(scene) or settlement_here(scene) is not None
    place = scene.group.place
    land = place and scene.world.map_as(HexMap, place.map)
    if not place or not land:
        return False
    cell = hex_cell(place.label)
    if source == "river":
        here = land.hexes.get(cell)
        return here is not None and "river" in {*(way.kind for way in here.ways), *(edge.kind for edge in here.edges)}
    beside = set(land.grid.within(cell, 1)).intersection(cells_in_sight(scene, land, cell))
    return any(_is_water(scene, land, each) and not _is_sea(scene, land, each) for each in beside)


def _is_water(scene: Scene, land: HexMap, cell: Cell) -> bool:
    found = land.hexes.get(cell)
    return found is not None and scene.world.terrain(found.terrain).going == "water"


def _is_sea(scene: Scene, land: HexMap, start: Cell) -> bool:
    """Whether some water runs off the map. A player's map ends at the fog, so they count only on a lake they know."""
    found, waiting, at_the_edge = {start}, [start], 0
    while waiting and at_the_edge < _OPEN_WATER:
        around = list(land.grid.within(waiting.pop(), 1))
        at_the_edge += any(land.hexes.get(each) is None for each in around)
        more = [each for each in around if each not in found and _is_water(scene, land, each)]
        found.update(more)
        waiting += more
    return at_the_edge >= _OPEN_WATER


def _fill_up(table: Table, _: object) -> None:
    rules = rules_of(table)
    for supply in rules.procedure.supplies:
        if not supply.refills:
            continue
        low = [member for member in table.members if store_of(table, member, supply) < full_store(supply, member)]
        source = source_here(table, supply) if low else None
        if source is None:
            continue
        for member in low:
            set_store(table, member, supply, full_store(supply, member))
        why = rules.why(f"{supply.name}: free {WHERE[source]}", "supplies", supply.name, "refills")
        table.tell_group(f"{table.group.name} fills up with {supply.name.lower()}.", why, topic="cost")


PARTS = only(KEEPING_THE_DAY, Reaction(Entered, _fill_up), Reaction(TimePassed, _fill_up))
