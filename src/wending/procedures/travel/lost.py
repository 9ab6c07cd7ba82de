"""A lost group: its map is wrong in the way that it believes, until it finds its way and the map is mended."""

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
from wending.maps.hex.map import Hex, HexMap
from wending.procedures.travel.itinerary import set_plan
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


def come_to(table: Table, place: Place, label: str, *, sure: bool) -> None:
    """Move the group to a place that it takes for `label`. If it is `sure` of its way, it is not lost for long.

    Two wrong turns that cancel out leave it lost, since the map between them is still wrong.
    """
    lost = bool(table.group.believes) or label != place.label
    recognised = lost and (_recognises(table, place) or _belies_the_map(table, place, label))
    table.move_group(place, believes=label if lost else "")
    if sure or recognised:
        find_the_way(table)
    else:
        check_the_map(table, cells_in_sight(table, table.land_as(HexMap), hex_cell(place.label)))


def check_the_map(table: Table, cells: Sequence[Cell]) -> bool:
    """Tell a lost group that it is lost, if these true hexes are pictured or contradict its map. Gives whether so."""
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


def _recognises(scene: Scene, place: Place) -> bool:
    """A road, or a hex where it had been before it strayed."""
    astray, known = scene.mark(ASTRAY, scene.group) or Astray(place.map), scene.known.map_as(HexMap, place.map)
    return _has_a_road(scene.world.hex_at(place)) or astray.fog_before(known, place.label) in ("visited", "mapped")


def _has_a_road(found: Hex | None) -> bool:
    return found is not None and any(way.kind in ("road", "path") for way in found.ways)


def _belies_the_map(scene: Scene, place: Place, label: str) -> bool:
    """Whether a feature or a road is not here when its map says so, or a feature is here that it has elsewhere."""
    if _has_a_road(scene.known.hex_at(Place(place.map, label))) and not _has_a_road(scene.world.hex_at(place)):
        return True
    here, expected = scene.world.features_at(place), scene.known.features_at(Place(place.map, label))
    known = {each.id for each in here if not each.is_note and each.id in scene.known.features}
    return known != {each.id for each in expected if not each.is_note and each.id in scene.world.features}


def find_the_way(table: Table) -> None:
    """Its plan was made from the wrong place, so that ends. Perception then mends the map, and says so."""
    if table.group.believes:
        table.set_mark(ASTRAY, table.group, table.mark(ASTRAY, table.group) or Astray(table.land.id))
        table.record(GroupSet(replace(table.group, believes="")))
        set_plan(table, None)
        table.interrupt("The group will find that it has been lost.")
