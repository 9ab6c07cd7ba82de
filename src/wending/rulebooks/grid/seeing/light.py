"""Which squares are lit, and which of them each member sees."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from wending.mapping.horizon import within_horizon
from wending.mapping.square.floor import Floor, square_cell
from wending.maps.hex.grid import Cell
from wending.maps.square.map import Light, SquareMap, steps_between
from wending.procedures.supplies.lights import burning, sort_of
from wending.rulebooks.grid.movement.measure import member_token, squares
from wending.rulebooks.grid.sheet import DARKVISION
from wending.rulebooks.grid.text import TEXT
from wending.sdk import HORIZON, Character, Glow, Scene

SIGHT_SQUARES = TEXT.setting("sight_squares", int)
APPLY_DARKVISION = TEXT.setting("darkvision", bool)
DIM_PERCENT = TEXT.setting("dim_percent", int)
FLAME_FEET = {sort: TEXT.setting(f"{sort}_feet", int) for sort in ("candle", "torch", "lantern", "campfire")}


def flame(scene: Scene, sort: str, until: int | None = None) -> Glow:
    bright = scene.setting(FLAME_FEET[sort]).value
    return Glow(bright, bright * scene.setting(DIM_PERCENT).value // 100, until)


class Lighting:
    """The light as things stand at this moment."""

    def __init__(self, scene: Scene, floor: Floor) -> None:
        self.scene, self.floor = scene, floor

    def _sources(self) -> Iterator[tuple[Cell, Glow]]:
        scene = self.scene
        for feature in self.floor.features:
            if feature.glow and (feature.glow.until is None or feature.glow.until > scene.clock):
                yield square_cell(feature.place.label), feature.glow
        for group in (scene.group, *scene.world.company(scene.group)):
            theirs = Scene(scene.books, scene.state, group=group.id)
            for holder, item, _ in burning(theirs):
                bearer = scene.world.characters.get(holder)
                yield square_cell(((bearer and bearer.place) or theirs.place).label), flame(scene, sort_of(item))

    @cached_property
    def _lights(self) -> list[tuple[Cell, int, frozenset[Cell]]]:
        """Each one's square, how many steps it is bright for, and all the squares that it reaches."""
        scene, floor = self.scene, self.floor
        return [
            (source, squares(scene, glow.bright), floor.in_sight(source, squares(scene, glow.bright + glow.dim)))
            for source, glow in self._sources()
        ]

    def at(self, cell: Cell) -> Light:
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
        """In the dark, that is what is lit, and the squares beside them."""
        scene, seen = self.scene, dict[Cell, Light]()
        darkvision = squares(scene, scene.mark(DARKVISION, member)) if scene.setting(APPLY_DARKVISION).value else 0
        for eye in member_token(scene, member).squares():
            for cell in self._in_view(eye):
                if (light := self.at(cell)) != "dark":
                    seen[cell] = light
                elif (steps := steps_between(eye, cell)) <= max(1, darkvision):
                    seen[cell] = "dim" if darkvision and steps <= darkvision else seen.get(cell, "dark")
        return seen

    def _in_view(self, eye: Cell) -> Iterable[Cell]:
        """On a map that is revealed by hand, they see into what has been revealed and no further."""
        scene, land = self.scene, self.floor.land
        furthest = scene.setting(SIGHT_SQUARES).value
        if scene.mark(HORIZON, land) != 0:
            return self.floor.in_sight(eye, within_horizon(scene, land, furthest))
        known = scene.known.map_as(SquareMap, land.id)
        return [
            cell for cell in self.floor.in_sight(eye, furthest) if cell == eye or (known and known.squares.get(cell))
        ]
