"""The circumstances that set a switch by themselves, such as a road, the night or the weather."""

from wending.content.procedure.switches import Circumstance
from wending.engine.model.character import Character
from wending.engine.rules.daylight import is_night
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.game.kept import rules_of
from wending.game.switches.ground import Ground, ground_here
from wending.game.travel.course import will_stray
from wending.procedures.characters.people import people

RIDDEN = Mark("game.ridden", bool, True, on=Character, seen_by="group")
"""Whether an animal can be ridden."""


def mounts(scene: Scene) -> list[Character]:
    """The animals that the group can ride, if there is one for everyone."""
    animals = [each for each in scene.members if each.kind == "animal" and scene.mark(RIDDEN, each)]
    return animals if len(animals) >= len(people(scene)) else []


def is_mounted(scene: Scene) -> bool:
    """Whether the group is in the saddle where it stands, under a procedure that has a switch for mounts."""
    has_switch = any(each.set_by == "mounts" for each in rules_of(scene).procedure.switches)
    return has_switch and holds(scene, "mounts", ground_here(scene))


def holds(scene: Scene, circumstance: Circumstance, ground: Ground) -> bool:
    """Whether a circumstance holds for the group on this ground. With no group, only those of the ground can."""
    match circumstance:
        case "road" | "path" | "river" | "boat":
            return ground.has(circumstance)
        case "forced_march":
            return ground.forced
        case _ if scene.group_id is None:
            return False
        case "mounts":
            return bool(mounts(scene)) and not ground.boat and _is_in_the_open(scene)
        case "night":
            return is_night(scene)
        case "lost":
            return bool(scene.group.believes) or will_stray(scene)
    weather = scene.world.weather_for(scene.group)
    skies = {
        "poor_weather": weather.severity >= 1,
        "severe_weather": weather.severity >= 2,
        "poor_visibility": weather.obscures,
        "heat": weather.temperature == "hot",
        "cold": weather.temperature == "cold",
    }
    return skies[circumstance] and _is_in_the_open(scene)


def _is_in_the_open(scene: Scene) -> bool:
    return scene.group.place is None or scene.land.overland


PARTS = (RIDDEN,)
