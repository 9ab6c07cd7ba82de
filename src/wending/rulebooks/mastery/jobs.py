"""The work of the roles that is the same wherever it is done: healing, repairs, foraging, study and tending."""

from collections.abc import Callable
from dataclasses import replace

from wending.common.wording import counted
from wending.procedures.characters.conditions import heal, set_condition
from wending.procedures.characters.people import people
from wending.procedures.supplies.packs import everyone, take
from wending.rulebooks.mastery.resting.meals import Fare, bring_in
from wending.rulebooks.mastery.roles import Phase, helped, roller, those_as
from wending.rulebooks.mastery.sheet import ARMOUR_WEAR, LEVELS, WEAPON_WEAR
from wending.rulebooks.mastery.text import TEXT
from wending.rulebooks.mastery.travel.pace import PENALTIES, ROAD, present
from wending.rulebooks.mastery.trials import USUAL_DC, Trial, mastery_trial
from wending.sdk import DAY, Character, Incident, Mark, Table, TimePassed, next_dawn, reaction

FORAGE_DAYS = TEXT.setting("forage_days", int)
REPAIR_FACTOR = TEXT.setting("repair_factor", int)
_AILMENTS = ("tainted", "infected")
FORAGE_DEDUCTION = TEXT.setting("forage_deduction", int)
_WILD_FARE: tuple[Fare, ...] = ("good", "common", "poor")
_POINTS = TEXT.column("wild_fare", "points", int)
_LEVEL_NEEDED = TEXT.column("wild_fare", "level", int)

TREATED_AT = Mark("mastery.treated_at", int | None, None, on=Character, seen_by="group")
"""A patient's health after treatment. They can be treated again once hurt below it."""

FORAGED = Mark("mastery.foraged", bool, False, on=Character, seen_by="group")
"""Whether a character has foraged since dawn."""


def role_trial(table: Table, member: Character, phase: Phase, discipline: str) -> Trial:
    """A trial made in a role, with any Helper's bonus and, on the road, the penalty of the day's worst pace."""
    trial = helped(table, member, phase, mastery_trial(table, member, discipline))
    paces = table.mark(ROAD, table.group).seconds if phase == "travelling" else {}
    worst = min((table.setting(PENALTIES[pace]) for pace in paces), key=lambda each: each.value, default=None)
    return trial.plus(worst.value, worst.why(f"The day's pace: {worst.value}")) if worst else trial


def _titled_for(table: Table, member: Character, trial: Trial) -> Trial:
    """The trial, with the member's name in its title if the app rolls it and so puts it to nobody."""
    return trial if roller(table, member) else replace(trial, title=f"{member.name}: {trial.title}")


def _total(table: Table, member: Character, phase: Phase, trial: Trial, about: str = "") -> int:
    """Roll a trial for its total, which is 0 for all ones."""
    key = f"{phase}/{table.clock}/{member.id}/{trial.title}/{about}"
    total = table.roll(_titled_for(table, member, trial).for_total(key, roller(table, member)))
    return 0 if total == trial.all_ones else max(0, total)


def tries(table: Table, member: Character, phase: Phase, discipline: str, aim: str, about: str = "") -> bool:
    """Roll a trial against the usual DC, and tell the group whether the member managed their `aim`."""
    trial = role_trial(table, member, phase, discipline)
    dc = table.setting(USUAL_DC)
    key = f"{phase}/{table.clock}/{member.id}/{discipline}/{about}"
    risk = f"{member.name} fails to {aim}"
    passed = table.roll(_titled_for(table, member, trial).against(key, roller(table, member), dc.value, risk=risk))
    table.tell_group(
        f"{member.name} {'manages' if passed else 'fails'} to {aim}.", *trial.why, dc.why(f"DC {dc.value}")
    )
    return passed


def report(table: Table, member: Character, phase: Phase, *disciplines: str) -> None:
    """Roll trials and tell their totals. Their meaning is the GM's to give, so a preview leaves them out."""
    trials = [role_trial(table, member, phase, discipline) for discipline in disciplines]
    if table.rehearsing:
        return
    for trial in trials:
        table.tell_group(f"{member.name}'s {trial.title}: {_total(table, member, phase, trial)}.", *trial.why)


def _use_kit(table: Table, member: Character, words: tuple[str, ...], name: str) -> bool:
    """Use up one item with any of these words in its name, the member's own first. Gives whether there was one."""
    for holder in (member.id, *everyone(table)):
        for item in table.world.pack(holder):
            if not item.private and any(word in item.name.lower() for word in words):
                take(table, holder, item, 1)
                return True
    table.tell_group(f"{member.name} has no {name}.")
    return False


def mind_the_wounds(table: Table, member: Character) -> None:
    """Keep up with a treated patient's health, so that a new hurt is told from the old."""
    if (treated := table.mark(TREATED_AT, member)) is not None:
        table.set_mark(TREATED_AT, member, member.hp if treated <= member.hp < member.max_hp else None)


