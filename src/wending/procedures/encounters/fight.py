"""A fight that is under way, whether it is played at the table or by a book's turns on the map."""

from msgspec import Struct

from wending.common.text import TEXT
from wending.content.creature import Creature
from wending.content.roster import creatures_in
from wending.engine.model.character import Group
from wending.engine.model.feature import Feature
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.sharing import HELD, afoot
from wending.engine.rules.table import Table
from wending.procedures.encounters.encounter import PENDING, Encounter, encounter_of

FIGHTS = TEXT.rule("fights")


class Fight(Struct, frozen=True):
    """A fight, as the GM knows it. `met` is the encounter that it grew from, and is blank if there was none."""

    met: Encounter = Encounter()


UNDERWAY = Mark("common.fight", Fight | None, None, on=Group, shared=afoot("is in a fight"))

PAUSED = Mark("common.paused", bool, False, on=Group, seen_by="group", shared=HELD)
"""Whether a group's fight is being played at the table. A book that runs the turns on the map clears this."""


def fight_of(scene: Scene) -> Fight | None:
    return scene.mark(UNDERWAY, scene.group)


def begin_fight(table: Table) -> None:
    """Start a fight, which takes over the group's encounter if it has one."""
    table.set_mark(UNDERWAY, table.group, Fight(encounter_of(table) or Encounter()))
    table.set_mark(PENDING, table.group, None)
    table.tell_group("A fight begins.")


def forget_fight(table: Table) -> None:
    """Clear the group's fight and its pause, telling nobody."""
    table.set_mark(UNDERWAY, table.group, None)
    table.set_mark(PAUSED, table.group, False)


def other_side(scene: Scene, met: Encounter) -> list[Creature]:
    """The kinds of creature that the group faces: those that were met, or else those that its `foes` are named for."""
    return creatures_in(scene.world, met.what or ". ".join(each.true_name for each in foes(scene)))


def foes(scene: Scene) -> list[Feature]:
    """The creatures that stand with the group: in its hex or zone, or on a square map in its sight."""
    creatures = [each for each in scene.world.features_with(scene.group) if each.kind == "creature"]
    if creatures and scene.land.tactical:
        return [each for each in creatures if each.id in scene.known.features]
    return creatures
