"""A square map together with what stands on it."""

from collections.abc import Container, Iterable, Sequence
from functools import cached_property, lru_cache

from wending.engine.model.feature import Feature, FeatureKind, Place
from wending.engine.model.world import World
from wending.engine.rules.command import Denied
from wending.mapping.square.feature_index import FeatureIndex, feature_index
from wending.mapping.square.feature_index import square_cell as square_cell
from wending.maps.hex.grid import Cell
from wending.maps.square.barriers import Barriers, barriers_of
from wending.maps.square.map import SquareMap, Wall, covered, square_label, steps_between
from wending.maps.square.seen_walls import bounded
from wending.maps.square.sight import beside
from wending.maps.square.walking import Passage
from wending.maps.square.wall_index import crossed


@lru_cache(maxsize=1024)
def _covered_from(label: str, extent: tuple[int, int]) -> tuple[Cell, ...]:
    return tuple(covered(square_cell(label), *extent))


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
    def index(self) -> FeatureIndex:
        return feature_index(self.world, self.land.id)

    @property
    def features(self) -> Sequence[Feature]:
        return self.index.features

    def each(self, kind: FeatureKind) -> Sequence[Feature]:
        return self.index.by_kind.get(kind, ())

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
    def barriers(self) -> Barriers:
        return barriers_of(self.land, *self.shut_doors(self._found))

    @property
    def passage(self) -> Passage:
        return self.barriers.passage

    def place(self, cell: Cell) -> Place:
        return Place(self.land.id, square_label(cell))

    def in_sight(self, eye: Cell, radius: int) -> frozenset[Cell]:
        return self.barriers.in_sight(eye, radius)

    def squares_of(self, feature: Feature) -> Sequence[Cell]:
        """The squares that a feature covers or, for a door, those on either side of it."""
        if feature.lines:
            return [cell for line in feature.lines for cell in beside(self.land, line)]
        return _covered_from(feature.place.label, feature.extent)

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
        clear = (steps for steps, a, b in pairs if steps <= most and (a == b or self.barriers.is_in_reach(a, b)))
        return next(clear, None)
