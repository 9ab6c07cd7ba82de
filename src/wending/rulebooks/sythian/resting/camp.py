"""This book's camp: each member's job, watch and armour, and whether it is a proper campsite."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from msgspec import Struct

from wending.procedures.characters.people import people
from wending.procedures.day.night import unfinished_night
from wending.rulebooks.sythian.encounters.initiative import FORTIFIED
from wending.rulebooks.sythian.encounters.meeting import MEETING, WATCHES, Meeting
from wending.rulebooks.sythian.land import land_here
from wending.rulebooks.sythian.resting.jobs import JOB_HA, JOBS, Job, campsite_lacks, do_jobs, hindrance, workers_for
from wending.rulebooks.sythian.resting.rest import IN_ARMOUR
from wending.rulebooks.sythian.resting.watches import intruder_in, set_the_watches, watches
from wending.rulebooks.sythian.sheet import CON
from wending.rulebooks.sythian.text import TEXT
from wending.rulebooks.sythian.travel.budget import spend, today
from wending.rulebooks.sythian.travel.push import count_the_cost
from wending.sdk import (
    Camp,
    CampForm,
    Character,
    Choices,
    Intruded,
    Mark,
    Night,
    Readout,
    Scene,
    Table,
    about,
    camp_parts,
    reaction,
)

CAMPSITES = TEXT.rule("campsite")


class Evening(Struct, frozen=True):
    """How one member spends the evening and the night."""

    job: Annotated[Job, about("Job")] = "none"
    watch: Annotated[bool, about("Watches")] = True
    meal: Annotated[bool, about("Eats")] = True
    armour: Annotated[bool, about("In armour")] = False


LAST_NIGHT = Mark("sythian.evening", Evening, Evening(), on=Character, seen_by="group")


def _spend_evening(table: Table, choices: Choices[Evening]) -> Night:
    wanted: dict[str, Job] = {}
    for member in people(table):
        evening = table.mark(LAST_NIGHT, member)
        if evening.job != "none":
            wanted[member.id] = evening.job
        table.set_mark(IN_ARMOUR, member, evening.armour)
        if evening.armour:
            table.warn(f"{member.name} sleeps in armour, and will wake Fatigued.")
    table.set_mark(FORTIFIED, table.group, False)
    table.consult_sheets([each.id for each in people(table) if each.hp < each.max_hp], CON)
    new_jobs = {evening.job for who, evening in choices.sent.items() if evening.job != choices.before[who].job}
    jobs = _possible_jobs(table, wanted, new_jobs)
    if jobs:
        ha = table.setting(JOB_HA)
        table.tell_group(f"The camp's jobs take {ha.value} HA.", ha.why(f"Jobs run side by side: {ha.value} HA"))
        do_jobs(table, jobs)
        spend(table, ha.value)
    count_the_cost(table)
    return set_the_watches(table, _watchers(table), "campsite" if "campsite" in jobs.values() else "rough")


def _watchers(scene: Scene) -> list[Character]:
    return [member for member in people(scene) if scene.mark(LAST_NIGHT, member).watch]


@reaction(Intruded)
def meet_the_watch(table: Table, _: Intruded) -> None:
    """Note whose watch it is when something walks into camp. Before the first watch, everyone is still up."""
    night, watchers = unfinished_night(table), _watchers(table)
    if night is None or not table.keeps_the_day(TEXT.id):
        return
    length, watch, _why = watches(table, len(watchers))
    gone_by = table.clock - (night.until - length)
    if gone_by >= 0:
        watcher = watchers[min(gone_by // watch, len(watchers) - 1)].id if watch else ""
        table.set_mark(MEETING, table.group, Meeting(table.clock, camp=True, watcher=watcher))


def _possible_jobs(table: Table, wanted: Mapping[str, Job], new_jobs: set[Job]) -> dict[str, Job]:
    """The wanted jobs that can be done. Any other is refused if it is new tonight, and else left out with a word."""
    jobs = dict(wanted)
    for job in dict.fromkeys(wanted.values()):
        reason = _why_not(table, job, sum(each == job for each in wanted.values()))
        if reason and job in new_jobs:
            table.require(False, reason, CAMPSITES if job == "campsite" else JOBS)
            continue
        if not reason and job == "campsite" and not _has_a_favourable_spot(table):
            reason = "There is no favourable spot for a campsite here."
        if reason:
            table.tell_group(reason)
            table.warn(reason)
            jobs = {who: each for who, each in jobs.items() if each != job}
    return jobs


def _why_not(scene: Scene, job: Job, workers: int) -> str | None:
    left = today(scene).left
    if left < scene.setting(JOB_HA).value:
        return f"{'Too few' if left else 'No'} HA are left for a campsite or any other job."
    return campsite_lacks(scene, workers) if job == "campsite" else hindrance(scene, job)


def _has_a_favourable_spot(scene: Scene) -> bool:
    """Whether the hex has a spot for a campsite. Players find that out by trying, so it is never a refusal."""
    found = scene.world.hex_at(scene.place)
    return found is not None and scene.world.terrain(found.terrain).going != "water" and land_here(scene).favourable


def _campsite_note(scene: Scene) -> Iterator[Readout]:
    needed, ha = workers_for(scene, len(people(scene))), scene.setting(JOB_HA).value
    if lacks := _why_not(scene, "campsite", needed):
        yield Readout("camp", "Only a rough camp.", lacks, warn=True)
    else:
        yield Readout("camp", "A proper campsite", f"takes {ha} HA, and {needed} of you with Campsite as their job")


CAMP = Camp(
    CampForm[Evening],
    LAST_NIGHT,
    WATCHES,
    _spend_evening,
    keep_watch=lambda table, night: intruder_in(table, night, _watchers(table)),
    campers=people,
    notes=_campsite_note,
    book=TEXT.id,
)

PARTS = (*camp_parts(CAMP), meet_the_watch)
