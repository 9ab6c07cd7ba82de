"""The way that each follower takes when the group moves as one."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import accumulate, pairwise

from wending.engine.rules.table import Table
from wending.mapping.square.token import Token
from wending.maps.hex.grid import Cell
from wending.maps.square.map import steps_between
from wending.naming import listing
from wending.procedures.dungeon.squares.moving.footing import Footing, footing_for
from wending.procedures.dungeon.squares.moving.walk import Walk
from wending.procedures.dungeon.squares.moving.walker import Walker

DETOUR = 4
"""Someone with no way to the goal looks for the leader's route within this many times the straight distance."""


@dataclass(frozen=True)
class Way:
    """The squares that someone walks along, from their own. It ends `short` steps before the leader's goal."""

    cells: list[Cell]
    short: int = 0


def ways_for(table: Table, file: list[Token], route: list[Cell]) -> dict[str, Way]:
    """The way for each token in the file, by id, given the leader's `route`. The group is told who cannot follow."""
    standing = {cell for each in file for cell in each.squares()}
    ways, trodden, cut_off = {file[0].id: Way(route)}, {*standing, *route}, []
    for follower, gap in zip(file[1:], accumulate(each.size for each in file), strict=False):
        footing = footing_for(table, follower)
        ways[follower.id] = way = _way_to_follow(footing, route, gap, standing, trodden)
        trodden.update(way.cells)
        if way.short > gap:
            cut_off.append(follower.name)
        elif footing.meets_a_trap(way.cells[:-gap]):
            table.warn(f"{follower.name}'s only way lies through a trap.")
    if cut_off:
        table.tell_group(f"{listing(cut_off)} cannot follow.")
    return ways


def tread(walk: Walk, ways: dict[str, Way]) -> None:
    """Walk in step, so that a light at the back keeps up. Each keeps their distance, and a trap halts them all."""
    leader = walk.leader

    def steps_left(walker: Walker) -> int:
        return len(ways[walker.token.id].cells) - len(walker.trail)

    def is_due(walker: Walker, gap: int) -> bool:
        if steps_left(walker) <= 0 or walk.halts(walker):
            return False
        return walker is leader or steps_left(walker) + ways[walker.token.id].short > steps_left(leader) + gap

    moved = True
    while moved:
        moved, gap = False, 0
        for walker in walk.walkers:
            if is_due(walker, gap):
                walk.step(walker, ways[walker.token.id].cells[len(walker.trail)])
                moved = True
            if walker.caught or walker.warned:
                walk.lookout.look()
                return
            gap += walker.token.size
        walk.take_stock()


def _way_to_follow(
    footing: Footing, route: list[Cell], gap: int, file: Collection[Cell], trodden: Collection[Cell]
) -> Way:
    """The way for a follower who is to end `gap` steps behind a leader on this `route`.

    One who stands in `file` with the leader treads in the leader's steps, so that the front meets any trap first.
    Anyone else takes their own shortest way to the goal, by `trodden` squares where that is no longer.
    """
    cells = _in_the_leaders_steps(footing, route, gap, file) or footing.route(route[-1], prefer=trodden)
    return Way(cells) if cells else _as_far_as_possible(footing, route)


def _in_the_leaders_steps(footing: Footing, route: list[Cell], gap: int, file: Collection[Cell]) -> list[Cell] | None:
    """A follower's way along the leader's route.

    None unless the follower can reach the leader over the file's own squares, and safely take each step after.
    """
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
    """The way to the last square of the route that the follower can reach. If there is none, they stay put."""
    token, left = footing.token, {cell: steps for steps, cell in enumerate(reversed(route))}
    budget = DETOUR * (steps_between(token.corner, route[0]) + len(route))
    near = footing.paths(budget=budget, shun=footing.trapped)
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
