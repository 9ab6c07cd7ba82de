"""Light, haze and the three tiers of Concealed."""

from collections.abc import Iterator
from typing import Literal

from wending.mapping.zone.pointed_out import is_pointed_out
from wending.naming import listing
from wending.procedures.characters.people import people
from wending.procedures.dungeon.zones.perception import light_here
from wending.rulebooks.mastery.delving.numbers import AREA, THING
from wending.rulebooks.mastery.sheet import NIGHT_SIGHT
from wending.rulebooks.mastery.text import TEXT
from wending.sdk import ON_ZONES, Feature, Readout, Scene, Sum, Widget, display, only

CLOSE_FEET = TEXT.setting("close_feet", int)
HAZE_EDGE_FEET = TEXT.setting("haze_edge_feet", int)
_BY_LIGHT = TEXT.column("light", "tier", int)
_BY_HAZE = TEXT.column("haze", "tier", int)

Light = Literal["light", "ambient", "dark_edge", "dark"]
_WITH_NIGHT_SIGHT: dict[Light, Light] = {"light": "light", "ambient": "light", "dark_edge": "light", "dark": "ambient"}
_OF_A_ZONE: dict[str, Light] = {"lit": "light", "dim": "ambient", "dark": "dark"}


def concealment(scene: Scene, distance: float, light: Light, haze: float | None) -> Sum[int]:
    """The tier of Concealed, from 0 to 3, of something `distance` feet away. `haze` is how far one can see in it."""
    close, edge, by_light = map(scene.setting, (CLOSE_FEET, HAZE_EDGE_FEET, _BY_LIGHT[light]))
    if distance <= close.value and light != "dark":
        return Sum(0, (close.why(f"Within {close.value} ft, only utter dark conceals"),))
    why = by_light.why(f"The light on it is {light.replace('_', ' ')}: {by_light.value}")
    if haze is None:
        return Sum(by_light.value, (why,))
    if distance > haze:
        by_haze = scene.setting(_BY_HAZE["beyond"])
    elif distance >= haze - edge.value:
        by_haze = scene.setting(_BY_HAZE["edge"])
    else:
        by_haze = scene.setting(_BY_HAZE["within"])
    hazy = by_haze.why(f"At {distance:g} ft in a haze of {haze:g}: {by_haze.value}", edge)
    return Sum(max(by_light.value, by_haze.value), (why, hazy))


def _tier(scene: Scene, mind: str, creature: Feature) -> int:
    """How Concealed a creature is from a character or the group.

    The group makes out whatever its keenest member does.
    """
    thing = scene.mark(THING, creature)
    eyes = scene.group.members if mind == scene.group.id else (mind,)
    light = _OF_A_ZONE[light_here(scene)] if thing.light == "as_the_zone" else thing.light
    if any(scene.mark(NIGHT_SIGHT, scene.world.characters[who]) >= max(1, thing.distance) for who in eyes):
        light = _WITH_NIGHT_SIGHT[light]
    return concealment(scene, thing.distance, light, scene.mark(AREA, scene.place).haze or None).total


def sighting(scene: Scene, mind: str, creature: Feature) -> Feature | None:
    """A creature as a mind makes it out: whole, as a shape, as a direction, or not at all."""
    tier = _tier(scene, mind, creature)
    thing = scene.mark(THING, creature)
    if tier == 0:
        return creature.as_found()
    if tier == 3:
        return None
    if tier == 1:
        name = "A shape"
        text = f"It is {thing.distance} ft {thing.direction}."
    else:
        name = "Something"
        text = f"It is somewhere {thing.direction}."
    return Feature(creature.id, creature.place, name, "creature", text=text, kind="creature")


@display("feature")
def how_concealed(scene: Scene, id: str) -> Iterator[Widget]:
    """Show the GM how Concealed a creature is from each member."""
    creature = scene.world.features[id]
    if scene.state.partial or creature.kind != "creature":
        return
    if creature.place == scene.place:
        unshown = (
            each for each in people(scene) if not is_pointed_out(scene, each.played_by or scene.group.id, creature)
        )
        tiers = [(each.name, _tier(scene, each.id, creature)) for each in unshown]
        for tier, words in enumerate(("a shape", "a direction", "not found"), 1):
            if names := [name for name, theirs in tiers if theirs == tier]:
                yield Readout("hide", f"Concealed {tier}", f"{words}, to {listing(names)}")


PARTS = only(ON_ZONES, how_concealed)
