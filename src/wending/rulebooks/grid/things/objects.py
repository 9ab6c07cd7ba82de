"""Breaking and mending doors and objects."""

from typing import Annotated

from msgspec.structs import replace

from wending.mapping.features import OneFeature
from wending.procedures.dungeon.squares.arms_length import thing_named
from wending.procedures.dungeon.squares.shifting import shift
from wending.rulebooks.grid.marks import LOCK, THING, Thing
from wending.rulebooks.grid.text import TEXT
from wending.rulebooks.grid.things.mimics import unmask
from wending.sdk import Feature, FeatureSet, Scene, Sum, Table, about, action, line

OBJECTS = TEXT.rule("objects")
RESISTANCE, VULNERABILITY = TEXT.setting("resistance", int), TEXT.setting("vulnerability", int)


class Strike(OneFeature, frozen=True):
    damage: Annotated[int, about("Damage", ge=0, le=9999)] = 5
    kind: Annotated[str, line("Kind of damage", "such as slashing or fire")] = ""


@action("strike", "Damage it", "fight", Strike)
def strike(table: Table, args: Strike) -> None:
    feature = thing_named(table, args.feature, "door", "object")
    thing = table.mark(THING, feature)
    taken = _damage_taken(table, thing, args.damage, args.kind.lower())
    table.set_mark(THING, feature, replace(thing, hp=max(0, thing.hp - taken.total)))
    table.tell_gm(
        f"{feature.name} takes {taken.total}, and has {max(0, thing.hp - taken.total)} hit points.", *taken.why
    )
    if thing.mimic:
        unmask(table, feature, None)
    elif thing.hp <= taken.total:
        table.record(FeatureSet(replace(feature, state="broken", locked=False)))


def _damage_taken(scene: Scene, thing: Thing, damage: int, kind: str) -> Sum[int]:
    """What is left of some damage after a thing's immunities, hardness, resistances and vulnerabilities."""

    def among(kinds: str) -> bool:
        return bool(kind) and kind in (each.strip() for each in kinds.lower().split(","))

    if among(thing.immune):
        return Sum(0, (OBJECTS.says(f"Immune to {kind}"),))
    taken = Sum(max(0, damage - thing.hardness), (OBJECTS.says(f"Damage {damage}, less hardness {thing.hardness}"),))
    if among(thing.resists):
        by = scene.setting(RESISTANCE)
        taken = Sum(taken.total // by.value, taken.why).noting(by.why(f"Resists {kind}: ÷ {by.value}"))
    if among(thing.vulnerable):
        by = scene.setting(VULNERABILITY)
        taken = taken.times(by.value, by.why(f"Vulnerable to {kind}: × {by.value}"))
    return taken


def mend(table: Table, door: Feature) -> None:
    """Give a broken door its hit points back, and make its lock as new."""
    thing = table.mark(THING, door)
    table.set_mark(THING, door, replace(thing, hp=thing.hp or THING.default.hp))
    table.set_mark(LOCK, door, replace(table.mark(LOCK, door), failures=0, ruined=False))


PARTS = (shift, strike)
