"""What a night's sleep restores, and the fatigue of staying awake."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from wending.naming import listing
from wending.procedures.characters.conditions import heal, set_condition
from wending.procedures.characters.people import people
from wending.procedures.day.diet import HUNGRY
from wending.rulebooks.sythian.resting.hunger import STARVED
from wending.rulebooks.sythian.sheet import CON, ENCUMBERED, FATIGUED, fatigue, suffers
from wending.rulebooks.sythian.text import TEXT
from wending.rulebooks.sythian.travel.activities import CLUMSY
from wending.rulebooks.sythian.travel.budget import ENCUMBERED_FEET
from wending.sdk import (
    FIRST_MORNING,
    HOUR,
    KEEPING_THE_DAY,
    Alarm,
    BeddedDown,
    Character,
    Group,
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
    greatest,
    nights_sleep,
    only,
    reaction,
)

RESTING = TEXT.rule("rest")
WAKING_HOURS = TEXT.setting("waking_hours", int)
ROUGH_PERCENT = TEXT.setting("rough_percent", int)

IN_ARMOUR = Mark("sythian.in_armour", bool, False, on=Character, seen_by="group")

AWAKE_SINCE = Mark("sythian.awake_since", int, 0, on=Group, seen_by="group", shared=greatest(lambda since: -since))
"""When a group last woke, or will wake from the sleep that it has begun. 0 is the campaign's first morning."""


def recovery(scene: Scene, con: int, level: int, shelter: Shelter) -> Sum[int]:
    """The health that a full night's sleep restores."""
    full = max(1, con) * level
    why = RESTING.says(f"Constitution, at least 1, × level: {max(1, con)} × {level}")
    if shelter != "rough":
        return Sum(full, (why,))
    share = scene.setting(ROUGH_PERCENT)
    words = "half" if share.value == 50 else f"{share.value}%"
    return Sum(ceil(Fraction(full * share.value, 100)), (why, share.why(f"A rough camp: {words}, rounded up")))


@reaction(Joined)
def start_awake(table: Table, _: Joined) -> None:
    """Count a new group as awake from now, and not since the campaign's first morning."""
    if len(table.members) == 1:
        table.set_mark(AWAKE_SINCE, table.group, table.clock)


@reaction(BeddedDown)
def fall_asleep(table: Table, planned: BeddedDown) -> None:
    """Put off the fatigue of staying awake, so that it does not come in the middle of a full night."""
    if planned.seconds >= nights_sleep(table):
        table.set_mark(AWAKE_SINCE, table.group, table.clock + planned.seconds)


@reaction(Slept)
def recover(table: Table, slept: Slept) -> None:
    """Heal after a full night. Under shelter it also ends Fatigued and Encumbered; in armour it brings Fatigued."""
    if slept.seconds < nights_sleep(table):
        table.set_mark(AWAKE_SINCE, table.group, min(table.clock, table.mark(AWAKE_SINCE, table.group)))
        return
    table.set_mark(AWAKE_SINCE, table.group, table.clock)
    for member in table.members:
        if not slept.healed:
            _heal(table, member, slept.shelter)
        if slept.shelter != "rough" and suffers(member, FATIGUED, ENCUMBERED):
            set_condition(table, member.id, FATIGUED, False)
            set_condition(table, member.id, ENCUMBERED, False)
            table.tell_group(f"{member.name} is rested.", RESTING.says("A full night's rest"))
        if table.mark(IN_ARMOUR, member):
            table.set_mark(IN_ARMOUR, member, False)
            fatigue(table, member.id)
            table.tell_group(f"{member.name} is Fatigued.", RESTING.says("Sleeping in armour"))


def _heal(table: Table, member: Character, shelter: Shelter) -> None:
    amount = recovery(table, table.mark(CON, member), member.level, shelter)
    starved = table.mark(STARVED, member) if suffers(member, HUNGRY) else 0
    if healed := heal(table, member.id, max(0, min(amount.total, member.max_hp - starved - member.hp))):
        table.tell_group(f"{member.name} heals {healed}.", *amount.why)


def _bedtime(scene: Scene) -> int:
    """The moment at which a group that has not slept becomes Fatigued."""
    return (scene.mark(AWAKE_SINCE, scene.group) or FIRST_MORNING) + scene.setting(WAKING_HOURS).value * HOUR


bedtime_alarm = Alarm(lambda scene: [_bedtime(scene)])


@reaction(TimePassed)
def stay_up(table: Table, passed: TimePassed) -> None:
    if passed.until != _bedtime(table):
        return
    if fresh := [each for each in people(table) if not suffers(each, FATIGUED)]:
        hours, names = table.setting(WAKING_HOURS), listing(each.name for each in fresh)
        for member in fresh:
            fatigue(table, member.id)
        table.warn(f"After {hours.value} h awake, everyone will be Fatigued.")
        table.tell_group(f"Fatigued: {names}.", hours.why(f"{hours.value} h without rest"))


@display("character")
def condition_effects(scene: Scene, who: str) -> Iterator[Widget]:
    member = scene.world.characters[who]
    if suffers(member, FATIGUED, HUNGRY):
        cure = "a full night's rest" if suffers(member, FATIGUED) else "fed"
        effects = "−1 to armour class and saves, and no travel activity"
        yield Readout("tired", FATIGUED, f"{effects}, until {cure}", warn=True)
    if suffers(member, ENCUMBERED):
        clumsy, slower = scene.setting(CLUMSY).value, scene.setting(ENCUMBERED_FEET).value
        effects = f"Clumsy {clumsy}, {slower} ft slower and no pushing"
        yield Readout("pack", ENCUMBERED, f"{effects}, until a full night's rest", warn=True)


@display("recovery")
def by_morning(scene: Scene, who: str) -> Iterator[Widget]:
    member = scene.world.characters[who]
    con, wounds = scene.mark(CON, member), member.max_hp - member.hp
    rough = min(wounds, recovery(scene, con, member.level, "rough").total)
    full = min(wounds, recovery(scene, con, member.level, "campsite").total)
    if suffers(member, FATIGUED, ENCUMBERED):
        text = f"Heals {rough} rough; {full} and is rested in a campsite"
    elif full:
        text = f"Heals {rough} rough; {full} in a campsite"
    else:
        text = "Fit"
    yield Readout("rest", "By morning", text)


PARTS = (
    IN_ARMOUR,
    AWAKE_SINCE,
    *only(KEEPING_THE_DAY, start_awake, fall_asleep, recover, bedtime_alarm, stay_up, condition_effects, by_morning),
)