@reaction(TimePassed)
def wounds_over_time(table: Table, _: TimePassed) -> None:
    for member in table.members:
        mind_the_wounds(table, member)


def _ailments(member: Character) -> list[str]:
    return [name for name in member.conditions if name.casefold() in _AILMENTS]


def _heal_patients(table: Table, healer: Character, phase: Phase) -> None:
    """Treat the hurt and the ailing, the worst hurt first. Only in camp is there time for more than one."""

    def untreated(member: Character) -> bool:
        treated = table.mark(TREATED_AT, member)
        return member.hp < member.max_hp and (treated is None or member.hp < treated)

    patients = [each for each in table.members if untreated(each) or _ailments(each)]
    patients.sort(key=lambda each: each.hp - each.max_hp)
    if phase != "camping":
        patients = patients[:1]
    for patient in patients:
        if not _use_kit(table, healer, ("healer", "healing kit", "healing supplies"), "healer's kit"):
            return
        if untreated(patient):
            trial = role_trial(table, healer, phase, "Trade")
            healed = heal(table, patient.id, _total(table, healer, phase, trial, patient.id))
            table.set_mark(TREATED_AT, patient, patient.hp + healed)
            table.tell_group(f"{healer.name} heals {patient.name} for {healed}.", *trial.why)
        for ailment in _ailments(patient):
            cured = tries(
                table, healer, phase, "Trade", f"cure {patient.name} of being {ailment}", f"{patient.id}/{ailment}"
            )
            set_condition(table, patient.id, ailment, not cured)


def _repair_gear(table: Table, smith: Character, phase: Phase) -> None:
    """Repair armour and weapons, the most worn first, for a kit each. Only in camp is there time for more than one."""
    worn = [
        (table.mark(mark, each), each, mark, what)
        for each in people(table)
        for mark, what in ((ARMOUR_WEAR, "armour"), (WEAPON_WEAR, "weapon"))
    ]
    worn = sorted((each for each in worn if each[0]), key=lambda each: -each[0])
    if phase != "camping":
        worn = worn[:1]
    for wear, owner, mark, what in worn:
        if not _use_kit(table, smith, ("repair kit",), "repair kit"):
            return
        trial = role_trial(table, smith, phase, "Trade")
        factor = table.setting(REPAIR_FACTOR)
        mended = min(wear, factor.value * _total(table, smith, phase, trial, f"{owner.id}/{what}"))
        table.set_mark(mark, owner, wear - mended)
        table.tell_group(
            f"{smith.name} repairs {owner.name}'s {what} by {mended}.", *trial.why, factor.why(f"× {factor.value}")
        )


def _forage(table: Table, forager: Character, phase: Phase) -> None:
    """Bring in the best fare that would feed everyone, or else as much as can be had of the poorest. Once a day."""
    if table.mark(FORAGED, forager):
        table.tell_group(f"{forager.name} has already foraged today.")
        return
    table.set_mark(FORAGED, forager, True)
    trial = role_trial(table, forager, phase, "Hunting and Foraging")
    days = table.setting(FORAGE_DAYS)
    less = table.setting(FORAGE_DEDUCTION)
    level = table.mark(LEVELS["wilderness"], forager)
    points = max(0, _total(table, forager, phase, trial) - less.value)
    needed = {fare: table.setting(_LEVEL_NEEDED[fare]) for fare in _WILD_FARE}
    affordable = [
        (fare, points // table.setting(_POINTS[fare]).value) for fare in _WILD_FARE if level >= needed[fare].value
    ]
    enough = (each for each in affordable if each[1] >= len(present(table)))
    fare, count = next(enough, affordable[-1] if affordable else (_WILD_FARE[-1], 0))
    price = table.setting(_POINTS[fare])
    least = needed[fare]
    terms = f"{fare.capitalize()} meal takes Wilderness level {least.value}"
    if count:
        bring_in(table, fare, count, next_dawn(table) + (days.value - 1) * DAY)
    haul = counted(count, f"{fare.capitalize()} meal") if count else "nothing"
    table.tell_group(
        f"{forager.name} brings in {haul}.",
        *trial.why,
        less.why(f"Points, at the total − {less.value}: {points}"),
        *price.if_changed(f"A {terms}, and {counted(price.value, 'point')}", *needed.values()),
        days.why(f"They keep {days.value} days") if affordable else least.why(f"Even a {terms}"),
        incident=Incident("foraged", (forager.name,), haul.lower() if count else ""),
    )


_JOBS: dict[str, Callable[[Table, Character, Phase], None]] = {
    "forager": _forage,
    "healer": _heal_patients,
    "smith": _repair_gear,
    "sage": lambda table, sage, phase: report(table, sage, phase, "Lore"),
}


def do_jobs(table: Table, phase: Phase) -> None:
    """Do the work of each Forager, Healer, Smith and Sage."""
    for role, job in _JOBS.items():
        for member in those_as(table, phase, role):
            job(table, member, phase)


PARTS = (TREATED_AT, FORAGED, wounds_over_time)
