"""The palette for a hex map."""

from collections.abc import Iterator
from typing import get_args

from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.widgets.vocabulary import Card, Eraser, Paint, Tool, Widget
from wending.mapping.brush import brush
from wending.mapping.common_tools import paints, place_tool, remove_tool
from wending.mapping.hex.growing import Heading, grow, paint_land
from wending.mapping.hex.land import cross, draw_edge, draw_way, erase_ways
from wending.mapping.hex.shrinking import remove_hexes
from wending.mapping.hex.terrain_types import adding_terrain, editing_terrain
from wending.maps.hex.map import HexMap


def _terrain(scene: Scene, map: str) -> Tool:
    types = tuple(
        Paint(name.capitalize(), {"terrain": name}, each.look, (editing_terrain(scene, each, f"Edit {name}"),))
        for name, each in scene.world.terrain_types().items()
    )
    painting = offer(scene, paint_land, {"map": map}, ask=[], title="Terrain")
    hint = "Drag over hexes to paint them. Paint on the blank paper to add land."
    return Tool(painting, "stroke", hint, types, (adding_terrain(scene),))


def _region(scene: Scene, map: str) -> Tool:
    painting = offer(scene, brush, {"map": map}, ask=["region"], values={"region": ""}, title="Region", icon="flag")
    known = (Paint("None", {"region": ""}), *(Paint(name, {"region": name}) for name in scene.world.regions()))
    return Tool(painting, "stroke", "Pick a region or name a new one, and drag over its hexes.", known)


@display("editor")
def hex_tools(scene: Scene, map: str) -> Iterator[Widget]:
    if not scene.world.map_as(HexMap, map):
        return
    on = {"map": map}
    yield _terrain(scene, map)
    yield _region(scene, map)
    yield Tool(
        offer(scene, draw_way, on, ask=[], title="Road"),
        "course",
        "Drag from hex to hex. Go back along the line to take some of it back.",
        paints("kind", "road", "path"),
    )
    yield Tool(
        offer(scene, draw_way, on, ask=[], title="River", icon="river"),
        "course",
        "Drag from the source, downstream.",
        paints("kind", "river", "canyon"),
    )
    yield Tool(
        offer(scene, draw_edge, on, ask=[], title="Cliff"),
        "side",
        "Tap the side of a hex that it runs along.",
        paints("kind", "cliff", "river", "canyon"),
    )
    yield Tool(
        offer(scene, cross, on, ask=[], title="Crossing"),
        "side",
        "Tap a hex that a river runs through, or the side that it runs along.",
        paints("crossing", "bridge", "ford", "none"),
    )
    yield Eraser(
        offer(scene, erase_ways, on, ask=[]),
        "stroke",
        "Drag over hexes to rub out what is drawn across them.",
        paints("kind", "all", "road", "path", "river", "canyon", "cliff"),
    )
    yield Eraser(
        offer(scene, remove_hexes, on, ask=[]),
        "stroke",
        "Drag over hexes to take them, and all that is in them, off the map.",
    )
    yield place_tool(scene, map)
    yield remove_tool(scene)
    sides = (offer(scene, grow, on | {"towards": to}, ask=[], title=to.capitalize()) for to in get_args(Heading))
    yield Card("grow", "Grow the map", "compass", offers=tuple(sides))


PARTS = (hex_tools,)
