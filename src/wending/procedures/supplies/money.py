"""Coin: reading and writing sums of it, and paying."""

import re
from collections import Counter
from fractions import Fraction

from wending.common.text import TEXT
from wending.engine.model.character import Group
from wending.engine.model.coins import WORTH, Coins
from wending.engine.model.item import Item, money
from wending.engine.rules.command import Denied
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.sharing import owed
from wending.engine.rules.table import Table
from wending.procedures.supplies.packs import stock, use_up

MONEY = TEXT.rule("money")
COINS = Item("", "coins", kind="coin")
DEBT = Mark("common.debt", int, 0, on=Group, seen_by="group", shared=owed("has a debt to pay"))

_KINDS = {"platinum": "pp", "gold": "gp", "silver": "sp", "copper": "cp"} | {kind: kind for kind in WORTH}
_ONE = rf"(\d{{1,3}}(?:,\d{{3}}){{1,3}}|\d{{1,12}})(\.\d{{1,2}})?\s*({'|'.join(_KINDS)})(?:\s+(?:pieces?|coins?))?"
SUM = re.compile(rf"{_ONE}(?:[\s,]*{_ONE})*", re.IGNORECASE | re.ASCII)


def coppers(text: str) -> int:
    """The coppers in a sum such as "1,200 gp 5 sp". A bare number has no coin, so it is refused, unless it is 0."""
    if text.strip() == "0":
        return 0
    if not SUM.fullmatch(text.strip()):
        raise Denied(f"“{text}” is not a sum of money. Write it like 12 gp 5 sp.")
    terms = re.findall(_ONE, text, re.IGNORECASE)
    total = sum(Fraction(whole.replace(",", "") + part) * WORTH[_KINDS[coin.lower()]] for whole, part, coin in terms)
    if total % 1:
        raise Denied(f"“{text}” is not a whole number of coppers.")
    return int(total)


def coins_named(text: str) -> Coins:
    """The whole coins that a sum names, other than gold, which is what a sum is made of unless it says otherwise."""
    counts = Counter[str]()
    for whole, _, coin in re.findall(_ONE, text, re.IGNORECASE):
        counts[_KINDS[coin.lower()]] += int(whole.replace(",", ""))
    del counts["gp"]
    return Coins(**counts)


def players(scene: Scene) -> list[str]:
    """The ids of the members who are players' characters, whose purses pay the group's costs."""
    return [member.id for member in scene.members if member.kind == "player"]


def pay(table: Table, amount: int, payer: str | None = None) -> int:
    """Pay from the pool, then the `payer`'s purse, then evenly from the players'. Gives what could not be paid."""
    amount -= use_up(table, [table.group.id], "coin", amount)
    if payer in players(table):
        amount -= use_up(table, [payer], "coin", amount)
    purses = sorted(players(table), key=lambda who: stock(table, [who], "coin"))
    for index, who in enumerate(purses):
        amount -= use_up(table, [who], "coin", amount // (len(purses) - index))
    return amount


def charge(table: Table, amount: int, payer: str | None = None) -> str:
    """Make the group pay, or owe what it cannot. Gives the words for what happened.

    If the cost is one player's own, that `payer`'s purse is used before the others.
    """
    short = pay(table, amount, payer)
    table.tally("coins", "Cost", amount, money)
    if short:
        table.warn("The money will run out.")
    table.set_mark(DEBT, table.group, table.mark(DEBT, table.group) + short)
    return money(amount) + (f", of which {money(short)} is owed" if short else "")
