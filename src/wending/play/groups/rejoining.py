"""Rejoining two groups as one: in one place, at one time, and knowing what either knew."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.knowledge.state import Notice
from wending.engine.model.calendar import duration
from wending.engine.model.character import Group
from wending.engine.model.events import GroupSet
from wending.engine.model.feature import Place
from wending.engine.rules.action import action
from wending.engine.rules.arguments import line
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import Joined
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Importance, Option, Readout, Widget
from wending.mapping.atlas import put_group
from wending.mapping.shared_news import news_from
from wending.naming import listing
from wending.play.groups.home import welcome_back
from wending.play.groups.lifecycle import SPLITTING, absorb, require_free
from wending.play.groups.splitting import are_kin, known_at_parting
from wending.play.groups.waiting import group_named, keep_waiting, wait_a_day
from wending.play.party.characters import require_room
from wending.play.party.partings import lying_at
from wending.procedures.supplies.loot_text import worded
from wending.procedures.travel.lost import find_the_way


class Rejoin(Struct, frozen=True, omit_defaults=True):
    """Who joins this group: another `group`, or a character, who brings the whole of any group that they are in."""

    who: Annotated[str, line("Character")] = ""
    group: Annotated[str, line("With")] = ""


@action("rejoin", "Rejoin", "person", Rejoin, holds="group")
def rejoin(table: Table, args: Rejoin) -> None:
    if args.group:
        _reunite(table, group_named(table, args.group))
        return
    character = table.character(args.who)
    theirs = table.world.group_of(character.id)
    if theirs is None:
        welcome_back(table, character)
    elif theirs.id == table.group.id:
        raise Denied(f"{character.name} is already with {theirs.name}.")
    else:
        _reunite(table, theirs)


def _reunite(table: Table, other: Group) -> None:
    """Take the next step towards merging with another group: meet, wait, agree on where they are, or merge.

    Each step is a command of its own, so that what it brings about is seen before going on.
    """
    ours = table.group
    require_room(len(ours.members) + len(other.members))
    for group in (ours, other):
        require_free(table, group)
    together = table.world.is_with(ours, other.place)
    table.require(together, f"{other.name} is not where {ours.name} is.", SPLITTING)
    earlier, later = sorted((ours, other), key=table.world.clock)
    if not together:
        place = table.place
        table.turn_to(other.id)
        put_group(table, place)
    elif table.world.clock(earlier) < (until := table.world.clock(later)):
        table.turn_to(earlier.id)
        wait_a_day(table, until)
        if table.clock < until:
            keep_waiting(table, later, rejoin, Rejoin(group=later.id))
            return
    elif ours.believes != other.believes:
        for group in (other, ours):
            table.turn_to(group.id)
            find_the_way(table)
    else:
        _merge(table, *(each for each in table.world.groups.values() if each.id in (ours.id, other.id)))
        return
    table.then(rejoin, Rejoin(group=other.id if table.group.id == ours.id else ours.id))


def _merge(table: Table, elder: Group, younger: Group) -> None:
    """Merge two groups. The elder carries on, with its name, its journal and the TV."""
    since = known_at_parting(table, elder, younger)
    knowledge = table.state.knows(younger.id), table.state.knows(elder.id)
    for listeners, theirs in zip((elder, younger), knowledge, strict=True):
        table.teach(table.world.minds(listeners), partial(news_from, theirs, since=since))
    table.turn_to(elder.id)
    absorb(table, younger)
    table.record(
        GroupSet(replace(elder, members=elder.members + younger.members, leader=elder.leader or younger.leader))
    )
    why = SPLITTING.rules("Each learns what the other found, private finds apart")
    table.notify(Notice(table.minds, f"{younger.name} joins {elder.name}.", (why,)), first=True)
    for who in younger.members:
        table.announce(Joined(who, with_group=True))


@display("status")
def also_here(scene: Scene, _: str) -> Iterator[Widget]:
    """Show the other groups at this place. A player's world holds only those that they can see."""
    for other in scene.world.beside(scene.group):
        gap = scene.world.clock(other) - scene.clock
        when = ""
        if gap:
            when = f"{duration(abs(gap))} {'ahead' if gap > 0 else 'behind'}"
        who = Readout("person", "Also here:", listing(each.name for each in scene.world.members(other)))
        offers = (offer(scene, rejoin, {"group": other.id}, ask=[]),)
        # Strangers, as at home, are folded away.
        is_known = scene.state.partial or are_kin(scene, scene.group, other)
        importance: Importance = "ordinary" if is_known else "folded"
        yield Card(other.id, other.name, "flag", when, readouts=(who,), offers=offers, importance=importance)


@display("place")
def those_here(scene: Scene, target: str) -> Iterator[Widget]:
    """Show the characters who were left, dismissed or killed at a place."""
    for each in lying_at(scene.world, Place.of(target)):
        pack = scene.world.pack(each.id)
        dead = each.fate == "dead"
        readouts = (Readout("pack", "Pack", listing(map(worded, pack))),) if pack else ()
        back = offer(
            scene, rejoin, {"who": each.id}, ask=[], title="Bring back to life" if dead else "Rejoin the group"
        )
        yield Card(
            each.id, each.name, "skull" if dead else "person", each.fate or "", readouts=readouts, offers=(back,)
        )


@display("world")
def rejoin_offer(scene: Scene, _: str) -> Iterator[Widget]:
    if others := [Option(id, each.name) for id, each in scene.world.groups.items() if id != scene.group.id]:
        yield offer(scene, rejoin, ask=["group"], options={"group": others}, title="Join up")


PARTS = (rejoin, also_here, those_here, rejoin_offer)
