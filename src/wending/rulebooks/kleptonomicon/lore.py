"""Lore and tasks that the GM keys to a place or a thing, and what a Test earns of them."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from wending.mapping.atlas import MapName, map_named, place_named
from wending.mapping.features import OneFeature, feature_named
from wending.rulebooks.kleptonomicon.magic import magic_at, player_of
from wending.rulebooks.kleptonomicon.score import Result
from wending.rulebooks.kleptonomicon.sheet import SKILLS, SkillName, skill_named
from wending.rulebooks.kleptonomicon.text import TEXT
from wending.sdk import (
    Feature,
    FeatureSet,
    Mark,
    Notice,
    Option,
    Place,
    Readout,
    Scene,
    Table,
    Widget,
    about,
    action,
    display,
    line,
    offer,
    paragraph,
)

KNOWLEDGE = TEXT.rule("knowledge")
SKILL_OPTIONS = {"skill": [Option(name, name) for name in SKILLS]}


class Fact(Struct, frozen=True):
    """A piece of lore, which a Test of `skill` earns if it reaches `band`."""

    skill: SkillName = "History"
    band: Annotated[Literal["low", "mixed", "high", "critical_success"], about("Takes at least")] = "mixed"
    text: Annotated[str, paragraph("They learn")] = ""


class Task(Struct, frozen=True):
    """Work on a thing that takes so many `passes` of a skill, of which some are `done`."""

    skill: str
    passes: int
    done: int = 0


LORE: Mark[tuple[Fact, ...], Place | Feature] = Mark("kleptonomicon.lore", tuple[Fact, ...], (), on=Place | Feature)
TASK = Mark("kleptonomicon.task", Task | None, None, on=Feature)


class Told(Struct, frozen=True):
    """The GM's form for what the players are told."""

    text: Annotated[str, paragraph("They are told", "empty for nothing")] = ""


def apply_result(table: Table, who: str, skill: str, result: Result, subject: str, *, blind: bool) -> None:
    """Give a Test's result its effects: lore, progress on a task, or the echo of a badly studied spell.

    `subject` is a feature's id, or "" for the place.
    """
    thing = table.world.features.get(subject)
    holder = thing if subject else table.group.place
    if holder:
        _offer_lore(table, who, skill, result, holder)
    if result.passed and thing and thing.place == table.group.place:
        _work_at(table, thing, skill, blind=blind)
    if not result.passed and skill in ("Conjuring", "Enchanting") and table.group.place:
        _echo(table, who, subject)


def _offer_lore(table: Table, who: str, skill: str, result: Result, holder: Place | Feature) -> None:
    """Have the GM confirm the lore that a result earns, and tell it to that character's player alone."""
    character = table.world.characters[who]
    facts = table.mark(LORE, holder)
    earned = " ".join(each.text for each in facts if each.skill == skill and result.reaches(each.band))
    if earned and (told := table.fill_in(f"lore/{who}", f"{character.name}'s {skill} earns this.", Told(earned)).text):
        why = KNOWLEDGE.rules(f"What {skill} tells")
        table.notify(Notice(player_of(character), told, (why,), topic="rumour" if skill == "Rumor" else "find"))
    if others := sorted({each.skill for each in facts} - {skill}):
        table.tell_gm(f"There is lore here for {', '.join(others)}.")


def _work_at(table: Table, thing: Feature, skill: str, *, blind: bool) -> None:
    """Count one Pass towards a thing's task.

    An armed trap takes one Pass of Tinkering, unless the GM has made a task of it.
    """
    armed = thing.kind == "trap" and not thing.state
    task = table.mark(TASK, thing)
    if task is None and armed:
        task = Task("Tinkering", 1)
    if task is None or task.skill != skill or task.done >= task.passes:
        return
    task = replace(task, done=task.done + 1)
    table.set_mark(TASK, thing, task)
    why = KNOWLEDGE.rules(f"Pass {task.done} of {task.passes}")
    finished = task.done == task.passes
    # They are not told of a blind Pass until it shows, nor of work on what they have not found.
    shows = thing.id in table.known.features and (finished or not blind)
    tell = table.tell_group if shows else table.tell_gm
    tell(f"The work on {thing.name} is {'done' if finished else 'coming along'}.", why)
    if finished and armed:
        table.record(FeatureSet(replace(thing, state="disarmed")))


def _echo(table: Table, who: str, subject: str) -> None:
    """Ask the GM what comes of a failed study of a spell here."""
    spells = [each.name for each, _ in magic_at(table, table.place) if subject in ("", each.id)]
    if not spells:
        return
    prompt = f"{table.world.characters[who].name} has studied {spells[0]} badly. What is its echo?"
    if echo := table.fill_in(f"echo/{who}", prompt, Told()).text:
        table.tell_group(echo, KNOWLEDGE.says("Studying a spell can set off its echo"))


class KeyLore(Fact, frozen=True):
    """A fact to key to a `feature`, or else to the zone `at`."""

    feature: str = ""
    at: Annotated[str, line("Zone")] = ""
    map: MapName = ""


@action("lore", "Key lore", "book", KeyLore)
def key_lore(table: Table, args: KeyLore) -> None:
    """Add a piece of lore. With no text, take away all that skill's lore."""
    holder = feature_named(table, args.feature) if args.feature else place_named(map_named(table, args.map), args.at)
    fact = Fact(skill_named(args.skill), args.band, args.text)
    old = table.mark(LORE, holder)
    if args.text:
        table.set_mark(LORE, holder, (*old, fact))
    else:
        table.set_mark(LORE, holder, tuple(each for each in old if each.skill != fact.skill))
    table.tell_gm(f"{fact.skill}, {fact.band.replace('_', ' ')}: {fact.text or 'nothing'}")


class SetTask(OneFeature, frozen=True):
    skill: SkillName = "Tinkering"
    passes: Annotated[int, about("Passes needed", ge=1, le=20)] = 2


@action("task", "Make it a task", "edit", SetTask)
def set_task(table: Table, args: SetTask) -> None:
    thing = feature_named(table, args.feature)
    task = Task(skill_named(args.skill), args.passes)
    table.set_mark(TASK, thing, task)
    table.tell_gm(f"{thing.name} takes {task.passes} Passes of {task.skill}.")


def _lore_of(scene: Scene, holder: Place | Feature) -> Iterator[Readout]:
    return (
        Readout("book", f"{each.skill}, {each.band.replace('_', ' ')}", each.text) for each in scene.mark(LORE, holder)
    )


@display("place")
def place_lore(scene: Scene, target: str) -> Iterator[Widget]:
    place = Place.of(target)
    if scene.world.ground_at(place) and scene.world.maps[place.map].book == TEXT.id:
        yield from _lore_of(scene, place)
        yield offer(
            scene,
            key_lore,
            {"feature": "", "at": place.label, "map": place.map},
            options=SKILL_OPTIONS,
            importance="editing",
        )


@display("feature")
def thing_lore(scene: Scene, id: str) -> Iterator[Widget]:
    feature = scene.world.features[id]
    if scene.world.maps[feature.place.map].book != TEXT.id:
        return
    yield from _lore_of(scene, feature)
    if task := scene.mark(TASK, feature):
        yield Readout("edit", "Task", f"{task.skill}, {task.done} of {task.passes} Passes")
    yield offer(scene, key_lore, {"feature": id, "at": "", "map": ""}, options=SKILL_OPTIONS, importance="editing")
    yield offer(scene, set_task, {"feature": id}, options=SKILL_OPTIONS, importance="editing")


PARTS = (LORE, TASK, key_lore, set_task, place_lore, thing_lore)
