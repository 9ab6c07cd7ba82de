"""A settlement's price list, and buying and selling there."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.common.text import TEXT
from wending.common.wording import counted
from wending.engine.model.feature import Feature
from wending.engine.model.item import money
from wending.engine.rules.action import action
from wending.engine.rules.arguments import LONGEST_LINE, about, line, paragraph
from wending.engine.rules.command import Denied
from wending.engine.rules.mark import Mark
from wending.engine.rules.offers import offer
from wending.engine.rules.perception import Perception
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.setting import Cited
from wending.engine.rules.stirring import stirred_groups
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Option, Readout, Widget
from wending.mapping.features import OneFeature, edit_feature, feature_named
from wending.play.inventory.belongings import ItemAmount, stack_args, take_some
from wending.procedures.supplies.loot import as_treasure
from wending.procedures.supplies.loot_text import item_named, worded
from wending.procedures.supplies.money import COINS, SUM, coppers
from wending.procedures.supplies.packs import everyone, stock, stow, use_up
from wending.procedures.supplies.price_levels import USUAL, at_level, level_for, level_news
from wending.procedures.supplies.settlements import SETTLEMENTS, require_settlement, settlement_here
from wending.procedures.supplies.ware import Ware

INN = ("lodging", "stabling", "meal")
"""The names on a price list that an inn charges, and that cannot be bought."""
_USUAL_PRICES = TEXT.column("prices", "cp", int)

PRICES = Mark("common.prices", dict[str, int] | None, None, on=Feature)
"""A settlement's own price list, in copper, if it has one. A group reads it while it is there."""


def prices_in(scene: Scene, town: Feature | None) -> dict[str, Cited[int]]:
    """What a settlement charges on the group's date, or with None the usual prices."""
    return prices_at_level(scene, town, level_for(scene, town))


def prices_at_level(scene: Scene, town: Feature | None, percent: int) -> dict[str, Cited[int]]:
    """What a settlement charges at this percentage of its price list."""
    listed = _price_list(scene, town)
    if percent == USUAL:
        return listed
    return {name: Cited(at_level(each.value, percent), SETTLEMENTS.id, "house") for name, each in listed.items()}


def _price_list(scene: Scene, town: Feature | None) -> dict[str, Cited[int]]:
    """A settlement's prices before its price level. A list of the GM's own is cited as a house rule."""
    own = scene.mark(PRICES, town) if town else None
    if own is None:
        usual = _USUAL_PRICES | {ware.name: ware.price for ware in scene.parts(Ware)}
        return {name: scene.setting(each) for name, each in usual.items()}
    return {name: Cited(price, SETTLEMENTS.id, "house") for name, price in own.items()}


def goods_in(scene: Scene, town: Feature | None) -> dict[str, Cited[int]]:
    """The prices of what can be bought in a settlement, which is all but what the inn charges for."""
    return {name: price for name, price in prices_in(scene, town).items() if name not in INN}


def _read_the_prices(table: Table) -> None:
    for group in stirred_groups(table):
        there = Scene(table.books, table.state, group=group.id)
        if town := settlement_here(there):
            table.teach(there.minds, partial(PRICES.news, table.world, town))
            table.teach(there.minds, partial(level_news, town, level_for(there, town)))


class SetPrices(OneFeature, frozen=True):
    text: Annotated[
        str, paragraph("Prices", "a line each, such as “rope 1 gp”. The inn charges lodging, stabling and meal")
    ]


@action("prices", "Edit the prices", "edit", SetPrices)
def set_prices(table: Table, args: SetPrices) -> None:
    town = feature_named(table, args.feature)
    prices = {}
    for number, text in enumerate(map(str.strip, args.text.splitlines()), 1):
        found = next((each for each in SUM.finditer(text[: LONGEST_LINE + 1]) if each.end() == len(text)), None)
        name = text[: found.start()].rstrip(" :,=-–\t").lower() if found else ""
        if found and name:
            prices[name] = coppers(found[0])
        elif text:
            raise Denied(f"Line {number}, “{text[:40]}”, needs a name and then a price, such as: rope 1 gp.")
    usual = {name: each.value for name, each in prices_in(table, None).items()}
    table.set_mark(PRICES, town, None if prices == usual else prices)
    table.tell_gm(f"{town.name} has {counted(len(prices), 'price')}.")


