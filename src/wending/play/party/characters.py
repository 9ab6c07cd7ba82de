"""Characters: adding them, their sheets, and who leads."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.knowledge.state import Notice
from wending.engine.model.character import Character
from wending.engine.model.events import CharacterSet, GroupSet
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import Joined
from wending.engine.rules.mark import AnyMark, Mark
from wending.engine.rules.offers import field_of, offer, value_offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Field, Offer, Readout, Widget
from wending.procedures.supplies.packs import RATIONS, TORCHES, count_of, restock

LARGEST_GROUP = 60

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


@action("add-character", "Add a character", "person", AddCharacter)
def add_character(table: Table, args: AddCharacter) -> None:
    most = args.max_hp or args.hp or 10
    hp = most if args.hp is None else args.hp
    character = Character(table.new_id("character"), args.name, "player", args.level, hp, most)
    enlist(table, character)
    restock(table, character.id, RATIONS, args.rations)
    restock(table, character.id, TORCHES, args.torches)
    _fill_in_sheet(table, character.id, args.more)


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


@action("edit-character", "Edit a character", "edit", EditCharacter, access="player")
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
    table.tell_group(f"{old.name}: {', '.join(said) or 'no change'}.")


def _sheet_marks(scene: Scene) -> list[AnyMark]:
    return [mark for mark in scene.parts(Mark) if mark.sheet]


def _fill_in_sheet(table: Table, who: str, values: Mapping[str, Any]) -> list[str]:
    """Set values on a character's sheet, and give the words for each that changed.

    A name without its book's id fills in every book's value of that name.
    """
    said = []
    for name, given in values.items():
        marks = [mark for mark in _sheet_marks(table) if name in (mark.name, mark.argument.field.name)]
        if not marks:
            names = ["name", "level", "hp", "max_hp", "rations", "torches"]
            names += [mark.argument.field.name for mark in _sheet_marks(table)]
            raise Denied(f"A character has no “{name}” under these rules. There are: {', '.join(names)}.")
        member = table.world.characters[who]
        before = table.mark(marks[0], member)
        for mark in marks:
            chosen = mark.argument.read(given)
            table.set_mark(mark, member, chosen)
        if chosen == before:
            continue
        shown = chosen
        if isinstance(chosen, bool):
            shown = "yes" if chosen else "no"
        said.append(f"{marks[0].argument.field.label.lower()} {shown}")
    return said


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


@display("character")
def sheet(scene: Scene, who: str) -> Iterator[Widget]:
    character = scene.world.characters[who]
    yield Readout(
        "health", "Health", f"{character.hp} of {character.max_hp}", warn=character.hp * 4 <= character.max_hp
    )
    yield from scene.widgets("member", who)
    if not scene.acts_for(character):
        return
    yield from _sheet_editors(scene, character)
    if who == scene.group.leader:
        yield offer(scene, lead, {"who": ""}, title="Take back the lead")
    elif who in scene.minds:
        yield offer(scene, lead, {"who": who})


def _sheet_editors(scene: Scene, character: Character) -> Iterator[Widget]:
    """The controls that edit a character: one for each value in common use, and a form for each set of the rest."""
    fixed = {"who": character.id}

    def control(field: Field) -> Widget:
        return value_offer(scene, edit_character, fixed, field)

    def form(title: str, fields: Iterable[Field]) -> Widget:
        return replace(offer(scene, edit_character, fixed, ask=[], title=title), fields=tuple(fields))

    yield control(replace(field_of(edit_character, "hp", character.hp), most=character.max_hp))
    for name, sort in (("rations", RATIONS), ("torches", TORCHES)):
        yield control(field_of(edit_character, name, count_of(scene, character.id, sort)))
    for book in scene.listed:
        marks = [mark for mark in book.each(Mark) if mark.sheet]
        fields = [replace(mark.argument.field, name=mark.name, value=scene.mark(mark, character)) for mark in marks]
        yield from (control(field) for field in fields if not field.minor)
        if rest := [replace(field, minor=False) for field in fields if field.minor]:
            yield form(f"{book.text.title} sheet", rest)
    basics = ("name", "level", "max_hp", "size")
    yield form("Name and level", (field_of(edit_character, name, getattr(character, name)) for name in basics))


def _add_offer(scene: Scene) -> Offer:
    return offer(scene, add_character, ask=["name", "level", "max_hp", "rations", "torches"], values={"max_hp": 10})


@display("status")
def recruit(scene: Scene, _: str) -> Iterator[Widget]:
    yield _add_offer(scene)


@display("prep")
def recruit_card(scene: Scene, _: str) -> Iterator[Widget]:
    yield Card("recruit", "Someone new", "add", offers=(_add_offer(scene),), section="Characters")


PARTS = (add_character, edit_character, lead, sheet, recruit, recruit_card)
