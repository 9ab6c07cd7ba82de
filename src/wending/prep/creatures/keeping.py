"""Adding creatures to a campaign, and removing them."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Struct

from wending.common.wording import counted
from wending.content.creature import Creature
from wending.content.roster import CREATURE, ROSTER, creature_called, creature_id, words_of
from wending.engine.rules.action import action
from wending.engine.rules.arguments import line
from wending.engine.rules.command import Denied
from wending.engine.rules.mark import OwnId
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.procedures.checks.called_rolls import dice_named

MOST_CREATURES = 2000


class AddCreatures(Struct, frozen=True):
    creatures: tuple[Creature, ...]


@action("add-creatures", "Add creatures", "creature", AddCreatures)
def add_creatures(table: Table, args: AddCreatures) -> None:
    new = keep_new_creatures(table, args.creatures)
    table.tell_gm(f"Creature added: {new[0].name}." if len(new) == 1 else f"{counted(len(new), 'creature')} added.")


def keep_new_creatures(table: Table, creatures: Iterable[Creature]) -> list[Creature]:
    """Store those that the campaign lacks, and return them. One that it has by the same name stays as the GM has it."""
    new = {creature_id(each.name): each for each in creatures if not creature_called(table.world, each.name)}
    keep_creatures(table, new.values())
    return list(new.values())


def keep_creatures(table: Table, creatures: Iterable[Creature]) -> None:
    """Store each of these in place of any with its name."""
    roster = dict(table.mark(ROSTER, table.world))
    for each in creatures:
        if not words_of(each.name):
            raise Denied("A creature's name needs a letter or a digit.", argument="name")
        if not each.number.isdecimal():
            dice_named(each.number)
        roster[creature_id(each.name)] = each.name, each.plural
        if len(roster) > MOST_CREATURES:
            raise Denied(f"A campaign can have at most {MOST_CREATURES:,} creatures.")
        table.set_mark(CREATURE, OwnId(creature_id(each.name)), each)
    table.set_mark(ROSTER, table.world, roster)


class OneCreature(Struct, frozen=True):
    name: Annotated[str, line("Name", blank=False)]


@action("remove-creature", "Remove", "remove", OneCreature)
def remove_creature(table: Table, args: OneCreature) -> None:
    creature = require_creature(table, args.name)
    drop_creature(table, creature)
    table.tell_gm(f"Creature removed: {creature.name}.")


def drop_creature(table: Table, creature: Creature) -> None:
    gone, roster = creature_id(creature.name), table.mark(ROSTER, table.world)
    table.set_mark(CREATURE, OwnId(gone), None)
    table.set_mark(ROSTER, table.world, {id: names for id, names in roster.items() if id != gone})


def require_creature(scene: Scene, name: str) -> Creature:
    """The campaign's creature with this name. Refuses the command if there is none."""
    if creature := creature_called(scene.world, name):
        return creature
    raise Denied(f"There is no creature called “{name}”.")


PARTS = (CREATURE, ROSTER, add_creatures, remove_creature)
