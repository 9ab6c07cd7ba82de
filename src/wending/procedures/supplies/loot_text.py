"""Loot as the GM types it: `340 gp, 3 rations, silver idol | cursed`."""

import re
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from wending.engine.model.item import Item
from wending.engine.rules.arguments import LONGEST_LINE
from wending.engine.rules.command import Denied
from wending.procedures.supplies.measures import measured, only_measures, with_note, without_weight
from wending.procedures.supplies.money import COINS, SUM, coins_named, coppers
from wending.procedures.supplies.packs import LANTERNS, RATIONS, TORCHES

MOST_THINGS = 200

# A comma parts two things, unless it is in brackets or in a number such as 1,200.
_THING = re.compile(r"(?:\([^()]{0,200}\)|(?<=\d),(?=\d{3}(?!\d))|[^,;])+")
_LEADING_DICE = re.compile(r"\d{0,3}d\d{1,3}(?:\s?[x×*]\s?\d{1,6})?(?:\+\d{1,6})?(?=\s|[pgesc]p\b)", re.IGNORECASE)
_COUNTED = re.compile(
    r"(\d{1,3}(?:,\d{3})?|\d{1,6})(?:\s*[x×])?\s+(?!(?:ft|foot|feet|m|metres?|meters?|lbs?|kg|[pgesc]p)\b)(\S.*)",
    re.IGNORECASE,
)
_SOME_COINS = re.compile(r"[\d,]+ coins?", re.IGNORECASE)
_PLURALS = {"ration": "rations", "torch": "torches"}
_SUPPLIES = {"ration": RATIONS, "rations": RATIONS, "torch": TORCHES, "torches": TORCHES}
_SUPPLIES |= {spelt: Item("", name, kind="light") for name in ("candle", *LANTERNS) for spelt in (name, f"{name}s")}


def read_loot(text: str, roll: Callable[[str], int]) -> list[Item]:
    """Read a list of loot as items.

    What follows a bar is the GM's note on the thing before it, to the end of the line. A thing that begins with dice is
    handed to `roll`, which gives their total.
    """
    pieces = list(_pieces(text))
    if not 0 < len(pieces) <= MOST_THINGS:
        raise Denied(f"Name 1 to {MOST_THINGS} things, such as: 340 gp, silver idol.")
    items = []
    for piece, note in pieces:
        dice, thing = dice_and_thing(piece)
        item = item_named(f"{roll(piece)}{thing}" if dice else thing)
        items.append(with_note(item, note))
    return items


def dice_and_thing(piece: str) -> tuple[str, str]:
    """The dice that a piece of loot begins with, if any, and the rest of it."""
    dice = _LEADING_DICE.match(piece)
    return (dice[0], piece[dice.end() :]) if dice else ("", piece)


def _pieces(text: str) -> Iterator[tuple[str, str]]:
    """Each thing in the text, with the GM's note on it."""
    for line in text.splitlines():
        things, _, note = line.partition("|")
        found = _things(things)
        if note and not found:
            raise Denied(f"The note “{note.strip()[:40]}” has nothing before it to be about.")
        yield from ((thing, note.strip() if number == len(found) else "") for number, thing in enumerate(found, 1))


def _things(line: str) -> list[str]:
    """The things in a line. In "ruby, worth 50 gp" there is one, while in "ruby, 50 gp" there are two."""
    things: list[str] = []
    for each in _THING.findall(line):
        thing = each.strip().removeprefix("and ")
        if things and thing and only_measures(thing) and not _is_coin(thing) and not _is_coin(things[-1]):
            things[-1] += f", {thing}"
        elif thing:
            things.append(thing)
    return things


def _is_coin(thing: str) -> bool:
    """Whether some words are money, as "30 gp" and "30 coins" are."""
    return bool(SUM.fullmatch(thing.rstrip(".")) or _SOME_COINS.fullmatch(thing))


def item_named(text: str) -> Item:
    """The item that some words stand for: a sum of money, or a thing with an optional count."""
    if len(text) > LONGEST_LINE:
        raise Denied(f"“{text[:40]}…” is longer than {LONGEST_LINE} characters. Put the rest in a note, after a |.")
    if SUM.fullmatch(text.rstrip(".")):
        return replace(COINS, count=coppers(text.rstrip(".")), loose=coins_named(text))
    counted = _COUNTED.fullmatch(text)
    count, name = (int(counted[1].replace(",", "")), counted[2]) if counted else (1, text)
    sort = _SUPPLIES.get(without_weight(name).lower().removeprefix("a "), Item("", name))
    return measured(replace(sort, count=count), name)


def part_named(item: Item, amount: str) -> Item:
    """The part of a stack that an amount asks for: a number, a sum for coin, or with no amount all of it."""
    if not amount:
        return item
    if item.kind == "coin":
        wanted = coppers(amount)
    elif amount.isdecimal():
        wanted = int(amount)
    else:
        wanted = 0
    if not 0 < wanted <= item.count:
        raise Denied(f"There is only {worded(item)}." if wanted else f"“{amount}” is no amount to take.")
    return item.part(wanted, coins_named(amount))


def worded(item: Item) -> str:
    """An item as the log words it, such as "3 rations", "2 × rope" or "1,500 cp"."""
    if item.kind == "coin":
        return str(item.coins)
    if item.count == 1:
        return item.name if item.until is None else f"{item.name}, lit"
    if item.name in _PLURALS:
        return f"{item.count} {_PLURALS[item.name]}"
    return f"{item.count} × {item.name}"
