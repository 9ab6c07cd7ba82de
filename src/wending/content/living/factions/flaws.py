"""What keeps a step's effect from acting, such as that its place has been removed."""

from wending.content.living.factions.steps import (
    AddPlace,
    ChangeEncounters,
    ChangePlace,
    ChangePrices,
    Effect,
    SendRoamer,
    StartRumour,
    TakeHexes,
)
from wending.engine.model.feature import Place
from wending.engine.model.world import World


def missing_hex(world: World, *places: Place | None) -> Place | None:
    """The first of these hexes that is on no map, if any is."""
    return next((each for each in places if each and world.hex_at(each) is None), None)


def flaw_in(world: World, effect: Effect) -> str:
    """Why an effect cannot act in this world, worded to follow its step's name. It is blank if it can."""
    match effect:
        case ChangePlace() | ChangePrices() if effect.feature not in world.features:
            return "changes a place that is not on the map"
        case ChangePlace() if not (effect.text.strip() or effect.name.strip() or effect.ruined):
            return "needs to say how the place changes"
        case ChangePrices() if not world.features[effect.feature].settlement:
            return "changes the prices of a place that is no settlement"
        case ChangeEncounters() if not (effect.met.strip() or effect.table in world.tables):
            return "needs something to meet, or a table"
        case ChangeEncounters() if effect.region and effect.region not in world.regions():
            return f"names a region, {effect.region}, that is on no map"
        case TakeHexes(hexes) | SendRoamer(route=hexes) if not hexes or missing_hex(world, *hexes):
            return "needs hexes that are on the map"
        case SendRoamer() if len({each.map for each in effect.route}) > 1:
            return "needs a route that keeps to one map"
        case AddPlace() | StartRumour() if missing_hex(world, effect.at):
            return "needs a hex that is on the map"
    return ""
