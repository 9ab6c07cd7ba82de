"""A square map together with what stands on it."""

from collections.abc import Container, Iterable
from functools import cached_property, lru_cache

from msgspec.structs import replace

from wending.engine.model.feature import Feature, FeatureKind, Place
from wending.engine.model.world import World
from wending.engine.rules.command import Denied
from wending.maps.hex.grid import Cell
from wending.maps.identity_cache import Same
from wending.maps.square.joints import seamless
from wending.maps.square.map import SquareMap, Wall, covered, square_label, square_of, steps_between
from wending.maps.square.seen_walls import bounded
from wending.maps.square.sight import beside, clear_line, in_sight
from wending.maps.square.walking import Passage
from wending.maps.square.wall_index import crossed


@lru_cache(maxsize=4096)
def square_cell(label: str) -> Cell:
    """The cell of a label that is known to be a square's."""
    cell = square_of(label)
    if cell is None:
        raise ValueError(f"{label} is not a square")
    return cell


class Floor:
    """A square map together with its features, in one world, true or believed.

    A `Floor` does not follow changes, so make another after recording one to the map or its features.

    A secret door stops steps and sight exactly as the wall around it would, except where a method is told that the door
    has been found.
    """

    def __init__(self, world: World, map: str, found: Container[str] = ()) -> None:
        land = world.map_as(SquareMap, map)
        if land is None:
            raise Denied("That can only be done on a square map.")
        self.world, self.land, self._found = world, land, found

    @cached_property
    def features(self) -> list[Feature]:
        return self.world.features_on(self.land.id)

    def each(self, kind: FeatureKind) -> list[Feature]:
        return [feature for feature in self.features if feature.kind == kind]

    @cached_property
    def doors(self) -> tuple[Wall, ...]:
        """The lines of the doors that are shut."""
        return tuple(line for door in self.each("door") if door.state == "closed" for line in door.lines)

    def shut_doors(self, found: Container[str]) -> tuple[tuple[Wall, ...], tuple[Wall, ...]]:
        """The lines of the shut doors, in two sets: those that pass for wall, and the rest.

        `found` has the ids of the secret doors that are known, which do not pass for wall.
        """
        as_wall: list[Wall] = []
        as_door: list[Wall] = []
        for door in self.each("door"):
            if door.state == "closed":
                is_secret = door.visibility != "obvious" and door.id not in found
                (as_wall if is_secret else as_door).extend(door.lines)
        return tuple(as_wall), tuple(as_door)

    @cached_property
    def _barriers(self) -> tuple[SquareMap, tuple[Wall, ...]]:
        """The map with its walls as players are told them, and the shut doors that are no part of those walls."""
        if not self.land.walls:
            return self.land, self.doors
        as_wall, as_door = self.shut_doors(self._found)
        walls, secret = seamless(Same(self.land.walls), as_wall)
        return replace(self.land, walls=walls), (*secret, *as_door)

    @cached_property
    def passage(self) -> Passage:
        return Passage(*self._barriers)

    def place(self, cell: Cell) -> Place:
        return Place(self.land.id, square_label(cell))

    def in_sight(self, eye: Cell, radius: int) -> frozenset[Cell]:
        return in_sight(*self._barriers, eye, radius)

    def squares_of(self, feature: Feature) -> list[Cell]:
        """The squares that a feature covers or, for a door, those on either side of it."""
        if feature.lines:
            return [cell for line in feature.lines for cell in beside(self.land, line)]
        return covered(square_cell(feature.place.label), *feature.extent)

    def squares_bounded_by(self, door: Feature) -> set[Cell]:
        """The squares that look different when a door is taken for wall.

        Where the door is not on a grid line, these include squares that only overhang it.
        """
        ring = (covered((x - 1, y - 1), 3, 3) for line in door.lines for x, y in crossed(line))
        near = {cell for cells in ring for cell in cells if self.land.squares.get(cell)}
        as_wall, as_door = bounded(self.land, door.lines, (), near), bounded(self.land, (), door.lines, near)
        return {*self.squares_of(door), *(cell for cell in near if as_wall[cell] != as_door[cell])}

    def steps_to(self, feature: Feature, squares: Iterable[Cell], most: int) -> int | None:
        """How many steps a feature is from these squares, along a clear line. None if it is more than `most`."""
        squares, corner = list(squares), square_cell(feature.place.label)
        span = max([*feature.extent, *(abs(line.x2 - line.x1) + abs(line.y2 - line.y1) + 2 for line in feature.lines)])
        if all(steps_between(mine, corner) > most + span for mine in squares):
            return None
        beyond = 1 if feature.lines else 0  # A door is a step beyond the square in front of it.
        pairs = sorted((steps_between(a, b) + beyond, a, b) for a in squares for b in self.squares_of(feature))
        clear = (
            steps
            for steps, a, b in pairs
            if steps <= most and (a == b or clear_line(*self._barriers, a, b, solid=True))
        )
        return next(clear, None)
