"""Camp: the evening's roles, the night's shifts, and the rests that a town offers."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from wending.dice.notation import parse
from wending.dice.readings import TOTAL
from wending.engine.arguments import about, line
from wending.engine.calendar import DAY, moment, time_of
from wending.engine.command import Denied
from wending.engine.daylight import next_dawn
from wending.engine.happenings import BeddedDown, Entered, Slept
from wending.engine.offers import offer
from wending.engine.questions import Check
from wending.engine.rulebook import action, display, reaction
from wending.engine.scene import Scene
from wending.engine.setting import Mark
from wending.engine.table import Table
from wending.engine.widgets import Option, Readout, Widget
from wending.kit.camp import camp_row
from wending.kit.food import FASTING
from wending.kit.settlements import settlement_here, spend_time_at_the_inn
from wending.kit.wording import listing
from wending.rulebooks.mastery.day import DANGER, RESTING_NOW, SLEEP, Resting, leave_the_road
from wending.rulebooks.mastery.effects import RestKind, work_on_project
from wending.rulebooks.mastery.jobs import do_jobs, report, role_trial, tries
from wending.rulebooks.mastery.meals import SPOILS, supper
from wending.rulebooks.mastery.meetings import DEFENCES, Defences, Meeting, meet, something_comes
from wending.rulebooks.mastery.pace import ROAD
from wending.rulebooks.mastery.recovery import NAMES, RESTING, counts_as, exhausted_after, health_dice, is_wild
from wending.rulebooks.mastery.roles import clashes, post_of, role_options, take_post, those_as
from wending.rulebooks.mastery.sheet import EXHAUSTED, exhaust, people
from wending.rulebooks.mastery.text import TEXT
from wending.rulebooks.mastery.trials import dc_set_by

CAMPING = TEXT.rule("camp")
SIDES = ("north", "east", "south", "west")

Shift = Literal["none", "first", "second", "third", "fourth", "all_night"]
SHIFTS: tuple[Shift, ...] = get_args(Shift)[1:5]


class Evening(Struct, frozen=True):
    role: Annotated[str, line("Role")] = "none"
    shift: Annotated[Shift, about("Watch")] = "none"
    meal: Annotated[bool, about("Eats")] = True


class Night(Struct, frozen=True):
    since: int
    until: int
    broken: bool = False


LAST_NIGHT = Mark("mastery.evening", Evening, Evening(), seen_by="group")
NIGHT: Mark[Night | None] = Mark("mastery.night", Night | None, None, seen_by="group")


class Camp(Struct, frozen=True):
    """`rows` are by character. Whoever is left out does as last night."""

    rows: dict[str, Evening] = {}


@action("camp", "Make camp", "camp", Camp, access="leader", holds="group", previews=True)
def camp(table: Table, args: Camp) -> None:
    if not table.keeps_the_day(TEXT.id):
        raise Denied("Another book keeps the day, and its camp is the one to make.")
    if night := table.mark(NIGHT, table.group.id):
        _sleep_on(table, night)
        return
    _take_up(table, args.rows)
    night = Night(table.clock, max(next_dawn(table), table.clock + SLEEP))
    table.tell_group(
        f"{table.group.name} camps at {table.where} until {moment(night.until)}.",
        CAMPING.says("An evening, and 8 h of rest"),
    )
    travelled = table.mark(ROAD, table.group.id).total > 0
    leave_the_road(table, in_camp=True)
    _the_evening(table, travelled=travelled)
    table.set_mark(RESTING_NOW, table.group.id, Resting(_rest_here(table)))
    table.set_mark(NIGHT, table.group.id, night)
    table.announce(BeddedDown(night.until - night.since))
    if something_comes(table, "night", "The night's encounter die"):
        _an_intruder(table, night)
    else:
        _sleep_on(table, night)


def _take_up(table: Table, rows: dict[str, Evening]) -> None:
    members = {member.id: member for member in people(table)}
    if rows.keys() - members:
        raise Denied("Someone in this camp is no longer with the group.")
    for who, evening in sorted(rows.items(), key=lambda row: row[1].role == "helper"):
        if evening.role != post_of(table, who, "camping").role:
            take_post(table, members[who], "camping", evening.role)
        table.require(
            evening.shift != "all_night" or evening.role == "rest",
            "Only one who takes Rest can watch all night.",
            CAMPING,
        )
        table.set_mark(LAST_NIGHT, who, evening)
    for who in members:
        table.set_mark(FASTING, who, not table.mark(LAST_NIGHT, who).meal)


def _rest_here(scene: Scene) -> RestKind:
    return "wilderness" if scene.group.place == scene.group.outside else "dungeon"


def _the_evening(table: Table, *, travelled: bool) -> None:
    do_jobs(table, "camping")
    cooks = those_as(table, "camping", "cook")
    wild_food = bool(table.mark(SPOILS, table.group.id))
    cooked = any(
        not wild_food or tries(table, cook, "camping", "Hunting and Foraging", "make the wild food safe")
        for cook in cooks
    )
    supper(table, cooked=cooked)
    table.set_mark(DEFENCES, table.group.id, _defences(table, cooking=bool(cooks)))
    for member in people(table):
        role = post_of(table, member.id, "camping").role
        if role in ("none", "sage"):
            work_on_project(table, member, on_the_road=False)
        if travelled and clashes(table, member.id, role):
            table.warn(f"{member.name} did the same work on the road, and will gain a tier of Exhausted.")
            table.tell_group(
                f"{member.name} is Exhausted {exhaust(table, member.id, 1)}.",
                CAMPING.says("The same Active work twice in a day"),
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


def _on_watch(scene: Scene, shift: Shift) -> list[str]:
    def watches(who: str) -> bool:
        theirs = scene.mark(LAST_NIGHT, who).shift
        return theirs == shift or (theirs == "all_night" and post_of(scene, who, "camping").role == "rest")

    return [member.id for member in people(scene) if watches(member.id)]


def _an_intruder(table: Table, night: Night) -> None:
    asked = (Check(what, CAMPING.rules(f"Which {what}"), parse("1d4"), TOTAL, 1) for what in ("shift", "side"))
    shift, side = (face - 1 for face in table.roll_all(list(asked)))
    table.pass_time(night.until - SLEEP + (2 * shift + 1) * SLEEP // 8 - table.clock)
    table.set_mark(NIGHT, table.group.id, replace(night, broken=True))
    table.tell_group(f"The night is broken at {time_of(table.clock)}.")
    meet(table, Meeting(table.clock, "camping", SIDES[side], tuple(_on_watch(table, SHIFTS[shift]))))


def _sleep_on(table: Table, night: Night) -> None:
    resting = table.mark(RESTING_NOW, table.group.id)
    if night.broken and resting:
        options = Option("yes", "It was disturbed"), Option("no", "They slept well enough")
        table.set_mark(
            RESTING_NOW,
            table.group.id,
            replace(resting, disturbed=table.choose("disturbed", "Was the rest disturbed?", options) == "yes"),
        )
        table.tell_group(f"{table.group.name} sleeps out the night.", CAMPING.says("An evening, and 8 h of rest"))
    table.pass_time(max(0, night.until - table.clock), interruptible=True)
    if table.clock >= night.until:
        table.announce(Slept(night.until - night.since))


@reaction(Entered)
def give_up_the_night(table: Table, _: Entered) -> None:
    if night := table.mark(NIGHT, table.group.id):
        table.announce(Slept(max(0, min(table.clock, night.until) - (night.until - SLEEP))))


@reaction(Slept)
def strike_camp(table: Table, _: Slept) -> None:
    table.set_mark(NIGHT, table.group.id, None)
    table.set_mark(DEFENCES, table.group.id, Defences())


class Lodge(Struct, frozen=True):
    kind: Annotated[Literal["good_night", "civilized", "bed"], about("Rest")] = "good_night"
    disturbed: Annotated[bool, about("It is disturbed, or broken by hard work", gm=True, minor=True)] | None = None


@action("lodge", "Choose a rest", "inn", Lodge, access="leader", holds="group", previews=True)
def lodge(table: Table, args: Lodge) -> None:
    table.require(settlement_here(table) is not None, "That takes an inn or a dwelling.", RESTING)
    table.tell_group(
        f"{table.group.name} takes a {NAMES[args.kind]}.",
        RESTING.says("A night" if args.kind == "good_night" else "24 h"),
    )
    table.set_mark(RESTING_NOW, table.group.id, Resting(args.kind, disturbed=bool(args.disturbed)))
    spend_time_at_the_inn(table, max(SLEEP, next_dawn(table) - table.clock) if args.kind == "good_night" else DAY)


@display("feature")
def lodgings(scene: Scene, id: str) -> Iterator[Widget]:
    if scene.keeps_the_day(TEXT.id) and scene.world.features[id] == settlement_here(scene):
        yield offer(scene, lodge)


@display("recovery")
def by_morning(scene: Scene, who: str) -> Iterator[Widget]:
    if scene.keeps_the_day(TEXT.id):
        member, tier = scene.world.characters[who], scene.mark(EXHAUSTED, who)
        kind, _ = counts_as(
            _rest_here(scene),
            danger=scene.mark(DANGER, str(scene.place)),
            wild_kin=is_wild(scene, member),
            interrupted=False,
        )
        easing = f", Exhausted {tier} to {exhausted_after(kind, tier)}" if tier else ""
        yield Readout("rest", "By morning", f"{NAMES[kind]}: {health_dice(scene, member, kind)} health{easing}")


@display("camp")
def camp_sheet(scene: Scene, _: str) -> Iterator[Widget]:
    if not scene.keeps_the_day(TEXT.id) or scene.group.place is None:
        return
    if scene.mark(NIGHT, scene.group.id):
        yield offer(scene, camp, title="Sleep out the night", style="open")
        return
    if unwatched := [shift for shift in SHIFTS if not _on_watch(scene, shift)]:
        yield Readout("moon", "Unwatched", listing(unwatched), warn=True)
    rows = []
    for member in people(scene):
        row = camp_row(
            scene, member.id, replace(scene.mark(LAST_NIGHT, member.id), role=post_of(scene, member.id, "camping").role)
        )
        role, *rest = row.fields
        rows.append(
            replace(
                row, fields=(replace(role, kind="choice", options=role_options(scene, member.id, "camping")), *rest)
            )
        )
    yield offer(scene, camp, rows=rows, style="open")


PARTS = (LAST_NIGHT, NIGHT, lodge, give_up_the_night, strike_camp, lodgings, by_morning, camp_sheet)
