"""Light, haze and the three tiers of Concealed."""

from collections.abc import Iterator
from typing import Literal

from wending.common.wording import listing
from wending.mapping.zone.pointed_out import is_pointed_out
from wending.procedures.dungeon.zones.perception import light_here
from wending.rulebooks.mastery.delving.site import AREA, THING
from wending.rulebooks.mastery.sheet import NIGHT_SIGHT, people
from wending.rulebooks.mastery.text import TEXT
from wending.sdk import ON_ZONES, Feature, Readout, Scene, Sum, Widget, display, only

CLOSE_FEET = TEXT.setting("close_feet", int)
HAZE_EDGE_FEET = TEXT.setting("haze_edge_feet", int)
_BY_LIGHT, _BY_HAZE = TEXT.column("light", "tier", int), TEXT.column("haze", "tier", int)

Light = Literal["light", "ambient", "dark_edge", "dark"]
_LIGHTER: dict[Light, Light] = {"light": "light", "ambient": "light", "dark_edge": "light", "dark": "ambient"}
_OF_A_ZONE: dict[str, Light] = {"lit": "light", "dim": "ambient", "dark": "dark"}


def concealment(scene: Scene, distance: float, light: Light, haze: float | None) -> Sum[int]:
    close, edge, by_light = map(scene.setting, (CLOSE_FEET, HAZE_EDGE_FEET, _BY_LIGHT[light]))
    if distance <= close.value and light != "dark":
        return Sum(0, (close.why(f"Within {close.value} ft, only utter dark conceals"),))
    why = by_light.why(f"The light on it is {light.replace('_', ' ')}: {by_light.value}")
    if haze is None:
        return Sum(by_light.value, (why,))
    by_haze = scene.setting(
        _BY_HAZE["beyond" if distance > haze else "edge" if distance >= haze - edge.value else "within"]
    )
    hazy = by_haze.why(f"At {distance:g} ft in a haze of {haze:g}: {by_haze.value}", edge)
    return Sum(max(by_light.value, by_haze.value), (why, hazy))


def _tier(scene: Scene, mind: str, creature: Feature) -> int:
    """The group makes out whatever its keenest member does."""
    thing, eyes = scene.mark(THING, creature), scene.group.members if mind == scene.group.id else (mind,)
    light = _OF_A_ZONE[light_here(scene)] if thing.light == "as_the_zone" else thing.light
    if any(scene.mark(NIGHT_SIGHT, scene.world.characters[who]) >= max(1, thing.distance) for who in eyes):
        light = _LIGHTER[light]
    return concealment(scene, thing.distance, light, scene.mark(AREA, scene.place).haze or None).total


def sighting(scene: Scene, mind: str, creature: Feature) -> Feature | None:
    tier, thing = _tier(scene, mind, creature), scene.mark(THING, creature)
    if tier in (0, 3):
        return None if tier else creature.as_found()
    name, text = (
        ("A shape", f"It is {thing.distance} ft {thing.direction}.")
        if tier == 1
        else ("Something", f"It is somewhere {thing.direction}.")
    )
    return Feature(creature.id, creature.place, name, "creature", text=text, kind="creature")


@display("feature")
def how_concealed(scene: Scene, id: str) -> Iterator[Widget]:
    """For the GM, who sees it whole."""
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
