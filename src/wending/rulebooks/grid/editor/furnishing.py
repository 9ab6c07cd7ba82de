"""The numbers that an imported map gives its locks, traps, secret doors and creatures."""

from wending.rulebooks.grid.marks import CREATURE, LOCK, THING, TRAP, TRIGGER, Creature, Lock, Thing, Trap
from wending.sdk import Furnished, Table, reaction


@reaction(Furnished)
def take_the_numbers(table: Table, furnished: Furnished) -> None:
    """Keep an imported feature's numbers as marks. Where the source is silent, the book's usual number stands."""
    feature, given = table.world.features[furnished.feature], furnished.numbers
    if feature.kind == "creature":
        table.set_mark(CREATURE, feature, Creature(hp=given.hp or CREATURE.default.hp))
        return
    if feature.kind != "trap":
        table.set_mark(THING, feature, Thing(hp=given.hp or THING.default.hp, search_dc=given.find))
        table.set_mark(LOCK, feature, Lock(given.open) if given.open else LOCK.default)
        return
    usual = TRAP.default
    trap = Trap(
        detect=given.find or usual.detect,
        disarm=given.disarm or usual.disarm,
        save="con" if given.damage_kind == "poison" else usual.save,
        save_dc=given.save or usual.save_dc,
        damage=given.damage,
        kind=given.damage_kind,
    )
    table.set_mark(TRAP, feature, trap)
    table.set_mark(TRIGGER, feature, "opening" if given.on_opening else "step")


PARTS = (take_the_numbers,)
