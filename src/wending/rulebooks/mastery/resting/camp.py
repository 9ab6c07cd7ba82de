"""This book's camp: the work of each role in the evening, and the defences that it leaves for the night."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from wending.naming import listing
from wending.procedures.characters.people import people
from wending.rulebooks.mastery.encounters.defences import DEFENCES, Defences
from wending.rulebooks.mastery.jobs import do_jobs, report, role_trial, tries
from wending.rulebooks.mastery.resting.danger import DANGER
from wending.rulebooks.mastery.resting.day import RESTED_UNTIL, RESTING_NOW, Resting
from wending.rulebooks.mastery.resting.diet import eat_in_camp
from wending.rulebooks.mastery.resting.end_of_road import leave_the_road
from wending.rulebooks.mastery.resting.meals import HOT, HOT_MEAL_TIERS, has_wild_food
from wending.rulebooks.mastery.resting.projects import work_on_project
from wending.rulebooks.mastery.resting.recovery import health_dice, is_wild
from wending.rulebooks.mastery.resting.rests import NAMES, counts_as, exhausted_after, rest_here
from wending.rulebooks.mastery.resting.shifts import (
    CAMPING,
    LAST_NIGHT,
    SIDES,
    Evening,
    intruder_in,
    note_the_shift,
    unwatched,
)
from wending.rulebooks.mastery.roles import CLASH_EXHAUSTED, clashes, post_of, role_options, take_post, those_as
from wending.rulebooks.mastery.sheet import EXHAUSTED, TIERS, exhaust, tiers_of
from wending.rulebooks.mastery.text import TEXT
from wending.rulebooks.mastery.travel.pace import ROAD
from wending.rulebooks.mastery.trials import dc_set_by
from wending.sdk import (
    KEEPING_THE_DAY,
    Camp,
    CampForm,
    Character,
    Choices,
    Field,
    LayDownAgain,
    Night,
    Option,
    Readout,
    Scene,
    Slept,
    Table,
    Widget,
    camp_parts,
    display,
    next_morning,
    nights_sleep,
    only,
    reaction,
    tell_of_the_camp,
)

REST_HOURS = TEXT.setting("rest_hours", int)
"""This book's key for the campaign's `nights_sleep`, by which its sums cite that."""


def _spend_evening(table: Table, choices: Choices[Evening]) -> Night:
    """Settle the day's road and do the camp's work. The evening lasts until a full night's sleep before morning."""
    _take_the_roles(table, choices.sent)
    if gaps := unwatched(table):
        table.warn(f"Nothing will give warning in these shifts: {listing(gaps)}.")
    morning, hours = next_morning(table), table.setting(REST_HOURS)
    night = Night(morning - nights_sleep(table), morning)
    tell_of_the_camp(table, night, hours.why(f"An evening, and {hours.value} h of rest"))
    travelled = table.mark(ROAD, table.group).total > 0
    leave_the_road(table, in_camp=True)
    _do_the_work(table, travelled=travelled)
    table.set_mark(RESTING_NOW, table.group, Resting(rest_here(table)))
    return night


def _take_the_roles(table: Table, rows: Mapping[str, Evening]) -> None:
    """Give each member the role in their row. Helpers go last, so that there is someone to help."""
    for who, evening in sorted(rows.items(), key=lambda row: row[1].role == "helper"):
        if evening.role != post_of(table, who, "camping").role:
            take_post(table, table.world.characters[who], "camping", evening.role)
        may_watch = evening.shift != "all_night" or evening.role == "rest"
        table.require(may_watch, "Only one who takes Rest can watch all night.", CAMPING)


def _do_the_work(table: Table, *, travelled: bool) -> None:
    do_jobs(table, "camping")
    cooks = those_as(table, "camping", "cook")
    if has_wild_food(table):
        cooked = any(tries(table, cook, "camping", "Hunting and Foraging", "make the wild food safe") for cook in cooks)
    else:
        cooked = bool(cooks)
    eat_in_camp(table, cooked=cooked)
    table.set_mark(DEFENCES, table.group, _defences(table, cooking=bool(cooks)))
    for member in people(table):
        role = post_of(table, member.id, "camping").role
        if role in ("none", "sage"):
            work_on_project(table, member, bench=True)
        if travelled and clashes(table, member.id, role):
            toll = table.setting(CLASH_EXHAUSTED)
            table.warn(f"{member.name} did the same work on the road, and will gain {tiers_of(toll.value)}.")
            tier = exhaust(table, member.id, toll.value)
            table.tell_group(f"{member.name} is Exhausted {tier}.", toll.why("The same Active work twice in a day"))


