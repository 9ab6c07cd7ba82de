"""A figure on a square map."""

from dataclasses import dataclass

from wending.engine.model.character import Character
from wending.engine.model.feature import Feature
from wending.engine.rules.scene import Scene
from wending.maps.hex.grid import Cell
from wending.maps.square.map import covered


@dataclass(frozen=True)
class Speeds:
    """How many feet someone covers in one move. A speed of 0 means that they cannot move in that way."""

    walk: int
    swim: int = 0
    fly: int = 0


@dataclass(frozen=True)
class Token:
    """A member of the group or a creature, as it stands. `corner` is the top left of the squares that it covers."""

    id: str
    name: str
    corner: Cell
    size: int
    speeds: Speeds
    member: bool
    hostile: bool = False

    @property
    def speed(self) -> int:
        """The speed at which it usually moves. Anyone who can fly is flying."""
        return self.speeds.fly or self.speeds.walk or self.speeds.swim

    def character(self, scene: Scene) -> Character:
        """The member that this token stands for."""
        return scene.world.characters[self.id]

    def creature(self, scene: Scene) -> Feature:
        """The creature that this token stands for, if it is no member's."""
        return scene.world.features[self.id]

    def squares(self, corner: Cell | None = None) -> list[Cell]:
        """The squares that it covers, or would cover with its corner somewhere else."""
        return covered(corner or self.corner, self.size, self.size)
