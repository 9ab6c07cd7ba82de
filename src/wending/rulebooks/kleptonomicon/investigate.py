"""Investigate: a Test that earns questions, which keep until they are asked."""

from collections.abc import Callable, Iterator
from typing import Annotated, Literal

from msgspec import Struct

from wending.common.wording import counted
from wending.mapping.zone.sight import their_name_for
from wending.maps.zone.map import ZoneMap
from wending.naming import listing
from wending.rulebooks.kleptonomicon.lore import LORE
from wending.rulebooks.kleptonomicon.magic import MAGIC, is_recent, magic_at
from wending.rulebooks.kleptonomicon.score import Edge, roll_tests, take_the_time
from wending.rulebooks.kleptonomicon.text import TEXT
from wending.sdk import (
    ON_ZONES,
    Card,
    Character,
    Denied,
    Feature,
    FeatureGone,
    Mark,
    Option,
    Place,
    Scene,
    Table,
    Widget,
    about,
    action,
    display,
    line,
    offer,
    only,
    paragraph,
)

INVESTIGATING = TEXT.rule("investigate")
ANY = "any"
"""The skill of an earned question that may be asked with any skill."""
_EARNED_FOR_SKILL = TEXT.column("earned", "own", int)
_EARNED_FOR_ANY = TEXT.column("earned", "any", int)
_SKILL = TEXT.column("questions", "skill", str)
_WORDS = TEXT.column("questions", "words", str)
_WAYS = {"open": "an open way", "door": "a door", "locked": "a locked door", "secret": "a secret way"}

Facts = Callable[[Scene, Place], list[str]]
"""A function that lists the true answers to one question about a zone."""


def _names_of(wanted: Callable[[Feature], bool]) -> Facts:
    """The facts that are the names of a zone's `wanted` features."""
    return lambda scene, place: [each.name for each in scene.world.features_at(place) if wanted(each)]


def _ways(scene: Scene, place: Place) -> list[str]:
    """The zone's exits, by the group's own names for them, since the GM may send the answer as it stands."""
    land = scene.world.map_as(ZoneMap, place.map)
    exits = [link for link in land.links_of(place.label) if link.leaves(place.label)] if land else []
    return [f"{_WAYS[link.kind]} to {their_name_for(scene, link, place)}" for link in exits]


def _goods(scene: Scene, place: Place) -> list[str]:
    return [item.name for each in scene.world.features_at(place) for item in scene.world.pack(each.id)]


def _recent_spells(scene: Scene, place: Place) -> list[str]:
    return [each.name for each, magic in magic_at(scene, place) if is_recent(scene, magic)]


def _active_magic(scene: Scene, place: Place) -> list[str]:
    return [each.name for each, magic in magic_at(scene, place) if magic.state == "active"]


def _all_magic(scene: Scene, place: Place) -> list[str]:
    return [each.name for each, _ in magic_at(scene, place)]


def _analysis_lore(scene: Scene, place: Place) -> list[str]:
    holders: list[Place | Feature] = [place, *scene.world.features_at(place)]
    return [fact.text for holder in holders for fact in scene.mark(LORE, holder) if fact.skill == "Analysis"]


QUESTIONS: dict[str, Facts] = {
    "way": _ways,
    "creatures": _names_of(lambda each: each.kind == "creature"),
    "danger": _names_of(lambda each: each.kind in ("trap", "creature") and each.visibility != "obvious"),
    "threat": _names_of(lambda each: each.kind == "creature" and each.visibility == "obvious"),
    "supplies": _goods,
    "device": _analysis_lore,
    "wall": _analysis_lore,
    "traffic": _analysis_lore,
    "thing": _goods,
    "goods": _goods,
    "spells": _recent_spells,
    "invisible": _names_of(lambda each: each.kind == "creature" and each.visibility != "obvious"),
    "magic": _active_magic,
    "magical": _all_magic,
    "rare": _goods,
}
"""The questions that can be asked, each with the function that finds its answer."""


class HeldQuestion(Struct, frozen=True):
    """A question about `place` that a character has earned and not yet asked."""

    place: Place
    skill: str


HELD = Mark("kleptonomicon.held", tuple[HeldQuestion, ...], (), on=Character, seen_by="group")
INVESTIGATED = Mark("kleptonomicon.investigated", tuple[Place, ...], (), on=Character, seen_by="group")
"""The zones that a character has Investigated, which can be done once each."""


class Investigate(Edge, frozen=True):
    skill: Annotated[Literal["recon", "analysis", "sensing"], about("With")] = "recon"
    who: Annotated[str, line("Who")] = ""


