"""Where a step's effects would be noticed."""

from collections.abc import Iterable

from wending.content.living.factions.steps import AddPlace, ChangePlace, ChangePrices, Effect, SendRoamer, TakeHexes
from wending.engine.model.feature import Place
from wending.engine.model.world import World


def places_changed(world: World, effects: Iterable[Effect]) -> list[Place]:
    """The places where a group that arrived would at once find something different."""
    places = []
    for effect in effects:
        if isinstance(effect, AddPlace):
            places.append(effect.at)
        elif isinstance(effect, ChangePlace | ChangePrices) and effect.feature in world.features:
            places.append(world.features[effect.feature].place)
    return places


def hexes_touched(world: World, effects: tuple[Effect, ...]) -> list[Place]:
    """The places that are changed, the hexes that are taken, and those from which a roamer sets out."""
    places = places_changed(world, effects)
    for effect in effects:
        if isinstance(effect, TakeHexes):
            places += effect.hexes
        elif isinstance(effect, SendRoamer):
            places += effect.route[:1]
    return places
