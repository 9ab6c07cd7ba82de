"""What a step costs, and the routes that follow from that."""

from collections.abc import Collection, Sequence
from functools import cached_property

from wending.mapping.square.floor import Floor, square_cell
from wending.maps.hex.grid import Cell
from wending.maps.square.walking import Paths, paths
from wending.rulebooks.grid.marks import BUMPED, TRIGGER
from wending.rulebooks.grid.movement.measure import Token, floor_of, squares, tokens
from wending.rulebooks.grid.text import TEXT
from wending.sdk import Scene, World

DIFFICULT_FACTOR = TEXT.setting("difficult_factor", int)
NEAR_FEET = TEXT.setting("near_feet", int)

DEEP = ("deep water", "whirlpool")
_SLOW = ("difficult", "shallow water")
_FOR_FLIERS = ("pit", "lava")


def trigger_area(scene: Scene, floor: Floor, trap: str, token: Token) -> set[Cell]:
    """The squares on which this token would set a trap off."""
    feature = scene.world.features[trap]
    trigger = scene.mark(TRIGGER, feature)
    if feature.state or trigger not in ("step", "near") or (trigger == "step" and token.fly):
        return set()
    cell = square_cell(feature.place.label)
    if trigger == "step":
        return {cell}
    return set(floor.in_sight(cell, max(1, squares(scene, scene.setting(NEAR_FEET).value))))


class Footing:
    """One token's way over one world's floor. It goes round the traps that are in `known`, where it can."""

    def __init__(self, scene: Scene, token: Token, known: World | None = None) -> None:
        self.scene, self.token, self.floor, self._known = scene, token, floor_of(scene), known
        others = [each for each in tokens(scene, self.floor) if each.id != token.id]
        self.taken = {cell for each in others for cell in each.squares()}
        self._enemies = {cell for each in others if each.hostile != token.hostile for cell in each.squares()}
        for label, bars in scene.mark(BUMPED, self.floor.land).items():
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
        self._factor = scene.setting(DIFFICULT_FACTOR).value

    def ground(self, cell: Cell) -> str:
        square = self.floor.land.squares.get(cell)
        return "floor" if square is None or square.bridge else square.ground

    def cost_of(self, cell: Cell) -> int | None:
        ground = self.ground(cell)
        if cell in self._enemies:
            return None
        if self.token.fly:
            return 1
        if ground in _FOR_FLIERS or not (self.token.swim if ground in DEEP else self.token.walk or self.token.swim):
            return None
        return self._factor if ground in _SLOW or cell in self._furniture else 1

    def speed_into(self, cell: Cell) -> int:
        swimming = self.ground(cell) in DEEP and not self.token.fly
        return (self.token.swim if swimming else 0) or self.token.speed

    def price(self, corner: Cell, to: Cell) -> int | None:
        """In squares: that of the dearest square newly covered. None if any of them cannot be entered."""
        left = self.token.squares(corner)
        costs = [self.cost_of(cell) for cell in self.token.squares(to) if cell not in left]
        return None if None in costs else max(filter(None, costs), default=1)

    def allows(self, corner: Cell, to: Cell) -> bool:
        return self.floor.passage.allows(corner, to, self.token.size) and self.price(corner, to) is not None

    def is_free(self, corner: Cell) -> bool:
        return self.taken.isdisjoint(self.token.squares(corner))

    @cached_property
    def dreaded(self) -> set[Cell]:
        known = [trap for trap in self.floor.each("trap") if self._known and trap.id in self._known.features]
        return {cell for trap in known for cell in trigger_area(self.scene, self.floor, trap.id, self.token)}

    def meets_a_trap(self, route: Sequence[Cell]) -> bool:
        """Whether any step of a route is onto a square where a known trap would fire."""
        return any(cell in self.dreaded for corner in route[1:] for cell in self.token.squares(corner))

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
            return None if shun and any(cell in shun for cell in self.token.squares(to)) else self.price(corner, to)

        return paths(self.floor.passage, self.token.corner, price, self.token.size, goal=goal, budget=budget)

    def route(self, goal: Cell, *, prefer: Collection[Cell] = ()) -> list[Cell] | None:
        """The cheapest way that goes round known traps, or else through them. See `Paths.trail` for `prefer`."""
        for shun in (self.dreaded, ()) if self.dreaded else ((),):
            if goal in (found := self.paths(goal=goal, shun=shun)).costs:
                return found.trail(goal, prefer)
        return None

    def way_aside(self, *, avoiding: Cell | None = None) -> list[Cell]:
        """The way to the nearest free square, if the token's own is taken or is one that it is `avoiding`."""
        if self.is_free(self.token.corner) and avoiding not in self.token.squares():
            return [self.token.corner]
        near = self.paths(budget=len(self.taken) + 8, shun=self.dreaded)
        free = (cell for cell in near.costs if self.is_free(cell) and avoiding not in self.token.squares(cell))
        return near.trail(min(free, key=lambda cell: (near.costs[cell], cell), default=self.token.corner))

    def nearest_free(self, *, avoiding: Cell | None = None) -> Cell:
        return self.way_aside(avoiding=avoiding)[-1]
