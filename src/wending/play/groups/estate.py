"""What a group has besides its members, its marks and its pool, as groups begin and end."""

from wending.common.text import TEXT
from wending.engine.model.character import Group
from wending.engine.model.events import GroupGone, GroupSet, ItemSet
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import Disbanding
from wending.engine.rules.mark import AnyMark, Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.sharing import CHOSEN, Sharing
from wending.engine.rules.table import Table
from wending.procedures.supplies.packs import stow, take

SPLITTING = TEXT.rule("splitting")
MOST_GROUPS = 50


def is_taken(scene: Scene, name: str) -> bool:
    return any(each.name.casefold() == name.casefold() for each in scene.world.groups.values())


def found(table: Table, group: Group) -> None:
    if len(table.world.groups) >= MOST_GROUPS:
        raise Denied(f"A campaign has at most {MOST_GROUPS} groups at once.")
    if is_taken(table, group.name):
        raise Denied(f"There is already a group called {group.name}.")
    table.record(GroupSet(group))


def _marks_on(scene: Scene, *groups: Group) -> list[tuple[AnyMark, Sharing]]:
    """The marks that any of these groups has. Only one with no declared holder can fail to say how it is shared."""
    marks = (mark for mark in scene.parts(Mark) if mark.can_be_on(Group))
    return [(mark, mark.shared or CHOSEN) for mark in marks if any(mark.is_set(scene.world, each) for each in groups)]


def require_free(table: Table, group: Group, *, settled: bool = False) -> None:
    """Refuse while the group is in the middle of something, or if it should be `settled` and is not."""
    for _, shared in _marks_on(table, group):
        reason = shared.afoot or (shared.unsettled if settled else "")
        table.require(not reason, f"{group.name} {reason}.", SPLITTING)


def share_out(table: Table, part: Group, heads: int, of: int) -> None:
    """Give those who leave the table's group their marks, and their share of its supplies and coin."""
    group = table.group
    for mark, shared in _marks_on(table, group):
        value = table.mark(mark, group)
        if shared.divided:
            table.set_mark(mark, part, theirs := value * heads // of)
            table.set_mark(mark, group, value - theirs)
        elif shared.copied:
            table.set_mark(mark, part, value)
    for item in table.world.pack(group.id):
        if item.kind != "gear" and item.until is None and (share := item.count * heads // of):
            stow(table, part.id, take(table, group.id, item, share))


def absorb(table: Table, other: Group, *, afresh: bool = False) -> None:
    """End another group, whose marks and pool pass to the table's. Starting `afresh`, it takes only belongings."""
    group = table.group
    table.turn_to(other.id)
    table.announce(Disbanding(group.id))
    table.turn_to(group.id)
    for mark, shared in _marks_on(table, group, other):
        if not (afresh and shared.copied):
            table.set_mark(mark, group, shared.merged(table.mark(mark, group), table.mark(mark, other)))
    hand_over(table, other.id, group.id)
    end(table, other)


def hand_over(table: Table, giver: str, taker: str) -> None:
    """All that is in a pack."""
    for item in table.world.pack(giver):
        take(table, giver, item, item.count)
        if item.kind == "gear":
            table.record(ItemSet(taker, item))
        else:
            stow(table, taker, item)


def end(table: Table, group: Group) -> None:
    """Remove a group, and its marks with it."""
    for mark, _ in _marks_on(table, group):
        table.set_mark(mark, group, mark.default)
    table.record(GroupGone(group.id))
