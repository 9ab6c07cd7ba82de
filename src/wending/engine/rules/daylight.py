"""Dawn and dusk. Passing time stops at both, so the engine holds these two settings itself."""

from typing import Annotated

from wending.engine.rules.arguments import about
from wending.engine.rules.scene import Scene
from wending.engine.rules.setting import Setting

TIME_OF_DAY = r"^([01]?[0-9]|2[0-3]):[0-5][0-9]$"


def _time(name: str, default: str) -> Setting[str]:
    kind = Annotated[str, about(name.capitalize(), f"a time such as {default}", pattern=TIME_OF_DAY)]
    return Setting(f"common.{name}", kind, default, "common.day", "ruling")


DAWN = _time("dawn", "06:00")
DUSK = _time("dusk", "20:00")


def next_dawn(scene: Scene) -> int:
    """The first dawn after the group's clock."""
    return scene.next_at(scene.setting(DAWN).value)


def next_dusk(scene: Scene) -> int:
    """The first dusk after the group's clock."""
    return scene.next_at(scene.setting(DUSK).value)


def is_night(scene: Scene) -> bool:
    """Whether the group's clock is between dusk and dawn."""
    return next_dawn(scene) < next_dusk(scene)
