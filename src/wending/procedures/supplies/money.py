"""Coin: reading and writing sums of it, and paying."""

import re
from fractions import Fraction

from wending.common.text import TEXT
from wending.engine.model.character import Group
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

_WORTH = {"pp": 1000, "platinum": 1000, "gp": 100, "gold": 100, "ep": 50, "sp": 10, "silver": 10, "cp": 1, "copper": 1}
_ONE = rf"(\d{{1,3}}(?:,\d{{3}}){{1,3}}|\d{{1,12}})(\.\d{{1,2}})?\s*({'|'.join(_WORTH)})(?:\s+(?:pieces?|coins?))?"
SUM = re.compile(rf"{_ONE}(?:[\s,]*{_ONE})*", re.IGNORECASE | re.ASCII)


def coppers(text: str) -> int:
    """The coppers in a sum such as "1,200 gp 5 sp". A bare number has no coin, so it is refused, unless it is 0."""
    if text.strip() == "0":
        return 0
    if not SUM.fullmatch(text.strip()):
        raise Denied(f"“{text}” is not a sum of money. Write it like 12 gp 5 sp.")
    terms = re.findall(_ONE, text, re.IGNORECASE)
    total = sum(Fraction(whole.replace(",", "") + part) * _WORTH[coin.lower()] for whole, part, coin in terms)
    if total % 1:
        raise Denied(f"“{text}” is not a whole number of coppers.")
    return int(total)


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
