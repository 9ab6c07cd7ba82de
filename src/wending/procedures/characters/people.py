"""The members of a group who are people, and not animals."""

from wending.engine.model.character import Character
from wending.engine.rules.scene import Scene


def people(scene: Scene) -> list[Character]:
    """The group's players' characters and followers, in its order."""
    return [member for member in scene.members if member.kind != "animal"]