class Buy(Struct, frozen=True):
    name: Annotated[str, line("What")]
    count: Annotated[int, about("How many", ge=1, le=9999)] = 1
    who: Annotated[str, line("For")] = ""


@action("buy", "Buy", "coins", Buy, access="player", at_home=True)
def buy(table: Table, args: Buy) -> None:
    """Buy from the settlement here, with the buyer's purse and then the pool. With no buyer, it is for the pool."""
    goods = goods_in(table, require_settlement(table))
    name = args.name.lower()
    if name not in goods:
        raise Denied(f"“{args.name}” is not for sale here. There is: {', '.join(goods) or 'nothing'}.")
    buyer = table.character(args.who) if args.who or table.by else table.group
    purses = dict.fromkeys((buyer.id, table.group.id))
    cost = goods[name].value * args.count
    have = stock(table, purses, "coin")
    table.require(have >= cost, f"That costs {money(cost)}, and {buyer.name} can find only {money(have)}.", SETTLEMENTS)
    paid = use_up(table, purses, "coin", cost)
    each = item_named(name)
    bought = replace(each, count=each.count * args.count)
    stow(table, buyer.id, bought)
    why = goods[name].why(f"{args.count} × {money(goods[name].value)}")
    table.tell_group(f"{buyer.name} buys {worded(bought)} for {money(paid)}.", why, topic="cost")


class Sell(ItemAmount, frozen=True, kw_only=True):
    price: Annotated[str, line("Price for the lot", "such as 50 gp")]


@action("sell", "Sell", "coins", Sell)
def sell(table: Table, args: Sell) -> None:
    require_settlement(table)
    holder, item = take_some(table, args)
    if item.kind == "coin":
        raise Denied("Coin cannot be sold.")
    proceeds = replace(COINS, count=coppers(args.price))
    stow(table, holder, as_treasure(table, proceeds) if item.unclaimed else proceeds)
    table.tell_group(f"Sold {worded(item)} for {money(coppers(args.price))}.", topic="earning")


@display("feature")
def in_town(scene: Scene, id: str) -> Iterator[Widget]:
    town = scene.world.features[id]
    if not town.settlement:
        if town.is_fixture and town.role != "chest" and scene.world.hex_at(town.place):
            yield offer(
                scene,
                edit_feature,
                {"feature": id, "settlement": True},
                ask=[],
                title="Make it a settlement",
                icon="town",
                importance="editing",
            )
        return
    prices = {name: each.value for name, each in prices_in(scene, town).items()}
    used = settlement_here(scene)
    if used and used != town and used.place == town.place:
        yield Readout("inn", "Inn and shops", f"Those of {used.name} are used here")
    if town == used:
        goods = [
            Option(name, f"{name.capitalize()}, {money(price)}") for name, price in prices.items() if name not in INN
        ]
        buyers = [Option(each.id, each.name) for each in scene.members if scene.acts_for(each)]
        if goods:
            yield offer(
                scene, buy, options={"name": goods, "who": buyers if scene.by else [Option("", "The pool"), *buyers]}
            )
    listed = "\n".join(f"{name} {money(price.value)}" for name, price in _price_list(scene, town).items())
    yield offer(scene, set_prices, {"feature": id}, values={"text": listed}, importance="editing")


@display("item")
def for_sale(scene: Scene, id: str) -> Iterator[Widget]:
    item = next(each for holder in everyone(scene) for each in scene.world.pack(holder) if each.id == id)
    if item.kind != "coin":
        yield offer(scene, sell, stack_args(item), values={"amount": str(item.count)})


PARTS = (PRICES, set_prices, buy, sell, Perception(_read_the_prices), in_town, for_sale)
