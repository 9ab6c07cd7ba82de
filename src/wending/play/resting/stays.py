"""Staying at a settlement's inn."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct

from wending.common.wording import counted
from wending.engine.model.calendar import DAY
from wending.engine.model.item import money
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about
from wending.engine.rules.happenings import BeganToWait, LayDownAgain
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table, reaction
from wending.engine.widgets.vocabulary import Readout, Widget
from wending.play.inventory.shops import prices_in
from wending.play.resting.inn_bill import FREE
from wending.procedures.day.inn import LODGING, has_lost_its_inn, spend_time_at_the_inn
from wending.procedures.day.interruptions import Unfinished, keep_unfinished
from wending.procedures.day.night import get_up, sleep_on, unfinished_sleep
from wending.procedures.supplies.settlements import SETTLEMENTS, settlement_here


class Stay(Struct, frozen=True):
    days: Annotated[int, about("Days", ge=1, le=366)] = 1


@action(
    "stay",
    "Stay at the inn",
    "inn",
    Stay,
    access="leader",
    holds="group",
    previews=True,
    summary=lambda stay: f"stay {counted(stay.days, 'day')} at the inn",
)
def stay(table: Table, args: Stay) -> None:
    """Stay one day, and queue the rest. Each day is a command, so what it brings is seen before the next begins."""
    get_up(table)
    table.tell_group(f"{table.group.name} stays at the inn.", SETTLEMENTS.rules("Each day of a stay is 24 h"))
    spend_time_at_the_inn(table, DAY, staying_on=args.days > 1)
    _stay_longer(table, args.days - 1)


@action("stay-on", "Stay on at the inn", "inn", Stay, access="follow-up", holds="group")
def stay_on(table: Table, args: Stay) -> None:
    """Finish the day that was interrupted, and then stay so many more."""
    is_turned_out = _is_inn_gone(table)
    if unfinished_sleep(table):
        sleep_on(table, SETTLEMENTS)
    if not is_turned_out:
        _stay_longer(table, args.days)


def _is_inn_gone(scene: Scene) -> bool:
    lodging = scene.mark(LODGING, scene.group)
    return lodging is not None and has_lost_its_inn(scene, lodging)


def _turn_out(table: Table) -> None:
    """End an interrupted stay, if its inn has gone since."""
    if _is_inn_gone(table):
        table.tell_group("There is no inn here any more, so the stay is over.")
        get_up(table)


@reaction(LayDownAgain)
def turn_out_on_going_back(table: Table, _: LayDownAgain) -> None:
    _turn_out(table)


@reaction(BeganToWait)
def turn_out_on_waiting(table: Table, _: BeganToWait) -> None:
    _turn_out(table)


def _stay_longer(table: Table, days: int) -> None:
    """Queue so many more days, or keep them for the GM if this one was interrupted."""
    if not days:
        return
    if table.interrupted:
        after = ", after this one" if unfinished_sleep(table) else ""
        left = f"{counted(days, 'day')} to go{after}."
        keep_unfinished(table, Unfinished.of("The stay at the inn", left, stay_on, Stay(days)))
    else:
        table.then(stay, Stay(days))


@display("feature")
def lodging_offer(scene: Scene, id: str) -> Iterator[Widget]:
    town = scene.world.features[id]
    if town.settlement and town == settlement_here(scene):
        yield Readout("inn", "Lodging", f"{money(prices_in(scene, town).get('lodging', FREE).value)} a day")
        yield offer(scene, stay)


PARTS = (stay, stay_on, turn_out_on_going_back, turn_out_on_waiting, lodging_offer)
