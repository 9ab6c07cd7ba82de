"""Time spent at an inn, and what is owed for it."""

from msgspec import Struct

from wending.engine.model.character import Group
from wending.engine.rules.mark import Mark
from wending.engine.rules.sharing import Sharing
from wending.engine.rules.table import Table
from wending.procedures.day.food import AT_THE_INN
from wending.procedures.day.night import get_up, sleep
from wending.procedures.supplies.settlements import require_settlement


def spend_time_at_the_inn(table: Table, seconds: int) -> None:
    """Take rooms for a night or a day. The bill comes when that ends, or is given up."""
    town = require_settlement(table)
    get_up(table)
    table.set_mark(LODGING, table.group, Lodging(town.id if town else ""))
    table.set_mark(AT_THE_INN, table.group, 0)
    sleep(table, seconds, "inn", "stay")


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
LODGING = Mark("common.lodging", Lodging | None, None, on=Group, seen_by="group", shared=_TO_PAY)
