"""Short and long rests."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct

from wending.engine.arguments import about
from wending.engine.calendar import HOUR, MINUTE, duration
from wending.engine.character import Character
from wending.engine.citation import Why
from wending.engine.daylight import next_dawn
from wending.engine.happenings import BeddedDown, Slept
from wending.engine.offers import offer
from wending.engine.rulebook import action, display
from wending.engine.scene import Scene
from wending.engine.setting import Cited, Mark
from wending.engine.sharing import greatest
from wending.engine.table import Table
from wending.engine.widgets import Card, Option, Readout, Widget
from wending.kit.conditions import heal
from wending.rulebooks.grid.checks import Bonus
from wending.rulebooks.grid.fires import HEARTY, RESTING, at_peace, campfire, cook, has_fire
from wending.rulebooks.grid.measure import in_a_site
from wending.rulebooks.grid.sheet import CON, HIT_DIE, SLOTS_USED
from wending.rulebooks.grid.text import TEXT
from wending.rulebooks.grid.turns import current_turn

SHORT_MINUTES = TEXT.setting("short_rest_minutes", int)
SHORT_BONUS = TEXT.setting("short_rest_bonus", int)
HEARTY_HEALING = TEXT.setting("hearty_healing", int)
LONG_HOURS = TEXT.setting("long_rest_hours", int)

RESTED_UNTIL = Mark("grid.rested_until", int, 0, seen_by="group", shared=greatest())
"""On a group: the dawn that ends the day in which its last long rest began."""


def short_rest_healing(
    scene: Scene, hit_die: int, con: int, level: int, *, hearty: bool, interrupted: bool = False
) -> Bonus:
    if interrupted:
        return Bonus(0, (RESTING.says("Interrupted: nothing"),))
    more, meal = scene.setting(SHORT_BONUS), scene.setting(HEARTY_HEALING)
    base, fed = hit_die // 2 + more.value, level * meal.value
    healing = Bonus(base, (more.why(f"Half of d{hit_die}, + {more.value}: {base:+}"),)).plus(
        "Constitution", con, RESTING
    )
    healing = healing.plus("To make at least 1", 1 - healing.total, RESTING, when=healing.total < 1)
    return healing + Bonus(fed, (meal.why(f"A hearty meal, at level {level}: {fed:+}"),)) if hearty else healing


class Rest(Struct, frozen=True):
    interrupted: Annotated[bool, about("It is interrupted", gm=True)] | None = None


def _rest(table: Table, args: Rest, name: str, seconds: int, length: Cited[int]) -> bool:
    """Spend the whole time. False if the rest was interrupted, and does nothing."""
    table.tell_group(f"{table.group.name} takes a {name}.", length.why(f"It takes {duration(seconds)}"))
    table.pass_time(seconds)
    interrupted = args.interrupted
    if interrupted is None and table.interrupted:
        options = Option("yes", "It was interrupted"), Option("no", "They rest on")
        interrupted = table.choose("interrupted", f"Something came up during the {name}.", options) == "yes"
    if interrupted:
        table.tell_group("The rest is interrupted.", RESTING.says("Interrupted: nothing"))
    return not interrupted


def _mend(table: Table, member: Character, amount: int, *why: Why) -> None:
    table.set_mark(HEARTY, member.id, False)
    if healed := heal(table, member.id, amount):
        table.tell_group(f"{member.name} heals {healed}.", *why)


@action("short-rest", "Take a short rest", "rest", Rest, access="leader", holds="group", previews=True)
def short_rest(table: Table, args: Rest) -> None:
    at_peace(table)
    hurt = [member for member in table.members if member.hp < member.max_hp]
    for member in hurt:
        table.consult_sheet(member.id, HIT_DIE, CON)
    minutes = table.setting(SHORT_MINUTES)
    if _rest(table, args, "short rest", minutes.value * MINUTE, minutes):
        for member in table.members:
            sheet = table.mark(HIT_DIE, member.id), table.mark(CON, member.id), member.level
            healing = short_rest_healing(table, *sheet, hearty=table.mark(HEARTY, member.id))
            _mend(table, member, healing.total, *healing.why)


@action("long-rest", "Take a long rest", "camp", Rest, access="leader", holds="group", previews=True)
def long_rest(table: Table, args: Rest) -> None:
    at_peace(table)
    table.require(
        table.clock >= table.mark(RESTED_UNTIL, table.group.id), "There is only one long rest in a day.", RESTING
    )
    hours, dawn = table.setting(LONG_HOURS), next_dawn(table)
    table.announce(BeddedDown(hours.value * HOUR))
    if _rest(table, args, "long rest", hours.value * HOUR, hours):
        table.set_mark(RESTED_UNTIL, table.group.id, dawn)
        for member in table.members:
            _mend(table, member, member.max_hp, RESTING.says("A long rest restores every hit point and spell slot"))
            if table.mark(SLOTS_USED, member.id):
                table.set_mark(SLOTS_USED, member.id, 0)
        table.announce(Slept(hours.value * HOUR, healed=True))


@display("camp")
def rest_card(scene: Scene, _: str) -> Iterator[Widget]:
    if scene.group.place is None or not scene.members:
        return
    members = {"who": [Option(member.id, member.name) for member in scene.members]}
    chefs = (member for member in scene.members if scene.by in (None, member.id))
    chore = cook if any(has_fire(scene, chef) for chef in chefs) else campfire
    offers = (
        offer(scene, chore, {"who": scene.by}) if scene.by else offer(scene, chore, options=members),
        *(offer(scene, rest, ask=[] if scene.by else None) for rest in (short_rest, long_rest)),
    )
    yield Card("grid-rests", f"Rests, by {TEXT.title}", "rest", offers=offers)


@display("status")
def rest_here(scene: Scene, _: str) -> Iterator[Widget]:
    """The GM has these on the Camp screen."""
    if scene.by and in_a_site(scene) and not current_turn(scene):
        yield from (each for card in rest_card.widgets(scene, "") if isinstance(card, Card) for each in card.offers)


@display("member")
def well_fed(scene: Scene, who: str) -> Iterator[Widget]:
    if scene.mark(HEARTY, who):
        yield Readout("food", "Fed", "Hearty meal")


PARTS = (RESTED_UNTIL, short_rest, long_rest, rest_card, rest_here, well_fed)
