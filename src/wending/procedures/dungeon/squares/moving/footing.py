"""What each step costs a token, and the routes that follow from that."""

from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import pairwise
from typing import get_args

from wending.engine.model.world import World
from wending.engine.rules.scene import Scene
from wending.mapping.square.floor import square_cell
from wending.mapping.square.token import Token
from wending.maps.hex.grid import Cell
from wending.maps.square.map import Ground
from wending.maps.square.walking import Paths, paths
from wending.procedures.dungeon.squares.tokens import creature_token, feet, floor_of, squares_under
from wending.procedures.dungeon.squares.walking import walking

DEEP_WATER: tuple[Ground, ...] = ("deep water", "whirlpool")
_GROUNDS: tuple[Ground, ...] = get_args(Ground)


class Footing:
    """One token's way over one world's floor. Its routes go round the traps that are in `known`, where they can.

    `taken` is the squares on which others stand, or on which something unseen has been met.
    """

    def __init__(self, scene: Scene, token: Token, known: World | None = None) -> None:
        self.scene, self.token, self.floor, self._known = scene, token, floor_of(scene), known
        self._book = walking(scene)
        members = {cell for each in scene.members if each.id != token.id for cell in squares_under(scene, each)}
        creatures = [creature_token(scene, each) for each in self.floor.each("creature") if each.id != token.id]
        self.taken = members.union(*(each.squares() for each in creatures))
        self._enemies = {cell for each in creatures if each.hostile != token.hostile for cell in each.squares()}
        if token.hostile:
            self._enemies |= members
        for label, bars in scene.mark(self._book.marks.bumped, self.floor.land).items():
            self.taken.add(square_cell(label))
            if bars:
                self._enemies.add(square_cell(label))
        # Paying for something hidden would give it away.
        objects = (
            each
            for each in self.floor.each("object")
            if each.visibility == "obvious" or each.id in scene.known.features
        )
        self._furniture = {cell for each in objects for cell in self.floor.squares_of(each)}

    @cached_property
    def _costs(self) -> dict[Ground, int | None]:
        movement = self._book.movement
        in_squares = {"plain": 1, "difficult": self.scene.setting(movement.difficult_factor).value, "barred": None}
        return {ground: in_squares[movement.step_cost(self.token, ground)] for ground in _GROUNDS}

    def ground(self, cell: Cell) -> Ground:
        """What is underfoot on a square. A bridge counts as floor."""
        square = self.floor.land.squares.get(cell)
        return "floor" if square is None or square.bridge else square.ground

    def cost_of(self, cell: Cell) -> int | None:
        """What entering one square costs, in squares, or None if the token cannot enter it."""
        if cell in self._enemies:
            return None
        cost = self._costs[self.ground(cell)]
        if cost is not None and cell in self._furniture:
            return self._costs["difficult"]
        return cost

    def speed_into(self, cell: Cell) -> int:
        """The speed at which the token enters a square: its swimming speed in deep water, unless it flies."""
        speeds = self.token.speeds
        if speeds.swim and not speeds.fly and self.ground(cell) in DEEP_WATER:
            return speeds.swim
        return self.token.speed

    def price(self, corner: Cell, to: Cell) -> int | None:
        """What a step costs: as much as the dearest square newly covered, or None if any cannot be entered."""
        if self.token.size == 1 and corner != to:
            return self.cost_of(to)
        left, dearest = self.token.squares(corner), 1
        for cell in self.token.squares(to):
            if cell not in left:
                cost = self.cost_of(cell)
                if cost is None:
                    return None
                dearest = max(dearest, cost)
        return dearest

    def feet_along(self, route: Sequence[Cell]) -> int:
        """What a whole route costs, in feet."""
        return feet(self.scene, sum(self.price(*step) or 1 for step in pairwise(route)))

    def allows(self, corner: Cell, to: Cell) -> bool:
        """Whether the token can take a step."""
        return self.floor.passage.allows(corner, to, self.token.size) and self.price(corner, to) is not None

    def is_free(self, corner: Cell) -> bool:
        """Whether the token could stop there without sharing a square."""
        return self.taken.isdisjoint(self.token.squares(corner))

    @cached_property
    def trapped(self) -> set[Cell]:
        """The squares on which the token would set off a known trap."""
        known = [trap for trap in self.floor.each("trap") if self._known and trap.id in self._known.features]
        trigger_area = self._book.traps.trigger_area
        return {cell for trap in known for cell in trigger_area(self.scene, self.floor, trap, self.token)}

    def meets_a_trap(self, route: Sequence[Cell]) -> bool:
        """Whether any step of a route is onto a square where a known trap would fire."""
        return any(cell in self.trapped for corner in route[1:] for cell in self.token.squares(corner))

    def paths(
        self,
        *,
        goal: Cell | None = None,
        budget: int | None = None,
        shun: Collection[Cell] = (),
        within: Collection[Cell] | None = None,
    ) -> Paths:
        """The cheapest paths that keep off the squares to `shun`, and `within` any that are given."""

        def price(corner: Cell, to: Cell) -> int | None:
            if within is not None and to not in within:
                return None
            if shun and any(cell in shun for cell in self.token.squares(to)):
                return None
            return self.price(corner, to)

        return paths(self.floor.passage, self.token.corner, price, self.token.size, goal=goal, budget=budget)

    def route(self, goal: Cell, *, prefer: Collection[Cell] = ()) -> list[Cell] | None:
        """The cheapest way that goes round known traps, or else through them. See `Paths.trail` for `prefer`."""
        found = self.paths(goal=goal, shun=self.trapped)
        if goal not in found.costs and self.trapped:
            found = self.paths(goal=goal)
        return found.trail(goal, prefer) if goal in found.costs else None

    def way_aside(self, *, avoiding: Cell | None = None) -> list[Cell]:
        """The way to the nearest free square, if the token's own is taken or is one that it is `avoiding`."""
        if self.is_free(self.token.corner) and avoiding not in self.token.squares():
            return [self.token.corner]
        near = self.paths(budget=len(self.taken) + 8, shun=self.trapped)
        free = (cell for cell in near.costs if self.is_free(cell) and avoiding not in self.token.squares(cell))
        return near.trail(min(free, key=lambda cell: (near.costs[cell], cell), default=self.token.corner))

    def nearest_free(self, *, avoiding: Cell | None = None) -> Cell:
        """The square at the end of `way_aside`."""
        return self.way_aside(avoiding=avoiding)[-1]


def footing_for(scene: Scene, token: Token) -> Footing:
    """A token's footing as the sender knows the floor.

    The GM's routes are over the true floor, but a member's go round only the traps that the group has found.
    """
    believed = scene.believed()
    if not token.member:
        return Footing(believed, token)
    return Footing(believed, token, believed.world if scene.by else scene.known)
