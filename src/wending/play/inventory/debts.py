"""Showing a group's coin, and paying or forgiving what it owes."""

from collections.abc import Iterator

from wending.engine.model.item import money
from wending.engine.rules.action import action
from wending.engine.rules.arguments import NoArguments
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Readout, Widget
from wending.procedures.supplies.money import DEBT, MONEY, pay
from wending.procedures.supplies.packs import stock


@action("pay-debt", "Pay what is owed", "coins", NoArguments, access="leader")
def pay_debt(table: Table, _: NoArguments) -> None:
    owed = table.mark(DEBT, table.group)
    left = pay(table, owed)
    if left == owed:
        raise Denied("There is no money to pay with." if owed else "Nothing is owed.")
    table.set_mark(DEBT, table.group, left)
    table.tell_group(f"Paid {money(owed - left)} of {money(owed)} owed.", MONEY.rules("From the pool, then the purses"))


@action("forgive-debt", "Forgive it", "remove", NoArguments)
def forgive_debt(table: Table, _: NoArguments) -> None:
    table.set_mark(DEBT, table.group, 0)
    table.tell_group("Nothing more is owed.")


@display("status")
def debt_card(scene: Scene, _: str) -> Iterator[Widget]:
    if owed := scene.mark(DEBT, scene.group):
        yield Card(
            "debt",
            f"{money(owed)} owed",
            "coins",
            "wages and lodging",
            offers=(offer(scene, pay_debt), offer(scene, forgive_debt)),
        )


@display("packs")
def wealth(scene: Scene, _: str) -> Iterator[Widget]:
    yield Readout("coins", "Pool", money(stock(scene, [scene.group.id], "coin")))
    yield Readout("coins", "Purses", money(stock(scene, scene.group.members, "coin")))


PARTS = (DEBT, pay_debt, forgive_debt, debt_card, wealth)
