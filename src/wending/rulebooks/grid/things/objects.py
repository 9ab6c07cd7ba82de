"""Doors and objects: opening, shutting, shifting and breaking them."""

from typing import Annotated

from msgspec.structs import replace

from wending.common.wording import the
from wending.mapping.features import Which
from wending.mapping.finding import show_feature
from wending.mapping.square.floor import square_cell
from wending.rulebooks.grid.fights.turns import on_their_turn
from wending.rulebooks.grid.marks import FOUND_LOCKED, LOCK, THING, Thing
from wending.rulebooks.grid.movement.measure import Token, floor_of
from wending.rulebooks.grid.text import TEXT
from wending.rulebooks.grid.things.arms_length import (
    A_TASK,
    OBJECTS,
    AtThing,
    at_hand,
    tell_of,
    thing_named,
    witnesses,
)
from wending.rulebooks.grid.things.mimics import unmask
from wending.rulebooks.grid.things.springing import spring_guards
from wending.sdk import Denied, Feature, FeatureSet, Scene, Sum, Table, about, action, line

RESISTANCE, VULNERABILITY = TEXT.setting("resistance", int), TEXT.setting("vulnerability", int)
COMPASS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def bites(table: Table, thing: Feature, doer: Token) -> bool:
    """Whether it is a mimic, which using it reveals."""
    if mimic := bool(table.mark(THING, thing).mimic):
        unmask(table, thing, doer)
    return mimic


def learn_lock(table: Table, thing: Feature, doer: Token | None) -> None:
    table.teach(witnesses(table, thing, doer), lambda known: FOUND_LOCKED.changes(known, thing, thing.locked))


def swing_open(table: Table, thing: Feature, doer: Token) -> None:
    floor = floor_of(table)
    table.record(FeatureSet(thing := replace(thing, state="open", locked=False)))
    learn_lock(table, thing, doer)
    show_feature(table, witnesses(table, thing, doer), thing)
    spring_guards(table, floor, thing, doer, "opening")


def shut_thing(table: Table, args: AtThing) -> tuple[Token, Feature]:
    doer, thing = at_hand(table, args, "door", "object")
    if thing.state != "closed":
        raise Denied(f"{thing.name} is {thing.state}." if thing.state else f"{thing.name} does not open.")
    return doer, thing


@action("open", "Open", "door", AtThing, **A_TASK)
def open_thing(table: Table, args: AtThing) -> None:
    doer, thing = shut_thing(table, args)
    on_their_turn(table, doer)
    if bites(table, thing, doer):
        return
    wanted = table.mark(LOCK, thing).key.casefold()
    to_hand = (*table.world.pack(doer.id), *table.world.pack(table.group.id))
    if thing.locked and not any(item.name.casefold() == wanted for item in to_hand):
        learn_lock(table, thing, doer)
        tell_of(table, thing, doer, f"{doer.name} tries {the(thing.name)}. It is locked.")
    else:
        tell_of(
            table, thing, doer, f"{doer.name} {'unlocks and opens' if thing.locked else 'opens'} {the(thing.name)}."
        )
        swing_open(table, thing, doer)


@action("close", "Close", "door", AtThing, **A_TASK)
def close_thing(table: Table, args: AtThing) -> None:
    doer, thing = at_hand(table, args, "door", "object")
    on_their_turn(table, doer)
    if thing.state != "open":
        raise Denied(f"{thing.name} is {thing.state}." if thing.state else f"{thing.name} does not close.")
    if not bites(table, thing, doer):
        table.record(FeatureSet(thing := replace(thing, state="closed")))
        show_feature(table, witnesses(table, thing, doer), thing)
        tell_of(table, thing, doer, f"{doer.name} closes {the(thing.name)}.")


class Swing(Which, frozen=True):
    open: Annotated[bool, about("Open")] = True


@action("swing", "Open it yourself", "door", Swing)
def swing(table: Table, args: Swing) -> None:
    """No lock holds against the GM, and no trap fires. Players learn of it by seeing it."""
    thing = thing_named(table, args.feature, "door", "object")
    table.record(
        FeatureSet(replace(thing, state="open" if args.open else "closed", locked=thing.locked and not args.open))
    )
    table.tell_gm(f"{thing.name} at {thing.place.label} is {'open' if args.open else 'closed'}.")


class Shift(AtThing, frozen=True, kw_only=True):
    way: Annotated[str, line("Which way")]


@action("shift", "Shift", "chair", Shift, **A_TASK)
def shift(table: Table, args: Shift) -> None:
    """It is free, in a fight too."""
    doer, thing = at_hand(table, args, "object")
    on_their_turn(table, doer)
    table.require(thing.role == "movable", f"{thing.name} is too heavy to shift.", OBJECTS)
    if args.way not in COMPASS:
        raise Denied(f"Shift it {', '.join(COMPASS)}.")
    floor, (x, y), (dx, dy) = floor_of(table), square_cell(thing.place.label), COMPASS[args.way]
    if not floor.passage.allows((x, y), (x + dx, y + dy), thing.extent[0]):
        raise Denied(f"{thing.name} cannot go that way.")
    if not bites(table, thing, doer):
        table.record(FeatureSet(moved := replace(thing, place=floor.place((x + dx, y + dy)))))
        tell_of(table, thing, doer, f"{doer.name} shifts {the(thing.name)} to {moved.place.label}.")
        show_feature(table, witnesses(table, thing, doer), moved)


class Strike(Which, frozen=True):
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


PARTS = (open_thing, close_thing, swing, shift, strike)
