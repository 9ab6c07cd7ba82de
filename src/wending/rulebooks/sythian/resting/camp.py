"""Making camp: jobs, shelter, supper and watches in one act."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from msgspec import Struct

from wending.procedures.day.camp import camp_row, makes_camp, require_present
from wending.procedures.day.food import fast_tonight
from wending.procedures.day.night import SLEEP_ON, get_up, sleep_on, unfinished_night
from wending.rulebooks.sythian.encounters import FORTIFIED, JOBS, WATCHES
from wending.rulebooks.sythian.land import land_here
from wending.rulebooks.sythian.resting.jobs import JOB_HA, Job, campsite_lacks, do_jobs, hindrance, workers_for
from wending.rulebooks.sythian.resting.night import turn_in, watches
from wending.rulebooks.sythian.resting.rest import IN_ARMOUR
from wending.rulebooks.sythian.road.budget import spend, today
from wending.rulebooks.sythian.road.push import count_the_cost
from wending.rulebooks.sythian.sheet import CON, people
from wending.rulebooks.sythian.text import TEXT
from wending.sdk import Denied, Mark, Readout, Scene, Table, Widget, about, action, display, duration, offer

CAMPSITES = TEXT.rule("campsite")


class Evening(Struct, frozen=True):
    job: Annotated[Job, about("Job")] = "none"
    watch: Annotated[bool, about("Watches")] = True
    meal: Annotated[bool, about("Eats")] = True
    armour: Annotated[bool, about("In armour")] = False


LAST_NIGHT = Mark("sythian.evening", Evening, Evening(), seen_by="group")


class Camp(Struct, frozen=True):
    """`rows` are by character. A new job must be possible, and the rest is as near last night as can be."""

    rows: dict[str, Evening] = {}


@action("camp", "Make camp", "camp", Camp, access="leader", holds="group", previews=True)
def camp(table: Table, args: Camp) -> None:
    if not table.keeps_the_day(TEXT.id):
        raise Denied("Another book keeps the day in this campaign, and so makes camp.")
    if unfinished_night(table):
        sleep_on(table, WATCHES)
        return
    get_up(table)
    asked = {evening.job for who, evening in args.rows.items() if evening.job != table.mark(LAST_NIGHT, who).job}
    require_present(args.rows, table.group.members)
    for who, evening in args.rows.items():
        table.set_mark(LAST_NIGHT, who, evening)
    evenings = {member.id: table.mark(LAST_NIGHT, member.id) for member in people(table)}
    fast_tonight(table, [who for who, evening in args.rows.items() if not evening.meal])
    for who, evening in evenings.items():
        table.set_mark(IN_ARMOUR, who, evening.armour)
        if evening.armour:
            table.warn(f"{table.world.characters[who].name} sleeps in armour, and will wake Fatigued.")
    table.set_mark(FORTIFIED, table.group.id, False)
    table.consult_sheets([each.id for each in people(table) if each.hp < each.max_hp], CON)
    wanted = {who: evening.job for who, evening in evenings.items() if evening.job != "none"}
    jobs = _possible(table, wanted, asked)
    if jobs:
        ha = table.setting(JOB_HA)
        table.tell_group(f"The camp's jobs take {ha.value} HA.", ha.why(f"Jobs run side by side: {ha.value} HA"))
        do_jobs(table, jobs)
        spend(table, ha.value)
    count_the_cost(table)
    watchers = [who for who, evening in evenings.items() if evening.watch]
    if table.command.follows is None:
        table.tally("moon", "Watches take", watches(table, len(watchers))[0], duration)
    turn_in(table, watchers, "campsite" if "campsite" in jobs.values() else "rough")


def _possible(table: Table, wanted: Mapping[str, Job], asked: set[Job]) -> dict[str, Job]:
    """Jobs that cannot be done are refused if they were just `asked` for, and are otherwise left out with a word."""
    jobs = dict(wanted)
    for job in dict.fromkeys(wanted.values()):
        reason = _why_not(table, job, sum(each == job for each in wanted.values()))
        if reason and job in asked:
            table.require(False, reason, CAMPSITES if job == "campsite" else JOBS)
        elif reason or (reason := _unfavourable(table, job)):
            table.tell_group(reason)
            table.warn(reason)
            jobs = {who: each for who, each in jobs.items() if each != job}
    return jobs


def _why_not(scene: Scene, job: Job, workers: int) -> str | None:
    if (left := today(scene).left) < scene.setting(JOB_HA).value:
        return f"{'Too few' if left else 'No'} HA are left for a campsite or any other job."
    return campsite_lacks(scene, workers) if job == "campsite" else hindrance(scene, job)


def _unfavourable(scene: Scene, job: Job) -> str | None:
    """Players find this out by trying, so it is never a refusal."""
    found = scene.world.hex_at(scene.place)
    dry = found is not None and scene.world.terrain(found.terrain).going != "water"
    favourable = dry and land_here(scene).favourable
    return "There is no favourable spot for a campsite here." if job == "campsite" and not favourable else None


@display("camp")
def camp_sheet(scene: Scene, _: str) -> Iterator[Widget]:
    if not scene.keeps_the_day(TEXT.id) or scene.group.place is None or not makes_camp(scene):
        return
    if unfinished_night(scene):
        yield offer(scene, camp, title=SLEEP_ON, style="open")
        return
    needed, ha = workers_for(scene, len(people(scene))), scene.setting(JOB_HA).value
    lacks = _why_not(scene, "campsite", needed)
    if lacks:
        yield Readout("camp", "Only a rough camp.", lacks, warn=True)
    else:
        yield Readout("camp", "A proper campsite", f"takes {ha} HA, and {needed} of you with Campsite as their job")
    rows = (camp_row(scene, each.id, scene.mark(LAST_NIGHT, each.id)) for each in people(scene))
    yield offer(scene, camp, rows=rows, style="open")


PARTS = (LAST_NIGHT, camp_sheet)
