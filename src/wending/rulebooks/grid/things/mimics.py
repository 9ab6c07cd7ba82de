"""A door or an object that is a creature."""

from wending.mapping.features import OneFeature
from wending.procedures.dungeon.squares.arms_length import tell_of, thing_named
from wending.rulebooks.grid.marks import CREATURE, THING, Creature, Thing
from wending.rulebooks.grid.text import TEXT
from wending.sdk import Denied, Feature, FeatureSet, Table, Token, action

MIMICS = TEXT.rule("mimics")


def unmask(table: Table, thing: Feature, doer: Token | None, *, found_out: bool = False) -> None:
    """Turn a door or an object into the mimic that it is."""
    how = "is found out: it is" if found_out else "turns out to be"
    text = f"{thing.name} at {thing.place.label} {how} a mimic!"
    tell_of(table, thing, doer, text, MIMICS.says("It only looked like one"))
    mimic = Feature(
        thing.id, thing.place, "Mimic", "creature", gm_text=thing.gm_text, kind="creature", extent=thing.extent
    )
    table.record(FeatureSet(mimic))
    table.set_mark(CREATURE, thing, Creature(hp=table.mark(THING, thing).hp))
    table.set_mark(THING, thing, Thing())
    table.interrupt(f"{thing.name} is a mimic.")


def bites(table: Table, thing: Feature, doer: Token) -> bool:
    """Unmask a thing that someone has laid hands on, if it is a mimic. Returns whether it is."""
    is_mimic = bool(table.mark(THING, thing).mimic)
    if is_mimic:
        unmask(table, thing, doer)
    return is_mimic


@action("unmask", "It attacks", "creature", OneFeature)
def reveal_mimic(table: Table, args: OneFeature) -> None:
    thing = thing_named(table, args.feature, "door", "object")
    if not table.mark(THING, thing).mimic:
        raise Denied(f"{thing.name} is no mimic.")
    unmask(table, thing, None)


PARTS = (reveal_mimic,)
