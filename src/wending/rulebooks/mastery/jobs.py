"""The work of the roles that is the same wherever it is done: healing, repairs, foraging, study and tending."""

from collections.abc import Callable
from dataclasses import replace

from wending.common.wording import counted
from wending.procedures.characters.conditions import heal, set_condition
from wending.procedures.supplies.packs import everyone, take
from wending.rulebooks.mastery.resting.meals import Fare, bring_in
from wending.rulebooks.mastery.road.pace import PENALTIES, ROAD, present
from wending.rulebooks.mastery.roles import Phase, helped, roller, those_as
from wending.rulebooks.mastery.sheet import ARMOUR_WEAR, LEVELS, WEAPON_WEAR, people
from wending.rulebooks.mastery.text import TEXT
from wending.rulebooks.mastery.trials import USUAL_DC, Trial, mastery_trial
from wending.sdk import DAY, Character, Mark, Table, TimePassed, next_dawn, reaction

FORAGE_DAYS = TEXT.setting("forage_days", int)
REPAIR_FACTOR = TEXT.setting("repair_factor", int)
_AILMENTS = ("tainted", "infected")
FORAGE_DEDUCTION = TEXT.setting("forage_deduction", int)
_WILD_FARE: tuple[Fare, ...] = ("good", "common", "poor")
_POINTS, _LEVEL_NEEDED = TEXT.column("wild_fare", "points", int), TEXT.column("wild_fare", "level", int)

TREATED_AT = Mark("mastery.treated_at", int | None, None, on=Character, seen_by="group")
"""A patient's health after treatment. They can be treated again once hurt below it."""

FORAGED = Mark("mastery.foraged", bool, False, on=Character, seen_by="group")
"""Since dawn."""


def role_trial(table: Table, member: Character, phase: Phase, discipline: str) -> Trial:
    trial = helped(table, member, phase, mastery_trial(table, member, discipline))
    paces = table.mark(ROAD, table.group).seconds if phase == "travelling" else {}
    worst = min((table.setting(PENALTIES[pace]) for pace in paces), key=lambda each: each.value, default=None)
    return trial.plus(worst.value, worst.why(f"The day's pace: {worst.value}")) if worst else trial


def _theirs(table: Table, member: Character, trial: Trial) -> Trial:
    """A roll that is put to nobody must say whose it is."""
    return trial if roller(table, member) else replace(trial, title=f"{member.name}: {trial.title}")


def _total(table: Table, member: Character, phase: Phase, trial: Trial, about: str = "") -> int:
    """All ones comes to nothing."""
    total = table.roll(
        _theirs(table, member, trial).for_total(
            f"{phase}/{table.clock}/{member.id}/{trial.title}/{about}", roller(table, member)
        )
    )
    return 0 if total == trial.all_ones else max(0, total)


def tries(table: Table, member: Character, phase: Phase, discipline: str, aim: str, about: str = "") -> bool:
    """A trial against the usual DC, told as whether they managed their `aim`."""
    trial, dc = role_trial(table, member, phase, discipline), table.setting(USUAL_DC)
    passed = table.roll(
        _theirs(table, member, trial).against(
            f"{phase}/{table.clock}/{member.id}/{discipline}/{about}",
            roller(table, member),
            dc.value,
            risk=f"{member.name} fails to {aim}",
        )
    )
    table.tell_group(
        f"{member.name} {'manages' if passed else 'fails'} to {aim}.", *trial.why, dc.why(f"DC {dc.value}")
    )
    return passed


def report(table: Table, member: Character, phase: Phase, *disciplines: str) -> None:
    """Trials whose meaning is the GM's to tell, and which a preview therefore leaves out."""
    trials = [role_trial(table, member, phase, discipline) for discipline in disciplines]
    for trial in () if table.rehearsing else trials:
        table.tell_group(f"{member.name}'s {trial.title}: {_total(table, member, phase, trial)}.", *trial.why)


