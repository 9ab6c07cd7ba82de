"""The magic in a zone, and what Sensing makes of it."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Struct

from wending.mapping.atlas import MapName, map_named, place_named
from wending.naming import listing
from wending.rulebooks.kleptonomicon.score import Result
from wending.rulebooks.kleptonomicon.text import TEXT
from wending.sdk import (
    MINUTE,
    Character,
    Feature,
    FeatureSet,
    Mark,
    Notice,
    Place,
    Readout,
    Scene,
    Table,
    Widget,
    about,
    action,
    display,
    duration,
    line,
    offer,
    paragraph,
)

TRACE_MINUTES = TEXT.setting("trace_minutes", int)
NO_MAGIC = "You sense no magic here."


class Spell(Struct, frozen=True, kw_only=True):
    """The kind and state of a piece of magic."""

    school: Literal["conjuration", "enchantment"] = "conjuration"
    state: Annotated[Literal["active", "dormant", "spent"], about("It is")] = "active"
    disguised: bool = False


class Magic(Spell, frozen=True, kw_only=True):
    """A spell that is keyed to a feature. `cast` is the moment of its casting, or None for long ago."""

    cast: int | None = None


MAGIC = Mark("kleptonomicon.magic", Magic | None, None, on=Feature)


def magic_at(scene: Scene, place: Place) -> list[tuple[Feature, Magic]]:
    """The magic in a zone, with the feature that bears each. A spent spell counts while it still leaves a trace."""
    found = ((each, magic) for each in scene.world.features_at(place) if (magic := scene.mark(MAGIC, each)))
    return [(each, magic) for each, magic in found if magic.state != "spent" or is_recent(scene, magic)]


def is_recent(scene: Scene, magic: Magic) -> bool:
    """Whether magic was cast lately enough to leave a trace."""
    return magic.cast is not None and scene.clock - magic.cast <= scene.setting(TRACE_MINUTES).value * MINUTE


def player_of(character: Character) -> tuple[str, ...]:
    """The audience for something that only this character learns: whoever plays them, if anyone does."""
    return (character.played_by,) if character.played_by else ()


def _suggested_answer(here: list[tuple[Feature, Magic]], result: Result) -> str:
    """What a Sensing result makes of the magic that is not disguised."""
    plain = [magic for _, magic in here if not magic.disguised]
    if result.reaches("high") and plain:
        signs = {"active": "a living aura of", "dormant": "a sleeping aura of", "spent": "the afterimage of"}
        return f"You sense {listing(dict.fromkeys(f'{signs[each.state]} {each.school}' for each in plain))}."
    if result.passed and any(each.state == "active" for each in plain):
        return "You sense magic, somewhere about."
    return NO_MAGIC


class Sensed(Struct, frozen=True):
    """The GM's form for answering a Sensing Test."""

    text: Annotated[str, paragraph("They are told", blank=False)] = NO_MAGIC
    false: Annotated[bool, about("This is false", "only you will know")] = False


def answer_sensing(table: Table, who: str, result: Result) -> None:
    """Ask the GM what a Sensing Test reveals, and tell that character's player.

    The player is told the GM's words and nothing else, so a false answer looks just like a true one.
    """
    character = table.world.characters[who]
    truth = magic_at(table, table.place) if table.group.place else []
    here = listing(f"{each.name} ({_described(table, magic)})" for each, magic in truth) if truth else "none"
    prompt = f"{character.name} is Sensing: {result}. The magic here: {here}."
    if unseen := _unseen_creatures(table):
        prompt += f" Unseen here: {listing(unseen)}."
    suggestion = _suggested_answer(truth, result)
    sensed = table.fill_in(f"sensed/{who}", prompt, Sensed(suggestion, false=bool(truth) and suggestion == NO_MAGIC))
    table.notify(Notice(player_of(character), sensed.text))
    note = " The answer was false." if sensed.false else ""
    table.tell_gm(f"{character.name}'s Sensing: {result}.{note}", *result.score.why)


def _unseen_creatures(scene: Scene) -> list[str]:
    here = scene.world.features_at(scene.place) if scene.group.place else []
    return [each.name for each in here if each.kind == "creature" and each.visibility != "obvious"]


def _described(scene: Scene, magic: Magic) -> str:
    words: list[str] = [magic.school, magic.state]
    if magic.disguised:
        words.append("disguised")
    if magic.cast is not None:
        words.append(f"cast {duration(max(0, scene.clock - magic.cast))} ago")
    return ", ".join(words)


class Enchant(Spell, frozen=True, kw_only=True):
    name: Annotated[str, line("The spell or thing", blank=False)]
    at: str
    map: MapName = ""
    minutes_ago: Annotated[int, about("Cast this many minutes ago", "empty for long ago", ge=0, le=10**6)] | None = None


@action("magic", "Magic", "magic", Enchant)
def add_magic(table: Table, args: Enchant) -> None:
    place = place_named(map_named(table, args.map), args.at)
    feature = Feature(table.new_id("magic"), place, args.name, "magic", "secret")
    table.record(FeatureSet(feature))
    cast = None if args.minutes_ago is None else table.clock - args.minutes_ago * MINUTE
    table.set_mark(MAGIC, feature, Magic(school=args.school, state=args.state, disguised=args.disguised, cast=cast))
    table.tell_gm(f"Put {args.name} in {place.label}.")


@display("place")
def magic_offer(scene: Scene, target: str) -> Iterator[Widget]:
    place = Place.of(target)
    if scene.world.ground_at(place) and scene.world.maps[place.map].book == TEXT.id:
        yield offer(scene, add_magic, {"at": place.label, "map": place.map}, importance="editing")


@display("feature")
def magic_facts(scene: Scene, id: str) -> Iterator[Widget]:
    if magic := scene.mark(MAGIC, scene.world.features[id]):
        yield Readout("magic", "Magic", _described(scene, magic))


PARTS = (MAGIC, add_magic, magic_offer, magic_facts)
