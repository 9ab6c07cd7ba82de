"""Keeping the day: food, hunger, sleep and its want."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from wending.common.wording import counted, listing
from wending.procedures.characters.conditions import heal, set_condition
from wending.procedures.day.food import HUNGRY
from wending.procedures.supplies.packs import stock
from wending.rulebooks.sythian.resting.night import nights_sleep
from wending.rulebooks.sythian.road.activities import CLUMSY
from wending.rulebooks.sythian.road.budget import ENCUMBERED_FEET
from wending.rulebooks.sythian.sheet import CON, ENCUMBERED, FATIGUED, fatigue, people, suffers
from wending.rulebooks.sythian.text import TEXT
from wending.sdk import (
    FIRST_MORNING,
    HOUR,
    Alarm,
    BeddedDown,
    Character,
    Dawned,
    Joined,
    Mark,
    Readout,
    Scene,
    Shelter,
    Slept,
    Sum,
    Table,
    TimePassed,
    Widget,
    display,
    eat,
    end_the_day,
    greatest,
    larder,
    reaction,
)

RESTING = TEXT.rule("rest")
RATIONS_A_DAY = TEXT.setting("rations_a_day", int)
WAKING_HOURS = TEXT.setting("waking_hours", int)
ROUGH_PERCENT = TEXT.setting("rough_percent", int)
DAYS_OF_GRACE = TEXT.setting("hungry_days", int)
HUNGER_DAMAGE = TEXT.setting("hunger_damage", int)

IN_ARMOUR = Mark("sythian.in_armour", bool, False, seen_by="group")
HUNGRY_DAYS = Mark("sythian.hungry_days", int, 0, seen_by="group")
STARVED = Mark("sythian.starved", int, 0, seen_by="group")
"""Damage that will not heal until they eat."""

AWAKE_SINCE = Mark("sythian.awake_since", int, 0, seen_by="group", shared=greatest(lambda since: -since))
"""On a group: when it last woke, or will wake from the sleep that it has begun. 0 is the campaign's first morning."""


def recovery(scene: Scene, con: int, level: int, shelter: Shelter) -> Sum[int]:
    full = max(1, con) * level
    why = RESTING.says(f"Constitution, at least 1, × level: {max(1, con)} × {level}")
    if shelter != "rough":
        return Sum(full, (why,))
    share = scene.setting(ROUGH_PERCENT)
    words = "half" if share.value == 50 else f"{share.value}%"
    return Sum(ceil(Fraction(full * share.value, 100)), (why, share.why(f"A rough camp: {words}, rounded up")))


@reaction(Joined)
def first_up(table: Table, _: Joined) -> None:
    """A group that forms late in a campaign has not been awake since its first morning."""
    if table.keeps_the_day(TEXT.id) and len(table.members) == 1:
        table.set_mark(AWAKE_SINCE, table.group.id, table.clock)


@reaction(BeddedDown)
def supper(table: Table, planned: BeddedDown) -> None:
    if table.keeps_the_day(TEXT.id) and planned.seconds >= nights_sleep(table):
        eat(table, table.setting(RATIONS_A_DAY), grazing=True)
        table.set_mark(AWAKE_SINCE, table.group.id, table.clock + planned.seconds)


@reaction(Dawned)
def new_day(table: Table, _: Dawned) -> None:
    if not table.keeps_the_day(TEXT.id):
        return
    end_the_day(table, table.setting(RATIONS_A_DAY), grazing=True)
    hungry = [each for each in people(table) if suffers(each, HUNGRY)]
    table.consult_sheets([each.id for each in hungry], CON)
    for member in people(table):
        days = table.mark(HUNGRY_DAYS, member.id) + 1 if member in hungry else 0
        table.set_mark(HUNGRY_DAYS, member.id, days)
        if not days:
            table.set_mark(STARVED, member.id, 0)
        elif days > max(1, table.mark(CON, member.id) + table.setting(DAYS_OF_GRACE).value):
            _starve(table, member)


def _starve(table: Table, member: Character) -> None:
    grace, each = table.setting(DAYS_OF_GRACE), table.setting(HUNGER_DAMAGE)
    if damage := table.propose(f"starve/{table.clock}/{member.id}", f"{member.name} is starving.", each.value):
        table.set_mark(STARVED, member.id, table.mark(STARVED, member.id) - heal(table, member.id, -damage))
        table.tell_group(
            f"{member.name} takes {damage} damage from hunger.",
            each.why(f"After Constitution + {grace.value} days: {each.value} a day", grace),
        )


