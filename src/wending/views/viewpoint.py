"""All that one screen is built from."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec import Struct

from wending.engine.knowledge.home import Outing
from wending.engine.model.world import AnyMap, World
from wending.engine.rules.command import Command
from wending.engine.rules.scene import Scene
from wending.journal.logs import ToldEntry
from wending.views.bulletins.outbox import Posted
from wending.views.shapes import GmSwitches, Handout, Screen, ShownHandout, Step, Wait
from wending.views.trouble import FileTrouble


class VisibleWorld(Struct, frozen=True):
    """A world to draw, and how much of it the group knows. The two differ only for the GM."""

    world: World = World()
    known: World = World()


@dataclass(frozen=True)
class Viewpoint:
    """Everything that one viewer's screen may be built from. A view is built up from this and nothing else.

    Only the GM's has the truth in its scene, the `switches`, or the commands that are `underway`: sent, and waiting for
    a roll or a ruling. Only one from home has `outings`. All but the TV's have the `board`'s edition.
    """

    scene: Scene
    log: Sequence[ToldEntry]
    waiting: list[Wait] = field(default_factory=list)
    frozen: bool = False
    undo: Step | None = None
    redo: Step | None = None
    switches: GmSwitches | None = None
    screen: Screen | None = None
    handout: Handout | None = None
    showing: ShownHandout | None = None
    map: str | None = None
    on_tv: str | None = None
    trouble: FileTrouble | None = None
    underway: Sequence[Command] = ()
    bulletins: Posted = field(default_factory=Posted)
    to_roll: list[str] = field(default_factory=list)
    outings: Sequence[Outing] = ()
    board: int = 0

    @property
    def is_gm(self) -> bool:
        return self.switches is not None

    @property
    def visible(self) -> VisibleWorld:
        return VisibleWorld(self.scene.world, self.scene.known if self.scene.group_id else self.scene.world)

    @property
    def land(self) -> AnyMap | None:
        """The map on show: the one asked for, else the group's, else the newest."""
        maps = self.scene.world.maps
        if self.map and self.map in maps:
            return maps[self.map]
        place = self.scene.group.place if self.scene.group_id else None
        if place and place.map in maps:
            return maps[place.map]
        return next(reversed([*maps.values()]), None)
