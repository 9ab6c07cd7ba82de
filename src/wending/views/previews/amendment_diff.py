"""What an amendment would change, for the GM to see before choosing."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct

from wending.content.sheet_value import sheet_values
from wending.engine.knowledge.state import State
from wending.engine.model.calendar import moment
from wending.engine.model.character import Character
from wending.engine.model.feature import Feature
from wending.engine.model.roll_table import RollTable
from wending.engine.model.world import AnyMap, World
from wending.engine.rules.rulebook import Books
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Readout, Refusal, Row, Widget
from wending.naming import first_few

MOST_LINES = 40
MOST_CHANGES = 200
_NAMED = 6


class FactChange(Struct, frozen=True):
    """One fact `about` someone, as it is and as it would be. Either is "" where there is no such thing."""

    who: str
    about: str
    before: str
    after: str


class ChangedAct(Struct, frozen=True):
    """An act's words, as they are and as they would be.

    With a `refusal`, it no longer works, or not to its end; a waiver goes under its `key`.
    """

    key: str
    entry: int
    before: str
    after: str
    refusal: Refusal | None = None


class WayToAmend(Struct, frozen=True):
    """How the present would change if the amendment were taken this way, or why it cannot be."""

    refusal: str = ""
    shifts: list[FactChange] = []
    note: str = ""


class AmendmentPreview(Struct, frozen=True):
    """What an amendment would do, by each way of taking it.

    `answers` are the amended act's dice and rulings, and `asked` those that later acts would newly need.

    An amendment that `changes` nothing yet has only the first. `key` is where a waiver of the amended act's own
    `refusal` goes. `retold` holds the first acts that read otherwise, of which there are `more`. `seen` is what players
    have already seen, and would lose by recalculating.
    """

    key: str
    refusal: Refusal | None = None
    changes: bool = False
    answers: list[Row] = []
    asked: list[Row] = []
    retold: list[ChangedAct] = []
    more: int = 0
    broken: list[ChangedAct] = []
    seen: list[str] = []
    recalculate: WayToAmend = WayToAmend()
    adjust: WayToAmend = WayToAmend()


def fact_changes(books: Books, before: State, after: State) -> list[FactChange]:
    """The facts that differ between two states: times, places, readouts, sheets, packs, features, maps and tables."""
    was, now = (_facts(books, one, other.world) for one, other in ((before, after), (after, before)))
    changed = (key for key in {**was, **now} if was.get(key) != now.get(key))
    maps = _remade("Map", "redrawn", before.world.maps, after.world.maps)
    tables = _remade("Table", "rewritten", before.world.tables, after.world.tables)
    found = [*maps, *(FactChange(*key, was.get(key, ""), now.get(key, "")) for key in changed), *tables]
    if len(found) <= MOST_CHANGES:
        return found
    return [*found[:MOST_CHANGES], FactChange(f"And {len(found) - MOST_CHANGES:,} more", "", "", "")]


def _remade(
    about: str, changed: str, before: Mapping[str, AnyMap | RollTable], after: Mapping[str, AnyMap | RollTable]
) -> Iterator[FactChange]:
    for id, each in {**after, **before}.items():
        if id not in before:
            yield FactChange(each.name, about, "", "new")
        elif each != after.get(id):
            yield FactChange(each.name, about, "as it is", changed if id in after else "")


def _facts(books: Books, state: State, other: World) -> dict[tuple[str, str], str]:
    world = state.world
    facts: dict[tuple[str, str], list[str]] = defaultdict(list)
    for group in world.groups.values():
        scene = Scene(books, state, group=group.id)
        facts[group.name, "Time"].append(moment(scene.clock).capitalize())
        if group.place:
            facts[group.name, "Place"].append(f"{group.place.label}, {scene.land.name}")
        for about, text in (*_read(scene.widgets("status")), *_carried(world, group.id)):
            facts[group.name, about].append(text)
        for member in scene.members:
            sheet = _sheet(scene, member) if member.id in other.characters else ()
            for about, text in (*sheet, *_read(scene.widgets("member", member.id))):
                facts[member.name, about].append(text)
    for each in world.characters.values():
        facts[each.name, "Health"].append(each.fate or f"{each.hp} of {each.max_hp}")
        for about, text in _carried(world, each.id):
            facts[each.name, about].append(text)
    if world.features is not other.features:
        differing = (each for each in world.features.values() if each != other.features.get(each.id))
        for feature in sorted(differing, key=lambda each: each.place):
            facts[feature.place.label, feature.true_name].append(_state_of(feature))
    return {key: ", ".join(texts) for key, texts in facts.items()}


def _read(widgets: Iterable[Widget]) -> Iterator[tuple[str, str]]:
    return ((each.label, each.text) for each in widgets if isinstance(each, Readout))


def _sheet(scene: Scene, member: Character) -> Iterator[tuple[str, str]]:
    yield "Level", str(member.level)
    for each in sheet_values(scene):
        yield each.argument.field.label, _in_words(each.read(scene, member))


def _in_words(value: object) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{value:.2f}".rstrip("0").rstrip(".")
        case tuple() | list():
            return ", ".join(map(str, value))
        case None:
            return ""
    return str(value)


def _carried(world: World, holder: str) -> Iterator[tuple[str, str]]:
    return ((f"Pack: {item.name}", item.amount) for item in world.pack(holder))


def _state_of(feature: Feature) -> str:
    words: list[str] = [feature.visibility]
    if feature.state:
        words.append(feature.state)
    if feature.locked:
        words.append("locked")
    return ", ".join(words)


def unlearnt(before: State, after: State) -> list[str]:
    """The finds and places that some group or character knows, and then would not."""
    finds: set[str] = set()
    places: dict[str, set[str]] = defaultdict(set)
    # What a group that would never have been knew, its members answer for.
    groups = (id for id in before.world.groups if id in after.world.groups)
    for mind in (*groups, *before.world.characters):
        known, later = before.knows(mind), after.knows(mind)
        finds |= {
            f"{each.name}, at {each.place.label}" for id, each in known.features.items() if id not in later.features
        }
        for land in known.maps.values():
            if land != later.maps.get(land.id):
                places[land.name] |= _labels(known, land.id) - _labels(later, land.id)
    lands = (
        f"On {name}: {first_few(sorted(labels), _NAMED, '; ')}" for name, labels in sorted(places.items()) if labels
    )
    return [*sorted(finds), *lands]


def _labels(world: World, id: str) -> set[str]:
    return set(world.maps[id].labels()) if id in world.maps else set()
