"""The tools that this book adds to a square map's palette."""

from collections.abc import Iterator

from wending.mapping.common_tools import paints
from wending.maps.square.map import SquareMap
from wending.rulebooks.grid.editor.doors import drop_door
from wending.rulebooks.grid.editor.dropping import (
    READY_MADE,
    darkening,
    drop_creature,
    drop_light,
    drop_object,
    drop_room,
    drop_trap,
)
from wending.rulebooks.grid.text import TEXT
from wending.rulebooks.grid.things.locks import GRADES, change_lock
from wending.sdk import Paint, Scene, Tool, Widget, display, offer

_DOORS = (
    Paint("Plain", {"secret": False, "locked": False}),
    Paint("Locked", {"secret": False, "locked": True}),
    Paint("Secret", {"secret": True, "locked": False}),
    Paint("Secret and locked", {"secret": True, "locked": True}),
)


@display("editor")
def furnishing(scene: Scene, map: str) -> Iterator[Widget]:
    land = scene.world.map_as(SquareMap, map)
    if land is None or land.book != TEXT.id:
        return
    on = {"map": map}
    yield Tool(offer(scene, drop_door, on, ask=[]), "side", "Tap the side of a square. It replaces the wall.", _DOORS)
    yield Tool(
        offer(scene, drop_object, on, ask=["holds", "name", "text", "hidden"]),
        "tap",
        "Tap a square to put one there.",
        paints("sort", "chest", "barrel", "statue", "chair", "furniture"),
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
    yield Tool(
        offer(scene, drop_light, on, ask=[]),
        "tap",
        "Tap a square. Lights matter once the map is dark.",
        paints("sort", "torch", "candle", "lantern", "campfire"),
    )
    yield Tool(offer(scene, drop_creature, on, ask=["name", "size", "hidden"]), "tap", "Name it, and tap a square.")
    yield Tool(
        offer(scene, drop_room, on, ask=["text", "gm_text"]), "box", "Write the note, and drag over the room it is for."
    )
    yield darkening(scene, land)


PARTS = (furnishing,)
