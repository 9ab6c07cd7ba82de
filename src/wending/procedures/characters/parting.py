"""Taking a member out of a group: left, dismissed, dead or at home. They stay where that happened."""

from collections.abc import Collection, Iterator

from msgspec.structs import replace

from wending.engine.model.character import Character, Fate, Group
from wending.engine.model.events import CharacterSet, Event, GroupSet, ItemSet
from wending.engine.model.world import Knowledge, World
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import Leaving
from wending.engine.rules.table import Table
from wending.procedures.supplies.lights import doused

_NEWS = {"left": "is left behind", "dismissed": "is dismissed", "dead": "is dead", "home": "waits at home"}


def part_with(table: Table, who: str, fate: Fate) -> None:
    """Take a member out of the group with this fate, putting out their lights and telling those who were there."""
    group = table.group
    character = table.world.characters[who]
    if who not in group.members:
        raise Denied(f"{character.name} is not with {group.name}.")
    where = f", at {table.where}" if group.place else ""
    table.tell_group(f"{character.name} {_NEWS[fate]}{where}.")
    table.announce(Leaving(who))
    table.record(*(ItemSet(who, doused(table, item)) for item in table.world.pack(who) if item.until is not None))
    gone = replace(character, fate=fate, lent_to=None, hp=0 if fate == "dead" else character.hp)
    minds = table.minds
    release(table, [who])
    table.record(CharacterSet(gone))

    def news(known: Knowledge) -> Iterator[Event]:
        yield CharacterSet(as_found(table.world, group, gone))
        if believed := known.groups.get(group.id):
            yield GroupSet(replace(believed, members=table.group.members, leader=table.group.leader))

    table.teach(minds, news)


def as_found(world: World, group: Group, character: Character) -> Character:
    """A character as a group knows them: at the place where it believes that it left them, even if it was lost."""
    return replace(character, place=character.place and world.reckoned(group, character.place))


def release(table: Table, leavers: Collection[str]) -> None:
    """Take members out of the group. A follower who is parted from their player is the GM's again."""
    group = table.group
    parted = (each for each in table.members if each.lent_to and (each.id in leavers) != (each.lent_to in leavers))
    table.record(*(CharacterSet(replace(each, lent_to=None)) for each in parted))
    members = tuple(member for member in group.members if member not in leavers)
    leader = None if group.leader in leavers else group.leader
    table.record(GroupSet(replace(group, members=members, leader=leader, clock=table.clock)))
