"""The way that each follower takes when the group moves as one."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise

from wending.maps.grid import Cell
from wending.maps.squares import steps_between
from wending.rulebooks.grid.footing import Footing

DETOUR = 4
"""Someone with no way to the goal looks for the leader's route within this many times the straight distance."""


@dataclass(frozen=True)
class Way:
    """The squares that someone walks along, from their own. It ends `short` steps before the leader's goal."""

    cells: list[Cell]
    short: int = 0


def way_to_follow(
    footing: Footing, route: list[Cell], gap: int, file: Collection[Cell], trodden: Collection[Cell]
) -> Way:
    """The way for a follower who is to end `gap` steps behind a leader on this `route`.

    One who stands in `file` with the leader treads in the leader's steps, so that the front meets any trap first.
    Anyone else takes their own shortest way to the goal, by `trodden` squares where that is no longer.
    """
    if cells := _in_the_leaders_steps(footing, route, gap, file) or footing.route(route[-1], prefer=trodden):
        return Way(cells)
    return _as_far_as_possible(footing, route)


def _in_the_leaders_steps(footing: Footing, route: list[Cell], gap: int, file: Collection[Cell]) -> list[Cell] | None:
    """None unless the follower can reach the leader over the file's own squares, and safely take each step after."""
    along_the_file = footing.paths(goal=route[0], within=file)
    if route[0] not in along_the_file.costs:
        return None
    approach = along_the_file.trail(route[0])
    # When the leader turns back through the file, a follower waits to be passed.
    turning = next(cell for cell in approach if cell in route[: max(1, len(route) - gap)])
    cells = approach[: approach.index(turning)] + route[route.index(turning) :]
    if all(footing.allows(*step) for step in pairwise(cells)) and not footing.meets_a_trap(cells):
        return cells
    return None


def _as_far_as_possible(footing: Footing, route: list[Cell]) -> Way:
    """To the last square of the route that the follower can stand on, or nowhere if there is none."""
    token, left = footing.token, {cell: steps for steps, cell in enumerate(reversed(route))}
    budget = DETOUR * (steps_between(token.corner, route[0]) + len(route))
    near = footing.paths(budget=budget, shun=footing.dreaded)
    ends = [
        (left[cell], cost, corner)
        for corner, cost in near.costs.items()
        for cell in token.squares(corner)
        if cell in left
    ]
    if not ends:
        return Way([token.corner], steps_between(token.corner, route[-1]) + len(route))
    short, _, corner = min(ends)
    return Way(near.trail(corner), short)
