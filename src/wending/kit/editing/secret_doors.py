"""What becomes of a secret door when the walls round it come down.

Players are shown it as wall, so one that was left standing alone would give itself away.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from wending.engine.command import Denied
from wending.engine.events import FeatureGone, FeatureSet
from wending.engine.feature import Feature
from wending.engine.table import Table
from wending.kit.floor import Floor
from wending.maps.squares import Wall
from wending.maps.wall_index import WallIndex, crossed, touches
from wending.maps.walling import cut_away


def _secret_doors(floor: Floor) -> list[Feature]:
    return [door for door in floor.each("door") if door.visibility != "obvious"]


def take_down_secret_doors(table: Table, floor: Floor, gaps: Sequence[Wall]) -> None:
    """Remove the secret doors that lie in these gaps. Whatever the GM wrote of one is kept there as a note."""
    for door in _secret_doors(floor):
        lines = cut_away(door.lines, gaps)
        if lines == door.lines:
            continue
        if lines:
            table.record(FeatureSet(replace(door, lines=lines)))
            continue
        table.record(FeatureGone(door.id))
        table.tell_gm(f"The secret door at {door.place.label} goes with its wall.")
        if door.text or door.gm_text or door.gm_name or door.name != "Door":
            id = table.new_id("note", door.id)
            table.record(
                FeatureSet(Feature(id, door.place, door.name, "pin", "secret", door.text, door.gm_name, door.gm_text))
            )
            table.tell_gm("What you wrote of it is kept there as a note.")


def require_walls_round_secret_doors(table: Table, before: Floor) -> None:
    """Refuse a change that has taken the last wall from beside a secret door."""
    after = Floor(table.world, before.land.id)
    for door in _secret_doors(after):
        if _meets_a_wall(before, door) and not _meets_a_wall(after, door):
            raise Denied(
                f"That would leave the secret door at {door.place.label} standing alone, which would give it away. "
                "Remove it first."
            )


def _meets_a_wall(floor: Floor, door: Feature) -> bool:
    walls = WallIndex(floor.land)
    return any(touches(line, wall) for line in door.lines for cell in crossed(line) for wall in walls.at(cell))
