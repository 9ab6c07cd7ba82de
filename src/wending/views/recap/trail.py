"""A route as it is drawn on one map."""

from collections.abc import Sequence
from itertools import pairwise

from wending.engine.model.calendar import DAY
from wending.engine.model.feature import Place
from wending.engine.model.world import AnyMap
from wending.maps.hex.grid import cell_of
from wending.maps.hex.map import HexMap
from wending.maps.square.map import SquareMap, square_label, square_of
from wending.maps.square.walking import Passage, paths
from wending.views.drawing.places import Trail
from wending.views.recap.leaf import Leaf

LONGEST_WALK = 60
"""In squares, between two stops that are joined up."""


def trail(land: AnyMap, route: Sequence[Place], leaves: Sequence[Leaf]) -> Trail:
    """It breaks where the group left the map, or was put somewhere else. A hex where it spent a night says when."""
    legs = [[place.label] for place in route[:1] if place.map == land.id]
    for start, end in pairwise(route):
        if end.map != land.id:
            continue
        if start.map == land.id and (steps := _steps(land, start.label, end.label)):
            legs[-1] += steps
        else:
            legs.append([end.label])
    ends = {leaf.clock // DAY + 1: leaf.route[-1] for leaf in leaves if len(leaf.route) > 1}
    captions = {end.label: f"Day {day}" for day, end in ends.items() if end.map == land.id and end != route[-1]}
    return Trail(legs, captions if isinstance(land, HexMap) else {})


def _steps(land: AnyMap, start: str, end: str) -> list[str]:
    """History holds only where each move on squares ended, so the way between is the shortest over known floor."""
    if isinstance(land, HexMap):
        here, there = cell_of(start), cell_of(end)
        return [end] if here and there and land.grid.distance(here, there) == 1 else []
    if not isinstance(land, SquareMap):
        return [end]
    if (here := square_of(start)) is None or (there := square_of(end)) is None:
        return []
    found = paths(Passage(land, ()), here, lambda *_: 1, goal=there, budget=LONGEST_WALK)
    return [square_label(cell) for cell in found.trail(there)[1:]] if there in found.costs else []
