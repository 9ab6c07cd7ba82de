"""Time spent at an inn, and the beds and meals that are owed for."""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.model.character import Character, Group
from wending.engine.rules.happenings import Lodged
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.sharing import RUN_UP, Sharing
from wending.engine.rules.table import Table
from wending.procedures.day.night import get_up, sleep
from wending.procedures.supplies.price_levels import USUAL, level_for
from wending.procedures.supplies.settlements import require_settlement

STILL_LODGED = "has yet to leave the inn"


class Lodging(Struct, frozen=True):
    """Rooms that are not yet paid for. `town` is empty where the GM has allowed a stay outside any settlement.

    The `latecomers` joined the group after midnight, and owe nothing for this night. `percent` is the town's price
    level when the rooms were taken.
    """

    town: str
    latecomers: tuple[str, ...] = ()
    percent: int = USUAL


def _one_bill(ours: Lodging | None, theirs: Lodging | None) -> Lodging | None:
    if ours and theirs:
        return replace(ours, latecomers=ours.latecomers + theirs.latecomers)
    return ours or theirs


_TO_PAY = Sharing(True, _one_bill, unsettled=STILL_LODGED)
LODGING = Mark("common.lodging", Lodging | None, None, on=Group, seen_by="group", shared=_TO_PAY)

AT_THE_INN = Mark("common.inn", int | None, None, on=Group, seen_by="group", shared=RUN_UP)
"""Set on a group while an inn feeds it and its rations are spared. It counts any meals in nobody's `SERVED`."""

SERVED = Mark("common.served", int, 0, on=Character, seen_by="group")
"""The meals that an inn has served a member, and has yet to charge for."""


def spend_time_at_the_inn(table: Table, seconds: int, *, staying_on: bool = False) -> None:
    """Take rooms for a night or a day. The bill comes when that ends, or is given up.

    If the group is `staying_on`, more days of the same stay are to follow.
    """
    town = require_settlement(table)
    get_up(table)
    table.set_mark(LODGING, table.group, Lodging(town.id if town else "", percent=level_for(table, town)))
    table.set_mark(AT_THE_INN, table.group, 0)
    sleep(table, seconds, "inn", "stay")
    if not staying_on:
        table.announce(Lodged())


def is_at_the_inn(scene: Scene) -> bool:
    """Whether an inn, or the group's home, is feeding it."""
    return scene.mark(AT_THE_INN, scene.group) is not None


def has_lost_its_inn(scene: Scene, lodging: Lodging) -> bool:
    """Whether the place where these rooms were taken is no longer a settlement, as when it has been burnt."""
    town = scene.world.features.get(lodging.town)
    return town is not None and not town.settlement


def serve(table: Table, member: Character, meals: int) -> None:
    """Add meals to what a member has had from the inn."""
    table.set_mark(SERVED, member, table.mark(SERVED, member) + meals)


def clear_served(table: Table, members: Collection[Character]) -> int:
    """Forget the meals that the inn has served these members, and give their number."""
    meals = sum(table.mark(SERVED, member) for member in members)
    for member in members:
        table.set_mark(SERVED, member, 0)
    return meals
