"""What becomes of a door when the walls round it come down.

Players are shown a secret door as wall, so one that was left standing alone would give itself away.
"""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from wending.engine.model.events import FeatureGone, FeatureSet
from wending.engine.model.feature import Feature
from wending.engine.rules.command import Denied
from wending.engine.rules.table import Table
from wending.mapping.square.floor import Floor
from wending.maps.square.map import Wall
from wending.maps.square.wall_index import WallIndex, crossed, touches
from wending.maps.square.walling import cut_away


def secret_doors(floor: Floor) -> list[Feature]:
    return [door for door in floor.each("door") if door.visibility != "obvious"]


def take_down_doors(table: Table, doors: Iterable[Feature], gaps: Sequence[Wall]) -> None:
    """Remove those of the doors that lie in these gaps. Whatever the GM wrote of one is kept there as a note."""
    for door in doors:
        lines = cut_away(door.lines, gaps)
        if lines == door.lines:
            continue
        if lines:
            table.record(FeatureSet(replace(door, lines=lines)))
            continue
        table.record(FeatureGone(door.id))
        what = "door" if door.visibility == "obvious" else "secret door"
        table.tell_gm(f"The {what} at {door.place.label} goes with its wall.")
        if door.text or door.gm_text or door.gm_name or door.name != "Door":
            id = table.new_id("note", door.id)
            table.record(
                FeatureSet(Feature(id, door.place, door.name, "pin", "secret", door.text, door.gm_name, door.gm_text))
            )
            table.tell_gm("What you wrote of it is kept there as a note.")


def check_for_lone_doors(table: Table, before: Floor) -> None:
    """Tell the GM of each door that a change has left with no wall beside it, and refuse if it is a secret one."""
    after = Floor(table.world, before.land.id)
    old_walls, new_walls = WallIndex(before.land), WallIndex(after.land)
    for door in after.each("door"):
        if not _meets_a_wall(old_walls, door) or _meets_a_wall(new_walls, door):
            continue
        if door.visibility != "obvious":
            raise Denied(
                f"That would leave the secret door at {door.place.label} standing alone, which would give it away. "
                "Remove it first."
            )
        table.tell_gm(f"The door at {door.place.label} now stands alone. Remove takes it away.")


def _meets_a_wall(walls: WallIndex, door: Feature) -> bool:
    return any(touches(line, wall) for line in door.lines for cell in crossed(line) for wall in walls.at(cell))
