"""Work that is measured in days of downtime."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.rulebooks.mastery.effects import TIME
from wending.sdk import Card, Character, Denied, Mark, Scene, Table, Widget, about, action, display, line, offer


class Project(Struct, frozen=True):
    """A member's project, of whose `days` so many are `done`. `handwork` can be done without a bench."""

    name: str
    days: int
    handwork: bool
    done: int = 0


PROJECT = Mark("mastery.project", Project | None, None, on=Character, seen_by="group")

WORKED = Mark("mastery.worked", bool, False, on=Character, seen_by="group")
"""Whether a member's project has advanced since dawn."""


class Begin(Struct, frozen=True):
    name: Annotated[str, line("Project", blank=False)]
    days: Annotated[int, about("Days of downtime", ge=1, le=9999)] = 1
    handwork: Annotated[bool, about("Handwork, which can be done on the road")] = False
    who: str = ""


@action("project", "Begin a project", "book", Begin)
def begin_project(table: Table, args: Begin) -> None:
    member = table.character(args.who)
    if member.kind == "animal":
        raise Denied("An animal has no downtime.")
    if busy := table.mark(PROJECT, member):
        raise Denied(f"{member.name} is still at work on {busy.name}. Finish or abandon that first.")
    table.set_mark(PROJECT, member, Project(args.name, args.days, args.handwork))
    table.tell_group(f"{member.name} begins {args.name}.", TIME.says(f"Days of downtime: {args.days}"))


class Abandon(Struct, frozen=True):
    who: str = ""


@action("abandon-project", "Abandon it", "remove", Abandon)
def abandon_project(table: Table, args: Abandon) -> None:
    member = table.character(args.who)
    project = table.mark(PROJECT, member)
    if project is None:
        raise Denied(f"{member.name} has no project.")
    table.set_mark(PROJECT, member, None)
    table.tell_group(f"{member.name} abandons {project.name}.")


def work_on_project(table: Table, member: Character, *, bench: bool) -> None:
    """Advance a member's project by a day, at most once between dawns. With no `bench`, only handwork advances."""
    project = table.mark(PROJECT, member)
    if project is None or table.mark(WORKED, member) or not (bench or project.handwork):
        return
    project = replace(project, done=project.done + 1)
    table.set_mark(WORKED, member, True)
    finished = project.done >= project.days
    table.set_mark(PROJECT, member, None if finished else project)
    why = TIME.says(f"Day {project.done} of {project.days}")
    table.tell_group(f"{member.name} {'finishes' if finished else 'works on'} {project.name}.", why)


@display("character")
def on_the_sheet(scene: Scene, who: str) -> Iterator[Widget]:
    if project := scene.mark(PROJECT, scene.world.characters[who]):
        text = (
            "Handwork: it can go on anywhere, on the road too."
            if project.handwork
            else "Bench work: it takes an evening in camp with no job, or a Good Night's Rest at an inn."
        )
        abandon = offer(scene, abandon_project, {"who": who})
        yield Card("project", project.name, "book", f"day {project.done} of {project.days}", text, offers=(abandon,))
    elif scene.world.characters[who].kind != "animal":
        yield offer(scene, begin_project, {"who": who})


PARTS = (PROJECT, WORKED, begin_project, abandon_project, on_the_sheet)
