"""The loop of hexes that a roamer walks. It is worked out from the land, and so follows a map that is redrawn."""

from collections.abc import Sequence
from dataclasses import dataclass

from wending.content.living.roamers.roamer import Gait, Roamer
from wending.engine.rules.command import derived_id
from wending.maps.hex.grid import SIDES, Cell, cell_of, opposite
from wending.maps.hex.map import HexMap, Step
from wending.maps.hex.routes import quickest

SORTIES = 8
"""How many times a roamer goes out from its lair before its loop repeats."""


@dataclass(frozen=True)
class Ground:
    """A hex map as a roamer with this `gait` gets about it. `water` has the names of the terrains that are water."""

    land: HexMap
    water: frozenset[str]
    gait: Gait

    def bears(self, cell: Cell) -> bool:
        """Whether the roamer can be in this hex."""
        there = self.land.hexes.get(cell)
        if there is None:
            return False
        if self.gait == "swims":
            return there.terrain in self.water or any(way.kind == "river" for way in there.ways)
        return self.gait == "flies" or there.terrain not in self.water

    def price(self, step: Step) -> int | None:
        """What a step costs, so that a walker takes to roads, or None if the roamer cannot make it."""
        if step.entering is None:
            return None
        if self.gait == "flies":
            return 1
        if self.gait == "swims":
            return 1 if step.entering in self.water or step.stream else None
        if step.entering in self.water or step.obstacle in ("canyon", "cliff"):
            return None
        return 1 if step.way else 2

    def way(self, start: Cell, goal: Cell) -> list[Cell] | None:
        """The hexes from one to another, both included, or None if the roamer cannot get there."""
        return quickest(self.land, start, goal, self.price)


def loop_of(ground: Ground, roamer: Roamer, seed: str) -> list[Cell]:
    """The hex that a roamer is in after each of its steps, from the first. It is empty if it can be nowhere.

    Each hex is the one before it or a neighbour, and so is the first to the last.
    """
    stops = [cell for label in (roamer.lair, *roamer.route) if (cell := cell_of(label)) and ground.bears(cell)]
    if not stops:
        return []
    return _by_way_of(ground, stops) if roamer.route else _sorties(ground, stops[0], roamer, seed)


def _by_way_of(ground: Ground, stops: Sequence[Cell]) -> list[Cell]:
    """A loop through the stops, less any that are cut off. With no way home, it turns back on its own tracks."""
    cells = [stops[0]]
    for stop in stops[1:]:
        cells += (ground.way(cells[-1], stop) or [])[1:]
    home = ground.way(cells[-1], cells[0]) or cells[::-1]
    return (cells + home[1:])[:-1] or cells


def _sorties(ground: Ground, lair: Cell, roamer: Roamer, seed: str) -> list[Cell]:
    """Walks from the lair into the outer half of the range and back, each with a day at home after it."""
    homeward, rings = _range(ground, lair, roamer.range)
    goals = [cell for ring in rings[(len(rings) + 1) // 2 :] for cell in ring]
    if not goals:
        return [lair]

    def pick(cells: Sequence[Cell], *purpose: object) -> Cell:
        return cells[int(derived_id(seed, *map(str, purpose)), 16) % len(cells)]

    def way_home(goal: Cell, *purpose: object) -> list[Cell]:
        cells = [goal]
        while cells[-1] != lair:
            cells.append(pick(homeward[cells[-1]], *purpose, len(cells)))
        return cells

    loop: list[Cell] = []
    for sortie in range(SORTIES):
        goal = pick(goals, sortie)
        loop += way_home(goal, sortie, "out")[::-1] + way_home(goal, sortie, "back")[1:] + [lair] * (roamer.speed - 1)
    return loop


def _range(ground: Ground, lair: Cell, steps: int) -> tuple[dict[Cell, list[Cell]], list[list[Cell]]]:
    """For each hex within so many steps of a lair, its neighbours that are a step nearer. Also the hexes by steps."""
    land = ground.land
    homeward: dict[Cell, list[Cell]] = {lair: []}
    rings = [[lair]]
    for _ in range(steps):
        ring: dict[Cell, list[Cell]] = {}
        for cell in rings[-1]:
            for side in SIDES:
                near = land.grid.neighbour(cell, side)
                if near in homeward or not ground.price(land.step(cell, side)):
                    continue
                if ground.price(land.step(near, opposite(side))):
                    ring.setdefault(near, []).append(cell)
        if not ring:
            break
        homeward |= ring
        rings.append([*ring])
    return homeward, rings
