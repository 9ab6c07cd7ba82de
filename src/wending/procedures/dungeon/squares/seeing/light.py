"""Which squares are lit, and which of them each member sees."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from wending.content.maps.picture_marks import HORIZON
from wending.engine.model.character import Character
from wending.engine.rules.scene import Scene
from wending.mapping.horizon import within_horizon
from wending.mapping.square.floor import Floor, square_cell
from wending.maps.hex.grid import Cell
from wending.maps.square.map import Light, SquareMap
from wending.procedures.dungeon.squares.seeing.lamps import Lit, Source, lamplight, lit_among, lit_by, within
from wending.procedures.dungeon.squares.tokens import feet, member_token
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

    def lights(self) -> dict[Cell, Light]:
        """Each square, with the light that it is seen by."""
        lights: dict[Cell, Light] = dict.fromkeys(self.squares, "dark")
        lights.update(dict.fromkeys(self.make_out, "dim"))
        lights.update(dict.fromkeys(self.bright, "bright"))
        return lights


class Lighting:
    """The light on a floor at one moment. Make another once anyone has moved."""

    def __init__(self, scene: Scene, floor: Floor) -> None:
        self.scene, self.floor, self._sight = scene, floor, walking(scene).sight
        self._square_feet = feet(scene, 1)

    def at(self, cell: Cell) -> Light:
        """How well a square is lit."""
        lit = self._lit_among(frozenset([cell]))
        if lit.bright:
            return "bright"
        return "dim" if lit.reached else "dark"

    def seen_by(self, member: Character) -> View:
        """The squares that a member sees. They always know those beside them."""
        darkvision = self._sight.darkvision_feet(self.scene, member) // self._square_feet
        return View.of_all(self._seen_from(eye, darkvision) for eye in member_token(self.scene, member).squares())

    def _seen_from(self, eye: Cell, darkvision: int) -> View:
        in_line = self._in_line_of_sight(eye)
        lit, near = self._lit_among(in_line), within(in_line, eye, max(1, darkvision))
        squares = lit.reached | near
        return View(squares, squares if darkvision else lit.reached, lit.bright)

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

    def _lit_among(self, cells: frozenset[Cell]) -> Lit:
        if not self.floor.land.dark:
            return Lit(cells, cells)
        return lit_among(cells, [lamplight(self.floor, cells, self._clock, self._square_feet), *self._carried_light])

    @cached_property
    def _clock(self) -> int:
        return self.scene.clock

    @cached_property
    def _carried_light(self) -> list[Lit]:
        return [lit_by(self.floor.barriers, source) for source in self._carried()]

    def _carried(self) -> Iterator[Source]:
        """The lights that are carried by the group, or by any other in its company."""
        scene = self.scene
        for group in (scene.group, *scene.world.company(scene.group)):
            theirs = Scene(scene.books, scene.state, group=group.id)
            for holder, item, _ in burning(theirs):
                bearer = scene.world.characters.get(holder)
                place = bearer.place if bearer and bearer.place else theirs.place
                yield Source.of(square_cell(place.label), self._sight.flame(scene, sort_of(item)), self._square_feet)
