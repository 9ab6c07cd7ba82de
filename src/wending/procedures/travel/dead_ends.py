"""The spots past a map's edge that a group has tried to enter, which its players' routes then keep out of."""

from wending.engine.model.character import Group
from wending.engine.model.feature import Place
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.sharing import KNOWN
from wending.engine.rules.table import Table
from wending.mapping.atlas import hex_cell
from wending.maps.hex.grid import Cell

DEAD_ENDS = Mark("common.dead_ends", tuple[Place, ...], (), on=Group, seen_by="group", shared=KNOWN)
"""Where the group has found no way on. They are where it believed them to be, so mending its map forgets them."""


def note_dead_end(table: Table, label: str) -> None:
    spot, known = Place(table.land.id, label), table.mark(DEAD_ENDS, table.group)
    if spot not in known:
        table.set_mark(DEAD_ENDS, table.group, (*known, spot))


def dead_ends(scene: Scene) -> frozenset[Cell]:
    """The group's dead ends on this map, but for any where there is now known to be a hex."""
    here = (spot for spot in scene.mark(DEAD_ENDS, scene.group) if spot.map == scene.land.id)
    return frozenset(hex_cell(spot.label) for spot in here if scene.world.hex_at(spot) is None)
