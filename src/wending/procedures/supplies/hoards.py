"""Taking what a treasure, a cache or an object holds, in whole or in part."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Struct, field
from msgspec.structs import replace

from wending.engine.knowledge.incident import Incident
from wending.engine.model.events import FeatureSet
from wending.engine.model.feature import Feature
from wending.engine.model.item import Item
from wending.engine.rules.action import action
from wending.engine.rules.arguments import line
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import Emptied
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.mapping.features import OneFeature, feature_named
from wending.mapping.finding import find
from wending.mapping.handlers import handler_at
from wending.naming import listing, mid_sentence
from wending.procedures.supplies.loot import as_treasure
from wending.procedures.supplies.loot_text import part_named, worded
from wending.procedures.supplies.money import MONEY
from wending.procedures.supplies.packs import remove, stow


def take_out(table: Table, holder: str, item: Item, part: Item) -> Item:
    """Take part of a stack from any holder. It is a find, unless it comes from a cache or from someone's pack."""
    remove(table, holder, item, part)
    feature = table.world.features.get(holder)
    if item.private or (feature and feature.role != "cache"):
        return as_treasure(table, replace(part, private=False))
    return part


def close_if_emptied(table: Table, holder: str) -> None:
    """If this holder is a treasure with nothing left, make it secret, so that no other group finds it."""
    treasure = table.world.features.get(holder)
    if treasure and treasure.is_treasure and not table.world.pack(holder):
        table.announce(Emptied(holder))
        table.record(FeatureSet(replace(treasure, state="emptied", visibility="secret")))


def into_the_pool(table: Table, items: Sequence[Item], source: str) -> None:
    for item in items:
        stow(table, table.group.id, item)
    taker = table.character(None) if table.by else table.group
    haul = listing(map(worded, items))
    incident = Incident("took", (taker.name,) if table.by else (), haul)
    table.tell_group(f"{taker.name} takes {haul}{source}, for the pool.", topic="find", incident=incident)


def _is_at_hand(scene: Scene, feature: Feature) -> bool:
    """Whether a feature is where the group is. On squares, the player's token or else anyone's must be next to it."""
    if not scene.world.is_with(scene.group, feature.place):
        return False
    takers = (each.place for each in scene.members if each.place and scene.acts_for(each))
    return handler_at(scene.world, feature.place).in_reach(scene.world, feature, takers, 1)


def _take(table: Table, feature: Feature, parts: Sequence[tuple[Item, Item]]) -> None:
    """Move these parts to the pool. Each is given after the stack that it is from."""
    if not table.world.pack(feature.id):
        raise Denied(f"There is nothing to take from {feature.name}.")
    if not parts:
        raise Denied("Say how much to take of at least one thing.")
    table.require(_is_at_hand(table, feature), f"Someone must first get to {feature.name}.", MONEY)
    table.require(feature.state != "closed", f"{feature.name} is closed.", MONEY)
    if table.by is None and feature.id not in table.known.features:
        find(table, feature)
    haul = [take_out(table, feature.id, item, part) for item, part in parts]
    into_the_pool(table, haul, f" from {mid_sentence(feature.name)}")
    close_if_emptied(table, feature.id)


@action("take", "Take", "coins", OneFeature, access="player")
def take_all(table: Table, args: OneFeature) -> None:
    """Move all that a treasure, a cache or an object holds to the pool. A player takes only what they can see."""
    feature = feature_named(table, args.feature)
    _take(table, feature, [(item, item) for item in table.world.pack(feature.id)])


class Portion(Struct, frozen=True):
    amount: Annotated[str, line("How much")] = ""


class TakePart(OneFeature, frozen=True):
    """How much to take of each stack, by its id or name. A stack with no amount, or 0, is left."""

    rows: dict[str, Portion] = field(default_factory=dict)


@action("take-part", "Take some", "coins", TakePart, access="player")
def take_part(table: Table, args: TakePart) -> None:
    feature = feature_named(table, args.feature)
    left, parts = list(table.world.pack(feature.id)), []
    for name, row in args.rows.items():
        if row.amount.strip() in ("", "0"):
            continue
        item = next((each for each in left if name.casefold() in (each.id, each.name.casefold())), None)
        if item is None:
            raise Denied(f"{feature.name} holds no such thing.")
        left.remove(item)
        parts.append((item, part_named(item, row.amount.strip())))
    _take(table, feature, parts)
