"""Putting things into packs and taking them out. A holder is a character, a group's pool or a cache."""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from wending.engine.model.events import ItemSet
from wending.engine.model.item import Item, ItemKind
from wending.engine.rules.command import derived_id
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table

RATIONS = Item("", "ration", kind="food")
"""The sort of item that a ration is, for `count_of` and `restock`."""

TORCHES = Item("", "torch", kind="light")
LANTERNS = ("lantern", "hooded lantern")


def stock(scene: Scene, holders: Iterable[str], kind: ItemKind) -> int:
    """How much of a kind these holders have in stock."""
    packs = (scene.world.pack(holder) for holder in holders)
    return sum(item.count for pack in packs for item in pack if is_stock(item, kind))


def is_stock(item: Item, kind: ItemKind) -> bool:
    """Whether an item is of this kind, and there for the group to use: neither burning nor a private find."""
    return item.kind == kind and item.until is None and not item.private


def everyone(scene: Scene) -> tuple[str, ...]:
    """The holders that travel with the group: its pool, then its members."""
    return (scene.group.id, *scene.group.members)


def has_gear(scene: Scene, who: str, word: str) -> bool:
    """Whether a member can lay hands on something so called: their own, or any of the group's that is not private."""
    items = (
        item for holder in everyone(scene) for item in scene.world.pack(holder) if holder == who or not item.private
    )
    return any(re.search(rf"\b{word}", item.name, re.IGNORECASE) for item in items)


def carries(scene: Scene, holders: Iterable[str], name: str) -> bool:
    """Whether any of these holders has an item of exactly this name, in any letter case."""
    return any(item.name.casefold() == name.casefold() for holder in holders for item in scene.world.pack(holder))


def stow(table: Table, holder: str, item: Item) -> None:
    """Put an item in a pack, on a stack of its like if it is food, a light or coin.

    Gear is never stacked: whether it stacked would give away the GM's notes.
    """
    pack = table.world.pack(holder)
    like = next((old for old in pack if item.kind != "gear" and old.sort == item.sort), None)
    if like:
        table.record(ItemSet(holder, like.plus(item)))
    elif item.count:
        table.record(ItemSet(holder, replace(item, id=_id_for(table, holder, item))))


def _id_for(table: Table, holder: str, item: Item) -> str:
    """The id of a new stack. Later acts name it, so it rests on what the thing is, and not on what else is in a pack.

    Gear keeps its id from hand to hand. A stack of supplies has the same one whichever act began it.
    """
    if item.kind != "gear" and item.until is None and not item.burn:
        return derived_id(holder, item.kind, item.name.casefold(), str(item.private))
    if item.kind == "gear" and item.id:
        held = (each.id for pack in table.world.packs.values() for each in pack)
        if item.id not in held:
            return item.id
    return table.numbered_id(holder, item.name.casefold(), str(item.private))


def take(table: Table, holder: str, item: Item, count: int) -> Item:
    """Take some of a stack out of its pack."""
    return remove(table, holder, item, item.part(count))


def remove(table: Table, holder: str, item: Item, part: Item) -> Item:
    """Take a given part of a stack out of its pack, and give it back."""
    table.record(ItemSet(holder, item.less(part)))
    return part


def deal_out(table: Table, holder: str, item: Item, takers: Sequence[str]) -> None:
    """Give each taker an even share of a stack. What does not divide stays where it is."""
    share = item.share(1, len(takers))
    for who in takers:
        remove(table, holder, item, share)
        item = item.less(share)
        stow(table, who, share)


def take_from(table: Table, stacks: Iterable[tuple[str, Item]], wanted: int) -> list[Item]:
    """Take up to `wanted` from these stacks in order, each given with its holder. Gives what was taken."""
    taken = []
    for holder, item in stacks:
        if count := min(wanted, item.count):
            taken.append(take(table, holder, item, count))
            wanted -= count
        if not wanted:
            break
    return taken


def use_up(table: Table, holders: Iterable[str], kind: ItemKind, wanted: int) -> int:
    """Take up to `wanted` of a kind from the holders, in order. Gives how many there were."""
    stacks = ((holder, item) for holder in holders for item in table.world.pack(holder) if is_stock(item, kind))
    return sum(item.count for item in take_from(table, stacks, wanted))


def count_of(scene: Scene, holder: str, sort: Item) -> int:
    """How many items like `sort` the holder has in stock. `holder` is the id of a character, a group or a cache."""
    return sum(item.count for item in _like(scene, holder, sort))


def _like(scene: Scene, holder: str, sort: Item) -> list[Item]:
    return [item for item in scene.world.pack(holder) if is_stock(item, sort.kind) and item.name == sort.name]


def restock(table: Table, holder: str, sort: Item, count: int) -> None:
    """Add or take away items like `sort`, so that the holder has exactly `count` of them."""
    more = count - count_of(table, holder, sort)
    for item in _like(table, holder, sort):
        if more < 0:
            more += take(table, holder, item, min(-more, item.count)).count
    if more:
        stow(table, holder, replace(sort, count=more))
