"""Disarming a trap, or picking a lock."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct

from wending.procedures.characters.people import people
from wending.procedures.dungeon.zones.locks import lock_towards, locked_exits, unlock
from wending.procedures.dungeon.zones.traps import armed_trap_named, can_disarm, disarm
from wending.rulebooks.mastery.delving.explore import take_rounds
from wending.rulebooks.mastery.delving.numbers import dc_of
from wending.rulebooks.mastery.experience import bank
from wending.rulebooks.mastery.roles import helped, roller, those_as
from wending.rulebooks.mastery.sheet import Attribute
from wending.rulebooks.mastery.trials import TRIALS, mastery_trial
from wending.sdk import ON_ZONES, Character, Place, Scene, Table, Widget, about, action, display, line, offer, only


class Breach(Struct, frozen=True):
    """An attempt on a `trap`, or else on the lock on the way `to` a zone. By default an Investigator makes it."""

    trap: str = ""
    to: str = ""
    who: Annotated[str, line("Who")] = ""
    attribute: Annotated[Attribute, about("Attribute", gm=True, minor=True)] | None = None


@action("breach", "Breach", "key", Breach, access="player", holds="group", maps=("zone",))
def breach(table: Table, args: Breach) -> None:
    if args.trap:
        trap = armed_trap_named(table, args.trap)
        if _overcomes(table, args, trap.name, dc_of(table, trap)):
            disarm(table, trap)
            bank(table, trap.id, ["obstacle"], trap.name)
    else:
        lock = lock_towards(table, args.to)
        if _overcomes(table, args, "the lock", dc_of(table, None)):
            unlock(table, lock)
            bank(table, lock.key, ["obstacle"], f"a lock in {table.place.label}")


def _breacher(scene: Scene, who: str) -> Character:
    likely = (*those_as(scene, "exploring", "investigator"), *people(scene))
    return scene.character(who or scene.by or next((each.id for each in likely), ""))


def _overcomes(table: Table, args: Breach, what: str, dc: int) -> bool:
    """Spend a round on a trial of Breaching, and give whether it passed."""
    member = _breacher(table, args.who)
    trial = helped(table, member, "exploring", mastery_trial(table, member, "Breaching", args.attribute or ""))
    passed = table.roll(trial.against("breach", member.id if table.by else roller(table, member), dc))
    text = f"{member.name} {'overcomes' if passed else 'fails to overcome'} {what}."
    table.tell_group(text, *trial.why, take_rounds(table, 1))
    table.tell_gm("", TRIALS.says(f"DC {dc}"))
    return passed


@display("place")
def lock_offers(scene: Scene, target: str) -> Iterator[Widget]:
    if Place.of(target) == scene.place:
        for name in locked_exits(scene):
            yield offer(scene, breach, {"to": name}, ask=[], title=f"Pick the lock: {name}")


@display("feature")
def disarm_offer(scene: Scene, id: str) -> Iterator[Widget]:
    if can_disarm(scene, id):
        yield offer(scene, breach, {"trap": id}, ask=[], title="Disarm")


PARTS = (breach, *only(ON_ZONES, lock_offers, disarm_offer))
