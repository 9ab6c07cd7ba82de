"""Belongings: giving, splitting, caching and using them up, and the packs that show them."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.model.events import ItemSet
from wending.engine.model.icons import Icon
from wending.engine.model.item import Item, money
from wending.engine.rules.action import action
from wending.engine.rules.arguments import NoArguments, line, paragraph
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import field_of, offer, value_offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Offer, Option, Readout, Widget
from wending.procedures.supplies.hoards import close_if_emptied, take_out
from wending.procedures.supplies.loot import POOL, holder_named, loot, packs_at_hand, put_in_cache
from wending.procedures.supplies.loot_text import part_named, worded
from wending.procedures.supplies.money import COINS, MONEY, coppers, players
from wending.procedures.supplies.packs import deal_out, everyone, is_stock, restock, stock, stow


def _may_take(scene: Scene, holder: str) -> bool:
    """Whether the viewer may take from a pack: the pool's or a GM's follower's, but not another player's."""
    owner = scene.world.characters[holder].played_by if holder in scene.group.members else None
    return scene.by is None or owner in (None, scene.by)


class ItemAmount(Struct, frozen=True, kw_only=True):
    """Part of a stack, or with no amount all of it. `item` is an id, or a name that only one stack in reach has."""

    item: Annotated[str, line("Item")]
    amount: Annotated[str, line("How much", "a number, or for coin a sum such as 5 gp")] = ""


def _stack(scene: Scene, name: str) -> tuple[str, Item]:
    """The stack in reach with this id or name, and its holder.

    The viewer's own, or for the GM the pool's, is preferred.
    """
    stacks = [
        (holder, item)
        for holder in packs_at_hand(scene)
        if _may_take(scene, holder)
        for item in scene.world.pack(holder)
    ]
    found = [(holder, item) for holder, item in stacks if name.casefold() in (item.id, item.name.casefold())]
    found = [each for each in found if each[0] == (scene.by or scene.group.id)] or found
    if not found:
        raise Denied("No such thing is in reach.")
    if len({holder for holder, _ in found}) > 1:
        raise Denied(f"Several packs hold “{name}”. Choose one in the browser.")
    return found[0]


def take_some(table: Table, args: ItemAmount) -> tuple[str, Item]:
    """Take part of a stack out of its pack. Gives its holder, and what was taken."""
    holder, item = _stack(table, args.item)
    taken = take_out(table, holder, item, part_named(item, args.amount))
    close_if_emptied(table, holder)
    return holder, taken


class Give(ItemAmount, frozen=True, kw_only=True):
    to: Annotated[str, line("To")]


@action("give", "Give", "give", Give, access="player")
def give(table: Table, args: Give) -> None:
    to = holder_named(table, args.to)
    names = packs_at_hand(table)
    holder, item = take_some(table, args)
    if holder == to:
        raise Denied(f"{names[to]} already has it.")
    stow(table, to, item)
    table.tell_group(
        f"{names[to]} gets {worded(item)} from {'the pool' if holder == table.group.id else names[holder]}."
    )


@action("split", "Split the coin evenly", "coins", NoArguments, access="leader")
def split(table: Table, _: NoArguments) -> None:
    pool = stock(table, [table.group.id], "coin")
    shares = players(table)
    if not shares or pool < len(shares):
        raise Denied("The pool has too little coin to split.")
    each, odd = divmod(pool, len(shares))
    for coins in (item for item in table.world.pack(table.group.id) if is_stock(item, "coin")):
        deal_out(table, table.group.id, coins, shares)
    why = MONEY.rules(f"{money(pool)} ÷ {len(shares)}, leaving {money(odd)} in the pool")
    table.tell_group(f"The coin is split: {money(each)} each.", why)


@action("cache", "Cache it here", "cache", ItemAmount, access="player")
def cache(table: Table, args: ItemAmount) -> None:
    put_in_cache(table, take_some(table, args)[1])


@action("use-up", "Spend or drop", "remove", ItemAmount, access="player", at_home=True)
def spend(table: Table, args: ItemAmount) -> None:
    holder, item = take_some(table, args)
    table.tell_group(f"{packs_at_hand(table)[holder]} parts with {worded(item)}.", topic="cost")


@action("share", "Share", "reveal", ItemAmount, access="player")
def share(table: Table, args: ItemAmount) -> None:
    """Make a private find known to the group."""
    holder, item = take_some(table, args)
    stow(table, holder, item)
    table.tell_group(f"{packs_at_hand(table)[holder]} shows what they found: {worded(item)}.", topic="find")


class NoteItem(Struct, frozen=True):
    item: Annotated[str, line("Item")]
    note: Annotated[str, paragraph("For the GM only")] = ""


@action("note-item", "Note", "note", NoteItem)
def note_item(table: Table, args: NoteItem) -> None:
    holder, item = _stack(table, args.item)
    table.record(ItemSet(holder, replace(item, gm_note=args.note)))
    table.tell_gm(f"Note on {worded(item)}: {args.note or 'none'}")


class Purse(Struct, frozen=True):
    coin: Annotated[str, line("Purse", "such as 12 gp 5 sp")]
    who: str = ""


@action("purse", "Set the purse", "coins", Purse, access="player", at_home=True)
def purse(table: Table, args: Purse) -> None:
    owner = table.character(args.who)
    restock(table, owner.id, COINS, coppers(args.coin))
    table.tell_group(f"{owner.name}'s purse: {money(coppers(args.coin))}.")


def stack_args(item: Item) -> dict[str, str]:
    """The fixed arguments of an offer on this stack. A single thing is not asked for by amount."""
    return {"item": item.id, "amount": ""} if item.count == 1 else {"item": item.id}


def item_icon(item: Item) -> Icon:
    if item.kind == "coin":
        return "coins"
    return "pack" if item.kind == "gear" else item.kind


def _cards(scene: Scene, holder: str, section: str) -> Iterator[Card]:
    for item in scene.world.pack(holder):
        added = scene.widgets("item", item.id) if holder in everyone(scene) else []
        yield Card(
            item.id,
            item.amount if item.kind == "coin" else worded(item),
            item_icon(item),
            "private" if item.private else "",
            secret=item.gm_note,
            readouts=tuple(each for each in added if isinstance(each, Readout)),
            offers=tuple(_item_offers(scene, holder, item, added)) if _may_take(scene, holder) else (),
            section=section,
        )


def _item_offers(scene: Scene, holder: str, item: Item, added: list[Widget]) -> Iterator[Offer]:
    which = stack_args(item)
    all_of_it = {"amount": money(item.count) if item.kind == "coin" else str(item.count)}
    if item.private:
        yield offer(scene, share, {"item": item.id}, ask=[])
    others = sorted((id for id in everyone(scene) if id != holder), key=lambda id: id != scene.by)
    names = packs_at_hand(scene)
    if others:
        title = "Give" if holder in scene.group.members or scene.by is None else "Take"
        yield offer(
            scene, give, which, values=all_of_it, options={"to": [Option(id, names[id]) for id in others]}, title=title
        )
    if holder in everyone(scene):
        yield from (each for each in added if isinstance(each, Offer))
        yield offer(scene, cache, which, values=all_of_it)
    yield offer(scene, spend, which, values={"amount": "1 gp" if item.kind == "coin" else "1"})
    yield offer(scene, note_item, {"item": item.id}, values={"note": item.gm_note})


@display("packs")
def all_packs(scene: Scene, _: str) -> Iterator[Widget]:
    yield offer(scene, loot, {"to": POOL})
    yield offer(scene, split)
    for holder, name in packs_at_hand(scene).items():
        yield from _cards(scene, holder, name)


@display("character")
def own_pack(scene: Scene, who: str) -> Iterator[Widget]:
    if scene.acts_for(scene.world.characters[who]):
        yield value_offer(scene, purse, {"who": who}, field_of(purse, "coin", money(stock(scene, [who], "coin"))))
    if who in scene.group.members:
        yield offer(scene, loot, {"to": who}, title="Add to the pack")


@display("status")
def private_finds(scene: Scene, _: str) -> Iterator[Widget]:
    for item in scene.world.pack(scene.by or ""):
        if item.private:
            sharing = offer(scene, share, {"item": item.id}, ask=[])
            yield Card(item.id, worded(item), "pack", "only you know", offers=(sharing,))


PARTS = (loot, give, split, cache, spend, share, note_item, purse, all_packs, own_pack, private_finds)
