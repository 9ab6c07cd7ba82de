"""What an actor carries: gear with its weights, rations, lights and coin."""

import re
from collections.abc import Iterator

from wending.engine.model.coins import WORTH, Coins
from wending.engine.model.item import Item, Weight
from wending.formats.characters.foundry.actor import Actor
from wending.formats.characters.foundry.documents import Document
from wending.formats.characters.foundry.effects import GEAR_TYPES
from wending.formats.left_out import as_name
from wending.formats.limits import check_count

MOST_GEAR = 400

_POUNDS = {"lb": 1, "kg": 2.2, "tn": 2000, "Mg": 2200}
_LIGHTS = {
    r"torch(es)?": "torch",
    r"candles?": "candle",
    r"hooded[ -]lantern|lantern\W+hooded\)?": "hooded lantern",
    r"lamp|lantern|bullseye[ -]lantern|lantern\W+bullseye\)?": "lantern",
}
"""The name of each kind of light here, by what Foundry may call it."""


def pack_of(actor: Actor) -> Iterator[Item]:
    """Everything that is carried, out of its containers. Fists and claws are not."""
    gear = [each for each in actor.document.of_type(*GEAR_TYPES) if each.text("type.value") != "natural"]
    check_count(actor.source, len(gear), "things to carry", MOST_GEAR)
    weightless = {each.id for each in gear if _lightens_its_contents(each)}
    for thing in gear:
        quantity = thing.number("quantity")
        count = 1 if quantity is None else int(quantity)
        if count > 0 and thing.name.casefold() not in ("", "unarmed strike"):
            yield _item(thing, count, 0 if thing.text("container") in weightless else _pounds(thing))
    purses = (actor.document, *gear)
    coins = Coins(**{kind: sum(max(0, int(each.number(f"currency.{kind}") or 0)) for each in purses) for kind in WORTH})
    if coins.value:
        yield Item("", "coins", coins.value, "coin", loose=coins)


def _lightens_its_contents(thing: Document) -> bool:
    properties = thing.get("properties")
    return bool(thing.id) and isinstance(properties, list) and "weightlessContents" in properties


def _pounds(thing: Document) -> float | None:
    weight = thing.number("weight.value")
    return None if weight is None or weight < 0 else round(weight * _POUNDS.get(thing.text("weight.units"), 1), 3)


def _item(thing: Document, count: int, pounds: float | None) -> Item:
    """One stack. Rations weigh what the campaign's rules say, and what is unidentified keeps its secret."""
    weight = None if pounds is None else Weight(pounds, "pounds")
    if thing.get("identified") is False:
        seeming = as_name(thing.text("unidentified.name")) or "Unidentified item"
        return Item("", seeming, count, gm_note=thing.name, weight=weight)
    names = (thing.name.casefold(), thing.identifier)
    if any(re.match(r"(iron |trail )?rations?\b", name) for name in names):
        return Item("", "ration", count, "food")
    for pattern, light in _LIGHTS.items():
        if any(re.fullmatch(pattern, name) for name in names):
            return Item("", light, count, "light", weight=weight)
    return Item("", thing.name, count, weight=weight)
