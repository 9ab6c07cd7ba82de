"""Buying an expedition's rations, gear and campsite kit in one step."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.procedures.characters.people import people
from wending.procedures.supplies.loot_text import item_named
from wending.procedures.supplies.money import charge, players
from wending.procedures.supplies.packs import everyone, stock, stow
from wending.procedures.supplies.price_levels import USUAL, at_level, level_for
from wending.procedures.supplies.settlements import SETTLEMENTS, require_settlement, settlement_here
from wending.rulebooks.sythian.goods import GEAR, KIT, ONE_EACH, SILVER, STAND_INS, carried, kit_lacking
from wending.rulebooks.sythian.land import land_here
from wending.rulebooks.sythian.text import TEXT
from wending.sdk import (
    KEEPING_THE_DAY,
    RATIONS,
    Card,
    Denied,
    Option,
    Scene,
    Sum,
    Table,
    Widget,
    about,
    action,
    count_of,
    display,
    line,
    money,
    offer,
    only,
    resting_on,
    restock,
)

FULL_RATIONS = TEXT.setting("full_rations", int)
RESUPPLY_SP = TEXT.setting("resupply_sp", int)


class Outfit(Struct, frozen=True):
    rations: Annotated[bool, about("Fill up everyone's rations")] = True
    kit: Annotated[bool, about("Complete the campsite kit")] = False
    gear: Annotated[tuple[str, ...], about("Gear")] = ()


@action("outfit", "Outfit the expedition", "cart", Outfit, access="leader", holds="group", previews=True)
def outfit(table: Table, args: Outfit) -> None:
    percent = level_for(table, require_settlement(table))
    bill = Sum(0)
    if args.rations:
        bill += _buy_rations(table)
    if args.kit:
        bill += _buy_kit(table)
    bill += _buy_gear(table, args.gear)
    if not bill.why and args.rations and not land_here(table).sells_food:
        return
    if not bill.why:
        raise Denied("There is nothing of that to buy: the group has it all.")
    if percent != USUAL:
        why = SETTLEMENTS.rules(f"Prices here are {percent}% of the usual")
        bill = bill.plus(at_level(bill.total, percent) - bill.total, why)
    total = bill.total
    funds = _funds(table)
    table.require(total <= funds, f"That comes to {money(total)}, and the group has {money(funds)}.", SETTLEMENTS)
    table.headline = f"{money(total)}, leaving {money(funds - total)}"
    table.tell_group(f"{table.group.name} outfits for {charge(table, total)}.", *bill.why, topic="cost")


def _funds(scene: Scene) -> int:
    return stock(scene, [scene.group.id, *players(scene)], "coin")


def _buy_rations(table: Table) -> Sum[int]:
    full = table.setting(FULL_RATIONS)
    price = table.setting(RESUPPLY_SP)
    short = [each for each in people(table) if count_of(table, each.id, RATIONS) < full.value]
    if short and not land_here(table).sells_food:
        table.tell_group("There is no food for sale here.")
        return Sum(0)
    for member in short:
        restock(table, member.id, RATIONS, full.value)
    why = price.why(f"Rations back to {full.value}: {len(short)} × {price.value} sp", full)
    return Sum(len(short) * price.value * SILVER, (why,)) if short else Sum(0)


def _buy_kit(table: Table) -> Sum[int]:
    bill = Sum(0)
    for good, short in kit_lacking(table).items():
        stow(table, table.group.id, replace(item_named(good.name), count=short))
        bill += good.bill(short)
    return bill


def _wanting(scene: Scene, gear: str) -> list[str]:
    """The holders who lack this gear: each member without their own, or the pool if one serves everyone."""
    if gear in ONE_EACH:
        return [each.id for each in people(scene) if not carried(scene, gear, [each.id])]
    return [] if carried(scene, gear) else [scene.group.id]


def _buy_gear(table: Table, names: tuple[str, ...]) -> Sum[int]:
    bill = Sum(0)
    for name in names:
        if name not in GEAR:
            raise Denied(f"There is no “{name}” among the gear. There is: {', '.join(GEAR)}.")
        holders = _wanting(table, name)
        for holder in holders:
            stow(table, holder, item_named(name))
        each = table.setting(GEAR[name])
        price = each.value * len(holders)
        if holders:
            bill = bill.plus(price, resting_on(SETTLEMENTS.rules(f"{len(holders)} × {name}: {money(price)}"), each))
    return bill


class StandIn(Struct, frozen=True):
    item: Annotated[str, line("This item", blank=False)]
    piece: Annotated[str, line("Serves as")]


@action("stand-in", "Let something stand in", "give", StandIn)
def stand_in(table: Table, args: StandIn) -> None:
    if args.piece not in KIT:
        raise Denied(f"The kit has no “{args.piece}”. It has: {', '.join(KIT)}.")
    table.set_mark(STAND_INS, table.group, table.mark(STAND_INS, table.group) | {args.piece: args.item})
    table.tell_group(f"In the campsite kit, {args.item} serves for {args.piece}.")


def _gear_option(scene: Scene, name: str) -> Option:
    price = at_level(scene.setting(GEAR[name]).value, level_for(scene, settlement_here(scene)))
    label = f"{name.capitalize()}, {money(price)}"
    return Option(name, f"{label} each" if name in ONE_EACH else label)


@display("status")
def outfitter(scene: Scene, _: str) -> Iterator[Widget]:
    town = settlement_here(scene)
    if town is None:
        return
    gear = [_gear_option(scene, name) for name in GEAR if _wanting(scene, name)]
    fixed: dict[str, object] = {}
    if not gear:
        fixed["gear"] = []
    if not kit_lacking(scene):
        fixed["kit"] = False
    offers = (offer(scene, outfit, fixed, options={"gear": gear}),)
    yield Card("outfitter", f"Supplies in {town.name}", "coins", money(_funds(scene)), offers=offers)


@display("camp")
def stand_in_offer(scene: Scene, _: str) -> Iterator[Widget]:
    lacking = kit_lacking(scene)
    names = sorted(
        {
            item.name
            for holder in everyone(scene)
            for item in scene.world.pack(holder)
            if item.kind == "gear" and not item.private
        }
    )
    if lacking and names:
        options = {
            "item": [Option(name, name) for name in names],
            "piece": [Option(good.name, good.name) for good in lacking],
        }
        yield offer(scene, stand_in, options=options)


PARTS = (STAND_INS, outfit, stand_in, *only(KEEPING_THE_DAY, outfitter, stand_in_offer))
