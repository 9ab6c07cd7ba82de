"""The drafts of doors, from which every format of dungeon makes its own."""

from msgspec.structs import replace

from wending.content.maps.draft import FeatureDraft
from wending.maps.hex.grid import Cell
from wending.maps.square.map import Wall
from wending.maps.square.outline import edge

DOOR = FeatureDraft("", "Door", "door", kind="door", state="closed")
SECRET_DOOR = replace(DOOR, visibility="hidden", gm_name="Secret door")
LOCKED_PORTCULLIS = replace(DOOR, name="Portcullis", locked=True)


def door_lines(cell: Cell, side: Cell, *, secret: bool = False, barred: bool = False) -> tuple[Wall, ...]:
    """The lines that a door bars, when it has the square `cell` to itself and hangs on the given `side` of it."""
    near = replace(edge(cell, side), see_through=barred)
    # Shut at both ends, a secret door's square makes no telltale alcove on either side.
    return (near, edge(cell, (-side[0], -side[1]))) if secret else (near,)