@reaction(Slept)
def recover(table: Table, slept: Slept) -> None:
    if not table.keeps_the_day(TEXT.id):
        return
    if slept.seconds < nights_sleep(table):
        table.set_mark(AWAKE_SINCE, table.group.id, min(table.clock, table.mark(AWAKE_SINCE, table.group.id)))
        return
    table.set_mark(AWAKE_SINCE, table.group.id, table.clock)
    for member in table.members:
        if not slept.healed:
            _heal(table, member, slept.shelter)
        if slept.shelter != "rough" and suffers(member, FATIGUED, ENCUMBERED):
            set_condition(table, member.id, FATIGUED, False)
            set_condition(table, member.id, ENCUMBERED, False)
            table.tell_group(f"{member.name} is rested.", RESTING.says("A full night's rest"))
        if table.mark(IN_ARMOUR, member.id):
            table.set_mark(IN_ARMOUR, member.id, False)
            fatigue(table, member.id)
            table.tell_group(f"{member.name} is Fatigued.", RESTING.says("Sleeping in armour"))


def _heal(table: Table, member: Character, shelter: Shelter) -> None:
    amount = recovery(table, table.mark(CON, member.id), member.level, shelter)
    starved = table.mark(STARVED, member.id) if suffers(member, HUNGRY) else 0
    if healed := heal(table, member.id, max(0, min(amount.total, member.max_hp - starved - member.hp))):
        table.tell_group(f"{member.name} heals {healed}.", *amount.why)


def _bedtime(scene: Scene) -> Iterator[int]:
    if scene.keeps_the_day(TEXT.id):
        yield (scene.mark(AWAKE_SINCE, scene.group.id) or FIRST_MORNING) + scene.setting(WAKING_HOURS).value * HOUR


@reaction(TimePassed)
def stay_up(table: Table, passed: TimePassed) -> None:
    fresh = [each for each in people(table) if not suffers(each, FATIGUED)]
    if fresh and passed.until in _bedtime(table):
        hours, names = table.setting(WAKING_HOURS), listing(each.name for each in fresh)
        for member in fresh:
            fatigue(table, member.id)
        table.warn(f"After {hours.value} h awake, everyone will be Fatigued.")
        table.tell_group(f"Fatigued: {names}.", hours.why(f"{hours.value} h without rest"))


@display("status")
def food_left(scene: Scene, _: str) -> Iterator[Widget]:
    if scene.keeps_the_day(TEXT.id):
        yield from larder(scene, scene.setting(RATIONS_A_DAY).value, grazing=True)


@display("member")
def rations_left(scene: Scene, who: str) -> Iterator[Widget]:
    if scene.keeps_the_day(TEXT.id) and scene.world.characters[who].kind != "animal":
        yield Readout("food", "Food", counted(stock(scene, [who], "food"), "ration"))


@display("character")
def in_plain_words(scene: Scene, who: str) -> Iterator[Widget]:
    member = scene.world.characters[who]
    if suffers(member, FATIGUED, HUNGRY) and scene.keeps_the_day(TEXT.id):
        cure = "a full night's rest" if suffers(member, FATIGUED) else "fed"
        yield Readout(
            "tired", FATIGUED, f"−1 to armour class and saves, and no travel activity, until {cure}", warn=True
        )
    if suffers(member, ENCUMBERED) and scene.keeps_the_day(TEXT.id):
        effects = (
            f"Clumsy {scene.setting(CLUMSY).value}, {scene.setting(ENCUMBERED_FEET).value} ft slower and no pushing"
        )
        yield Readout("pack", ENCUMBERED, f"{effects}, until a full night's rest", warn=True)


@display("recovery")
def by_morning(scene: Scene, who: str) -> Iterator[Widget]:
    if scene.keeps_the_day(TEXT.id):
        member = scene.world.characters[who]
        rough, full = (
            min(member.max_hp - member.hp, recovery(scene, scene.mark(CON, who), member.level, each).total)
            for each in ("rough", "campsite")
        )
        rested = " and is rested" * suffers(member, FATIGUED, ENCUMBERED)
        yield Readout(
            "rest", "By morning", f"Heals {rough} rough; {full}{rested} in a campsite" if full or rested else "Fit"
        )


PARTS = (
    IN_ARMOUR, HUNGRY_DAYS, STARVED, AWAKE_SINCE, first_up, supper, new_day, recover, Alarm(_bedtime), stay_up,
    food_left, rations_left, in_plain_words, by_morning,
)  # fmt: skip
