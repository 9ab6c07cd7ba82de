"""Taking a job, on a phone or by the GM's hand, and having the players' rolls made for them."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.content.procedure.rolls import Job
from wending.engine.knowledge.state import Notice
from wending.engine.model.character import Character
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import field_of, offer, value_offer
from wending.engine.rules.rulebook import ON_HEXES, only
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Field, Option, Readout, Row, Widget
from wending.game.jobs.asks import in_brief, in_full
from wending.game.jobs.holders import JOB, doers_of, holders_of, job_of
from wending.game.kept import called, rules_of
from wending.game.rolls.testing import ROLLED_FOR_PLAYERS
from wending.naming import listing
from wending.procedures.characters.people import people


class OneJob(Struct, frozen=True):
    """A job by its name. With none, the character has no job."""

    job: Annotated[str, line("Job")] = ""


class TakeJob(OneJob, frozen=True):
    who: str = ""


@action("job", "Take a job", "compass", TakeJob, access="player")
def take_job(table: Table, args: TakeJob) -> None:
    """Give a character a job in place of any other. Unless the job is shared, whoever had it gives it up."""
    _appoint(table, table.character(args.who), args.job)


def _appoint(table: Table, member: Character, name: str) -> None:
    jobs = rules_of(table).procedure.jobs
    job = called(jobs, name)
    if name and job is None:
        names = ", ".join(each.name for each in jobs) or "none"
        raise Denied(f"There is no job called “{name}”. There are: {names}.", argument="job")
    if member.id not in [each.id for each in people(table)]:
        raise Denied(f"{member.name} cannot take a job in {table.group.name}.")
    if job == job_of(table, member):
        return
    relieved = [each for each in people(table) if job and not job.shared and job_of(table, each) == job]
    for each in relieved:
        table.set_mark(JOB, each, "")
    table.set_mark(JOB, member, job.name.casefold() if job else "")
    instead = f", in place of {relieved[0].name}" if relieved else ""
    text = f"{member.name}'s job is {job.name}{instead}." if job else f"{member.name} has no job."
    table.notify(Notice(table.minds, text, weight="ordinary" if relieved else "minor"))


class Jobs(Struct, frozen=True):
    """Everyone's job, by character id."""

    rows: dict[str, OneJob] = {}


@action("jobs", "Set jobs", "compass", Jobs)
def set_jobs(table: Table, args: Jobs) -> None:
    """Set several jobs at once. Only the rows that differ count, so one that is left alone takes no job back."""
    wanted = [(table.character(who), row.job) for who, row in args.rows.items()]
    jobs = rules_of(table).procedure.jobs
    for member, name in [
        (each, name) for each, name in wanted if not name or called(jobs, name) != job_of(table, each)
    ]:
        _appoint(table, member, name)


class RollFor(Struct, frozen=True):
    on: Annotated[bool, about("Roll for the players", "so that a journey never waits for their dice")] = True


@action("roll-for-players", "Roll for the players", "dice", RollFor)
def roll_for_players(table: Table, args: RollFor) -> None:
    """Have every job's roll and every save of the procedure made with the GM's dice, or give them back."""
    table.set_mark(ROLLED_FOR_PLAYERS, table.world, args.on)
    table.tell_group("Rolls on the way are now made for you." if args.on else "Rolls on the way are yours to make.")


def _job_field(scene: Scene, member: Character) -> Field:
    held = job_of(scene, member)
    options = (Option("", "No job"), *(Option(job.name, job.name) for job in rules_of(scene).procedure.jobs))
    return replace(field_of(take_job, "job", held.name if held else ""), kind="choice", options=options)


def _own_job(scene: Scene, member: Character) -> Card:
    """A player's card: what their job asks of them, or with none a line and a button for each job."""
    if held := job_of(scene, member):
        change = value_offer(scene, take_job, {}, _job_field(scene, member))
        asks = tuple(in_full(scene, held, member))
        return Card(
            "job", f"Your job: {held.name}", "compass", text=held.text, readouts=asks, offers=(change,), kind="job"
        )
    jobs = rules_of(scene).procedure.jobs
    lines = tuple(_on_offer(scene, job, member) for job in jobs)
    offers = tuple(offer(scene, take_job, {"job": job.name}, ask=[], title=job.name) for job in jobs)
    return Card("job", "Pick a job", "compass", readouts=lines, offers=offers, kind="job")


def _on_offer(scene: Scene, job: Job, member: Character) -> Readout:
    text = in_brief(scene, job, member)
    if holders := holders_of(scene, job):
        text += f" ({listing(each.name for each in holders)})"
    return Readout("dice", job.name, text)


@display("status")
def jobs_on_the_way(scene: Scene, _: str) -> Iterator[Widget]:
    procedure = rules_of(scene).procedure
    if procedure.jobs and scene.by:
        yield _own_job(scene, scene.world.characters[scene.by])
    elif procedure.jobs and people(scene):
        rows = [Row(each.id, each.name, (_job_field(scene, each),)) for each in people(scene)]
        yield offer(scene, set_jobs, rows=rows)
    if any(roll.by != "gm" and roll.dice for roll in procedure.rolls):
        rolled_for = scene.mark(ROLLED_FOR_PLAYERS, scene.world)
        yield value_offer(
            scene, roll_for_players, {}, field_of(roll_for_players, "on", rolled_for), importance="folded"
        )


@display("character")
def job_on_the_sheet(scene: Scene, who: str) -> Iterator[Widget]:
    member = scene.world.characters[who]
    if rules_of(scene).procedure.jobs and scene.group_id and member in people(scene) and scene.acts_for(member):
        yield value_offer(scene, take_job, {"who": who}, _job_field(scene, member))


@display("member")
def job_in_the_party_list(scene: Scene, who: str) -> Iterator[Widget]:
    for job in rules_of(scene).procedure.jobs:
        if who in [each.id for each in doers_of(scene, job)]:
            yield Readout("compass", "Job", job.name if holders_of(scene, job) else f"{job.name}, by default")


PARTS = (
    take_job,
    set_jobs,
    roll_for_players,
    job_on_the_sheet,
    *only(ON_HEXES, jobs_on_the_way, job_in_the_party_list),
)
