"""Testing a skill, and redirecting a Test that named the wrong one."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.mapping.features import feature_named
from wending.naming import listing
from wending.procedures.checks.called_rolls import EVERYONE, Rollers, those_named, who_options
from wending.rulebooks.kleptonomicon.lore import KNOWLEDGE, SKILL_OPTIONS, apply_result
from wending.rulebooks.kleptonomicon.magic import answer_sensing
from wending.rulebooks.kleptonomicon.score import Edge, Result, roll_tests, scored, take_the_time
from wending.rulebooks.kleptonomicon.sheet import SKILLS, SkillName, modifier, skill_named, stat_for
from wending.sdk import (
    HELD,
    ON_ITS_MAPS,
    Card,
    Denied,
    Entered,
    Group,
    Mark,
    Option,
    Place,
    Scene,
    Table,
    Why,
    Widget,
    about,
    action,
    display,
    field_of,
    line,
    offer,
    only,
    reaction,
    value_offer,
)


class Rolled(Struct, frozen=True):
    """One character's roll in a Test. `subject` is the id of the feature that it was about, if any."""

    who: str
    skill: str
    face: int
    subject: str = ""
    blind: bool = False


LAST_ROLLS = Mark("kleptonomicon.last", tuple[Rolled, ...], (), on=Group, shared=HELD)
"""The rolls of a group's newest Test of Knowledge, which the GM can redirect."""

_KNOWLEDGE = tuple(Option(name, name) for name, kind in SKILLS.items() if kind == "Knowledge")


class Test(Edge, frozen=True):
    who: Rollers = (EVERYONE.value,)
    skill: SkillName = "Recon"
    on: Annotated[str, line("About")] = ""
    blind: Annotated[bool, about("Blind", "Sensing always is", gm=True)] | None = None


@action("test", "Test", "dice", Test, access="player", previews=True, odds_only=True)
def test(table: Table, args: Test) -> None:
    skill = skill_named(args.skill)
    subject = feature_named(table, args.on).id if args.on else ""
    rollers = [
        each.id for each in those_named(table, args.who) if table.acts_for(each) and each.id in table.group.members
    ]
    if not rollers:
        raise Denied("Nobody in the group is named to roll.")
    blind = skill == "Sensing" or bool(args.blind)
    results = roll_tests(table, rollers, skill, args.edge, blind=blind)
    rolls = tuple(Rolled(who, skill, each.face, subject, blind) for who, each in zip(rollers, results, strict=True))
    time = take_the_time(table, rollers)
    for rolled in rolls:
        if blind:
            table.tell_group(f"{table.world.characters[rolled.who].name} Tests {skill}.", time)
        if skill != "Sensing":
            _tell_the_score(table, rolled, time)
        table.then(tested, rolled)
    if SKILLS[skill] == "Knowledge":
        table.set_mark(LAST_ROLLS, table.group, rolls)


def _result(scene: Scene, rolled: Rolled) -> Result:
    return scored(scene, rolled.face, modifier(scene, rolled.who, rolled.skill))


def _tell_the_score(table: Table, rolled: Rolled, why: Why) -> None:
    result = _result(table, rolled)
    tell = table.tell_gm if rolled.blind else table.tell_group
    tell(f"{table.world.characters[rolled.who].name}'s {rolled.skill}: {result}.", *result.score.why, why)


@action("tested", "What a Test earns", "book", Rolled, access="follow-up")
def tested(table: Table, rolled: Rolled) -> None:
    """Apply what one roll earns. It is a follow-up so that the Score is told before the GM is asked anything."""
    result = _result(table, rolled)
    if rolled.skill == "Sensing":
        answer_sensing(table, rolled.who, result)
    apply_result(table, rolled.who, rolled.skill, result, rolled.subject, blind=rolled.blind)


class Redirect(Struct, frozen=True):
    skill: Annotated[str, line("Redirect to")]


def _redirectable(scene: Scene) -> list[Rolled]:
    return [each for each in scene.mark(LAST_ROLLS, scene.group) if each.who in scene.group.members]


@action("redirect", "Redirect", "book", Redirect)
def redirect(table: Table, args: Redirect) -> None:
    """Read the same dice again, as a Test of another skill."""
    rolls = _redirectable(table)
    skill = skill_named(args.skill)
    if not rolls:
        raise Denied("There is no Test to redirect.")
    if skill == rolls[0].skill:
        raise Denied(f"It is already a Test of {skill}.")
    table.consult_sheets([each.who for each in rolls], stat_for(table, skill))
    table.set_mark(LAST_ROLLS, table.group, ())
    for wrong in rolls:
        right = replace(wrong, skill=skill)
        _tell_the_score(
            table, right, KNOWLEDGE.rules(f"The same die, {right.face}, for {skill} instead of {wrong.skill}")
        )
        table.then(tested, right)


@reaction(Entered)
def move_on(table: Table, _: Entered) -> None:
    """Forget the last Test once the group has entered another place."""
    table.set_mark(LAST_ROLLS, table.group, ())


@display("status")
def redirect_card(scene: Scene, _: str) -> Iterator[Widget]:
    if rolls := _redirectable(scene):
        options = tuple(each for each in _KNOWLEDGE if each.value != rolls[0].skill)
        field = replace(field_of(redirect, "skill", None), kind="choice", options=options)
        title = f"{listing(scene.world.characters[each.who].name for each in rolls)}'s {rolls[0].skill}"
        scores = "; ".join(str(_result(scene, each)) for each in rolls)
        yield Card(
            "redirect", title, "book", scores, offers=(value_offer(scene, redirect, {}, field),), importance="main"
        )


@display("tools")
def tool(scene: Scene, _: str) -> Iterator[Widget]:
    yield offer(scene, test, {"on": ""}, options=who_options(scene) | SKILL_OPTIONS)


@display("place")
def sense_here(scene: Scene, target: str) -> Iterator[Widget]:
    if scene.by and Place.of(target) == scene.place:
        yield offer(scene, test, {"who": [scene.by], "skill": "Sensing"}, ask=[], title="Sense for magic", icon="magic")


@display("feature")
def study(scene: Scene, id: str) -> Iterator[Widget]:
    if id in scene.known.features and scene.world.features[id].place == scene.place:
        fixed: dict[str, object] = {"on": id}
        if scene.by:
            fixed["who"] = [scene.by]
        yield offer(
            scene,
            test,
            fixed,
            values={"skill": "Analysis"},
            options=who_options(scene) | SKILL_OPTIONS,
            title="Test on it",
        )


PARTS = (LAST_ROLLS, test, tested, redirect, move_on, redirect_card, tool, *only(ON_ITS_MAPS, sense_here, study))
