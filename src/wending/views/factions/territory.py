"""The factions' territory on one map, which only the GM is sent."""

from msgspec import Struct

from wending.content.living.factions.faction import factions_of
from wending.engine.model.world import World


class Territory(Struct, frozen=True):
    """A faction's hexes on one map, and its `seat` if that is there. Its `number` among the factions picks its look."""

    name: str
    number: int
    hexes: list[str]
    seat: str | None


def territories(world: World, map: str) -> list[Territory]:
    """The territory of each faction that has a seat or any hexes on a map."""
    found = []
    for number, faction in enumerate(factions_of(world)):
        hexes = sorted(each.label for each in faction.territory if each.map == map)
        seat = faction.seat.label if faction.seat and faction.seat.map == map else None
        if hexes or seat:
            found.append(Territory(faction.name, number, hexes, seat))
    return found
