"""Offering a GM the steps for a goal, on the campaign's map as it now stands."""

from msgspec import Struct

from wending.content.generated.marks import stock_of
from wending.content.living.factions.faction import factions_of
from wending.content.living.factions.steps import FactionStep
from wending.engine.model.feature import Feature, Place
from wending.engine.model.world import World
from wending.generation.almanac import climate_of
from wending.generation.campaign.reading import words_of
from wending.generation.chance import Chance
from wending.generation.factions.country import Country, Target
from wending.generation.factions.steps import offered_steps
from wending.generation.roller import Roller
from wending.generation.survey import Survey
from wending.maps.hex.grid import Cell, cell_of
from wending.maps.hex.map import HexMap

_STEPS_FROM_TOWN = 3
"""How far from a settlement a seat is put when the GM has chosen none."""


class OfferedPlan(Struct, frozen=True):
    """Steps towards a goal, with the seat that they start from and the hexes round it, if there is a hex map."""

    steps: tuple[FactionStep, ...]
    seat: Place | None = None
    territory: tuple[Place, ...] = ()


def offered_plan(world: World, goal: str, seat: Place | None, map: str, seed: str) -> OfferedPlan:
    """Steps from a seat. With none, one is found on the `map` with this id, or else on the first hex map.

    The territory leaves out what other factions hold, and the place that the goal is aimed at.
    """
    ids = [seat.map if seat else map, *world.maps]
    land = next((each for id in ids if (each := world.map_as(HexMap, id)) and each.labels()), None)
    if land is None:
        return OfferedPlan(offered_steps(goal, None, Roller(words_of(world).in_climate("temperate"), Chance(seed))))
    survey, stock = Survey(land.grid, dict(land.hexes.items()), world.terrain_types()), stock_of(world, land)
    roller = Roller(words_of(world).in_climate(stock.climate if stock else climate_of(survey)), Chance(seed))
    places = _targets(world, land)
    cell = cell_of(seat.label) if seat and seat.map == land.id else None
    if cell is None or cell not in survey.hexes:
        cell = _free_seat(world, land, survey, places, roller.chance.split("seat"))
    country = Country(land.id, survey, cell, places)
    out_of_reach = {each for faction in factions_of(world) for each in faction.territory}
    if (aim := country.named_in(goal)) and aim.cell and aim.cell != cell:
        out_of_reach.add(country.place(aim.cell))
    territory = tuple(each for each in country.around(cell) if each not in out_of_reach)
    return OfferedPlan(offered_steps(goal, country, roller), country.place(cell), territory)


def _targets(world: World, land: HexMap) -> list[Target]:
    """A map's obvious places, by the names that players would hear. A rumour would give away any other."""
    return [
        Target(_as_spoken(each), cell, each.id, each.settlement, each.gm_name)
        for each in world.features_on(land.id)
        if each.is_fixture and each.visibility == "obvious" and (cell := cell_of(each.place.label))
        if land.ground(each.place.label)
    ]


def _as_spoken(feature: Feature) -> str:
    """The players' name for a place, as gossip has it: "A Stilt House" is "the Stilt House"."""
    first, _, rest = feature.name.partition(" ")
    if first in ("A", "An") and rest:
        return f"the {rest}"
    # One word, where the GM has another name, is only what kind of place it is.
    return f"the {feature.name.lower()}" if feature.gm_name and not rest else feature.name


def _free_seat(world: World, land: HexMap, survey: Survey, places: list[Target], chance: Chance) -> Cell:
    """An empty hex that no faction holds, a few hexes from the settlement nearest to a group."""
    outside = (each.outside for each in world.groups.values())
    starts = [cell for each in outside if each and each.map == land.id and (cell := cell_of(each.label))]
    cells = survey.land or sorted(survey.hexes)
    start = starts[0] if starts else cells[len(cells) // 2]
    towns = [each.cell for each in places if each.settlement and each.cell]
    home = min(towns, key=lambda cell: land.grid.distance(start, cell), default=start)
    held = (each for faction in factions_of(world) for each in (*faction.territory, faction.seat))
    keyed = (cell_of(each.place.label) for each in world.features_on(land.id))
    taken = {*keyed, *(cell_of(each.label) for each in held if each and each.map == land.id)}

    def unfitness(cell: Cell) -> tuple[bool, int, bool]:
        return cell in taken, abs(land.grid.distance(home, cell) - _STEPS_FROM_TOWN), survey.is_border(cell)

    return min(chance.shuffled(cells), key=unfitness)
