"""Camp: the evening's roles, and then the night."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from wending.common.wording import listing
from wending.procedures.day.camp import camp_row, makes_camp, require_present
from wending.procedures.day.food import fast_tonight
from wending.procedures.day.night import SLEEP_ON, Night, begin_night, get_up, sleep_on, sleep_through, unfinished_night
from wending.rulebooks.mastery.encounters import DEFENCES, Defences, something_comes
from wending.rulebooks.mastery.jobs import do_jobs, report, role_trial, tries
from wending.rulebooks.mastery.resting.day import DANGER, RESTED_UNTIL, RESTING_NOW, Resting, leave_the_road
from wending.rulebooks.mastery.resting.larder import supper
from wending.rulebooks.mastery.resting.meals import HOT, HOT_MEAL_TIERS, has_wild_food
from wending.rulebooks.mastery.resting.projects import work_on_project
from wending.rulebooks.mastery.resting.recovery import health_dice, is_wild
from wending.rulebooks.mastery.resting.rests import (
    NAMES,
    REST_HOURS,
    counts_as,
    exhausted_after,
    nights_sleep,
    rest_here,
)
from wending.rulebooks.mastery.resting.shifts import CAMPING, LAST_NIGHT, SIDES, Evening, an_intruder, unwatched
from wending.rulebooks.mastery.road.pace import ROAD
from wending.rulebooks.mastery.roles import CLASH_EXHAUSTED, clashes, post_of, role_options, take_post, those_as
from wending.rulebooks.mastery.sheet import EXHAUSTED, TIERS, exhaust, people, tiers_of
from wending.rulebooks.mastery.text import TEXT
from wending.rulebooks.mastery.trials import dc_set_by
from wending.sdk import (
    Denied,
    LayDownAgain,
    Option,
    Readout,
    Row,
    Scene,
    Slept,
    Table,
    Widget,
    action,
    display,
    moment,
    next_dawn,
    offer,
    reaction,
)


class Camp(Struct, frozen=True):
    """Who does what tonight. `rows` are by character. Whoever is left out does as last night, and eats."""

    rows: dict[str, Evening] = {}


@action("camp", "Make camp", "camp", Camp, access="leader", holds="group", previews=True)
def camp(table: Table, args: Camp) -> None:
    if not table.keeps_the_day(TEXT.id):
        raise Denied("Another book keeps the day, and its camp is the one to make.")
    if unfinished_night(table):
        sleep_on(table, CAMPING)
        return
    get_up(table)
    _take_up(table, args.rows)
    hours = table.setting(REST_HOURS)
    until = max(next_dawn(table), table.clock + nights_sleep(table))
    night = Night(until - nights_sleep(table), until)
    if gaps := unwatched(table):
        table.warn(f"Nothing will give warning in these shifts: {listing(gaps)}.")
    table.tell_group(
        f"{table.group.name} camps at {table.where} until {moment(night.until)}.",
        hours.why(f"An evening, and {hours.value} h of rest"),
    )
    travelled = table.mark(ROAD, table.group.id).total > 0
    leave_the_road(table, in_camp=True)
    _the_evening(table, travelled=travelled)
    table.set_mark(RESTING_NOW, table.group.id, Resting(rest_here(table)))
    begin_night(table, night)
    if something_comes(table, "night", "The night's encounter die"):
        an_intruder(table, night)
    else:
        sleep_through(table)


def _take_up(table: Table, rows: dict[str, Evening]) -> None:
    members = {member.id: member for member in people(table)}
    require_present(rows, members)
    for who, evening in sorted(rows.items(), key=lambda row: row[1].role == "helper"):
        if evening.role != post_of(table, who, "camping").role:
            take_post(table, members[who], "camping", evening.role)
        table.require(
            evening.shift != "all_night" or evening.role == "rest",
            "Only one who takes Rest can watch all night.",
            CAMPING,
        )
        table.set_mark(LAST_NIGHT, who, evening)
    fast_tonight(table, [who for who, evening in rows.items() if not evening.meal])


def _the_evening(table: Table, *, travelled: bool) -> None:
    do_jobs(table, "camping")
    cooks = those_as(table, "camping", "cook")
    wild_food = has_wild_food(table)
    cooked = any(
        not wild_food or tries(table, cook, "camping", "Hunting and Foraging", "make the wild food safe")
        for cook in cooks
    )
    supper(table, cooked=cooked)
    table.set_mark(DEFENCES, table.group.id, _defences(table, cooking=bool(cooks)))
    for member in people(table):
        role = post_of(table, member.id, "camping").role
        if role in ("none", "sage"):
            work_on_project(table, member, bench=True)
        if travelled and clashes(table, member.id, role):
            toll = table.setting(CLASH_EXHAUSTED)
            table.warn(f"{member.name} did the same work on the road, and will gain {tiers_of(toll.value)}.")
            table.tell_group(
                f"{member.name} is Exhausted {exhaust(table, member.id, toll.value)}.",
                toll.why("The same Active work twice in a day"),
            )


def _defences(table: Table, *, cooking: bool) -> Defences:
    """Like effects do not stack, so the best counts. Snares go on the sides in turn."""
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
    resting = table.mark(RESTING_NOW, table.group.id)
    if again.broken and resting:
        options = Option("yes", "It was disturbed"), Option("no", "They slept well enough")
        disturbed = table.choose("disturbed", "Was the rest disturbed?", options) == "yes"
        table.set_mark(RESTING_NOW, table.group.id, replace(resting, disturbed=disturbed))


@reaction(Slept)
def strike_camp(table: Table, _: Slept) -> None:
    table.set_mark(DEFENCES, table.group.id, Defences())


@display("recovery")
def by_morning(scene: Scene, who: str) -> Iterator[Widget]:
    if scene.keeps_the_day(TEXT.id):
        member, tier = scene.world.characters[who], scene.mark(EXHAUSTED, who)
        kind, _ = counts_as(
            rest_here(scene),
            danger=scene.mark(DANGER, str(scene.place)),
            wild_kin=is_wild(scene, member),
            interrupted=False,
        )
        after = exhausted_after(scene, kind, tier).total
        easing = f", still Exhausted {tier}" if tier else ""
        if after != tier:
            easing = f", Exhausted {tier} to {after}"
        warmth = scene.setting(HOT_MEAL_TIERS).value * scene.mark(TIERS["endurance"], who)
        hot = f", + {warmth} {'for' if scene.mark(HOT, who) else 'with'} a hot meal" if warmth else ""
        yield Readout(
            "rest", "By morning", f"{NAMES[kind]}: {health_dice(scene, member, kind).value} health{hot}{easing}"
        )


@display("camp")
def camp_sheet(scene: Scene, _: str) -> Iterator[Widget]:
    if not scene.keeps_the_day(TEXT.id) or scene.group.place is None or not makes_camp(scene):
        return
    if unfinished_night(scene):
        yield offer(scene, camp, title=SLEEP_ON, style="open")
        return
    if scene.clock < scene.mark(RESTED_UNTIL, scene.group.id):
        yield Readout("rest", "Already rested", "a second rest today restores nothing", warn=True)
    yield offer(scene, camp, rows=[_row(scene, member.id) for member in people(scene)], style="open")


def _row(scene: Scene, who: str) -> Row:
    row = camp_row(scene, who, replace(scene.mark(LAST_NIGHT, who), role=post_of(scene, who, "camping").role))
    role, *rest = row.fields
    return replace(row, fields=(replace(role, kind="choice", options=role_options(scene, who, "camping")), *rest))


PARTS = (rule_on_the_disturbance, strike_camp, by_morning, camp_sheet)
