"""Adjusting from now: the difference that an amendment makes, applied to the present. The past stands."""

from collections.abc import Iterator

from msgspec import Struct

from wending.engine.arguments import spoken
from wending.engine.calendar import moment
from wending.engine.character import Group
from wending.engine.difference import Difference, laid_over
from wending.engine.rulebook import action
from wending.engine.state import Notice
from wending.engine.table import Table
from wending.engine.world import World
from wending.kit.wording import listing


class Adjust(Struct, frozen=True):
    differences: tuple[Difference, ...]
    reason: str


@action("adjust", "Adjust from now", "edit", Adjust, access="follow-up")
def adjust(table: Table, args: Adjust) -> None:
    before, left = table.world, []
    for difference in args.differences:
        if event := laid_over(table.world, difference):
            table.record(event)
        elif difference.kind == "mark":
            left.append(spoken(difference.id.partition(".")[2]).lower())
    table.tell_gm(f"Adjusted from now. {args.reason}")
    if left:
        table.tell_gm(text := f"Changed since, and so left alone: {listing(dict.fromkeys(left))}.")
        table.headline = text
    for group in table.world.groups.values():
        if news := " ".join(_news(before, table.world, group)):
            table.notify(Notice(table.world.minds(group), f"The GM puts something right. {news}"))


def _news(before: World, after: World, group: Group) -> Iterator[str]:
    """Only what the group can see for itself."""
    if after.clock(group) != before.clock(before.groups[group.id]):
        yield f"It is {moment(after.clock(group))}."
    for member in after.members(group):
        old = before.characters[member.id]
        if member.hp != old.hp:
            yield f"{member.name} has {member.hp} health."
        yield from (f"{member.name} is now {each}." for each in member.conditions if each not in old.conditions)
        yield from (f"{member.name} is no longer {each}." for each in old.conditions if each not in member.conditions)


PARTS = (adjust,)
