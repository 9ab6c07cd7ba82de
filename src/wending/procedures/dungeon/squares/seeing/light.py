"""Which squares are lit, and which of them each member sees."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from wending.content.maps.picture_marks import HORIZON
from wending.engine.model.character import Character
from wending.engine.model.feature import Glow
from wending.engine.rules.scene import Scene
from wending.mapping.horizon import within_horizon
from wending.mapping.square.floor import Floor, square_cell
from wending.maps.hex.grid import Cell
from wending.maps.square.map import Light, SquareMap, steps_between
from wending.procedures.dungeon.squares.tokens import member_token, squares
from wending.procedures.dungeon.squares.walking import walking
from wending.procedures.supplies.lights import burning, sort_of


class Lighting:
    """The light on a floor at one moment. Make another once anyone has moved."""

    def __init__(self, scene: Scene, floor: Floor) -> None:
        self.scene, self.floor, self._sight = scene, floor, walking(scene).sight

    def _sources(self) -> Iterator[tuple[Cell, Glow]]:
        """The lights that burn on the map, and those carried by the group or by any other in its company."""
        scene = self.scene
        for feature in self.floor.features:
            if feature.glow and (feature.glow.until is None or feature.glow.until > scene.clock):
                yield square_cell(feature.place.label), feature.glow
        for group in (scene.group, *scene.world.company(scene.group)):
            theirs = Scene(scene.books, scene.state, group=group.id)
            for holder, item, _ in burning(theirs):
                bearer = scene.world.characters.get(holder)
                place = bearer.place if bearer and bearer.place else theirs.place
                yield square_cell(place.label), self._sight.flame(scene, sort_of(item))

    @cached_property
    def _lights(self) -> list[tuple[Cell, int, frozenset[Cell]]]:
        """For each light: its square, how many steps it is bright for, and all the squares that it reaches."""
        scene, floor = self.scene, self.floor
        return [
            (source, squares(scene, glow.bright), floor.in_sight(source, squares(scene, glow.bright + glow.dim)))
            for source, glow in self._sources()
        ]

    def at(self, cell: Cell) -> Light:
        """How well a square is lit."""
        if not self.floor.land.dark:
            return "bright"
        light: Light = "dark"
        for source, bright, reached in self._lights:
            if cell in reached:
                if steps_between(source, cell) <= bright:
                    return "bright"
                light = "dim"
        return light

    def seen_by(self, member: Character) -> dict[Cell, Light]:
        """The squares that a member sees, with the light that they see each by. They always know those beside them."""
        scene, seen = self.scene, dict[Cell, Light]()
        darkvision = squares(scene, self._sight.darkvision_feet(scene, member))
        for eye in member_token(scene, member).squares():
            for cell in self._in_view(eye):
                light = self.at(cell)
                if light != "dark":
                    seen[cell] = light
                elif (steps := steps_between(eye, cell)) <= max(1, darkvision):
                    seen[cell] = "dim" if darkvision and steps <= darkvision else seen.get(cell, "dark")
        return seen

    def _in_view(self, eye: Cell) -> Iterable[Cell]:
        """The squares in line of sight. On a map that is revealed by hand, only those that have been revealed."""
        scene, land = self.scene, self.floor.land
        furthest = scene.setting(self._sight.furthest_squares).value
        if scene.mark(HORIZON, land) != 0:
            return self.floor.in_sight(eye, within_horizon(scene, land, furthest))
        known = scene.known.map_as(SquareMap, land.id)
        return [
            cell for cell in self.floor.in_sight(eye, furthest) if cell == eye or (known and known.squares.get(cell))
        ]
