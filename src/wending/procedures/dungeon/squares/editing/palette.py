"""The tools for doors, lights and room notes in a square map's palette."""

from collections.abc import Iterator

from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.widgets.vocabulary import Paint, Tool, Widget
from wending.mapping.common_tools import paints
from wending.maps.square.map import SquareMap
from wending.procedures.dungeon.squares.editing.dropping import darkening, drop_light, drop_room
from wending.procedures.dungeon.squares.editing.hanging_doors import drop_door
from wending.procedures.dungeon.squares.walking import walking_on

_DOORS = (
    Paint("Plain", {"secret": False, "locked": False}),
    Paint("Locked", {"secret": False, "locked": True}),
    Paint("Secret", {"secret": True, "locked": False}),
    Paint("Secret and locked", {"secret": True, "locked": True}),
)


def door_tool(scene: Scene, land: SquareMap) -> Tool:
    hanging = offer(scene, drop_door, {"map": land.id}, ask=[])
    return Tool(hanging, "side", "Tap the side of a square. It replaces the wall.", _DOORS)


def light_tool(scene: Scene, land: SquareMap) -> Tool:
    dropping = offer(scene, drop_light, {"map": land.id}, ask=[])
    sorts = paints("sort", "torch", "candle", "lantern", "campfire")
    return Tool(dropping, "tap", "Tap a square. Lights matter once the map is dark.", sorts)


def room_tool(scene: Scene, land: SquareMap) -> Tool:
    noting = offer(scene, drop_room, {"map": land.id}, ask=["text", "gm_text"])
    return Tool(noting, "box", "Write the note, and drag over the room it is for.")


@display("editor")
def furnishing_tools(scene: Scene, map: str) -> Iterator[Widget]:
    book, land = walking_on(scene, map), scene.world.map_as(SquareMap, map)
    if book is None or land is None:
        return
    if book.palette:
        yield from book.palette(scene, land)
    else:
        yield from (door_tool(scene, land), light_tool(scene, land), room_tool(scene, land), darkening(scene, land))
