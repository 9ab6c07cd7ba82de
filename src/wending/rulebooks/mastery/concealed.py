"""Light, haze and the three tiers of Concealed."""

from typing import Literal

from wending.engine.citation import Why
from wending.engine.feature import Feature
from wending.engine.scene import Scene
from wending.kit.zone_perception import light_here
from wending.rulebooks.mastery.sheet import NIGHT_SIGHT
from wending.rulebooks.mastery.site import AREA, THING
from wending.rulebooks.mastery.text import TEXT

CONCEALED = TEXT.rule("concealed")
CLOSE = 5

Light = Literal["light", "ambient", "dark_edge", "dark"]
_TIERS: dict[Light, int] = {"light": 0, "ambient": 1, "dark_edge": 2, "dark": 3}
_LIGHTER: dict[Light, Light] = {"light": "light", "ambient": "light", "dark_edge": "light", "dark": "ambient"}
_OF_A_ZONE: dict[str, Light] = {"lit": "light", "dim": "ambient", "dark": "dark"}


def concealment(distance: float, light: Light, haze: float | None) -> tuple[int, tuple[Why, ...]]:
    if distance <= CLOSE and light != "dark":
        return 0, (CONCEALED.says(f"Within {CLOSE} ft, only utter dark conceals"),)
    why = CONCEALED.says(f"The light on it is {light.replace('_', ' ')}: {_TIERS[light]}")
    if haze is None:
        return _TIERS[light], (why,)
    by_haze = 3 if distance > haze else 2 if distance >= haze - CLOSE else 1
    return max(_TIERS[light], by_haze), (why, CONCEALED.rules(f"At {distance:g} ft in a haze of {haze:g}: {by_haze}"))


def sighting(scene: Scene, mind: str, creature: Feature) -> Feature | None:
    """The group makes out whatever its keenest member does."""
    thing, eyes = scene.mark(THING, creature.id), scene.group.members if mind == scene.group.id else (mind,)
    light = _OF_A_ZONE[light_here(scene)] if thing.light == "as_the_zone" else thing.light
    if any(0 < scene.mark(NIGHT_SIGHT, who) >= thing.distance for who in eyes):
        light = _LIGHTER[light]
    tier, _ = concealment(thing.distance, light, scene.mark(AREA, str(scene.place)).haze or None)
    if tier in (0, 3):
        return None if tier else creature.as_found()
    name, text = (
        ("A shape", f"It is {thing.distance} ft {thing.direction}.")
        if tier == 1
        else ("Something", f"It is somewhere {thing.direction}.")
    )
    return Feature(creature.id, creature.place, name, "creature", text=text, kind="creature")
