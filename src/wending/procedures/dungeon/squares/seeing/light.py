"""Which squares are lit, and which of them each member sees."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

from wending.content.maps.picture_marks import HORIZON
from wending.engine.model.character import Character
from wending.engine.model.feature import Glow
from wending.engine.rules.scene import Scene
from wending.mapping.horizon import within_horizon
from wending.mapping.square.floor import Floor, square_cell
from wending.maps.hex.grid import Cell
from wending.maps.square.map import Light, SquareMap
from wending.procedures.dungeon.squares.seeing.lamps import Lit, Source, lamplight, lit_among, lit_by, within
from wending.procedures.dungeon.squares.tokens import feet, squares_under
from wending.procedures.dungeon.squares.walking import walking
from wending.procedures.supplies.lights import burning, sort_of


class View(NamedTuple):
    """The `squares` that someone sees or can touch. They `make_out` some, and of those some are `bright`."""

    squares: frozenset[Cell]
    make_out: frozenset[Cell]
    bright: frozenset[Cell]

    @classmethod
    def of_all(cls, views: Iterable["View"]) -> "View":
        """What any of several sees."""
        first, *others = [*views] or [cls(frozenset(), frozenset(), frozenset())]
        for other in others:
            first = cls(first.squares | other.squares, first.make_out | other.make_out, first.bright | other.bright)
        return first


@lru_cache(maxsize=64)
def lights_in(view: View) -> Mapping[Cell, Light]:
    """Each square of a view, with the light that it is seen by."""
    lights: dict[Cell, Light] = dict.fromkeys(view.squares, "dark")
    lights.update(dict.fromkeys(view.make_out, "dim"))
    lights.update(dict.fromkeys(view.bright, "bright"))
    return lights


@lru_cache(maxsize=64)
def _view(in_line: frozenset[Cell], eye: Cell, darkvision: int, lights: tuple[Lit, ...]) -> View:
    """What an eye sees of the squares in its line of sight. It is the same object until the eye or a light moves."""
    lit = lit_among(in_line, lights)
    squares = lit.reached | within(in_line, eye, max(1, darkvision))
    return View(squares, squares if darkvision else lit.reached, lit.bright)


class Lighting:
    """The light on a floor at one moment. Make another once anyone has moved."""

    def __init__(self, scene: Scene, floor: Floor) -> None:
        self.scene, self.floor, self._sight = scene, floor, walking(scene).sight
        self._square_feet = feet(scene, 1)

    def at(self, cell: Cell) -> Light:
        """How well a square is lit."""
        cells = frozenset([cell])
        lit = lit_among(cells, self._lights_on(cells))
        if lit.bright:
            return "bright"
        return "dim" if lit.reached else "dark"

    def seen_by(self, member: Character) -> View:
        """The squares that a member sees. They always know those beside them."""
        darkvision = self._sight.darkvision_feet(self.scene, member) // self._square_feet
        return View.of_all(self._seen_from(eye, darkvision) for eye in squares_under(self.scene, member))

    def _seen_from(self, eye: Cell, darkvision: int) -> View:
        in_line = self._in_line_of_sight(eye)
        return _view(in_line, eye, darkvision, self._lights_on(in_line))

    def _in_line_of_sight(self, eye: Cell) -> frozenset[Cell]:
        """The squares in line of sight. On a map that is revealed by hand, only those that have been revealed."""
        scene, land = self.scene, self.floor.land
        furthest = scene.setting(self._sight.furthest_squares).value
        if scene.mark(HORIZON, land) != 0:
            return self.floor.in_sight(eye, within_horizon(scene, land, furthest))
        known = scene.known.map_as(SquareMap, land.id)
        return frozenset(
            cell for cell in self.floor.in_sight(eye, furthest) if cell == eye or (known and known.squares.get(cell))
        )

    def _lights_on(self, cells: frozenset[Cell]) -> tuple[Lit, ...]:
        """The lights that fall on any of these squares."""
        if not self.floor.land.dark:
            return (Lit(cells, cells),)
        carried = [light for light in self._carried_light if not light.reached.isdisjoint(cells)]
        return lamplight(self.floor, cells, self._clock, self._square_feet), *carried

    @cached_property
    def _clock(self) -> int:
        return self.scene.clock

    @cached_property
    def _carried_light(self) -> list[Lit]:
        return [lit_by(self.floor.barriers, source) for source in self._carried()]

    def _carried(self) -> Iterator[Source]:
        """The lights that are carried by the group, or by any other in its company."""
        scene, flames = self.scene, dict[str, Glow]()
        for group in (scene.group, *scene.world.company(scene.group)):
            theirs = scene if group.id == scene.group_id else Scene(scene.books, scene.state, group=group.id)
            for holder, item, _ in burning(theirs):
                bearer = scene.world.characters.get(holder)
                place = bearer.place if bearer and bearer.place else theirs.place
                if (sort := sort_of(item)) not in flames:
                    flames[sort] = self._sight.flame(scene, sort)
                yield Source.of(square_cell(place.label), flames[sort], self._square_feet)
