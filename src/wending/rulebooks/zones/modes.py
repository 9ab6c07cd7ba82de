"""Turns in a site, the three modes, and who notices the group."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from wending.common.wording import counted
from wending.maps.zone.map import ZoneMap
from wending.naming import listing
from wending.procedures.dungeon.turns import TurnCount, turn_count_parts
from wending.procedures.encounters.draws import table_here
from wending.procedures.supplies.lights import burning
from wending.rulebooks.zones.crossing import Pace, any_ones
from wending.rulebooks.zones.text import TEXT
from wending.sdk import (
    CHOSEN,
    MINUTE,
    ON_ZONES,
    Cited,
    Group,
    Label,
    MapId,
    Mark,
    NoArguments,
    Reach,
    Readout,
    Scene,
    Table,
    TimePassed,
    Why,
    Widget,
    action,
    display,
    encounter,
    field_of,
    greatest,
    offer,
    only,
    reaction,
    value_offer,
)

MODES = TEXT.rule("mode")
TURN_MINUTES = TEXT.setting("turn_minutes", int)
SITE_ENCOUNTER_DICE = TEXT.setting("site_encounter_dice", int)


class Turn(Struct, frozen=True):
    """A Turn that is under way. `zones` are those entered or worked in, once for each of the allowance used."""

    map: MapId
    zones: tuple[Label, ...] = ()


MODE = Mark("zones.mode", Pace, "normal", on=Group, seen_by="group", shared=CHOSEN)
TURN = Mark(
    "zones.turn",
    Turn | None,
    None,
    on=Group,
    seen_by="group",
    shared=greatest(lambda turn: len(turn.zones) if turn else -1),
)
_COUNT = TurnCount(TEXT.id, ("zone",), lambda scene: scene.setting(TURN_MINUTES))


def zones_per_turn(scene: Scene, mode: Pace) -> Cited[int]:
    return scene.setting(TEXT.setting(f"{mode}_zones", int))


def heard_within(scene: Scene, mode: Pace) -> Cited[int]:
    """How many zones away a group in this mode is heard."""
    return scene.setting(TEXT.setting(f"{mode}_noise", int))


def mode_of(scene: Scene) -> Pace:
    return scene.mark(MODE, scene.group)


def _underway(scene: Scene) -> Turn | None:
    turn = scene.mark(TURN, scene.group)
    return turn if turn and turn.map == scene.place.map else None


def _begin_a_turn(table: Table) -> Turn:
    """Pass a Turn's time, and check for an encounter."""
    minutes = table.setting(TURN_MINUTES)
    dice = table.setting(SITE_ENCOUNTER_DICE)
    table.tell_group("A new Turn.", minutes.why(f"A Turn is {minutes.value} min"))
    table.tally("clock", "Turns", 1)
    table.pass_time(minutes.value * MINUTE)
    turn = Turn(table.place.map)
    table.set_mark(TURN, table.group, turn)
    if table_here(table, "encounters") and any_ones(table, dice.value, dice):
        encounter(table)
    return turn


def use_allowance(table: Table, zone: str, *, entering: bool) -> Why:
    """Spend one of this Turn's zones, beginning a new Turn if none is left, and give the line that explains it.

    Work is free in a zone that this Turn has already been spent on.
    """
    turn = _underway(table)
    most = zones_per_turn(table, mode_of(table))
    if turn and not entering and zone in turn.zones:
        return MODES.rules("This Turn has already been spent on this zone")
    if turn is None or len(turn.zones) >= most.value:
        turn = _begin_a_turn(table)
    table.set_mark(TURN, table.group, replace(turn, zones=(*turn.zones, zone)))
    return most.why(f"{mode_of(table).capitalize()}: zone {len(turn.zones) + 1} of {most.value} this Turn")


@reaction(TimePassed)
def end_the_turn(table: Table, _: TimePassed) -> None:
    """End the Turn when time passes for any other reason."""
    table.set_mark(TURN, table.group, None)


def change_mode(table: Table, mode: Pace) -> None:
    """Put the group in this mode. A change ends the Turn."""
    if mode != mode_of(table):
        table.set_mark(MODE, table.group, mode)
        table.set_mark(TURN, table.group, None)
        table.tell_group(f"{table.group.name} goes {mode.capitalize()}.")


class SetMode(Struct, frozen=True):
    mode: Pace


@action(
    "mode",
    "Change mode",
    "walk",
    SetMode,
    access="leader",
    holds="group",
    summary=lambda args: f"go {args.mode.capitalize()}",
)
def set_mode(table: Table, args: SetMode) -> None:
    change_mode(table, args.mode)


@action("next-turn", "Next Turn", "clock", NoArguments, holds="group", maps=("zone",))
def next_turn(table: Table, _: NoArguments) -> None:
    _begin_a_turn(table)


def who_notices(scene: Scene) -> dict[str, str]:
    """The zones in which the group is heard or its light is seen, each with the words for which."""
    land = scene.land_as(ZoneMap)
    here = scene.place.label
    earshot = heard_within(scene, mode_of(scene)).value
    heard = [zone for zone, way in land.spread(here, lambda link, _: not link.soundproof) if len(way) <= earshot]
    open_to = [link.beyond(here) for link in land.links_of(here) if link.kind == "open"]
    seen = [zone for zone in open_to if land.ground(zone) == "dark" and burning(scene)]
    noticed = dict.fromkeys(heard, "heard")
    for zone in seen:
        noticed[zone] = "heard, light seen" if zone in heard else "light seen"
    return noticed


@display("status")
def turn_status(scene: Scene, _: str) -> Iterator[Widget]:
    turn = _underway(scene)
    most = zones_per_turn(scene, mode_of(scene)).value
    if turn:
        left = f"{counted(max(0, most - len(turn.zones)), 'zone')} left this Turn"
    else:
        left = f"{counted(most, 'zone')} a Turn"
    if _COUNT.has_begun(scene):
        passed = _COUNT.ended(scene)  # A Turn's time passes as it begins.
        yield Readout("clock", "Turn", str(max(1, passed) if turn else passed + 1))
    yield Readout("walk", mode_of(scene).capitalize(), left)
    yield value_offer(scene, set_mode, {}, field_of(set_mode, "mode", mode_of(scene)))


@display("status")
def noise_and_light(scene: Scene, _: str) -> Iterator[Widget]:
    if scene.state.partial:
        return
    noticed = who_notices(scene)
    yield Reach(scene.group.id, noticed)
    occupants = (each for each in scene.world.features_on(scene.place.map) if each.kind == "creature")
    if listeners := [each.name for each in occupants if each.place.label in noticed]:
        yield Readout("sound", "Noticed by", listing(listeners), warn=True)


@display("fight")
def in_a_fight(scene: Scene, _: str) -> Iterator[Widget]:
    zones = [zone for zone, how in who_notices(scene).items() if "heard" in how and zone != scene.place.label]
    heard = f"heard in {listing(zones)}" if zones else "heard in no other zone"
    yield Readout("sound", f"They came in {mode_of(scene).capitalize()}", heard)


@display("tools")
def turn_tool(scene: Scene, _: str) -> Iterator[Widget]:
    yield offer(scene, next_turn, importance="main")


PARTS = (
    MODE,
    TURN,
    set_mode,
    next_turn,
    end_the_turn,
    *turn_count_parts(_COUNT),
    *only(ON_ZONES, turn_status, noise_and_light, in_a_fight, turn_tool),
)
