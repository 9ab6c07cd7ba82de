"""Roads between settlements, each by the cheapest way, so that later ones join those already laid."""

from heapq import heappop, heappush
from itertools import pairwise

from msgspec.structs import replace

from wending.generation.chance import Chance
from wending.generation.nearest import Nearest
from wending.generation.survey import Survey
from wending.maps.hex.grid import SIDES, Cell
from wending.maps.hex.map import Hex, WayKind, lay_way
from wending.maps.terrain import Look

_COSTS: dict[Look, float] = {
    "farmland": 2,
    "plains": 2,
    "forest": 3.5,
    "desert": 3.5,
    "hills": 4,
    "snow": 4,
    "deep forest": 6,
    "jungle": 6,
    "swamp": 9,
    "mountains": 14,
}
_ON_A_ROAD, _BRIDGING = 1, 3
_ROUGHEST = 1.7
"""The most that a hex costs, as a multiple of what its terrain does. That hexes differ makes roads wind."""
_NEIGHBOURS = 5


def with_roads(survey: Survey, settlements: list[Cell], chance: Chance) -> dict[Cell, Hex]:
    """The hexes, with roads that join all the settlements and lead off the map, and paths that cut long corners."""
    builder = _RoadBuilder(survey, chance)
    spanning, spare = _pairs(survey, settlements)
    for start, end in spanning:
        builder.lay("road", builder.cheapest(start, end))
    builder.lay_road_out(settlements)
    for start, end in spare:
        builder.lay("path", builder.cheapest(start, end))
    return builder.hexes


def _pairs(survey: Survey, settlements: list[Cell]) -> tuple[list[tuple[Cell, Cell]], list[tuple[Cell, Cell]]]:
    """The shortest pairs that join all the settlements, and other pairs that have no third settlement between them."""
    distance, nearest = survey.grid.distance, Nearest(survey.grid, settlements)
    near = {cell: nearest.to(cell, _NEIGHBOURS) for cell in settlements}
    pairs = sorted(
        {(distance(one, other), min(one, other), max(one, other)) for one in settlements for other in near[one]}
    )
    networks = {cell: [cell] for cell in settlements}
    spanning, spare = [], []

    def join(one: Cell, other: Cell) -> None:
        spanning.append((one, other))
        smaller, larger = sorted((networks[one], networks[other]), key=len)
        larger.extend(smaller)
        networks.update(dict.fromkeys(smaller, larger))

    for length, one, other in pairs:
        if networks[one] is not networks[other]:
            join(one, other)
        elif not any(max(distance(one, third), distance(other, third)) < length - 1 for third in near[one]):
            spare.append((one, other))
    for cell in settlements:
        if networks[cell] is not networks[settlements[0]]:
            join(cell, min(networks[settlements[0]], key=lambda other: distance(cell, other)))
    return spanning, spare


class _RoadBuilder:
    """The hexes of a map as ways are laid on them."""

    def __init__(self, survey: Survey, chance: Chance) -> None:
        self.survey = survey
        self.hexes = dict(survey.hexes)
        self._laid: set[tuple[Cell, Cell]] = set()
        self._costs = {
            cell: _COSTS[survey.looks[cell]] * chance.uniform(1, _ROUGHEST)
            + _BRIDGING * bool(survey.ways(cell, "river"))
            for cell in survey.land
        }

    def cheapest(self, start: Cell, end: Cell) -> list[Cell]:
        came_from: dict[Cell, Cell] = {}
        frontier = [(0.0, 0.0, start, start)]
        while end not in came_from:
            _, cost, cell, before = heappop(frontier)
            if cell in came_from:
                continue
            came_from[cell] = before
            for near in self.survey.neighbours(cell):
                if near in self._costs and near not in came_from:
                    total = cost + (_ON_A_ROAD if (cell, near) in self._laid else self._costs[near])
                    heappush(frontier, (total + self.survey.grid.distance(near, end), total, near, cell))
        route = [end]
        while route[-1] != start:
            route.append(came_from[route[-1]])
        return route

    def lay(self, kind: WayKind, route: list[Cell]) -> None:
        """Lay a way wherever the route has none yet. A road bridges a river, and a path fords it."""
        for step in pairwise(route):
            if step not in self._laid:
                self._laid.update((step, (step[1], step[0])))
                lay_way(self.hexes, self.survey.grid, kind, step)
        for cell in route:
            if cell in self.hexes and self.survey.ways(cell, "river") and not self.hexes[cell].crossing:
                self.hexes[cell] = replace(self.hexes[cell], crossing="bridge" if kind == "road" else "ford")

    def lay_road_out(self, settlements: list[Cell]) -> None:
        """Lay a road to the rest of the world, from whichever settlement has easy ground at the map's edge nearest."""
        survey, steps = self.survey, self.survey.steps_from(settlements)
        gates = [cell for cell in steps if survey.is_border(cell) and not survey.is_shore(cell)]
        gate = min(gates, key=lambda cell: steps[cell] + self._costs[cell], default=None)
        if gate is None:
            return
        start = min(settlements, key=lambda cell: survey.grid.distance(cell, gate))
        outside = [near for side in SIDES if (near := survey.grid.neighbour(gate, side)) not in self.hexes]
        beyond = max(outside, key=lambda cell: survey.grid.distance(cell, start))
        self.lay("road", [beyond, *self.cheapest(start, gate)])
