"""The palette for a square map. The book that runs it adds the tools for what stands on it."""

from collections.abc import Iterator
from typing import get_args

from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.widgets.vocabulary import Eraser, Paint, Tool, Widget
from wending.mapping.brush import brush
from wending.mapping.common_tools import remove_tool
from wending.mapping.square.digging import dig_passage, dig_room, fill_in
from wending.mapping.square.walls import draw_wall, erase_walls
from wending.maps.square.map import Ground, SquareMap


@display("editor")
def square_tools(scene: Scene, map: str) -> Iterator[Widget]:
    if not (land := scene.world.map_as(SquareMap, map)):
        return
    on = {"map": map}
    then = "It is walled in." if land.pictured else "Rooms that overlap become one."
    yield Tool(offer(scene, dig_room, on, ask=[]), "box", f"Drag from corner to corner. {then}")
    yield Tool(offer(scene, dig_passage, on, ask=[]), "course", "Drag along it. It breaks through walls on its way.")
    yield Tool(
        offer(scene, draw_wall, on, ask=[]),
        "line",
        "Drag from corner to corner, at any angle, or tap the side of a square.",
        (Paint("Solid", {"see_through": False}), Paint("Bars or window", {"see_through": True})),
    )
    yield Tool(
        offer(scene, brush, on, ask=[], title="Tiles", icon="brush"),
        "stroke",
        "Drag over the floor to paint it.",
        tuple(Paint(ground.capitalize(), {"terrain": ground}, ground) for ground in get_args(Ground)),
    )
    yield Eraser(
        offer(scene, erase_walls, on, ask=[]), "span", "Tap a wall, drag along it, or drag a box round several."
    )
    if not land.pictured:
        yield Eraser(offer(scene, fill_in, on, ask=[]), "box", "Drag a box to turn it back to solid rock.")
    yield remove_tool(scene, "Tap a thing to take it off the map. For a room's note, tap its number.")


PARTS = (square_tools,)