def _use_kit(table: Table, member: Character, words: tuple[str, ...], name: str) -> bool:
    packs = ((holder, item) for holder in (member.id, *everyone(table)) for item in table.world.pack(holder))
    kit = next(
        (
            (holder, item)
            for holder, item in packs
            if not item.private and any(word in item.name.lower() for word in words)
        ),
        None,
    )
    if kit:
        take(table, *kit, 1)
    else:
        table.tell_group(f"{member.name} has no {name}.")
    return kit is not None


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


def _healer(table: Table, healer: Character, phase: Phase) -> None:
    """The worst hurt first. Only in camp is there time for more than one."""

    def untreated(member: Character) -> bool:
        treated = table.mark(TREATED_AT, member)
        return member.hp < member.max_hp and (treated is None or member.hp < treated)

    patients = [each for each in table.members if untreated(each) or _ailments(each)]
    patients.sort(key=lambda each: each.hp - each.max_hp)
    for patient in patients if phase == "camping" else patients[:1]:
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


def _smith(table: Table, smith: Character, phase: Phase) -> None:
    """One round and one kit for each piece, the most worn first."""
    worn = [
        (table.mark(mark, each), each, mark, what)
        for each in people(table)
        for mark, what in ((ARMOUR_WEAR, "armour"), (WEAPON_WEAR, "weapon"))
    ]
    worn = sorted((each for each in worn if each[0]), key=lambda each: -each[0])
    for wear, owner, mark, what in worn if phase == "camping" else worn[:1]:
        if not _use_kit(table, smith, ("repair kit",), "repair kit"):
            return
        trial, factor = role_trial(table, smith, phase, "Trade"), table.setting(REPAIR_FACTOR)
        mended = min(wear, factor.value * _total(table, smith, phase, trial, f"{owner.id}/{what}"))
        table.set_mark(mark, owner, wear - mended)
        table.tell_group(
            f"{smith.name} repairs {owner.name}'s {what} by {mended}.", *trial.why, factor.why(f"× {factor.value}")
        )


def _forager(table: Table, forager: Character, phase: Phase) -> None:
    if table.mark(FORAGED, forager):
        table.tell_group(f"{forager.name} has already foraged today.")
        return
    table.set_mark(FORAGED, forager, True)
    trial, days = role_trial(table, forager, phase, "Hunting and Foraging"), table.setting(FORAGE_DAYS)
    less, level = table.setting(FORAGE_DEDUCTION), table.mark(LEVELS["wilderness"], forager)
    points = max(0, _total(table, forager, phase, trial) - less.value)
    needed = {fare: table.setting(_LEVEL_NEEDED[fare]) for fare in _WILD_FARE}
    within = [
        (fare, points // table.setting(_POINTS[fare]).value) for fare in _WILD_FARE if level >= needed[fare].value
    ]
    enough = (each for each in within if each[1] >= len(present(table)))
    fare, count = next(enough, within[-1] if within else (_WILD_FARE[-1], 0))
    price, least = table.setting(_POINTS[fare]), needed[fare]
    terms = f"{fare.capitalize()} meal takes Wilderness level {least.value}"
    if count:
        bring_in(table, fare, count, next_dawn(table) + (days.value - 1) * DAY)
    haul = counted(count, f"{fare.capitalize()} meal") if count else "nothing"
    table.tell_group(
        f"{forager.name} brings in {haul}.",
        *trial.why,
        less.why(f"Points, at the total − {less.value}: {points}"),
        *price.if_changed(f"A {terms}, and {counted(price.value, 'point')}", *needed.values()),
        days.why(f"They keep {days.value} days") if within else least.why(f"Even a {terms}"),
    )


_JOBS: dict[str, Callable[[Table, Character, Phase], None]] = {
    "forager": _forager,
    "healer": _healer,
    "smith": _smith,
    "sage": lambda table, sage, phase: report(table, sage, phase, "Lore"),
}


def do_jobs(table: Table, phase: Phase) -> None:
    for role, job in _JOBS.items():
        for member in those_as(table, phase, role):
            job(table, member, phase)


PARTS = (TREATED_AT, FORAGED, wounds_over_time)
