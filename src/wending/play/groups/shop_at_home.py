"""The shop at home, where one who waits there buys and sells with their own purse, and needs no GM."""

from collections.abc import Iterator

from msgspec.structs import replace

from wending.common.text import TEXT
from wending.engine.model.item import Item, money
from wending.engine.rules.action import action
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Readout, Widget
from wending.play.inventory.belongings import ItemAmount, item_icon, stack_args, take_some
from wending.play.inventory.shops import buy, goods_in
from wending.procedures.supplies.loot_text import item_named, worded
from wending.procedures.supplies.money import COINS
from wending.procedures.supplies.packs import stock, stow
from wending.procedures.supplies.settlements import require_settlement, settlement_here

RESALE = TEXT.setting("resale", int)


def _fetches(scene: Scene, item: Item) -> int:
    """What the shop here pays for a stack, in copper. It buys only what it sells, and rounds down."""
    for name, price in goods_in(scene, settlement_here(scene)).items():
        ware = item_named(name)
        if item.kind != "coin" and ware.count and ware.sort == item.sort:
            return price.value * item.count * scene.setting(RESALE).value // (100 * ware.count)
    return 0


@action("sell-back", "Sell", "coins", ItemAmount, access="player", at_home=True)
def sell_back(table: Table, args: ItemAmount) -> None:
    """Sell to the shop at home something that it sells, for a share of its price."""
    if table.by and not table.is_from_home:
        raise Denied("While you are with a group, the GM says what things fetch.")
    require_settlement(table)
    holder, item = take_some(table, args)
    if not (paid := _fetches(table, item)):
        raise Denied(f"The shop would give nothing for {worded(item)}.")
    stow(table, holder, replace(COINS, count=paid))
    share = table.setting(RESALE)
    sold = f"{table.character(None).name} sells" if table.by else "Sold"
    why = share.why(f"{share.value}% of the price")
    table.tell_group(f"{sold} {worded(item)} for {money(paid)}.", why, topic="earning")


@display("shop")
def shop(scene: Scene, _: str) -> Iterator[Widget]:
    town = settlement_here(scene)
    if town is None or scene.by is None or not scene.is_from_home:
        return
    pack = scene.world.pack(scene.by)
    yield Readout("coins", "Your purse", money(stock(scene, [scene.by], "coin")))
    for name, price in goods_in(scene, town).items():
        ware = item_named(name)
        held = sum(each.count for each in pack if each.sort == ware.sort)
        form = offer(scene, buy, {"name": name}, ask=["count"], style="open")
        title = name.capitalize() + (f" (you have {held})" if held else "")
        yield Card(
            name, title, item_icon(ware), money(price.value), offers=(form,), section="To buy", importance="folded"
        )
    for item in pack:
        if paid := _fetches(scene, item):
            form = offer(scene, sell_back, stack_args(item), values={"amount": str(item.count)}, style="open")
            yield Card(
                item.id,
                worded(item),
                item_icon(item),
                money(paid),
                offers=(form,),
                section="To sell",
                importance="folded",
            )


PARTS = (sell_back, shop)
