"""Entering a zone, openly or by stealth, and getting through a lock."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct

from wending.naming import listing
from wending.procedures.dungeon.zones.delving import go_through
from wending.procedures.dungeon.zones.locks import lock_towards, locked_exits, unlock
from wending.procedures.encounters.fight import foes
from wending.rulebooks.kleptonomicon.score import TEST_MINUTES, NetAdvantage, roll_tests, take_the_time
from wending.rulebooks.kleptonomicon.sizes import SIZES, all_fit, grapple_effect, in_the_way, learn_the_squeeze
from wending.rulebooks.kleptonomicon.text import TEXT
from wending.sdk import (
    CHOSEN,
    MINUTE,
    ON_ZONES,
    Delve,
    Delving,
    Group,
    Mark,
    Option,
    OutsetRule,
    Place,
    Readout,
    Scene,
    Surprise,
    Table,
    Threshold,
    Widget,
    about,
    action,
    delving_parts,
    display,
    line,
    offer,
    only,
)

COVERT = TEXT.rule("covert")
ZONE_MINUTES = TEXT.setting("zone_minutes", int)


class Sneaked(Struct, frozen=True):
    """How a group's Sneaking `into` a zone came out."""

    into: Place
    heard: bool


SNEAKED = Mark("kleptonomicon.sneaked", Sneaked | None, None, on=Group, shared=CHOSEN)
"""How a group fared, if it came by stealth into the last zone that it entered."""


class Entering(Delve, frozen=True, kw_only=True):
    """A walk through zones, which may be by stealth."""

    sneak: Annotated[bool, about("Sneak", "everyone Tests, for each zone")] = False
    edge: NetAdvantage = 0


def _enter(table: Table, threshold: Threshold, args: Entering) -> bool:
    """Take the group into the next zone, unless something bars the way. Gives whether it may walk on."""
    if reason := in_the_way(table, threshold.link):
        table.interrupt(reason)
        table.tell_group(reason, SIZES.rules("A creature or a link can bar the way"))
        if not all_fit(table, threshold.link):
            learn_the_squeeze(table, table.minds, threshold.link)
        return False
    minutes = table.setting(ZONE_MINUTES)
    table.tell_group(f"Into {threshold.to.label}.", minutes.why(f"Entering a zone takes {minutes.value} min"))
    table.set_mark(SNEAKED, table.group, None)
    if args.sneak:
        _sneak(table, threshold.to, args.edge)
    table.pass_time(minutes.value * MINUTE)
    go_through(table, threshold)
    for trap in table.world.features_at(threshold.to):
        if trap.kind == "trap" and not trap.state and trap.id not in table.known.features:
            table.tell_gm(f"They do not know of {trap.name}, which is here.")
    return True


def _sneak(table: Table, to: Place, edge: int) -> None:
    """Test everyone's Sneaking. One failure means that the whole group is heard."""
    members = table.members
    minutes = table.setting(TEST_MINUTES)
    results = roll_tests(table, table.group.members, "Sneaking", edge)
    for member, result in zip(members, results, strict=True):
        table.tell_group(f"{member.name}'s Sneaking: {result}.", *result.score.why)
    table.tell_group("", minutes.why(f"A Test takes {minutes.value} min"))
    table.pass_time(minutes.value * MINUTE)
    heard = not all(result.passed for result in results)
    table.set_mark(SNEAKED, table.group, Sneaked(to, heard))
    if occupants := [each.name for each in table.world.features_at(to) if each.kind == "creature"]:
        table.tell_gm(
            f"{'Noticed' if heard else 'Not noticed'} by {listing(occupants)}.",
            COVERT.rules("One failure gives them all away"),
        )


class PickLock(Struct, frozen=True):
    to: Annotated[str, line("The lock towards")] = ""
    who: Annotated[str, line("Who")] = ""
    edge: NetAdvantage = 0


@action(
    "unlock",
    "Pick the lock",
    "key",
    PickLock,
    access="player",
    holds="character",
    maps=("zone",),
    previews=True,
    odds_only=True,
)
def pick(table: Table, args: PickLock) -> None:
    picker = table.character(args.who)
    lock = lock_towards(table, args.to)
    (result,) = roll_tests(table, [picker.id], "Tinkering", args.edge)
    table.tell_group(f"{picker.name}'s Tinkering: {result}.", *result.score.why, take_the_time(table, [picker.id]))
    if result.passed:
        unlock(table, lock)


@display("place")
def locks_here(scene: Scene, target: str) -> Iterator[Widget]:
    if Place.of(target) == scene.place:
        picker = {"who": scene.by} if scene.by else {}
        members = [Option(each.id, each.name) for each in scene.members]
        for beyond in locked_exits(scene):
            yield offer(
                scene, pick, {"to": beyond, **picker}, options={"who": members}, title=f"Pick the lock: {beyond}"
            )


def _sneaking_settles_surprise(scene: Scene) -> Iterator[Surprise]:
    sneaked = scene.mark(SNEAKED, scene.group)
    if sneaked and sneaked.into == scene.place:
        yield Surprise(f"the group sneaked in, {'but was noticed' if sneaked.heard else 'unnoticed'}")


@display("fight")
def grapples(scene: Scene, _: str) -> Iterator[Widget]:
    for foe in foes(scene):
        if grapple := grapple_effect(scene, foe):
            yield Readout("fight", f"A grapple by {foe.true_name}", grapple)


PARTS = (
    SNEAKED,
    pick,
    *delving_parts(Delving(TEXT.id, Entering, _enter, passable=all_fit)),
    *only(ON_ZONES, locks_here, OutsetRule(_sneaking_settles_surprise), grapples),
)
