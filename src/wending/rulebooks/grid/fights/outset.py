"""How things stand as a fight begins on a square map."""

from collections.abc import Iterator

from wending.procedures.dungeon.squares.facing import measured_distance, measured_light
from wending.rulebooks.grid.fights.attack import DARKNESS_PENALTY
from wending.sdk import ON_SQUARES, Fact, OutsetRule, Readout, Scene, Widget, display, only


def _facts(scene: Scene) -> Iterator[Fact]:
    yield from measured_distance(scene)
    yield measured_light(scene)


@display("fight")
def darkness_penalty(scene: Scene, _: str) -> Iterator[Widget]:
    if measured_light(scene).dark:
        yield Readout("dice", "Attacks into darkness", f"{scene.setting(DARKNESS_PENALTY).value:+}")


PARTS = only(ON_SQUARES, OutsetRule(_facts), darkness_penalty)
