"""Short and long rests."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct

from wending.procedures.day.camp import makes_camp
from wending.procedures.day.night import Night, begin_night, get_up, sleep_through
from wending.rulebooks.grid.fights.turns import current_turn
from wending.rulebooks.grid.resting.disturbance import rule_on_the_rest
from wending.rulebooks.grid.resting.recovery import LONG_HOURS, RESTED_UNTIL, RestKind, begin_resting, night_counts_as
from wending.rulebooks.grid.sheet import CON, HIT_DIE
from wending.rulebooks.grid.text import TEXT
from wending.rulebooks.grid.things.fires import HEARTY, RESTING, at_peace, campfire, cook, has_fire
from wending.sdk import (
    HOUR,
    MINUTE,
    ON_SQUARES,
    Card,
    Cited,
    Offer,
    Option,
    Readout,
    Scene,
    Table,
    Widget,
    about,
    action,
    display,
    duration,
    offer,
    only,
)

SHORT_MINUTES = TEXT.setting("short_rest_minutes", int)


class Rest(Struct, frozen=True):
    interrupted: Annotated[bool, about("It is interrupted", gm=True)] | None = None


def _rest(table: Table, args: Rest, kind: RestKind, seconds: int, length: Cited[int]) -> None:
    table.tell_group(f"{table.group.name} takes a {kind} rest.", length.why(f"It takes {duration(seconds)}"))
    night = Night(table.clock, table.clock + seconds, kind="rest", heals=True)
    begin_night(table, night)
    begin_resting(table, kind, seconds)
    if args.interrupted is not None:
        rule_on_the_rest(table, interrupted=args.interrupted)
    sleep_through(table)


@action("short-rest", "Take a short rest", "rest", Rest, access="leader", holds="group", previews=True)
def short_rest(table: Table, args: Rest) -> None:
    at_peace(table)
    hurt = [member for member in table.members if member.hp < member.max_hp]
    for member in hurt:
        table.consult_sheet(member.id, HIT_DIE, CON)
    minutes = table.setting(SHORT_MINUTES)
    _rest(table, args, "short", minutes.value * MINUTE, minutes)


@action("long-rest", "Take a long rest", "camp", Rest, access="leader", holds="group", previews=True)
def long_rest(table: Table, args: Rest) -> None:
    at_peace(table)
    get_up(table)
    is_due = table.clock >= table.mark(RESTED_UNTIL, table.group)
    table.require(is_due, "There is only one long rest in a day.", RESTING)
    if not is_due:  # The GM has overruled that, so this one is to count.
        table.set_mark(RESTED_UNTIL, table.group, 0)
    hours = table.setting(LONG_HOURS)
    _rest(table, args, "long", hours.value * HOUR, hours)


def _rest_offers(scene: Scene) -> Iterator[Offer]:
    """The offers to make a fire or cook on it, and to rest. There is no long rest where the night's camp is one."""
    cooks = [member for member in scene.members if scene.by in (None, member.id)]
    chore = cook if any(has_fire(scene, each) for each in cooks) else campfire
    if scene.by:
        yield offer(scene, chore, {"who": scene.by})
    else:
        yield offer(scene, chore, options={"who": [Option(member.id, member.name) for member in scene.members]})
    ask: list[str] | None = [] if scene.by else None
    yield offer(scene, short_rest, ask=ask)
    if not makes_camp(scene) or night_counts_as(scene) is None:
        yield offer(scene, long_rest, ask=ask)


@display("camp")
def rest_card(scene: Scene, _: str) -> Iterator[Widget]:
    if scene.group.place and scene.members:
        yield Card("grid-rests", f"Rests, by {TEXT.title}", "rest", offers=tuple(_rest_offers(scene)))


@display("status")
def rest_here(scene: Scene, _: str) -> Iterator[Widget]:
    """Offer the rests on a player's main screen too. The GM has them only on the Camp screen."""
    if scene.by and not current_turn(scene):
        yield from _rest_offers(scene)


@display("member")
def well_fed(scene: Scene, who: str) -> Iterator[Widget]:
    if scene.mark(HEARTY, scene.world.characters[who]):
        yield Readout("food", "Fed", "Hearty meal")


PARTS = (short_rest, long_rest, rest_card, well_fed, *only(ON_SQUARES, rest_here))
