"""Effects that last a round or a stretch of the story, abilities that a rest brings back, and downtime projects."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.arguments import about, line, spoken
from wending.engine.calendar import HOUR, MINUTE
from wending.engine.character import Character
from wending.engine.command import Denied
from wending.engine.daylight import next_dawn
from wending.engine.happenings import TimePassed
from wending.engine.offers import offer
from wending.engine.rulebook import action, display, reaction
from wending.engine.scene import Scene
from wending.engine.setting import Mark
from wending.engine.table import Table
from wending.engine.widgets import Card, Widget
from wending.kit.conditions import ENDING, set_condition
from wending.rulebooks.mastery.text import TEXT

TIME = TEXT.rule("time")
ROUND_MINUTES = TEXT.setting("round_minutes", int)

Span = Literal["encounter", "half_day", "adventuring_day"]
RestKind = Literal["none", "dungeon", "wilderness", "good_night", "civilized", "bed"]
SPANS: tuple[Span, ...] = get_args(Span)
RESTS: tuple[RestKind, ...] = get_args(RestKind)
"""Worst first."""


class Ability(Struct, frozen=True):
    needs: RestKind
    used: bool = False


class Project(Struct, frozen=True):
    """It can next advance at `again`."""

    name: str
    days: int
    handwork: bool
    done: int = 0
    again: int = 0


LASTING: Mark[dict[str, Span]] = Mark("mastery.lasting", dict[str, Span], {}, seen_by="group")
ABILITIES: Mark[dict[str, Ability]] = Mark("mastery.abilities", dict[str, Ability], {}, seen_by="group")
PROJECT: Mark[Project | None] = Mark("mastery.project", Project | None, None, seen_by="group")


def affect(table: Table, who: str, name: str, span: Span) -> None:
    set_condition(table, who, name, True)
    table.set_mark(LASTING, who, table.mark(LASTING, who) | {name: span})


def end_span(table: Table, span: Span) -> None:
    """The shorter spans end with it."""
    for member in table.members:
        lasting = table.mark(LASTING, member.id)
        ended = [name for name, each in lasting.items() if SPANS.index(each) <= SPANS.index(span)]
        table.set_mark(LASTING, member.id, {name: each for name, each in lasting.items() if name not in ended})
        for name in (each for each in ended if each in member.conditions):
            set_condition(table, member.id, name, False)
            table.tell_group(f"{member.name} is no longer {name}.")


@reaction(TimePassed)
def while_exploring(table: Table, passed: TimePassed) -> None:
    if passed.until - passed.since >= MINUTE:
        end_span(table, "encounter")


class Affect(Struct, frozen=True):
    name: Annotated[str, line("Effect", blank=False)]
    lasts: Annotated[
        Literal["encounter", "half_day", "adventuring_day", "combat_round", "exploration_round", "travel_round"],
        about("It lasts"),
    ] = "encounter"
    rounds: Annotated[int, about("So many rounds", ge=1, le=999)] = 1
    who: str = ""


@action("effect", "Add an effect", "condition", Affect, access="player")
def add_effect(table: Table, args: Affect) -> None:
    member, span = table.character(args.who), next((each for each in SPANS if each == args.lasts), None)
    if span:
        affect(table, member.id, args.name, span)
    else:
        seconds = {"combat_round": 10, "exploration_round": table.setting(ROUND_MINUTES).value * MINUTE}.get(
            args.lasts, HOUR
        )
        set_condition(table, member.id, args.name, True)
        table.set_mark(
            ENDING,
            member.id,
            table.mark(ENDING, member.id) | {args.name.casefold(): table.clock + args.rounds * seconds},
        )
    table.tell_group(
        f"{member.name} is {args.name}, for {1 if span else args.rounds} × {args.lasts.replace('_', ' ')}."
    )


class End(Struct, frozen=True):
    span: Span = "encounter"


@action("end", "Call an end", "stop", End)
def call_an_end(table: Table, args: End) -> None:
    table.tell_group(f"The {args.span.replace('_', ' ')} is over.")
    end_span(table, args.span)


class NoteAbility(Struct, frozen=True):
    name: Annotated[str, line("Ability", blank=False)]
    needs: Annotated[
        Literal["dungeon", "wilderness", "good_night", "civilized", "bed"],
        about("It returns with", "any rest is Dungeon"),
    ] = "dungeon"
    used: Annotated[bool, about("Used")] = False
    who: str = ""


@action("ability", "Add an ability", "star", NoteAbility, access="player")
def note_ability(table: Table, args: NoteAbility) -> None:
    member = table.character(args.who)
    table.set_mark(ABILITIES, member.id, table.mark(ABILITIES, member.id) | {args.name: Ability(args.needs, args.used)})
    table.tell_group(f"{member.name} {'uses' if args.used else 'has'} {args.name}.")


def renew_abilities(table: Table, member: Character, rest: RestKind) -> None:
    abilities = table.mark(ABILITIES, member.id)
    for name, ability in abilities.items():
        if ability.used and RESTS.index(rest) >= RESTS.index(ability.needs):
            table.set_mark(ABILITIES, member.id, abilities := abilities | {name: replace(ability, used=False)})
            table.tell_group(f"{member.name} regains {name}.")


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
    table.set_mark(PROJECT, member.id, Project(args.name, args.days, args.handwork))
    table.tell_group(f"{member.name} begins {args.name}.", TIME.says(f"Days of downtime: {args.days}"))


def work_on_project(table: Table, member: Character, *, on_the_road: bool) -> None:
    project = table.mark(PROJECT, member.id)
    if project is None or table.clock < project.again or (on_the_road and not project.handwork):
        return
    project = replace(project, done=project.done + 1, again=next_dawn(table))
    finished = project.done >= project.days
    table.set_mark(PROJECT, member.id, None if finished else project)
    why = TIME.says(f"Day {project.done} of {project.days}{', on the road' * on_the_road}")
    table.tell_group(f"{member.name} {'finishes' if finished else 'works on'} {project.name}.", why)


@display("character")
def on_the_sheet(scene: Scene, who: str) -> Iterator[Widget]:
    theirs = scene.acts_for(scene.world.characters[who])
    for name, ability in scene.mark(ABILITIES, who).items():
        using = offer(
            scene, note_ability, {"who": who, "name": name, "needs": ability.needs, "used": True}, title="Use it"
        )
        text = f"It returns with a {spoken(ability.needs)} rest, or a better one."
        yield Card(
            f"ability/{name}",
            name,
            "star",
            "used" if ability.used else "ready",
            text,
            offers=(using,) * (theirs and not ability.used),
        )
    if project := scene.mark(PROJECT, who):
        yield Card("project", project.name, "book", f"day {project.done} of {project.days}")
    if theirs:
        yield from (offer(scene, each, {"who": who}) for each in (add_effect, note_ability, begin_project))


@display("status")
def ends_to_call(scene: Scene, _: str) -> Iterator[Widget]:
    for span in (
        each for each in SPANS if any(each in scene.mark(LASTING, who).values() for who in scene.group.members)
    ):
        yield offer(scene, call_an_end, {"span": span}, title=f"End the {span.replace('_', ' ')}")


PARTS = (
    LASTING,
    ABILITIES,
    PROJECT,
    add_effect,
    call_an_end,
    note_ability,
    begin_project,
    while_exploring,
    on_the_sheet,
    ends_to_call,
)