@action(
    "investigate",
    "Investigate",
    "search",
    Investigate,
    access="player",
    holds="character",
    maps=("zone",),
    previews=True,
    odds_only=True,
)
def investigate(table: Table, args: Investigate) -> None:
    """Test a skill in this zone, and hold the questions that the Score earns."""
    character = table.character(args.who)
    skill = args.skill.capitalize()
    done = table.mark(INVESTIGATED, character)
    table.require(
        table.place not in done, f"{character.name} has already Investigated {table.place.label}.", INVESTIGATING
    )
    (result,) = roll_tests(table, [character.id], skill, args.edge)
    own = table.setting(_EARNED_FOR_SKILL[result.band])
    of_any = table.setting(_EARNED_FOR_ANY[result.band])
    earned = [skill] * own.value + [ANY] * of_any.value
    table.set_mark(INVESTIGATED, character, (*done, table.place))
    table.set_mark(
        HELD, character, (*table.mark(HELD, character), *(HeldQuestion(table.place, each) for each in earned))
    )
    why = (
        *result.score.why,
        *own.if_changed(f"Questions earned: {len(earned)}", of_any),
        take_the_time(table, [character.id]),
    )
    table.tell_group(
        f"{character.name} Investigates with {skill}: {result}, for {counted(len(earned), 'question')}.", *why
    )


def _without_secrets(scene: Scene, place: Place) -> Scene:
    """The scene without those things of a zone that wait for the GM to reveal them.

    Magic stays, though it is keyed as secret: asking is how a character learns of it.
    """
    secrets = (each for each in scene.world.features_at(place) if each.visibility == "secret")
    gone = (FeatureGone(it.id) for it in secrets if it.id not in scene.known.features and not scene.mark(MAGIC, it))
    return Scene(scene.books, scene.state.after(*gone), scene.by, scene.group_id)


class Ask(Struct, frozen=True):
    question: Annotated[str, line("Question")]
    detail: Annotated[str, line("About what", "if it needs saying")] = ""
    zone: str = ""
    who: str = ""


class Reply(Struct, frozen=True):
    text: Annotated[str, paragraph("A short, true answer", blank=False)]


@action("ask", "Ask", "search", Ask, access="player")
def ask(table: Table, args: Ask) -> None:
    """Spend a held question, and have the GM confirm or reword the true answer."""
    character = table.character(args.who)
    if args.question not in QUESTIONS:
        raise Denied(f"The questions are: {', '.join(QUESTIONS)}.")
    skill, words = (table.setting(column[args.question]).value for column in (_SKILL, _WORDS))
    facts = QUESTIONS[args.question]
    held = list(table.mark(HELD, character))
    fitting = [each for each in held if each.skill in (skill, ANY) and args.zone in ("", each.place.label)]
    if not fitting:
        raise Denied(f"{character.name} holds no question for {skill}.")
    # Spend one about this zone before one about another, and keep those of any skill for last.
    used = min(fitting, key=lambda each: (each.place != table.group.place, each.skill == ANY))
    held.remove(used)
    asked = f"{character.name} asks, of {used.place.label}: {words}"
    if args.detail:
        asked += f" ({args.detail})"
    found = facts(_without_secrets(table, used.place), used.place)
    withheld = [each for each in facts(table, used.place) if each not in found]
    prompt = f"{asked} Left out, as still secret: {listing(withheld)}." if withheld else asked
    suggested = listing(found) if found else "nothing"
    reply = table.fill_in("answer", prompt, Reply(f"{suggested[0].upper()}{suggested[1:].rstrip('.')}."))
    table.set_mark(HELD, character, tuple(held))
    table.tell_group(f"{asked} {reply.text}", INVESTIGATING.says("One question is used"))


@display("place")
def investigate_here(scene: Scene, target: str) -> Iterator[Widget]:
    if Place.of(target) != scene.place:
        return
    if scene.by:
        for skill in ("recon", "analysis", "sensing"):
            title = f"Investigate: {skill.capitalize()}"
            yield offer(scene, investigate, {"skill": skill, "who": scene.by}, ask=[], title=title)
    elif scene.members:
        yield offer(
            scene,
            investigate,
            options={"who": [Option(each.id, each.name) for each in scene.members]},
            importance="main",
        )


@display("status")
def held_questions(scene: Scene, _: str) -> Iterator[Widget]:
    for member in (each for each in scene.members if scene.acts_for(each)):
        held = scene.mark(HELD, member)
        for place in dict.fromkeys(each.place for each in held):
            skills = [each.skill for each in held if each.place == place]
            options = [
                Option(key, scene.setting(words).value)
                for key, words in _WORDS.items()
                if scene.setting(_SKILL[key]).value in skills or ANY in skills
            ]
            asking = offer(scene, ask, {"who": member.id, "zone": place.label}, options={"question": options})
            title = f"{counted(len(skills), 'question')} about {place.label}"
            yield Card(f"held/{member.id}/{place}", title, "search", member.name, offers=(asking,))


PARTS = (HELD, INVESTIGATED, investigate, ask, *only(ON_ZONES, investigate_here), held_questions)
