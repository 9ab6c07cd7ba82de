"""Characters: adding them, editing them, and who leads."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import replace

from wending.content.sheet_value import sheet_values
from wending.engine.knowledge.state import Notice
from wending.engine.model.character import Character
from wending.engine.model.events import CharacterSet, GroupSet
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import Joined
from wending.engine.rules.offers import field_of, offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Importance, Offer, Widget
from wending.procedures.supplies.packs import RATIONS, TORCHES, restock
from wending.procedures.supplies.settlements import home_of

LARGEST_GROUP = 60
MOST_AT_HOME = 300

Name = Annotated[str, line("Name", blank=False)]
Level = Annotated[int, about("Level", ge=0, le=99, minor=True)]
Health = Annotated[int, about("Health", ge=0, le=9999, minor=True)]
MostHealth = Annotated[int, about("Most health", ge=1, le=9999, minor=True)]
Rations = Annotated[int, about("Rations", ge=0, le=9999, minor=True)]
Torches = Annotated[int, about("Torches", ge=0, le=9999, minor=True)]


class AddCharacter(Struct, frozen=True):
    """A new player's character. `more` holds the listed books' sheet values."""

    name: Name
    level: Level = 1
    max_hp: MostHealth | None = None
    hp: Health | None = None
    rations: Rations = 7
    torches: Torches = 3
    more: dict[str, Any] = {}


@action("add-character", "Add a character", "person", AddCharacter, at_home=True)
def add_character(table: Table, args: AddCharacter) -> None:
    most = args.max_hp or args.hp or 10
    hp = most if args.hp is None else args.hp
    character = Character(table.new_id("character"), args.name, "player", args.level, hp, most)
    if table.is_from_home:
        _arrive_at_home(table, character)
    else:
        enlist(table, character)
    restock(table, character.id, RATIONS, args.rations)
    restock(table, character.id, TORCHES, args.torches)
    _fill_in_sheet(table, character.id, args.more)


def _arrive_at_home(table: Table, character: Character) -> None:
    """Have a new character wait at home. They have lived no day yet, so any group can take them."""
    _require_valid(table, character)
    town = home_of(table)
    if town is None:
        raise Denied("This campaign has no home to wait at. Join a group.")
    if sum(each.fate == "home" for each in table.world.characters.values()) >= MOST_AT_HOME:
        raise Denied(f"At most {MOST_AT_HOME} characters can wait at home.")
    table.record(CharacterSet(replace(character, fate="home", place=town.place)))
    table.notify(Notice((character.id,), f"{character.name} arrives in {town.name}, and waits at home."))


def enlist(table: Table, character: Character) -> None:
    """Bring a character into the group, at its place and time. A newcomer learns what the group knows."""
    _require_valid(table, character)
    require_room(len(table.members) + 1)
    if character.kind == "player" and character.id not in table.world.characters:
        table.notify(Notice((character.id,), copies=table.group.id))
    table.record(CharacterSet(replace(character, place=table.group.place, clock=table.clock)))
    table.record(GroupSet(replace(table.group, members=(*table.group.members, character.id))))
    table.tell_group(f"{character.name} joins the group.")
    table.announce(Joined(character.id))


def require_room(members: int) -> None:
    """Refuse to let a group have this many members, if that is too many."""
    if members > LARGEST_GROUP:
        raise Denied(f"A group has at most {LARGEST_GROUP} members.")


def _require_valid(scene: Scene, character: Character) -> None:
    others = (other for other in scene.world.characters.values() if other.id != character.id)
    if any(other.name.casefold() == character.name.casefold() for other in others):
        raise Denied(f"There is already someone called {character.name}.")
    if character.hp > character.max_hp:
        raise Denied(f"{character.name} can have at most {character.max_hp} health. Raise the most health first.")


class EditCharacter(Struct, frozen=True):
    who: str = ""
    name: Name | None = None
    level: Level | None = None
    hp: Health | None = None
    max_hp: MostHealth | None = None
    rations: Rations | None = None
    torches: Torches | None = None
    size: Annotated[int, about("Size, in squares", ge=1, le=4)] | None = None
    more: dict[str, Any] = {}


@action("edit-character", "Edit a character", "edit", EditCharacter, access="player", at_home=True)
def edit_character(table: Table, args: EditCharacter) -> None:
    old = table.character(args.who)
    changes = {
        name: given for name in ("name", "level", "hp", "max_hp", "size") if (given := getattr(args, name)) is not None
    }
    character = replace(old, **changes)
    if args.hp is None:
        character = replace(character, hp=min(character.hp, character.max_hp))
    _require_valid(table, character)
    table.record(CharacterSet(character))
    for name, sort, count in (("rations", RATIONS, args.rations), ("torches", TORCHES, args.torches)):
        if count is not None:
            restock(table, old.id, sort, count)
            changes[name] = count
    said = [f"{field_of(edit_character, name, None).label.lower()} {given}" for name, given in changes.items()]
    said += _fill_in_sheet(table, old.id, args.more)
    if not said and not args.more:
        raise Denied("Say what to change, such as hp=5.")
    table.notify(Notice(table.minds, f"{old.name}: {', '.join(said) or 'no change'}.", weight="minor"))


def _fill_in_sheet(table: Table, who: str, values: Mapping[str, object]) -> list[str]:
    """Set values on a character's sheet, and give the words for each that changed.

    A name without its book's id fills in every book's value of that name.
    """
    known, said = sheet_values(table), []
    for name, given in values.items():
        matches = [each for each in known if name in (each.name, each.short_name)]
        if not matches:
            names = ["name", "level", "hp", "max_hp", "rations", "torches", *(each.short_name for each in known)]
            raise Denied(f"A character has no “{name}” under these rules. There are: {', '.join(names)}.")
        before = matches[0].read(table, table.world.characters[who])
        for each in matches:
            chosen = each.argument.read(given)
            each.write(table, table.world.characters[who], chosen)
        if chosen != before:
            said.append(f"{matches[0].argument.field.label.lower()} {_in_words(chosen)}")
    return said


def _in_words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:g}" if isinstance(value, float) else str(value)


class Lead(Struct, frozen=True):
    """The character who is to lead. With nobody named, the GM takes the lead back."""

    who: str = ""


@action("lead", "Hand the lead", "leader", Lead)
def lead(table: Table, args: Lead) -> None:
    leader = table.character(args.who) if args.who else None
    if leader and leader.id not in table.minds:
        raise Denied(f"{leader.name} is not a player's character in {table.group.name}.")
    table.record(GroupSet(replace(table.group, leader=leader.id if leader else None)))
    table.tell_group(f"{leader.name} now leads, and moves the group." if leader else "The GM moves the group again.")


def _add_offer(scene: Scene) -> Offer:
    return offer(scene, add_character, ask=["name", "level", "max_hp", "rations", "torches"], values={"max_hp": 10})


@display("status")
def recruit(scene: Scene, _: str) -> Iterator[Widget]:
    yield replace(_add_offer(scene), importance=_need_of_recruits(scene))


def _need_of_recruits(scene: Scene) -> Importance:
    """Adding characters is the first thing to do, and counts as editing once the group has set out."""
    if not scene.members:
        return "main"
    return "editing" if scene.group.place else "ordinary"


@display("prep")
def recruit_card(scene: Scene, _: str) -> Iterator[Widget]:
    yield Card("recruit", "Someone new", "add", offers=(_add_offer(scene),), section="Characters")


PARTS = (add_character, edit_character, lead, recruit, recruit_card)
