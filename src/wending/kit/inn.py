"""A stay at a settlement's inn, and its bill."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct

from wending.engine.arguments import about
from wending.engine.calendar import DAY
from wending.engine.happenings import Disbanding, Slept
from wending.engine.item import money
from wending.engine.offers import offer
from wending.engine.rulebook import action, display, reaction
from wending.engine.scene import Scene
from wending.engine.setting import Cited, Mark
from wending.engine.sharing import Sharing
from wending.engine.table import Table
from wending.engine.widgets import Readout, Widget
from wending.kit.food import AT_THE_INN
from wending.kit.money import charge
from wending.kit.night import NIGHT, get_up, has_had_the_night, sleep, sleep_on, unfinished_sleep
from wending.kit.settlements import SETTLEMENTS, prices_in, require_settlement, settlement_here
from wending.kit.unfinished import Unfinished, keep_unfinished
from wending.kit.wording import counted

_FREE = Cited(0, SETTLEMENTS.id, "house")
"""What the GM has left off a list."""


class Lodging(Struct, frozen=True):
    """Rooms that are not yet paid for. `town` is empty where the GM has allowed a stay outside any settlement.

    The `latecomers` joined the group after midnight, and owe nothing for this night.
    """

    town: str
    latecomers: tuple[str, ...] = ()


def _one_bill(ours: Lodging | None, theirs: Lodging | None) -> Lodging | None:
    if ours and theirs:
        return Lodging(ours.town, ours.latecomers + theirs.latecomers)
    return ours or theirs


STILL_LODGED = "has yet to leave the inn"
_TO_PAY = Sharing(True, _one_bill, unsettled=STILL_LODGED)
LODGING: Mark[Lodging | None] = Mark("common.lodging", Lodging | None, None, seen_by="group", shared=_TO_PAY)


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
    """One day to a command, so that whatever a day brings is seen before the next begins."""
    get_up(table)
    table.tell_group(f"{table.group.name} stays at the inn.", SETTLEMENTS.rules("Each day of a stay is 24 h"))
    spend_time_at_the_inn(table, DAY)
    _stay_longer(table, args.days - 1)


@action("stay-on", "Stay on at the inn", "inn", Stay, access="follow-up", holds="group")
def stay_on(table: Table, args: Stay) -> None:
    """Finish the day that was interrupted, and then stay so many more."""
    if unfinished_sleep(table):
        sleep_on(table, SETTLEMENTS)
    _stay_longer(table, args.days)


def _stay_longer(table: Table, days: int) -> None:
    if not days:
        return
    if table.interrupted:
        left = f"{counted(days, 'day')} to go" + (", after this one." if unfinished_sleep(table) else ".")
        keep_unfinished(table, Unfinished("The stay at the inn", left, stay_on.name, {"days": days}))
    else:
        table.then(stay.name, days=days)


def spend_time_at_the_inn(table: Table, seconds: int) -> None:
    """Take rooms for a night or a day. The bill comes when that ends, or is given up."""
    town = require_settlement(table)
    get_up(table)
    table.set_mark(LODGING, table.group.id, Lodging(town.id if town else ""))
    table.set_mark(AT_THE_INN, table.group.id, 0)
    sleep(table, seconds, "inn", "stay")


@reaction(Slept)
def settle_the_bill(table: Table, slept: Slept) -> None:
    """Charge for a stay as it ends. Those who leave before they have had the night pay only for their meals."""
    group = table.group.id
    lodging, counts = table.mark(LODGING, group), {"meal": table.mark(AT_THE_INN, group) or 0}
    table.set_mark(LODGING, group, None)
    table.set_mark(AT_THE_INN, group, None)
    if lodging is None:
        return
    if slept.shelter == "inn":
        guests = [member for member in table.members if member.id not in lodging.latecomers]
        animals = sum(guest.kind == "animal" for guest in guests)
        counts = {"lodging": len(guests) - animals, "stabling": animals} | counts
    prices = prices_in(table, table.world.features.get(lodging.town))
    lines = [(name, count, prices.get(name, _FREE)) for name, count in counts.items() if count]
    if lines:
        why = [price.why(f"{name.capitalize()}: {count} × {money(price.value)}") for name, count, price in lines]
        bill = sum(count * price.value for _, count, price in lines)
        table.tell_group(f"The bill is {charge(table, bill)}.", *why, topic="cost")


@reaction(Disbanding)
def share_the_rooms(table: Table, disbanding: Disbanding) -> None:
    """Keep each night paid once as this group joins another, when either is at an inn.

    If the other is in a different sleep, this one gives up its own. Those with no rooms then share the others'.
    """
    if disbanding.into is None:
        return
    joining, host = table.group, table.world.groups[disbanding.into]
    if not any(table.mark(LODGING, each.id) for each in (joining, host)):
        return
    ours, theirs = (table.mark(NIGHT, each.id) for each in (joining, host))
    if ours and theirs and (ours.since, ours.shelter) != (theirs.since, theirs.shelter):
        get_up(table)
    for lodgers, others in ((joining, host), (host, joining)):
        lodging, night = table.mark(LODGING, lodgers.id), table.mark(NIGHT, lodgers.id)
        if lodging and night and has_had_the_night(table, night) and not table.mark(LODGING, others.id):
            table.set_mark(LODGING, lodgers.id, Lodging(lodging.town, lodging.latecomers + others.members))


@display("feature")
def at_the_inn(scene: Scene, id: str) -> Iterator[Widget]:
    town = scene.world.features[id]
    if town.settlement and town == settlement_here(scene):
        yield Readout("inn", "Lodging", f"{money(prices_in(scene, town).get('lodging', _FREE).value)} a day")
        yield offer(scene, stay)


PARTS = (LODGING, stay, stay_on, settle_the_bill, share_the_rooms, at_the_inn)
