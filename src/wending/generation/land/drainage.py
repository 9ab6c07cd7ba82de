"""Where rain goes: lakes in the hollows, and rivers from the heights to the sea or off the map."""

from heapq import heapify, heappop, heappush
from typing import NamedTuple

import numpy as np

from wending.generation.chance import Chance
from wending.generation.land.lattice import Field, Lattice, Mask, highest
from wending.generation.land.relief import Relief, all_but_the_mainland

OFF_THE_MAP = -1

_FALL = (0.001, 0.03)
"""The least and the most by which a filled hollow falls from hex to hex. That it varies makes rivers wander."""
_RIM = 0.3
"""How much higher the map's edge is taken to be, which keeps most rivers on the map."""
_SHORTEST_RIVER, _LARGEST_LAKE = 3, 18
_SOURCES_APART = 2


class Drainage(NamedTuple):
    """The land once its hollows have filled.

    - `level`: its height, in which every hex has a way down.
    - `water`: the sea and the lakes.
    - `rivers`: the hexes of each, from its source to the water or river that it joins, or else `OFF_THE_MAP`.
    """

    level: Field
    water: Mask
    rivers: list[list[int]]


def drainage_of(lattice: Lattice, relief: Relief, chance: Chance, rivers: int, lakes: int) -> Drainage:
    """Drain the land, with at most so many rivers and lakes."""
    level, downhill = _flooded(lattice, relief, chance)
    water = all_but_the_mainland(lattice, relief.sea | _lakes(lattice, level - relief.height, relief.sea, lakes))
    return Drainage(level, water, _rivers(lattice, level, downhill, water, chance, rivers))


def _flooded(lattice: Lattice, relief: Relief, chance: Chance) -> tuple[Field, list[int]]:
    """Each hex's level and the neighbour that it drains to, found by raising water from the sea and the map's edge."""
    rim = _RIM * (lattice.border & ~relief.sea)
    height = (relief.height + rim).tolist()
    level, downhill = relief.height.copy(), [OFF_THE_MAP] * len(height)
    sea_level = min(height)
    rising = [(sea_level, number, OFF_THE_MAP) for number in np.flatnonzero(relief.sea).tolist()]
    rising += [(height[number], number, OFF_THE_MAP) for number in np.flatnonzero(lattice.border).tolist()]
    heapify(rising)
    reached = [False] * len(height)
    while rising:
        surface, number, outlet = heappop(rising)
        if reached[number]:
            continue
        reached[number], level[number], downhill[number] = True, surface, outlet
        for near in lattice.around[number]:
            if not reached[near] and not rim[near]:
                heappush(rising, (max(height[near], surface + chance.uniform(*_FALL)), near, number))
    return level - rim, downhill


def _lakes(lattice: Lattice, depth: Field, sea: Mask, most: int) -> Mask:
    """The deepest part of each of the deepest hollows."""
    hollow = (depth > 0.1) & ~sea & (lattice.touching(sea) == 0) & ~lattice.border
    hollows = [clump for clump in lattice.clumps(hollow.item) if hollow[clump[0]]]
    lakes = np.zeros_like(sea)
    for clump in sorted(hollows, key=lambda clump: -depth[clump].sum())[:most]:
        lake = [max(clump, key=depth.item)]
        while len(lake) < min(2 + len(clump) // 5, len(clump), _LARGEST_LAKE):
            banks = [near for number in lake for near in lattice.around[number] if hollow[near] and near not in lake]
            lake.append(max(banks, key=depth.item))
        lakes[lake] = True
    return lakes


def _rivers(
    lattice: Lattice, level: Field, downhill: list[int], water: Mask, chance: Chance, most: int
) -> list[list[int]]:
    """Rivers from springs on high ground, the longest first, and then from each lake."""
    length = [0] * len(downhill)
    for number in np.argsort(level, kind="stable").tolist():
        if not water[number] and downhill[number] != OFF_THE_MAP:
            length[number] = length[downhill[number]] + 1
    springs = np.flatnonzero(highest(level, 0.26, ~water) & ~lattice.border).tolist()
    springs.sort(key=lambda number: -length[number] * chance.uniform(0.5, 1))

    rivers: list[list[int]] = []
    wet, crowded = set[int](), set[int]()

    def course_from(source: int) -> list[int]:
        course = [source]
        while course[-1] != OFF_THE_MAP and course[-1] not in wet and (len(course) == 1 or not water[course[-1]]):
            here = course[-1]
            # A river joins one that it touches, so that two never run side by side.
            joined = [
                near for near in lattice.around[here] if (near in wet or water[near]) and level[near] < level[here]
            ]
            course.append(min(joined, key=level.item, default=downhill[here]))
        return course

    def add(course: list[int]) -> None:
        rivers.append(course)
        wet.update(course[:-1])
        near = set(course[:-1])
        for _ in range(_SOURCES_APART):
            near.update(*(lattice.around[number] for number in sorted(near)))
        crowded.update(near)

    for spring in springs:
        if len(rivers) < most and spring not in crowded and len(course := course_from(spring)) > _SHORTEST_RIVER:
            add(course)
    for lake in lattice.clumps(water.item):
        if water[lake[0]] and not lattice.border[lake].any():
            add(course_from(min(lake, key=level.item)))
    return rivers
