"""The magic in a zone, and what Sensing makes of it."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import asdict

from wending.common.wording import listing
from wending.mapping.atlas import MapName, map_named, place_named
from wending.rulebooks.kleptonomicon.score import Result
from wending.rulebooks.kleptonomicon.text import TEXT
from wending.sdk import (
    MINUTE,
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
    school: Literal["conjuration", "enchantment"] = "conjuration"
    state: Annotated[Literal["active", "dormant", "spent"], about("It is")] = "active"
    disguised: bool = False


class Magic(Spell, frozen=True, kw_only=True):
    cast: int | None = None


MAGIC = Mark("kleptonomicon.magic", Magic | None, None, on=Feature)


def magic_at(scene: Scene, place: Place) -> list[tuple[Feature, Magic]]:
    """What is spent leaves a trace for a while."""
    found = ((each, magic) for each in scene.world.features_at(place) if (magic := scene.mark(MAGIC, each)))
    return [(each, magic) for each, magic in found if magic.state != "spent" or is_recent(scene, magic)]


def is_recent(scene: Scene, magic: Magic) -> bool:
    return magic.cast is not None and scene.clock - magic.cast <= scene.setting(TRACE_MINUTES).value * MINUTE


def _suggested(scene: Scene, result: Result) -> str:
    plain = [magic for _, magic in magic_at(scene, scene.place) if not magic.disguised] if scene.group.place else []
    if result.reaches("high") and plain:
        signs = {"active": "a living aura of", "dormant": "a sleeping aura of", "spent": "the afterimage of"}
        return f"You sense {listing(dict.fromkeys(f'{signs[each.state]} {each.school}' for each in plain))}."
    if result.passed and any(each.state == "active" for each in plain):
        return "You sense magic, somewhere about."
    return NO_MAGIC


class Sensed(Struct, frozen=True):
    text: Annotated[str, paragraph("They are told", blank=False)] = NO_MAGIC
    false: Annotated[bool, about("This is false", "only you will know")] = False


def answer_sensing(table: Table, who: str, result: Result) -> None:
    """The player is told the GM's words and nothing else, so a false answer looks just like a true one."""
    character, truth = table.world.characters[who], magic_at(table, table.place) if table.group.place else []
    here = listing(f"{each.name} ({_facts(table, magic)})" for each, magic in truth) if truth else "none"
    prompt = f"{character.name} is Sensing: {result}. The magic here: {here}."
    if unseen := _unseen_creatures(table):
        prompt += f" Unseen here: {listing(unseen)}."
    suggestion = _suggested(table, result)
    sensed = table.fill_in(f"sensed/{who}", prompt, Sensed(suggestion, false=bool(truth) and suggestion == NO_MAGIC))
    table.notify(Notice(tuple(filter(None, [character.played_by])), sensed.text))
    table.tell_gm(f"{character.name}'s Sensing: {result}.{' The answer was false.' * sensed.false}", *result.score.why)


def _unseen_creatures(scene: Scene) -> list[str]:
    here = scene.world.features_at(scene.place) if scene.group.place else []
    return [each.name for each in here if each.kind == "creature" and each.visibility != "obvious"]


def _facts(scene: Scene, magic: Magic) -> str:
    ago = [] if magic.cast is None else [f"cast {duration(max(0, scene.clock - magic.cast))} ago"]
    return ", ".join([magic.school, magic.state, *["disguised"] * magic.disguised, *ago])


class Enchant(Spell, frozen=True, kw_only=True):
    name: Annotated[str, line("The spell or thing", blank=False)]
    at: str
    map: MapName = ""
    minutes_ago: Annotated[int, about("Cast this many minutes ago", "empty for long ago", ge=0, le=10**6)] | None = None


@action("magic", "Magic", "magic", Enchant)
def add_magic(table: Table, args: Enchant) -> None:
    place = place_named(map_named(table, args.map), args.at)
    table.record(FeatureSet(feature := Feature(table.new_id("magic"), place, args.name, "magic", "secret")))
    cast = None if args.minutes_ago is None else table.clock - args.minutes_ago * MINUTE
    table.set_mark(MAGIC, feature, Magic(**{name: getattr(args, name) for name in asdict(Spell())}, cast=cast))
    table.tell_gm(f"Put {args.name} in {place.label}.")


@display("place")
def magic_offer(scene: Scene, target: str) -> Iterator[Widget]:
    place = Place.of(target)
    if scene.world.ground_at(place) and scene.world.maps[place.map].book == TEXT.id:
        yield offer(scene, add_magic, {"at": place.label, "map": place.map})


@display("feature")
def magic_facts(scene: Scene, id: str) -> Iterator[Widget]:
    if magic := scene.mark(MAGIC, scene.world.features[id]):
        yield Readout("magic", "Magic", _facts(scene, magic))


PARTS = (MAGIC, add_magic, magic_offer, magic_facts)
