"""Forming a group at home, and disbanding it there. Characters outlive the groups that they go out with."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Struct

from wending.engine.knowledge.home import HOME_GROUP, home_group, known_at_home
from wending.engine.model.calendar import DAY, FIRST_MORNING, moment
from wending.engine.model.character import Character, Group
from wending.engine.model.events import TimeSet
from wending.engine.rules.action import action
from wending.engine.rules.arguments import NoArguments, about, line
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import Disbanding
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Option, Widget
from wending.mapping.finding import show_feature
from wending.naming import listing
from wending.play.groups.home import AT_HOME, home_to_name, is_at_home, welcome_back
from wending.play.groups.homecomings import has_come_back
from wending.play.groups.left_maps import newest_first
from wending.play.groups.lifecycle import absorb, add_group, move_pack, remove_group, require_free
from wending.procedures.characters.parting import part_with
from wending.procedures.day.inn import LODGING, STILL_LODGED
from wending.procedures.supplies.money import players
from wending.procedures.supplies.packs import deal_out
from wending.procedures.supplies.settlements import home_of


class NewGroup(Struct, frozen=True):
    """A group to form from characters who are at home.

    With no `day`, it forms as soon as all of its members can, or with none at this group's time. Those who have
    waited at home first wait for the morning after the latest map came, since they have read it.
    """

    name: Annotated[str, line("Name", blank=False)]
    who: Annotated[tuple[str, ...], about("From those at home")] = ()
    day: Annotated[int, about("Sets out on day", ge=1, le=999_999)] | None = None


@action("new-group", "New group", "flag", NewGroup)
def new_group(table: Table, args: NewGroup) -> None:
    chosen = [*{each.id: each for each in map(table.character, args.who)}.values()]
    homes = [each for each in table.world.groups.values() if is_at_home(_scene_of(table, each))]
    group = Group(table.new_id("group"), args.name, clock=_setting_out(table, chosen, args.day))
    for each in chosen:
        _leave_old_group(table, each)
    add_group(table, group)
    table.turn_to(group.id)
    table.tell_group(f"{group.name} is formed, on {moment(group.clock)}.")
    for emptied in (each for each in homes if each.members and not table.world.groups[each.id].members):
        absorb(table, emptied, afresh=True)
    if home := home_of(table):
        table.move_group(home.place)
    for each in chosen:
        welcome_back(table, table.world.characters[each.id])
    if home:
        show_feature(table, table.minds, home)  # Else they would be said to find it.
    if later := dict.fromkeys(left.by for _, left in newest_first(table) if left.clock > group.clock):
        table.tell_gm(f"That is before the latest map of {listing(later)} came home, so {group.name} has not seen it.")


def _scene_of(scene: Scene, group: Group) -> Scene:
    return Scene(scene.books, scene.state, group=group.id)


def _is_free(scene: Scene, character: Character) -> bool:
    """Whether a character is at home, alone or with their group, and so can join a new one."""
    group = scene.world.group_of(character.id)
    return is_at_home(_scene_of(scene, group)) if group else character.fate == "home"


def _setting_out(scene: Scene, chosen: Sequence[Character], day: int | None) -> int:
    """The moment at which a new group forms: the morning of its day, or later that day if someone gets home then."""
    groups = (scene.world.group_of(each.id) for each in chosen)
    free = [scene.world.clock(group) if group else each.clock for each, group in zip(chosen, groups, strict=True)]
    if day is None:
        at_home = known_at_home(scene.state)
        ready = max(free, default=scene.clock)
        has_read_later_news = HOME_GROUP in at_home.groups and at_home.groups[HOME_GROUP].clock > ready
        if has_read_later_news and any(each.fate == "home" for each in chosen):
            return home_group(at_home, None).clock
        return ready
    return max([(day - 1) * DAY + FIRST_MORNING, *(clock for clock in free if clock < day * DAY)])


def _leave_old_group(table: Table, character: Character) -> None:
    """Have a character wait at home, leaving whichever group they are in there."""
    group = table.world.group_of(character.id)
    if not _is_free(table, character):
        if home_of(table) is None:
            raise Denied("Characters change groups at home. Name a home first, or split the group.")
        away = f"is out with {group.name}, and cannot be in two places" if group else "is not at home"
        raise Denied(f"{character.name} {away}.")
    if group:
        table.turn_to(group.id)
        require_free(table, group)
        table.require(table.mark(LODGING, group) is None, f"{group.name} {STILL_LODGED}.", AT_HOME)
        _stay_home(table, character.id)


def _stay_home(table: Table, who: str) -> None:
    table.record(TimeSet((table.group.id, who), table.clock))
    part_with(table, who, "home")


@action("disband", "Disband", "inn", NoArguments, holds="group")
def disband(table: Table, _: NoArguments) -> None:
    """Disband the group at home. The last group stays, with nobody in it, since a campaign always has one."""
    group = table.group
    others = [id for id in table.world.groups if id != table.group.id]
    if group.members and not is_at_home(table):
        raise Denied(f"{group.name} can only disband at home." + ("" if home_of(table) else " Name a home first."))
    if not group.members and (table.world.pack(group.id) or not others):
        raise Denied(f"{group.name} still has things in its pool." if others else "A campaign needs one group.")
    require_free(table, group, settled=True)
    table.tell_group(
        f"{group.name} disbands.", AT_HOME.rules("Coin is shared out, and the first member keeps the rest")
    )
    table.announce(Disbanding(None))
    _empty_the_pool(table)
    for who in group.members:
        _stay_home(table, who)
    if others:
        remove_group(table, group)
        table.turn_to(None)


def _empty_the_pool(table: Table) -> None:
    """Share the pool's coin among the players, and give the rest to the first of them."""
    pool = table.group.id
    heirs = players(table) or table.group.members
    for coins in (item for item in table.world.pack(pool) if item.kind == "coin"):
        deal_out(table, pool, coins, heirs)
    if heirs:
        move_pack(table, pool, heirs[0])


@display("world")
def outings(scene: Scene, _: str) -> Iterator[Widget]:
    free = [Option(id, each.name) for id, each in scene.world.characters.items() if _is_free(scene, each)]
    latest = max(map(scene.world.clock, scene.world.groups.values()))
    ask = ["name", "who", "day"] if free else ["name", "day"]
    yield offer(scene, new_group, ask=ask, values={"day": latest // DAY + 1}, options={"who": free})
    if is_at_home(scene) or not scene.members:
        yield offer(scene, disband)
    yield from home_to_name(scene)


@display("status")
def back_home(scene: Scene, _: str) -> Iterator[Widget]:
    if not scene.state.partial and scene.group.members and is_at_home(scene) and has_come_back(scene):
        text = "Their map and story are shared. Once they disband, each player has Home until their next game."
        yield Card("back home", "Back home", "flag", secret=text, offers=(offer(scene, disband),))


PARTS = (new_group, disband, outings, back_home)
