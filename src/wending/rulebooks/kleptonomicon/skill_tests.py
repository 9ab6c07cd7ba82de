"""Testing a skill, and redirecting a Test that named the wrong one."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.arguments import about, line
from wending.engine.command import Denied
from wending.engine.feature import Place
from wending.engine.happenings import Entered
from wending.engine.offers import field_of, offer, value
from wending.engine.rulebook import action, display, reaction
from wending.engine.scene import Scene
from wending.engine.setting import Mark
from wending.engine.table import Table
from wending.engine.widgets import Card, Widget
from wending.kit.features import feature_named
from wending.kit.rolls import EVERYONE, Rollers, those_named, who_options
from wending.rulebooks.kleptonomicon.lore import KNOWLEDGE, SKILL_OPTIONS, earn
from wending.rulebooks.kleptonomicon.magic import answer_sensing
from wending.rulebooks.kleptonomicon.score import Result, roll_tests, scored, take_the_time
from wending.rulebooks.kleptonomicon.sheet import SKILLS, STATS, SkillName, modifier, skill_named
from wending.rulebooks.kleptonomicon.text import TEXT


class Rolled(Struct, frozen=True):
    who: str
    skill: str
    face: int
    subject: str = ""
    blind: bool = False


LAST: Mark[Rolled | None] = Mark("kleptonomicon.last", Rolled | None, None)
"""On a group: its newest Test of Knowledge, which the GM can redirect."""


class Test(Struct, frozen=True):
    who: Rollers = (EVERYONE.value,)
    skill: SkillName = "Recon"
    advantage: Annotated[int, about("Advantage", ge=0, le=20)] = 0
    disadvantage: Annotated[int, about("Disadvantage", ge=0, le=20)] = 0
    on: Annotated[str, line("About")] = ""
    blind: Annotated[bool, about("Blind", "Sensing always is", gm=True)] | None = None


@action("test", "Test", "dice", Test, access="player")
def test(table: Table, args: Test) -> None:
    skill, subject = skill_named(args.skill), feature_named(table, args.on).id if args.on else ""
    rollers = [
        each.id for each in those_named(table, args.who) if table.acts_for(each) and each.id in table.group.members
    ]
    if not rollers:
        raise Denied("Nobody in the group is named to roll.")
    blind = skill == "Sensing" or bool(args.blind)
    results = roll_tests(table, rollers, skill, args.advantage - args.disadvantage, blind=blind)
    time = take_the_time(table, rollers)
    for who, result in zip(rollers, results, strict=True):
        name = table.world.characters[who].name
        table.tell_group(
            f"{name} Tests {skill}." if blind else f"{name}'s {skill}: {result}.", *(() if blind else result.why), time
        )
        if blind and skill != "Sensing":
            table.tell_gm(f"{name}'s {skill}: {result}.", *result.why)
        table.then("kleptonomicon.tested", who=who, skill=skill, face=result.face, subject=subject, blind=blind)


def _result(scene: Scene, rolled: Rolled) -> Result:
    return scored(scene, rolled.face, *modifier(scene, rolled.who, rolled.skill))


@action("tested", "What a Test earns", "book", Rolled, access="follow-up")
def tested(table: Table, rolled: Rolled) -> None:
    if SKILLS[rolled.skill].row == "Knowledge":
        table.set_mark(LAST, table.group.id, rolled)
    if rolled.skill == "Sensing":
        answer_sensing(table, rolled.who, _result(table, rolled))
    earn(table, rolled.who, rolled.skill, _result(table, rolled), rolled.subject)


class Redirect(Struct, frozen=True):
    skill: Annotated[str, line("Redirect to")]


@action("redirect", "Redirect", "book", Redirect)
def redirect(table: Table, args: Redirect) -> None:
    last = table.mark(LAST, table.group.id)
    if last is None or last.who not in table.group.members:
        raise Denied("There is no Test to redirect.")
    if (rolled := replace(last, skill=skill_named(args.skill))) == last:
        raise Denied(f"It is already a Test of {last.skill}.")
    table.consult_sheet(rolled.who, STATS[SKILLS[rolled.skill].stat])
    result, tell = _result(table, rolled), table.tell_gm if rolled.blind else table.tell_group
    why = KNOWLEDGE.rules(f"The same die, {rolled.face}, for {rolled.skill} instead of {last.skill}")
    tell(f"{table.world.characters[rolled.who].name}'s {rolled.skill}: {result}.", why, *result.why)
    table.set_mark(LAST, table.group.id, None)
    earn(table, rolled.who, rolled.skill, result, rolled.subject)


@reaction(Entered)
def move_on(table: Table, _: Entered) -> None:
    table.set_mark(LAST, table.group.id, None)


@display("status")
def redirect_card(scene: Scene, _: str) -> Iterator[Widget]:
    last = scene.mark(LAST, scene.group.id)
    if last and last.who in scene.group.members:
        options = tuple(
            each
            for each in SKILL_OPTIONS["skill"]
            if SKILLS[each.value].row == "Knowledge" and each.value != last.skill
        )
        field = replace(field_of(redirect, "skill", None), kind="choice", options=options)
        title = f"{scene.world.characters[last.who].name}'s {last.skill}"
        yield Card("redirect", title, "book", str(_result(scene, last)), offers=(value(scene, redirect, {}, field),))


@display("tools")
def tool(scene: Scene, _: str) -> Iterator[Widget]:
    yield offer(scene, test, {"on": ""}, options=who_options(scene) | SKILL_OPTIONS)


@display("place")
def sense_here(scene: Scene, target: str) -> Iterator[Widget]:
    if scene.by and scene.runs_here(TEXT.id) and Place.of(target) == scene.place:
        yield offer(scene, test, {"who": [scene.by], "skill": "Sensing"}, ask=[], title="Sense for magic", icon="magic")


@display("feature")
def study(scene: Scene, id: str) -> Iterator[Widget]:
    if scene.runs_here(TEXT.id) and id in scene.known.features and scene.world.features[id].place == scene.place:
        fixed = {"on": id} | ({"who": [scene.by]} if scene.by else {})
        yield offer(
            scene,
            test,
            fixed,
            values={"skill": "Analysis"},
            options=who_options(scene) | SKILL_OPTIONS,
            title="Test on it",
        )


PARTS = (LAST, test, tested, redirect, move_on, redirect_card, tool, sense_here, study)
