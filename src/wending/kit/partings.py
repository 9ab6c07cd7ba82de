"""Members who are left, dismissed or dead. They stay where that happened, with their packs."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.arguments import about
from wending.engine.character import Character, Group
from wending.engine.command import Denied
from wending.engine.events import CharacterSet, Event, GroupSet, ItemSet
from wending.engine.feature import Place
from wending.engine.offers import offer
from wending.engine.perception import hearsay, pack_news
from wending.engine.rulebook import Perception, action, display
from wending.engine.scene import Scene
from wending.engine.table import Table
from wending.engine.widgets import Card, Readout, Widget
from wending.engine.world import Knowledge, World
from wending.kit.lights import doused
from wending.kit.loot_text import worded
from wending.kit.party import enlist
from wending.kit.wording import listing

Fate = Literal["left", "dismissed", "dead"]
_NEWS = {"left": "is left behind", "dismissed": "is dismissed", "dead": "is dead"}


def part_with(table: Table, who: str, fate: Fate) -> None:
    group, character = table.group, table.world.characters[who]
    if who not in group.members:
        raise Denied(f"{character.name} is not with {group.name}.")
    table.tell_group(f"{character.name} {_NEWS[fate]}{f', at {table.where}' if group.place else ''}.")
    table.record(*(ItemSet(who, doused(table, item)) for item in table.world.pack(who) if item.until is not None))
    table.record(*(CharacterSet(replace(each, lent_to=None)) for each in table.members if each.lent_to == who))
    members = tuple(member for member in group.members if member != who)
    table.record(
        CharacterSet(gone := replace(character, fate=fate, lent_to=None, hp=0 if fate == "dead" else character.hp))
    )
    leader = None if group.leader == who else group.leader

    def news(known: Knowledge) -> Iterator[Event]:
        yield CharacterSet(_as_met(table.world, group, gone))
        if believed := known.groups.get(group.id):
            yield GroupSet(replace(believed, members=members, leader=leader))

    table.teach(table.minds, news)
    table.record(GroupSet(replace(group, members=members, leader=leader)))


def _as_met(world: World, group: Group, character: Character) -> Character:
    return replace(character, place=character.place and world.reckoned(group, character.place))


class Parting(Struct, frozen=True):
    who: str
    fate: Annotated[Fate, about("They are")] = "left"


@action("part", "Leave, dismiss or mark dead", "skull", Parting, holds="group")
def part(table: Table, args: Parting) -> None:
    part_with(table, table.character(args.who).id, args.fate)


class Who(Struct, frozen=True):
    who: str


@action("rejoin", "Rejoin the group", "person", Who, holds="group")
def rejoin(table: Table, args: Who) -> None:
    character = table.character(args.who)
    if character.fate is None:
        raise Denied(f"{character.name} is already with a group.")
    enlist(table, replace(character, fate=None))
    if character.kind == "player":
        table.teach([character.id], partial(hearsay, table.known))


def _lying_at(world: World, place: Place) -> list[Character]:
    return [each for each in world.characters.values() if each.fate and each.place == place]


def _who_lies_here(world: World, group: Group, known: Knowledge) -> Iterator[Event]:
    here = {
        each.id: _as_met(world, group, each)
        for each in world.characters.values()
        if each.fate and world.is_with(group, each.place)
    }
    for each in here.values():
        if known.characters.get(each.id) != each:
            yield CharacterSet(each)
        yield from pack_news(world, each.id, known)
    for each in known.characters.values():
        if each.fate and each.place and world.is_with(group, world.truly(group, each.place)) and each.id not in here:
            yield CharacterSet(replace(each, place=None))


def _see_them(table: Table) -> None:
    for group in table.world.groups.values():
        table.teach(table.world.minds(group), partial(_who_lies_here, table.world, group))


@display("character")
def parting_offer(scene: Scene, who: str) -> Iterator[Widget]:
    if who in scene.group.members:
        yield offer(scene, part, {"who": who})


@display("place")
def those_here(scene: Scene, target: str) -> Iterator[Widget]:
    for each in _lying_at(scene.world, Place.of(target)):
        pack = scene.world.pack(each.id)
        readouts = (Readout("pack", "Pack", listing(map(worded, pack))),) if pack else ()
        back = offer(scene, rejoin, {"who": each.id}, title="Bring back to life" if each.fate == "dead" else "")
        yield Card(
            each.id,
            each.name,
            "skull" if each.fate == "dead" else "person",
            each.fate or "",
            readouts=readouts,
            offers=(back,),
        )


PARTS = (part, rejoin, Perception(_see_them), parting_offer, those_here)
