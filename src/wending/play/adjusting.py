"""Adjusting from now: the difference that an amendment makes, applied to the present. The past stands."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.knowledge.state import Notice
from wending.engine.model.calendar import moment
from wending.engine.model.character import Group
from wending.engine.model.coins import NO_COINS
from wending.engine.model.events import CharacterSet, Event, GroupSet
from wending.engine.model.item import Item
from wending.engine.model.world import World
from wending.engine.rules.action import action
from wending.engine.rules.command import Denied
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.mapping.hex.astray import ASTRAY
from wending.merging.world_difference import Difference, laid_over
from wending.naming import listing
from wending.procedures.supplies.loot_text import worded


class Adjust(Struct, frozen=True):
    """The differences that an amendment makes, and the GM's reason. `amends` is the key of the amended command."""

    differences: tuple[Difference, ...]
    reason: str
    amends: str = ""


@action("adjust", "Adjust from now", "edit", Adjust, access="follow-up")
def adjust(table: Table, args: Adjust) -> None:
    """Lay the differences over the present world, or refuse if they no longer fit it.

    Each group is told what it can see.
    """
    before = table.world
    differences = _following_gear(before, args.differences)
    left_alone = []
    # Discoveries stay, and so must the record of which of them are drawn in the wrong place.
    for difference in (each for each in differences if each.id != ASTRAY.name):
        if _is_of_a_former_book(table, difference):
            left_alone.append("what only the campaign's former rules kept")
        elif event := laid_over(table.world, difference):
            table.record(event)
        elif difference.kind == "mark":
            left_alone.append(_mark_in_words(table, difference))
    if flaw := next(_flaws(before, table.world, differences), None):
        raise Denied(f"Too much has changed since to adjust from now: {flaw}.")
    table.record(*_tidying_up(before, table.world))
    table.tell_gm(f"Adjusted from now. {args.reason}")
    if left_alone:
        table.headline = f"Changed since, and so left alone: {listing(dict.fromkeys(left_alone))}."
        table.tell_gm(table.headline)
    for group in table.world.groups.values():
        if news := " ".join(_news(before, table.world, group)):
            table.notify(Notice(table.world.minds(group), f"The GM puts something right. {news}"))


def _is_of_a_former_book(scene: Scene, difference: Difference) -> bool:
    """Whether a difference is to a mark of a book that the campaign has left for another game."""
    book = scene.books.get(difference.id.partition(".")[0])
    return difference.kind == "mark" and book is not None and book not in scene.listed


def _mark_in_words(scene: Scene, difference: Difference) -> str:
    """A mark as the GM knows it: by its label on a sheet, or else only by whose it is."""
    world = scene.world
    holder = difference.holder
    owner = world.characters.get(holder) or world.groups.get(holder) or world.features.get(holder)
    name = owner.name if owner else "the campaign"
    for mark in scene.parts(Mark):
        if mark.sheet and mark.name == difference.id:
            return f"{name}’s {mark.argument.field.label}"
    return f"some of what the rules keep track of for {name}"


def _following_gear(world: World, differences: tuple[Difference, ...]) -> tuple[Difference, ...]:
    """The differences, with each one to a piece of gear sent to its present holder, unless they move that gear."""
    holders = {item.id: holder for holder, pack in sorted(world.packs.items()) for item in pack if item.kind == "gear"}
    mentions = Counter(each.id for each in differences)
    return tuple(
        replace(each, holder=holders[each.id]) if each.id in holders and mentions[each.id] == 1 else each
        for each in differences
    )


def _flaws(before: World, after: World, differences: tuple[Difference, ...]) -> Iterator[str]:
    """The reasons why the adjusted world is impossible.

    The differences were found in an earlier world, and may rest on what is no longer so.
    """
    for group in after.groups.values():
        if not set(group.members) <= after.characters.keys():
            yield f"{group.name} would have a member who is not in the campaign"
    for each in after.characters.values():
        groups = sum(each.id in group.members for group in after.groups.values())
        if groups != (1 if each.fate is None else 0):
            yield f"{each.name} would be in {'two places' if groups else 'no group'}"
    for collection in ("groups", "characters", "features"):
        was = getattr(before, collection)
        now = getattr(after, collection)
        for id in (each.id for each in differences if each.id in now):
            place = now[id].place
            if place and (id not in was or place != was[id].place) and after.ground_at(place) is None:
                yield f"{now[id].name} would be at {place.label}, which is no longer on the map"
    yield from _flaws_in_packs(before, after, [each for each in differences if each.kind == "item"])


def _flaws_in_packs(before: World, after: World, items: list[Difference]) -> Iterator[str]:
    """The flaws among items: what changes hands must be there to be taken, and have somewhere to go."""
    gains = Counter[tuple[str, str]]()
    for each in items:
        gains[each.holder, (each.old or each.new)["name"]] += _count(each.new) - _count(each.old)
    given = {name for (_, name), gain in gains.items() if gain > 0}
    for (holder, name), gain in gains.items():
        if gain > 0 and not any(
            holder in collection for collection in (after.characters, after.groups, after.features)
        ):
            yield f"{name} would go to a group or a place that is gone"
        if name in given and sum(item.count for item in before.pack(holder) if item.name == name) < -gain:
            yield f"{name} is no longer where it would be taken from"


def _count(item: dict[str, int] | None) -> int:
    return item["count"] if item else 0


def _tidying_up(before: World, after: World) -> Iterator[Event]:
    """The events that leave the dead with no health, members with their group, and its leader among them."""
    for each in after.characters.values():
        if each.fate == "dead" and each.hp and each != before.characters[each.id]:
            yield CharacterSet(replace(each, hp=0))
    for group in after.groups.values():
        apart = (each for each in after.members(group) if not after.is_with(group, each.place))
        yield from (CharacterSet(replace(each, place=group.place)) for each in apart)
        if group.leader and group.leader not in group.members:
            yield GroupSet(replace(group, leader=None))


def _news(before: World, after: World, group: Group) -> Iterator[str]:
    """The sentences that tell a group what has changed, of what it can see for itself."""
    if after.clock(group) != before.clock(before.groups[group.id]):
        yield f"It is {moment(after.clock(group))}."
    for member in after.members(group):
        old = before.characters[member.id]
        if member.hp != old.hp:
            yield f"{member.name} has {member.hp} health."
        yield from (f"{member.name} is now {each}." for each in member.conditions if each not in old.conditions)
        yield from (f"{member.name} is no longer {each}." for each in old.conditions if each not in member.conditions)
    yield from _pack_news("The pool", before.pack(group.id), after.pack(group.id))
    for member in after.members(group):
        yield from _pack_news(member.name, before.pack(member.id), after.pack(member.id))


def _pack_news(whose: str, before: Sequence[Item], after: Sequence[Item]) -> Iterator[str]:
    """The sentences that say what a pack gains and loses, private finds apart."""
    gains = Counter[Item]()
    for sign, pack in ((-1, before), (1, after)):
        for item in pack:
            if not item.private:
                gains[Item("", item.name, kind=item.kind)] += sign * item.count
    for item, gain in gains.items():
        if gain:
            difference = replace(item, count=abs(gain), loose=NO_COINS)
            yield f"{whose} {'gains' if gain > 0 else 'loses'} {worded(difference)}."


PARTS = (adjust,)
