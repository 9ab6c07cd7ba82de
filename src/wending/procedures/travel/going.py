"""What a step is like underfoot or afloat: the neutral facts that a book puts a price on."""

from dataclasses import dataclass, replace
from typing import Literal

from wending.common.text import TEXT
from wending.engine.model.citation import Why
from wending.engine.rules.scene import Scene
from wending.engine.rules.setting import Cited
from wending.maps.hex.map import Obstacle, Step
from wending.maps.terrain import TERRAINS, Terrain

TERRAIN = TEXT.rule("terrain")
BOATS = TEXT.rule("boats")

_AFLOAT = {
    None: ("on open water", "plains", TEXT.setting("open_water_hours", float)),
    "down": ("downstream", "plains", TEXT.setting("downstream_hours", float)),
    "up": ("upstream", "forest", TEXT.setting("upstream_hours", float)),
}


@dataclass(frozen=True)
class Going:
    """The facts about one step that a book puts a price on.

    - `terrain`: the terrain of the hex that is entered. In a boat, it is the terrain that the step is priced as.
    - `way`: the road or path that the step follows, if any.
    - `obstacle`: what the step must get over, if anything.
    - `climb`: the change of height.
    - `hours`: the time that the step takes, where a setting fixes it. This replaces the terrain's price.
    - `why`: the lines that explain these facts.
    - `afloat`: whether the step is made in a boat.
    - `by_river`: whether the step follows a river, on its bank or on its water.
    - `around`: for a step in a boat, the terrain of the hex that is entered.
    """

    terrain: Terrain
    way: Literal["road", "path"] | None = None
    obstacle: Obstacle | None = None
    climb: int = 0
    hours: Cited[float] | None = None
    why: tuple[Why, ...] = ()
    afloat: bool = False
    by_river: bool = False
    around: Terrain | None = None

    @property
    def barred(self) -> bool:
        return self.terrain.going == "water"


def on_foot(scene: Scene, step: Step) -> Going:
    """The going of a step on foot. Unknown land is taken for open plains."""
    entering, leaving = (
        scene.world.terrain(name) if name else TERRAINS["plains"] for name in (step.entering, step.leaving)
    )
    climb = entering.height - leaving.height if step.entering and step.leaving else 0
    changed = any(name in scene.world.terrains for name in (step.entering, step.leaving))
    why = (TERRAIN.overruled("Terrain types as the GM has set them"),) if changed else ()
    return Going(entering, step.way, step.obstacle, climb, why=why, by_river=step.stream is not None)


def by_boat(scene: Scene, step: Step) -> Going | None:
    """The going of a step in a boat, or None if a boat cannot make it."""
    entering_water, leaving_water = (
        bool(name and scene.world.terrain(name).going == "water") for name in (step.entering, step.leaving)
    )
    if not entering_water and not step.stream:
        return on_foot(scene, step) if leaving_water else None
    where, like, setting = _AFLOAT[None if entering_water else step.stream]
    hours = scene.setting(setting)
    going = Going(
        TERRAINS["plains"], "path", afloat=True, by_river=not entering_water, around=on_foot(scene, step).terrain
    )
    if hours.value:
        return replace(going, hours=hours, why=(BOATS.rules(f"By boat {where}"),))
    why = BOATS.rules(f"By boat {where}: as {like} with a path")
    return replace(going, terrain=scene.world.terrain(like), why=(why,))
