"""How far anyone sees on one map. A picture's walls stop no line of sight, so this stands in for them."""

from wending.content.maps.picture_marks import HORIZON
from wending.engine.model.world import AnyMap
from wending.engine.rules.scene import Scene


def within_horizon(scene: Scene, land: AnyMap, steps: int) -> int:
    """The lesser of `steps` and the GM's limit to sight on this map, if there is one."""
    horizon = scene.mark(HORIZON, land)
    return steps if horizon is None else min(steps, horizon)
