"""What the palettes of all kinds of map share."""

from wending.engine.rules.arguments import as_label
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Eraser, Paint, Tool
from wending.mapping.features import new_place, remove_feature


def paints(argument: str, *values: str) -> tuple[Paint, ...]:
    """A tool's choices, each of which sets one argument of its action."""
    return tuple(Paint(as_label(value), {argument: value}) for value in values)


def place_tool(scene: Scene, map: str) -> Tool:
    """The tool that keys a new place."""
    keying = offer(scene, new_place, {"map": map}, ask=["name", "icon", "visibility"], title="Place")
    return Tool(keying, "tap", "Name it, and tap where it stands.")


def remove_tool(scene: Scene, hint: str = "Tap a thing to take it off the map.") -> Tool:
    """The tool that removes a feature."""
    return Eraser(offer(scene, remove_feature, ask=[]), "thing", hint)
