"""A group that is lost: what it means by a spot on its wrong map, and how it finds its way again."""

from collections.abc import Sequence

from msgspec.structs import replace

from wending.engine.model.events import GroupSet
from wending.engine.model.feature import Place
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.mapping.atlas import hex_cell
from wending.mapping.hex.astray import ASTRAY, Astray
from wending.mapping.hex.sight import cells_in_sight
from wending.maps.hex.grid import Cell
from wending.maps.hex.map import HexMap
from wending.procedures.travel.itinerary import DROPPED, PLAN, set_plan
from wending.procedures.travel.map_reading import any_pictured, contradicts_the_map


def meant_by(scene: Scene, spot: Place) -> Place:
    """The true hex that a group means by a spot on its map.

    A lost one means whatever it has seen there since it strayed, unless it knew that spot by a visit or a place before.
    """
    astray = scene.mark(ASTRAY, scene.group)
    if astray is None or astray.map != spot.map or spot.label not in astray.drawn:
        return spot
    has_its_own_place = any(
        each.id in scene.known.features and not each.is_note for each in scene.world.features_at(spot)
    )
    if spot.label != scene.where and (has_its_own_place or astray.before[spot.label] in ("visited", "mapped")):
        return spot
    return Place(spot.map, astray.drawn[spot.label])


def check_the_map(table: Table, cells: Sequence[Cell]) -> bool:
    """Have a lost group find its way if these true hexes are pictured or contradict its map. Gives whether it did."""
    if not table.group.believes:
        return False
    noticed = any_pictured(table.land_as(HexMap), cells) or contradicts_the_map(table, cells)
    if noticed:
        notice_the_land(table)
    return noticed


def notice_pictures(table: Table) -> None:
    """Have each lost group that is in sight of a pictured hex find its way, before that is drawn in the wrong place.

    A picture can come into sight without a step: the GM may bring one, or let the group see further.
    """
    acting = table.group_id
    for group in table.world.groups.values():
        if group.believes and group.place and (land := table.world.map_as(HexMap, group.place.map)):
            table.turn_to(group.id)
            if any_pictured(land, cells_in_sight(table, land, hex_cell(group.place.label))):
                notice_the_land(table)
    table.turn_to(acting)


def notice_the_land(table: Table) -> None:
    """Have a lost group find its way, because the land is not what it expected."""
    table.tell_group("The land is not as it should be.")
    find_the_way(table)


def find_the_way(table: Table) -> None:
    """End a group's being lost, if it is.

    Its journey ends too, having been planned from the wrong place. Perception then mends the map, and says so.
    """
    if table.group.believes:
        astray = table.mark(ASTRAY, table.group) or Astray(table.land.id)
        table.set_mark(ASTRAY, table.group, replace(astray, believed=table.group.believes))
        table.record(GroupSet(replace(table.group, believes="")))
        table.set_mark(DROPPED, table.group, table.mark(PLAN, table.group))
        set_plan(table, None)
        table.interrupt("The group will find that it has been lost.")
