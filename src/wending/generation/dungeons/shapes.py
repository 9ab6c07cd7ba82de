"""The shape of a room in squares, drawn about its middle at 0,0."""

from collections.abc import Set
from dataclasses import dataclass
from itertools import product

from wending.generation.chance import Chance
from wending.generation.dungeons.rooms import Trait
from wending.maps.hex.grid import Cell
from wending.maps.square.map import Ground, covered


@dataclass(frozen=True)
class Shape:
    """A room's size and outline. It spreads `across` squares to either side of its middle, and `down` above and below.

    Whatever its `traits`, the floor runs unbroken along both axes, so a door can go in the middle of any side.
    """

    across: int
    down: int
    traits: Set[Trait]

    def turned(self) -> "Shape":
        return Shape(self.down, self.across, self.traits)

    def reach(self, side: Cell) -> int:
        """How far it spreads towards a side."""
        return self.across if side[0] else self.down

    def door_offsets(self, side: Cell) -> list[int]:
        """How far from the middle of a side a door may be, with the middle first."""
        if not self.traits.isdisjoint(("round", "cross", "cave")):
            return [0]
        half = self.down if side[0] else self.across
        step = 2 if "niches" in self.traits else 1
        return [0, *(sign * offset for offset in range(step, half, step) for sign in (1, -1))]

    def floor(self, chance: Chance) -> dict[Cell, Ground]:
        """Its squares, each with its ground."""
        box = covered((-self.across, -self.down), 2 * self.across + 1, 2 * self.down + 1)
        cells = self._cave(chance, box) if "cave" in self.traits else [cell for cell in box if self._is_built(*cell)]
        return {cell: self._ground(chance, *cell) for cell in cells}

    def _is_built(self, x: int, y: int) -> bool:
        from_side, from_end = self.across - abs(x), self.down - abs(y)
        if "round" in self.traits:
            return self._radius(x, y) <= 1
        if "cross" in self.traits:
            return from_side >= 2 or from_end >= 2
        if "niches" in self.traits:
            return (from_side > 0 or (from_end > 0 and y % 2 == 0)) and (from_end > 0 or (from_side > 0 and x % 2 == 0))
        if "pillars" in self.traits and self.across >= self.down:
            return not (from_end == 1 and from_side > 0 and x % 2)
        if "pillars" in self.traits:
            return not (from_side == 1 and from_end > 0 and y % 2)
        return True

    def _from_the_wall(self, x: int, y: int) -> int:
        return min(self.across - abs(x), self.down - abs(y))

    def _radius(self, x: int, y: int) -> float:
        """How far out a square is, where the oval that fills the room is at 1."""
        return (x / (self.across + 0.4)) ** 2 + (y / (self.down + 0.4)) ** 2

    def _cave(self, chance: Chance, box: list[Cell]) -> list[Cell]:
        """A ragged oval, grown outwards so that every square joins the middle."""
        kept: dict[Cell, None] = {}
        bulges = {corner: chance.choice((0.3, 0.7, 1.2, 1.7)) for corner in product((False, True), repeat=2)}
        for x, y in sorted(box, key=lambda cell: abs(cell[0]) + abs(cell[1])):
            joined = any(near in kept for near in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)))
            is_core = x == 0 or y == 0 or self._from_the_wall(x, y) >= 2
            if is_core or (joined and self._radius(x, y) < bulges[x > 0, y > 0] * chance.uniform(0.7, 1.3)):
                kept[x, y] = None
        return list(kept)

    def _ground(self, chance: Chance, x: int, y: int) -> Ground:
        from_wall = self._from_the_wall(x, y)
        if "pool" in self.traits and from_wall >= 1 and self._radius(x, y) < 0.55:
            return "shallow water"
        if "pit" in self.traits and from_wall >= 3:
            return "pit"
        if "rubble" in self.traits and x + y > 0 and not chance.one_in(3):
            return "difficult"
        return "floor"


def roll_shape(chance: Chance, traits: Set[Trait]) -> Shape:
    """A shape for a room with these traits, which lies east and west."""
    if "great" in traits:
        across, down = chance.choice(((4, 3), (5, 3), (4, 4), (5, 4)))
    elif "long" in traits:
        across, down = chance.choice((4, 5, 6)), 1
    elif "small" in traits:
        across, down = 2, 1
    else:
        across, down = chance.choice(((2, 2), (3, 2), (3, 2)))
    least = 1
    if not traits.isdisjoint(("niches", "pool")):
        least = 2
    if not traits.isdisjoint(("pit", "cross", "pillars", "cave")):
        least = 3
    across, down = max(across, least), max(down, least)
    if "round" in traits:
        across = down = max(down, 3)
    return Shape(across, down, traits)
