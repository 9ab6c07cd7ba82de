"""What things weigh, in the unit of the campaign's procedure."""

import re
from fractions import Fraction
from math import ceil

from wending.content.procedure.load import Load
from wending.content.procedure.shape import Procedure
from wending.content.procedure.values import exact
from wending.engine.model.character import Character
from wending.engine.model.item import Item, Weight
from wending.engine.rules.scene import Scene
from wending.game.kept import rules_of
from wending.game.load.valuables import valuable_named
from wending.game.situation import in_figures
from wending.game.upkeep.stores import store_of

COINS_IN_A_POUND = 10
"""For a weight in pounds, where the procedure counts in coins or slots."""

_ONE = {"slots": "slot", "coins": "coin", "pounds": "pound"}


def is_counted(scene: Scene) -> bool:
    """Whether the campaign counts load."""
    return rules_of(scene).procedure.load.unit != "off"


def load_of_one(procedure: Procedure, item: Item) -> Fraction:
    """The load of one thing of a stack, or of one coin: its own, or else what the procedure gives for its sort."""
    load = procedure.load
    if item.kind == "coin":
        return Fraction(1, load.coins) if load.coins else Fraction(0)
    if item.weight and (own := _converted(load, item.weight)) is not None:
        return own
    food = next((each for each in procedure.supplies if each.kind == "food"), None)
    if item.kind == "food" and food and exact(food.weight):
        return exact(food.weight)
    named = [words for words in load.weights if re.search(rf"\b{re.escape(words)}(e?s)?\b", item.name, re.IGNORECASE)]
    if named:
        return exact(load.weights[max(named, key=len)])
    valuable = valuable_named(item.name)
    if valuable == "gem" and load.gem is not None:
        return exact(load.gem)
    if valuable == "jewellery" and load.jewellery is not None:
        return exact(load.jewellery)
    return Fraction(0) if item.kind == "food" and food else exact(load.item)


def _converted(load: Load, weight: Weight) -> Fraction | None:
    """A weight in the procedure's unit, by way of coins. None if the two cannot be compared."""
    amount = Fraction(weight.amount).limit_denominator(1_000_000)
    if weight.unit == load.unit:
        return amount
    if weight.unit == "slots":
        return None
    coins = amount * COINS_IN_A_POUND if weight.unit == "pounds" else amount
    if load.unit == "coins":
        return coins
    return coins / load.coins if load.coins else None


def load_of_stack(procedure: Procedure, item: Item) -> Fraction:
    return load_of_one(procedure, item) * (item.coins.number if item.kind == "coin" else item.count)


def load_of_pack(scene: Scene, holder: str) -> Fraction:
    """The load of all in a pack. A private find weighs nothing until it is shared, or its weight would give it away."""
    procedure = rules_of(scene).procedure
    return sum((load_of_stack(procedure, item) for item in scene.world.pack(holder) if not item.private), Fraction(0))


def load_of_supplies(scene: Scene, member: Character) -> Fraction:
    """The load of the supplies on a sheet. A usage die is one unit, whatever its size."""
    total = Fraction(0)
    for supply in rules_of(scene).procedure.supplies:
        if supply.kind != "food" and exact(supply.weight):
            store = store_of(scene, member, supply)
            total += exact(supply.weight) * (min(store, Fraction(1)) if supply.kind == "usage_die" else store)
    return total


def figure(amount: Fraction) -> str:
    """A load in figures. It is rounded up, so that one that is over a limit never reads as at it."""
    return in_figures(Fraction(ceil(amount)) if amount >= 50 else Fraction(ceil(amount * 10), 10))


def in_words(load: Load, amount: Fraction) -> str:
    """A load with its unit, such as "480 coins" or "1 slot"."""
    return f"{figure(amount)} {_ONE[load.unit] if amount == 1 else load.unit}"
