"""Adding, dividing, merging and removing groups, and what becomes of their marks and pools."""

from wending.common.text import TEXT
from wending.engine.model.character import Group
from wending.engine.model.events import GroupGone, GroupSet, ItemSet
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import Disbanding
from wending.engine.rules.mark import AnyMark, Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.sharing import CHOSEN, Sharing
from wending.engine.rules.table import Table
from wending.procedures.supplies.packs import remove, stow, take

SPLITTING = TEXT.rule("splitting")
MOST_GROUPS = 50


def is_name_taken(scene: Scene, name: str) -> bool:
    """Whether a group already has this name."""
    return any(each.name.casefold() == name.casefold() for each in scene.world.groups.values())


def add_group(table: Table, group: Group) -> None:
    """Add a group to the campaign, unless there are too many or its name is taken."""
    if len(table.world.groups) >= MOST_GROUPS:
        raise Denied(f"A campaign has at most {MOST_GROUPS} groups at once.")
    if is_name_taken(table, group.name):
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
    """Give `part`, which takes `heads` members `of` the table's group, its marks and its share of supplies and coin."""
    group = table.group
    for mark, shared in _marks_on(table, group):
        value = table.mark(mark, group)
        if shared.divided:
            theirs = value * heads // of
            table.set_mark(mark, part, theirs)
            table.set_mark(mark, group, value - theirs)
        elif shared.copied:
            table.set_mark(mark, part, value)
    for item in table.world.pack(group.id):
        if item.kind != "gear" and item.until is None and (share := item.share(heads, of)).count:
            stow(table, part.id, remove(table, group.id, item, share))


def absorb(table: Table, other: Group, *, afresh: bool = False) -> None:
    """End another group, whose marks and pool pass to the table's. Starting `afresh`, it takes only belongings."""
    group = table.group
    table.turn_to(other.id)
    table.announce(Disbanding(group.id))
    table.turn_to(group.id)
    for mark, shared in _marks_on(table, group, other):
        if not (afresh and shared.copied):
            table.set_mark(mark, group, shared.merged(table.mark(mark, group), table.mark(mark, other)))
    move_pack(table, other.id, group.id)
    remove_group(table, other)


def move_pack(table: Table, giver: str, taker: str) -> None:
    """Move everything in one holder's pack to another's."""
    for item in table.world.pack(giver):
        take(table, giver, item, item.count)
        if item.kind == "gear":
            table.record(ItemSet(taker, item))
        else:
            stow(table, taker, item)


def remove_group(table: Table, group: Group) -> None:
    """Remove a group, and its marks with it."""
    for mark, _ in _marks_on(table, group):
        table.set_mark(mark, group, mark.default)
    table.record(GroupGone(group.id))
