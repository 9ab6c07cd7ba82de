"""Ids for imported features that do not depend on which copy of a file brought them."""

from itertools import count

from wending.engine.rules.command import derived_id
from wending.engine.rules.scene import Scene


def lasting_id(scene: Scene, *parts: str) -> str:
    """An id that is derived only from `parts`, and that no feature has in the world or in anyone's knowledge.

    If one import is struck out, the next makes the feature under the same id, so later acts on the feature still hold.
    """
    worlds = [scene.world, *scene.state.minds.values()]
    ids = (derived_id("imported", *parts, str(number)) for number in count())
    return next(id for id in ids if not any(id in world.features for world in worlds))
