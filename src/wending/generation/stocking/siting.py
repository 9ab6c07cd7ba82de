"""Choosing which hexes are to be keyed, and with what sort of place."""

from collections import Counter
from collections.abc import Collection, Iterable

from wending.content.stock import PlaceSort, SettlementSize, StockedPlace
from wending.generation.chance import Chance
from wending.generation.survey import Survey
from wending.maps.hex.grid import Cell, label_of
from wending.maps.terrain import Look

KEYED_SHARE = 0.19
"""The share of the land that is keyed."""

_HEXES_TO_A_SETTLEMENT, _HEXES_TO_A_DUNGEON, _HEXES_TO_A_LAIR, _HEXES_TO_A_POWER = 42, 90, 32, 220
_FEWEST_POWERS, _MOST_POWERS = 3, 12
_SETTLEMENTS_TO_A_TOWN, _SETTLEMENTS_TO_A_CITY = 4, 16
_FIRST_DUNGEON_STEPS = 3

_LIVING: dict[Look, float] = {
    "farmland": 5,
    "plains": 3,
    "forest": 2,
    "hills": 2,
    "desert": 0,
    "snow": 0,
    "deep forest": 0,
    "jungle": 0.5,
    "swamp": -1,
    "mountains": -3,
}


def settlement_sites(survey: Survey, chance: Chance, settled: Collection[Cell], keyed: Collection[Cell]) -> list[Cell]:
    """Where the settlements that the land still lacks are to go, best first. The best is towards the middle."""
    wanted = max(2, round(len(survey.land) / _HEXES_TO_A_SETTLEMENT)) - len(settled)
    scores = {cell: _score(survey, cell) + chance.uniform(0, 2) for cell in survey.land if cell not in keyed}
    if wanted <= 0 or not scores:
        return []
    middle = _middle(survey.land)
    reach = max(survey.grid.distance(middle, cell) for cell in scores) or 1
    best = max(scores, key=lambda cell: scores[cell] - 7 * survey.grid.distance(middle, cell) / reach)
    ranked = [best, *sorted(scores, key=lambda cell: -scores[cell])]
    sites: list[Cell] = []
    for gap in (4, 3, 2):
        sites += _spaced(survey, ranked, [*settled, *sites], gap)[: wanted - len(sites)]
    return sites


def _score(survey: Survey, cell: Cell) -> float:
    """How good a place a hex is to live: fresh water, a harbour, a meeting of rivers or roads, and land to farm."""
    river, shore = survey.ways(cell, "river"), survey.is_shore(cell)
    score = _LIVING[survey.looks[cell]] + min(river, 3) + survey.ways(cell, "road") + 1.5 * shore
    return score - 2.5 if survey.is_border(cell) else score


def _middle(cells: list[Cell]) -> Cell:
    columns, rows = zip(*cells, strict=True)
    return sum(columns) // len(cells), sum(rows) // len(cells)


def _spaced(survey: Survey, candidates: Iterable[Cell], others: Iterable[Cell], gap: int) -> list[Cell]:
    """Each candidate in turn that has at least `gap` hexes between it and the others, and those already chosen."""
    crowded = {near for cell in others for near in survey.grid.within(cell, gap)}
    chosen = []
    for cell in candidates:
        if cell not in crowded:
            chosen.append(cell)
            crowded.update(survey.grid.within(cell, gap))
    return chosen


def settlements_at(sites: list[Cell], already: int) -> list[StockedPlace]:
    """Unwritten settlements, the larger at the better sites, for a map that has so many already."""
    total = already + len(sites)
    cities, towns = total // _SETTLEMENTS_TO_A_CITY, max(1, round(total / _SETTLEMENTS_TO_A_TOWN))

    def size(rank: int) -> SettlementSize:
        if rank < cities:
            return "city"
        return "town" if rank < towns else "village"

    return [StockedPlace(label_of(cell), "settlement", size(rank)) for rank, cell in enumerate(sites, already)]


def wild_places(
    survey: Survey, chance: Chance, keyed: dict[Cell, PlaceSort], chief: Cell | None, left_empty: Collection[Cell]
) -> list[StockedPlace]:
    """Unwritten places that bring the key up to its share of the land, and leave no hex more than two from one.

    The first is a dungeon within an easy walk of the `chief` settlement, if the map has too few dungeons.
    """
    sorts = _sorts_lacking(len(survey.land), Counter(keyed.values()))
    empty = chance.shuffled(cell for cell in survey.land if cell not in keyed and cell not in left_empty)
    cells: list[Cell] = []
    if chief and empty and "dungeon" in sorts:
        steps = survey.steps_from([chief])
        cells.append(min(empty, key=lambda cell: _unfitness_for_a_first_dungeon(survey, cell, steps.get(cell))))
    cells += _spaced(survey, empty, [*keyed, *cells], 2)
    lacking = max(0, round(KEYED_SHARE * len(survey.land)) - len(keyed) - len(cells))
    cells += _spaced(survey, empty, [*keyed, *cells], 1)[:lacking]
    # At least a third are plain sites, however little room there is.
    special = dict(enumerate(sorts[: len(cells) - len(cells) // 3]))
    return [StockedPlace(label_of(cell), special.get(index, "site")) for index, cell in enumerate(cells)]


def _sorts_lacking(land: int, present: Counter[PlaceSort]) -> list[PlaceSort]:
    wanted: Counter[PlaceSort] = Counter()
    wanted["dungeon"] = max(1, round(land / _HEXES_TO_A_DUNGEON))
    wanted["seat"] = min(_MOST_POWERS, max(_FEWEST_POWERS, 2 + land // _HEXES_TO_A_POWER))
    wanted["lair"] = max(1, round(land / _HEXES_TO_A_LAIR))
    return list((wanted - present).elements())


def _unfitness_for_a_first_dungeon(survey: Survey, cell: Cell, steps: int | None) -> float:
    if steps is None:
        return float("inf")
    tame = survey.looks[cell] in ("farmland", "plains") or survey.ways(cell, "road")
    return abs(steps - _FIRST_DUNGEON_STEPS) + (1.5 if tame else 0)
