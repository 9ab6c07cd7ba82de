"""Putting things into packs and taking them out. A holder is a character, a group's pool or a cache."""

from collections.abc import Iterable

from msgspec.structs import replace

from wending.engine.events import ItemSet
from wending.engine.item import Item, ItemKind
from wending.engine.scene import Scene
from wending.engine.table import Table

RATIONS = Item("", "ration", kind="food")
TORCHES = Item("", "torch", kind="light")


def stock(scene: Scene, holders: Iterable[str], kind: ItemKind) -> int:
    """How many these holders have. A burning light is not stock."""
    packs = (scene.world.pack(holder) for holder in holders)
    return sum(item.count for pack in packs for item in pack if item.kind == kind and item.until is None)


def everyone(scene: Scene) -> tuple[str, ...]:
    """The holders that travel with the group: its pool, then its members."""
    return (scene.group.id, *scene.group.members)


def stow(table: Table, holder: str, item: Item) -> None:
    """Like food, lights and coin are stacked. Gear is not: whether it stacked would give away the GM's notes."""
    pack = table.world.pack(holder)
    like = next((old for old in pack if item.kind != "gear" and _sort(old) == _sort(item)), None)
    if like:
        notes = "\n".join(dict.fromkeys(filter(None, (like.gm_note, item.gm_note))))
        table.record(ItemSet(holder, replace(like, count=like.count + item.count, gm_note=notes)))
    elif item.count:
        id = table.new_id(holder, item.name, *(old.id for old in pack))
        table.record(ItemSet(holder, replace(item, id=id)))


def _sort(item: Item) -> tuple[str, str, int, int | None]:
    return item.kind, item.name.casefold(), item.burn, item.until


def take(table: Table, holder: str, item: Item, count: int) -> Item:
    """Take some of a stack out of its pack."""
    table.record(ItemSet(holder, replace(item, count=item.count - count)))
    return replace(item, count=count)


def use_up(table: Table, holders: Iterable[str], kind: ItemKind, wanted: int) -> int:
    """Take up to `wanted` of a kind from the holders, in order. Gives how many there were."""
    left = wanted
    for holder in holders:
        for item in table.world.pack(holder):
            if left and item.kind == kind and item.until is None:
                left -= take(table, holder, item, min(left, item.count)).count
    return wanted - left


def restock(table: Table, holder: str, sort: Item, count: int) -> None:
    """Make the holder's stock of this sort's kind exactly `count`."""
    more = count - stock(table, [holder], sort.kind)
    if more < 0:
        use_up(table, [holder], sort.kind, -more)
    elif more:
        stow(table, holder, replace(sort, count=more))
