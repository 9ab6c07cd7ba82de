"""A fight that is under way."""

from msgspec import Struct

from wending.common.text import TEXT
from wending.engine.model.feature import Feature
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.sharing import HELD, afoot
from wending.engine.rules.table import Table
from wending.procedures.encounters.encounter import PENDING, Encounter

FIGHTS = TEXT.rule("fights")

SURPRISE, DISTANCE, LIGHT = "Surprise", "Distance", "Light"
"""A book's readout in the `fight` slot takes the place of the common one of the same label."""


class Fight(Struct, frozen=True):
    """`met` is the encounter that it grew from, which is blank if there was none."""

    met: Encounter = Encounter()


UNDERWAY: Mark[Fight | None] = Mark("common.fight", Fight | None, None, shared=afoot("is in a fight"))

PAUSED = Mark("common.paused", bool, False, seen_by="group", shared=HELD)
"""The fight is at the table. A book that runs its turns on the map lifts this."""


def fight_of(scene: Scene) -> Fight | None:
    return scene.mark(UNDERWAY, scene.group.id)


def begin_fight(table: Table) -> None:
    """It takes over the encounter's card, if there is one."""
    met = table.mark(PENDING, table.group.id)
    table.set_mark(UNDERWAY, table.group.id, Fight(met or Encounter()))
    table.set_mark(PENDING, table.group.id, None)
    table.tell_group("A fight begins.")


def foes(scene: Scene) -> list[Feature]:
    """The creatures that stand with the group: in its hex or zone, or on a square map in its sight."""
    if scene.group.place is None:
        return []
    if scene.land.kind != "square":
        return [each for each in scene.world.features_at(scene.place) if each.kind == "creature"]
    creatures = (each for each in scene.world.features_on(scene.place.map) if each.kind == "creature")
    return [each for each in creatures if each.id in scene.known.features]
