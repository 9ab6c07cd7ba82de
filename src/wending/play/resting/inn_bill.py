"""An inn's bill: each bed and meal is paid for once, whoever comes or goes during the stay."""

from collections.abc import Sequence

from msgspec.structs import replace

from wending.engine.model.calendar import DAY
from wending.engine.model.character import Character, Group
from wending.engine.model.item import money
from wending.engine.rules.happenings import Disbanding, Joined, Leaving, Slept
from wending.engine.rules.scene import Scene
from wending.engine.rules.setting import Cited
from wending.engine.rules.table import Table, reaction
from wending.play.inventory.shops import prices_at_level
from wending.procedures.day.inn import AT_THE_INN, LODGING, Lodging, clear_served, has_lost_its_inn
from wending.procedures.day.night import NIGHT, get_up, has_had_the_night
from wending.procedures.supplies.money import charge
from wending.procedures.supplies.settlements import SETTLEMENTS

FREE = Cited(0, SETTLEMENTS.id, "house")
"""The price of anything that the GM has left off a settlement's list."""


@reaction(Slept)
def settle_the_bill(table: Table, slept: Slept) -> None:
    """Charge for a stay as it ends. Those who leave before they have had the night pay only for their meals."""
    group = table.group
    lodging = table.mark(LODGING, group)
    meals = clear_served(table, table.members) + (table.mark(AT_THE_INN, group) or 0)
    table.set_mark(LODGING, group, None)
    table.set_mark(AT_THE_INN, group, None)
    if lodging:
        _bill(table, lodging, table.members if slept.shelter == "inn" else (), meals)


@reaction(Leaving)
def settle_on_leaving(table: Table, leaving: Leaving) -> None:
    """Charge a member who leaves in the middle of a stay for their meals, and for the night if they have had it."""
    leaver = table.world.characters[leaving.who]
    meals = clear_served(table, [leaver])
    if lodging := table.mark(LODGING, table.group):
        _bill(table, lodging, [leaver] if _is_past_midnight(table, table.group) else (), meals, leaver)


@reaction(Joined)
def note_a_latecomer(table: Table, joined: Joined) -> None:
    """Excuse someone who joins alone after midnight from that night. For whole groups, see `share_the_rooms`."""
    if not joined.with_group:
        _admit(table, table.group, (joined.who,))


def _is_past_midnight(scene: Scene, group: Group) -> bool:
    """Whether a midnight has come in the group's unfinished sleep."""
    night = scene.mark(NIGHT, group)
    return night is not None and has_had_the_night(scene, night)


def _admit(table: Table, group: Group, newcomers: tuple[str, ...]) -> None:
    """Let newcomers share a group's rooms, if it has any. After midnight they are latecomers."""
    if (lodging := table.mark(LODGING, group)) and _is_past_midnight(table, group):
        table.set_mark(LODGING, group, replace(lodging, latecomers=lodging.latecomers + newcomers))


def _bill(
    table: Table, lodging: Lodging, sleepers: Sequence[Character], meals: int, leaver: Character | None = None
) -> None:
    """Charge for these meals and these sleepers' night. The bill is the whole group's, unless it is a `leaver`'s.

    It names the night by the day before its midnight, since a recap may have two nights' bills under one day.
    """
    if has_lost_its_inn(table, lodging):
        return
    guests = [each for each in sleepers if each.id not in lodging.latecomers]
    animals = sum(guest.kind == "animal" for guest in guests)
    counts = {"lodging": len(guests) - animals, "stabling": animals, "meal": meals}
    prices = prices_at_level(table, table.world.features.get(lodging.town), lodging.percent)
    lines = [(name, count, prices.get(name, FREE)) for name, count in counts.items() if count]
    if lines:
        why = [price.why(f"{name.capitalize()}: {count} × {money(price.value)}") for name, count, price in lines]
        paid = charge(table, sum(count * price.value for _, count, price in lines), leaver.id if leaver else None)
        bill = f"For the night of day {table.clock // DAY}, the bill" if guests else "The bill"
        whose = f" for {leaver.name}" if leaver else ""
        table.tell_group(f"{bill}{whose} is {paid}.", *why, topic="cost")


@reaction(Disbanding)
def share_the_rooms(table: Table, disbanding: Disbanding) -> None:
    """Keep each night paid once as this group joins another, when either is at an inn.

    If the other is in a different sleep, this one gives up its own. Those with no rooms then share the others'.
    """
    if disbanding.into is None:
        return
    joining, host = table.group, table.world.groups[disbanding.into]
    if not any(table.mark(LODGING, each) for each in (joining, host)):
        return
    ours, theirs = (table.mark(NIGHT, each) for each in (joining, host))
    if ours and theirs and (ours.since, ours.shelter) != (theirs.since, theirs.shelter):
        get_up(table)
    for lodgers, others in ((joining, host), (host, joining)):
        if not table.mark(LODGING, others):
            _admit(table, lodgers, others.members)


PARTS = (LODGING, settle_the_bill, settle_on_leaving, note_a_latecomer, share_the_rooms)