def _defences(table: Table, *, cooking: bool) -> Defences:
    """Set up the night's defences. Of like effects only the best counts, and snares go on the sides in turn."""
    hiders, managers = those_as(table, "camping", "camouflage"), those_as(table, "camping", "manager")
    for hider in hiders:
        report(table, hider, "camping", "Orienteering")
    hidden = max((dc_set_by(role_trial(table, each, "camping", "Sneaking")) for each in hiders), default=0)
    snares = {
        side: dc_set_by(role_trial(table, each, "camping", "Set Trap"))
        for side, each in zip(SIDES, those_as(table, "camping", "snare"), strict=False)
    }
    cover = [tries(table, each, "camping", "Tactics", "raise Partial Cover") for each in managers]
    if hidden:
        table.tell_group("The camp is hidden.", CAMPING.says(f"Stealth level + Agility tier: DC {hidden}"))
    for side, dc in snares.items():
        table.tell_group(f"A snare guards the {side}.", CAMPING.says(f"Thievery level + Intelligence tier: DC {dc}"))
    return Defences(hidden, snares, bool(managers), any(cover), cooking)


@reaction(LayDownAgain)
def rule_on_the_disturbance(table: Table, again: LayDownAgain) -> None:
    resting = table.mark(RESTING_NOW, table.group)
    if again.broken and resting:
        options = Option("yes", "It was disturbed"), Option("no", "They slept well enough")
        disturbed = table.choose("disturbed", "Was the rest disturbed?", options) == "yes"
        table.set_mark(RESTING_NOW, table.group, replace(resting, disturbed=disturbed))


@reaction(Slept)
def strike_camp(table: Table, _: Slept) -> None:
    table.set_mark(DEFENCES, table.group, Defences())


@display("recovery")
def by_morning(scene: Scene, who: str) -> Iterator[Widget]:
    member, danger = scene.world.characters[who], scene.mark(DANGER, scene.place)
    kind, _ = counts_as(rest_here(scene), danger=danger, wild_kin=is_wild(scene, member), interrupted=False)
    text = f"{NAMES[kind]}: {health_dice(scene, member, kind).value} health"
    if warmth := scene.setting(HOT_MEAL_TIERS).value * scene.mark(TIERS["endurance"], member):
        text += f", + {warmth} {'for' if scene.mark(HOT, member) else 'with'} a hot meal"
    tier = scene.mark(EXHAUSTED, member)
    after = exhausted_after(scene, kind, tier).total
    if after != tier:
        text += f", Exhausted {tier} to {after}"
    elif tier:
        text += f", still Exhausted {tier}"
    yield Readout("rest", "By morning", text)


def _already_rested(scene: Scene) -> Iterator[Readout]:
    if scene.clock < scene.mark(RESTED_UNTIL, scene.group):
        yield Readout("rest", "Already rested", "a second rest today restores nothing", warn=True)


def _with_roles(scene: Scene, member: Character, field: Field) -> Field:
    """Make the Role field a choice among the camp's roles, which starts at the one that the member now holds."""
    if field.name != "role":
        return field
    role = post_of(scene, member.id, "camping").role
    return replace(field, kind="choice", value=role, options=role_options(scene, member.id, "camping"))


CAMP = Camp(
    CampForm[Evening],
    LAST_NIGHT,
    CAMPING,
    _spend_evening,
    keep_watch=intruder_in,
    campers=people,
    notes=_already_rested,
    adapt_field=_with_roles,
    book=TEXT.id,
)

PARTS = (*camp_parts(CAMP), note_the_shift, rule_on_the_disturbance, strike_camp, *only(KEEPING_THE_DAY, by_morning))
