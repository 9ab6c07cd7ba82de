"""The country round a faction's seat, and the places in it that a step can be aimed at."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from wending.engine.model.feature import Place
from wending.generation.chance import Chance
from wending.generation.factions.goals import position_of
from wending.generation.survey import Survey
from wending.maps.hex.grid import Cell, label_of

Sort = Literal["town", "site", "wilds", "seat"]

_CHOSEN_AMONG = 3
"""A step is aimed at one of this many of the nearest places that have not been used."""
_LENGTH_OF_A_ROUND = 4


class Target(NamedTuple):
    """Where a step happens, and what people call it.

    `feature` is the id of what is keyed there, if anything is. Its `gm_name` is never put in what players may hear.
    """

    name: str
    cell: Cell | None = None
    feature: str = ""
    settlement: bool = False
    gm_name: str = ""


_OFF_THE_MAP: dict[Sort, Target] = {
    "town": Target("the nearest village"),
    "site": Target("the old ruin"),
    "wilds": Target("the back country"),
    "seat": Target("their stronghold"),
}


@dataclass(frozen=True)
class Country:
    """A hex map as a faction sees it: its id, its land, the seat's hex, and the places that it may meddle with."""

    map: str
    survey: Survey
    seat: Cell
    places: Sequence[Target] = ()

    def place(self, cell: Cell) -> Place:
        return Place(self.map, label_of(cell))

    def named_in(self, goal: str) -> Target | None:
        """The place that a goal names. Of several, it is the one with the longest name."""
        mentioned = (each for each in self.places if _is_named(each, goal))
        return max(mentioned, key=lambda each: len(each.gm_name or each.name), default=None)

    def around(self, cell: Cell) -> tuple[Place, ...]:
        """A hex, and the land next to it."""
        land = (near for near in self.survey.neighbours(cell) if self.survey.looks[near] != "water")
        return tuple(map(self.place, sorted([cell, *land])))

    def round_from(self, cell: Cell) -> tuple[Place, ...]:
        """A route out and back: to the seat, or else to the furthest land within a few days."""
        steps = self.survey.steps_from([cell])
        if cell != self.seat and self.seat in steps:
            return (self.place(cell), self.place(self.seat))
        reached = [each for each, count in steps.items() if count <= _LENGTH_OF_A_ROUND]
        towns = [each.cell for each in self.places if each.settlement and each.cell in reached[1:]]
        return tuple(map(self.place, dict.fromkeys([cell, next(filter(None, towns), reached[-1])])))


class Targets:
    """Deals out a country's places, nearest to the seat first, so that a faction's steps reach further and further.

    The place that the goal names, if any, is `named`. With no country, every target is only words.
    """

    def __init__(self, country: Country | None, goal: str, chance: Chance) -> None:
        self._chance = chance
        self._used: set[Target] = set()
        self._of_sort = _sorted_targets(country) if country else {}
        self.named = country.named_in(goal) if country else None

    def one_of_each(self) -> dict[Sort, Target]:
        """A target of each sort, of which the next step will `use` one."""
        return {sort: self._next(sort) for sort in _OFF_THE_MAP}

    def use(self, target: Target) -> None:
        self._used.add(target)

    def _next(self, sort: Sort) -> Target:
        known = self._of_sort.get(sort) or [_OFF_THE_MAP[sort]]
        others = [each for each in known if each != self.named]
        unused = [each for each in others if each not in self._used]
        return self._chance.choice((unused or others or known)[:_CHOSEN_AMONG])


def _is_named(target: Target, goal: str) -> bool:
    return position_of((target.gm_name or target.name).casefold().removeprefix("the "), goal) is not None


def _sorted_targets(country: Country) -> dict[Sort, list[Target]]:
    """The targets of each sort, nearest first. Where there is no town or site, an empty hex stands for one."""
    survey, seat = country.survey, country.seat

    def nearest_first(targets: Iterable[Target]) -> list[Target]:
        return sorted(targets, key=lambda each: (survey.grid.distance(seat, each.cell or seat), each))

    taken = {seat, *(each.cell for each in country.places)}
    empty = [cell for cell, steps in survey.steps_from([seat]).items() if cell not in taken and steps <= 6]
    apart = [cell for cell in empty if survey.grid.distance(seat, cell) > 1] or empty or [seat]
    wilds = nearest_first(Target(_wilds_name(country, cell), cell) for cell in apart[:: max(1, len(apart) // 12)])
    away = nearest_first(each for each in country.places if each.cell != seat)
    at_seat = nearest_first(each for each in country.places if each.cell == seat)
    towns = [each for each in away if each.settlement] or [each for each in at_seat if each.settlement]
    sites = [each for each in away if not each.settlement]
    return {
        "town": towns or [each._replace(name=f"the hamlet in {each.name}") for each in wilds],
        "site": sites or [each._replace(name=f"the old tower in {each.name}") for each in wilds],
        "wilds": wilds,
        "seat": at_seat[:1] or [Target(f"the camp in {_wilds_name(country, seat)}", seat)],
    }


def _wilds_name(country: Country, cell: Cell) -> str:
    """What people call an empty hex: its terrain and the nearest settlement, or else its region."""
    here, grid = country.survey.hexes[cell], country.survey.grid
    towns = [(grid.distance(cell, each.cell), each.name) for each in country.places if each.settlement and each.cell]
    if towns and min(towns)[0] <= 2:
        return f"the {here.terrain} near {min(towns)[1]}"
    return here.region or f"the {here.terrain}"
