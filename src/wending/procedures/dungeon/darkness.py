"""Whether a group in a site has any light to see by."""

from wending.engine.rules.scene import Scene
from wending.mapping.handlers import handler
from wending.procedures.dungeon.squares.seeing.light import Lighting
from wending.procedures.dungeon.squares.tokens import floor_of, member_token
from wending.procedures.dungeon.squares.walking import walking_on
from wending.procedures.dungeon.zones.perception import light_here
from wending.procedures.supplies.lights import burning


def is_in_the_dark(scene: Scene) -> bool:
    """Whether the group is in a site with no light on any member. It is not, if all of them see in the dark."""
    if scene.group.place is None or not scene.members or burning(scene):
        return False
    if handler(scene.land).has_own_light:
        return light_here(scene) == "dark"
    book = walking_on(scene, scene.place.map)
    if book is None or all(book.sight.darkvision_feet(scene, member) for member in scene.members):
        return False
    lighting = Lighting(scene, floor_of(scene))
    return all(lighting.at(member_token(scene, member).corner) == "dark" for member in scene.members)
