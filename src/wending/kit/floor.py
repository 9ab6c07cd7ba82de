"""A square map together with what stands on it."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from wending.engine.command import Denied
from wending.engine.feature import Feature, FeatureKind, Place
from wending.engine.world import World
from wending.maps.bounds import bounded
from wending.maps.grid import Cell
from wending.maps.sight import beside, clear_line, in_sight
from wending.maps.squares import SquareMap, Wall, covered, square_label, square_of, steps_between
from wending.maps.walking import Passage
from wending.maps.wall_index import crossed


@lru_cache(maxsize=4096)
def square_cell(label: str) -> Cell:
    """For a label that is known to be a square's."""
    cell = square_of(label)
    if cell is None:
        raise ValueError(f"{label} is not a square")
    return cell


class Floor:
    """It holds one world, true or believed, so make another after recording a change to the map or its features."""

    def __init__(self, world: World, map: str) -> None:
        land = world.map_as(SquareMap, map)
        if land is None:
            raise Denied("That can only be done on a square map.")
        self.world, self.land = world, land

    @cached_property
    def features(self) -> list[Feature]:
        return self.world.features_on(self.land.id)

    def each(self, kind: FeatureKind) -> list[Feature]:
        return [feature for feature in self.features if feature.kind == kind]

    @cached_property
    def doors(self) -> tuple[Wall, ...]:
        """The lines of those that are shut."""
        return tuple(line for door in self.each("door") if door.state == "closed" for line in door.lines)

    @cached_property
    def passage(self) -> Passage:
        return Passage(self.land, self.doors)

    def place(self, cell: Cell) -> Place:
        return Place(self.land.id, square_label(cell))

    def in_sight(self, eye: Cell, radius: int) -> frozenset[Cell]:
        return in_sight(self.land, self.doors, eye, radius)

    def squares_of(self, feature: Feature) -> list[Cell]:
        """Those that it covers or, for a door, those on either side of it."""
        if feature.lines:
            return [cell for line in feature.lines for cell in beside(self.land, line)]
        return covered(square_cell(feature.place.label), *feature.extent)

    def squares_bounded_by(self, door: Feature) -> set[Cell]:
        """Those that are drawn otherwise when a door is taken for wall. Off the grid, some only overhang it."""
        ring = (covered((x - 1, y - 1), 3, 3) for line in door.lines for x, y in crossed(line))
        near = {cell for cells in ring for cell in cells if self.land.squares.get(cell)}
        as_wall, as_door = bounded(self.land, door.lines, (), near), bounded(self.land, (), door.lines, near)
        return {*self.squares_of(door), *(cell for cell in near if as_wall[cell] != as_door[cell])}

    def steps_to(self, feature: Feature, squares: Iterable[Cell], most: int) -> int | None:
        """How far someone on these squares must reach for it, along a clear line. None if it is further than `most`."""
        squares, corner = list(squares), square_cell(feature.place.label)
        span = max([*feature.extent, *(abs(line.x2 - line.x1) + abs(line.y2 - line.y1) + 2 for line in feature.lines)])
        if all(steps_between(mine, corner) > most + span for mine in squares):
            return None
        # A door is a step beyond the square in front of it.
        pairs = sorted(
            (steps_between(a, b) + bool(feature.lines), a, b) for a in squares for b in self.squares_of(feature)
        )
        clear = (
            steps
            for steps, a, b in pairs
            if steps <= most and (a == b or clear_line(self.land, self.doors, a, b, solid=True))
        )
        return next(clear, None)
