"""The day's march: how long the group has been on the move, and when it has done enough."""

from collections.abc import Iterator

from msgspec import Struct

from wending.rulebooks.zones.text import TEXT
from wending.sdk import (
    HOUR,
    KEEPING_THE_DAY,
    ON_HEXES,
    Group,
    Mark,
    Readout,
    Scene,
    Table,
    Widget,
    display,
    duration,
    greatest,
    nightfall,
    nights_sleep,
    only,
)

MARCH_HOURS = TEXT.setting("march_hours", int)


class Marched(Struct, frozen=True):
    """The `seconds` that a group has marched since its last long halt, `until` the moment when it last stopped."""

    seconds: int = 0
    until: int = 0


MARCHED = Mark(
    "zones.marched",
    Marched,
    Marched(),
    on=Group,
    seen_by="group",
    shared=greatest(lambda each: each.until + each.seconds),
)


def _on_the_move(scene: Scene) -> int:
    """The seconds marched since the group last halted for as long as a night's sleep."""
    marched = scene.mark(MARCHED, scene.group)
    return 0 if scene.clock - marched.until >= nights_sleep(scene) else marched.seconds


def march_left(scene: Scene) -> int:
    """The seconds of the day's march that are left."""
    return max(0, scene.setting(MARCH_HOURS).value * HOUR - _on_the_move(scene))


def march_for(table: Table, seconds: int) -> None:
    """Pass so many seconds on the move."""
    table.set_mark(MARCHED, table.group, Marched(_on_the_move(table) + seconds, table.clock + seconds))
    table.pass_time(seconds)


def day_is_done(scene: Scene, _: object) -> str | None:
    """The reason to stop for the night, if there is one."""
    if dark := nightfall(scene):
        return dark
    if not march_left(scene):
        return f"That makes {duration(_on_the_move(scene))} on the move."
    return None


@display("status")
def march_status(scene: Scene, _: str) -> Iterator[Widget]:
    yield Readout("travel", "March left", duration(march_left(scene)), warn=not march_left(scene))


PARTS = (MARCHED, *only(KEEPING_THE_DAY, *only(ON_HEXES, march_status)))
