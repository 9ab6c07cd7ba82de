"""Contradictions in supplies, conditions, rest, load and the sheet."""

from collections.abc import Iterator

from wending.content.procedure.paths import Fault, Path
from wending.content.procedure.shape import Procedure
from wending.content.procedure.sheet import Sheet
from wending.content.procedure.upkeep import MOST_USAGE_ROLLS, Supply
from wending.content.procedure.values import exact

USAGE_DICE = (4, 6, 8, 10, 12, 20)

_WORST_FIRST = ("none", "under_half", "under_all")


def faults(procedure: Procedure) -> Iterator[Fault]:
    foods = [index for index, supply in enumerate(procedure.supplies) if supply.kind == "food"]
    for index in foods[1:]:
        text = f"{procedure.supplies[foods[0]].name} is the food in the packs, and only one supply can be."
        yield Fault(("supplies", index, "kind"), text)
    for index, supply in enumerate(procedure.supplies):
        yield from _supply(("supplies", index), supply)
    for index, condition in enumerate(procedure.conditions):
        if len(condition.levels) > condition.most:
            text = f"{condition.name} goes up to level {condition.most}, but {len(condition.levels)} are described."
            yield Fault(("conditions", index, "most"), text)
    for key, healing in (("night", procedure.rest.night), ("day", procedure.rest.day)):
        if healing.everything and (healing.amount or healing.stat or healing.least or healing.per_level):
            yield Fault(("rest", key, "everything"), "This rest heals everything, and also only so much. Keep one.")
    if procedure.load.unit != "off" and not procedure.load.bands:
        yield Fault(("load", "bands"), "Load is counted, but no band says how much can be carried.")
    if procedure.dungeon.rest_every == 1:
        yield Fault(("dungeon", "rest_every"), "Every turn would be a rest.")
    if procedure.dungeon.without_rest and not procedure.dungeon.rest_every:
        yield Fault(("dungeon", "without_rest"), "Missing a turn's rest has a price, but no such rest is ever owed.")
    if procedure.dungeon.trap.stats:
        yield Fault(("dungeon", "trap", "stats"), "No stat bears on whether a trap goes off. Put it in the save.")
    yield from _followed_stats(procedure.sheet)


def _supply(path: Path, supply: Supply) -> Iterator[Fault]:
    if supply.kind == "usage_die" and supply.full not in USAGE_DICE:
        yield Fault((*path, "full"), f"A usage die has one of these numbers of sides: {str(USAGE_DICE)[1:-1]}.")
    elif supply.refills and not supply.full:
        yield Fault((*path, "full"), f"{supply.name} is refilled, but only up to 0.")
    for key, use in (("per_day", supply.per_day), ("per_animal", supply.per_animal)):
        if supply.kind == "usage_die" and exact(use) > MOST_USAGE_ROLLS:
            yield Fault((*path, key), f"A usage die is rolled at most {MOST_USAGE_ROLLS} times a day.")
    caught = -1
    for index, shortage in enumerate(supply.short):
        breadth = _WORST_FIRST.index(shortage.had)
        if breadth <= caught:
            text = "A shortage above this one always fits first, so this never applies. Put the worse one first."
            yield Fault((*path, "short", index, "had"), text)
        caught = max(caught, breadth)


def _followed_stats(sheet: Sheet) -> Iterator[Fault]:
    following = {stat.name.casefold() for stat in sheet.stats if stat.follows}
    for index, stat in enumerate(sheet.stats):
        if stat.follows.casefold() in following:
            text = f"{stat.name} cannot follow {stat.follows}, which itself follows a stat."
            yield Fault(("sheet", "stats", index, "follows"), text)
