"""Splitting a group, so that some members go their own way as a group of their own."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.knowledge.state import Notice
from wending.engine.model.character import Character, Group
from wending.engine.model.world import World
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line
from wending.engine.rules.command import Denied
from wending.engine.rules.mark import Mark
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.sharing import INTENDED
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Option, Widget
from wending.mapping.shared_news import NOTHING
from wending.naming import listing, numbered
from wending.play.groups.lifecycle import SPLITTING, add_group, is_name_taken, require_free, share_out
from wending.procedures.characters.parting import release

PARTED_FROM = Mark("common.parted_from", str, "", on=Group, shared=INTENDED)
"""The id of the group that a group split from."""


def known_at_parting(scene: Scene, group: Group, part: Group) -> World:
    """What both groups knew when they were last together, or nothing if `part` did not split from `group`."""
    return scene.state.knows(_memory(part.id)) if scene.mark(PARTED_FROM, part) == group.id else NOTHING


def are_kin(scene: Scene, one: Group, other: Group) -> bool:
    """Whether one group split from the other, or both from a third."""
    ours, theirs = ({group.id, scene.mark(PARTED_FROM, group)} - {""} for group in (one, other))
    return not ours.isdisjoint(theirs)


def origin_of(scene: Scene, group: Group) -> str:
    """The id of the group that this one split from, through any number of splits, or its own if it never did."""
    passed = {group.id}
    while (whole := scene.mark(PARTED_FROM, group)) and whole not in passed:
        if whole not in scene.world.groups:
            return whole
        passed.add(whole)
        group = scene.world.groups[whole]
    return group.id


def _memory(part: str) -> str:
    """The mind that keeps what a group knew when this part split from it."""
    return f"{part} at parting"


class Split(Struct, frozen=True):
    who: Annotated[tuple[str, ...], about("Who goes")]
    name: Annotated[str, line("Their name", minor=True)] = ""


@action("split-group", "Split the group", "tracks", Split, holds="group")
def split(table: Table, args: Split) -> None:
    whole = table.group
    leavers = _leavers(table, args.who)
    require_free(table, whole)
    ids = tuple(each.id for each in leavers)
    part = replace(
        whole,
        id=table.new_id("group"),
        name=args.name or _name_for(table, leavers),
        members=ids,
        leader=whole.leader if whole.leader in ids else None,
        place=leavers[0].place or whole.place,
        clock=table.clock,
    )
    table.notify(Notice((part.id, _memory(part.id)), copies=whole.id))
    verb = "splits" if len(ids) == 1 else "split"
    text = f"{listing(each.name for each in leavers)} {verb} off, as {part.name}."
    why = SPLITTING.rules(f"Their share of the pool's food, lights and coin: {len(ids)} in {len(whole.members)}")
    table.notify(Notice((*table.minds, part.id), text, (why,)))
    release(table, ids)
    add_group(table, part)
    share_out(table, part, len(ids), len(whole.members))
    table.set_mark(PARTED_FROM, part, whole.id)


def _leavers(scene: Scene, names: Sequence[str]) -> list[Character]:
    """The members with these names, and the followers whom they play."""
    chosen = {each.id: each for each in map(scene.character, names)}
    if strangers := [each.name for each in chosen.values() if each.id not in scene.group.members]:
        raise Denied(f"{strangers[0]} is not with {scene.group.name}.")
    leavers = [each for each in scene.members if each.id in chosen or each.lent_to in chosen]
    if not 0 < len(leavers) < len(scene.members):
        raise Denied("To split the group, some must go and some must stay.")
    return leavers


def _name_for(scene: Scene, leavers: Sequence[Character]) -> str:
    first = next((each for each in leavers if each.kind == "player"), leavers[0])
    names = numbered(f"{first.name}'s party")
    return next(name for name in names if not is_name_taken(scene, name))


@display("status")
def split_offer(scene: Scene, _: str) -> Iterator[Widget]:
    if len(scene.members) > 1:
        yield offer(scene, split, options={"who": (Option(each.id, each.name) for each in scene.members)})


PARTS = (PARTED_FROM, split, split_offer)
