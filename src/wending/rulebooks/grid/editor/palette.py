"""This book's tools in a square map's palette."""

from collections.abc import Iterator
from typing import get_args

from wending.mapping.common_tools import paints
from wending.maps.square.map import SquareMap
from wending.procedures.dungeon.squares.editing.dropping import darkening
from wending.procedures.dungeon.squares.editing.palette import door_tool, light_tool, room_tool
from wending.procedures.dungeon.squares.editing.things import ObjectSort
from wending.rulebooks.grid.editor.dropping import READY_MADE, drop_creature, drop_object, drop_trap
from wending.rulebooks.grid.things.locks import GRADES, change_lock
from wending.sdk import Paint, Scene, Tool, Widget, offer


def palette(scene: Scene, land: SquareMap) -> Iterator[Widget]:
    """The shared tools, with those for objects, locks, traps and creatures among them."""
    on = {"map": land.id}
    yield door_tool(scene, land)
    yield Tool(
        offer(scene, drop_object, on, ask=["holds", "name", "text", "hidden"]),
        "tap",
        "Tap a square to put one there.",
        paints("sort", *get_args(ObjectSort)),
    )
    yield Tool(
        offer(scene, change_lock, ask=["key"]),
        "thing",
        "Tap a door or a chest.",
        (
            *(Paint(each.label, each.args | {"locked": True}) for each in paints("lock", *GRADES)),
            Paint("Unlocked", {"lock": "", "locked": False}),
        ),
        kinds=("door", "object"),
    )
    yield Tool(
        offer(scene, drop_trap, on, ask=[]),
        "tap",
        "Tap a square. It stays hidden until it is found or sprung.",
        paints("name", *READY_MADE),
    )
    yield light_tool(scene, land)
    yield Tool(offer(scene, drop_creature, on, ask=["name", "size", "hidden"]), "tap", "Name it, and tap a square.")
    yield room_tool(scene, land)
    yield darkening(scene, land)
