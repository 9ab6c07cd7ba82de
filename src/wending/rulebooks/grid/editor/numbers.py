"""The GM edits the numbers of what is on the map. Each action takes them all at once."""

from collections.abc import Iterator
from typing import Annotated

from msgspec.structs import asdict, replace

from wending.procedures.checks.called_rolls import dice_named
from wending.procedures.dungeon.squares.arms_length import thing_named
from wending.procedures.dungeon.squares.editing.things import Size
from wending.rulebooks.grid.editor.dropping import part_of
from wending.rulebooks.grid.marks import CREATURE, FRIENDLY, THING, TRAP, TRIGGER, Creature, Thing, Trap, Trigger
from wending.sdk import Feature, FeatureSet, Scene, Table, Widget, about, action, offer


class EditCreature(Creature, frozen=True, kw_only=True):
    feature: str
    size: Size = 1
    friendly: Annotated[bool, about("Friendly")] = False


@action("edit-creature", "Its numbers", "edit", EditCreature)
def edit_creature(table: Table, args: EditCreature) -> None:
    creature = thing_named(table, args.feature, "creature")
    table.record(FeatureSet(replace(creature, extent=(args.size, args.size))))
    table.set_mark(CREATURE, creature, part_of(Creature, args))
    table.set_mark(FRIENDLY, creature, args.friendly)
    table.tell_gm(f"Edited {creature.name}.")


class EditThing(Thing, frozen=True, kw_only=True):
    feature: str


@action("edit-thing", "Its numbers", "edit", EditThing)
def edit_thing(table: Table, args: EditThing) -> None:
    thing = thing_named(table, args.feature, "door", "object")
    table.set_mark(THING, thing, part_of(Thing, args))
    table.tell_gm(f"Edited {thing.name}.")


class EditTrap(Trap, frozen=True, kw_only=True):
    feature: str
    trigger: Annotated[Trigger, about("Fires on")] = "step"


@action("edit-trap", "Its numbers", "edit", EditTrap)
def edit_trap(table: Table, args: EditTrap) -> None:
    trap = thing_named(table, args.feature, "trap")
    if args.damage:
        dice_named(args.damage)
    table.set_mark(TRAP, trap, part_of(Trap, args))
    table.set_mark(TRIGGER, trap, args.trigger)
    table.tell_gm(f"Edited {trap.name}.")


def numbers_of(scene: Scene, feature: Feature) -> Iterator[Widget]:
    """The offer to edit a feature's numbers, if it has any."""
    which = {"feature": feature.id}
    if feature.kind == "creature":
        more = {"size": feature.extent[0], "friendly": scene.mark(FRIENDLY, feature)}
        yield offer(scene, edit_creature, which, values=asdict(scene.mark(CREATURE, feature)) | more)
    elif feature.kind == "trap":
        trigger = {"trigger": scene.mark(TRIGGER, feature)}
        yield offer(scene, edit_trap, which, values=asdict(scene.mark(TRAP, feature)) | trigger)
    elif feature.kind in ("door", "object"):
        yield offer(scene, edit_thing, which, values=asdict(scene.mark(THING, feature)))


PARTS = (edit_creature, edit_thing, edit_trap)
