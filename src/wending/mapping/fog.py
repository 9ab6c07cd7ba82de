"""The tools that show a map to the group, and hide it again."""

from collections.abc import Iterator

from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.widgets.vocabulary import Tool, Widget
from wending.mapping.brush import brush
from wending.mapping.handlers import handler


@display("fog")
def fog_tools(scene: Scene, map: str) -> Iterator[Widget]:
    group = scene.group.name
    reveal = offer(scene, brush, {"map": map, "fog": "seen"}, ask=[], title="Reveal", icon="reveal")
    yield Tool(reveal, "stroke", f"Drag over the map to show it to {group}.")
    if handler(scene.world.maps[map]).records_visits:
        visited = offer(scene, brush, {"map": map, "fog": "visited"}, ask=[], title="Visited", icon="travel")
        yield Tool(visited, "stroke", f"Drag over the places where {group} has been.")
    hide = offer(scene, brush, {"map": map, "fog": "unknown"}, ask=[], title="Hide", icon="hide")
    yield Tool(hide, "stroke", f"Drag over the places that {group} is not to know.")


PARTS = (fog_tools,)
