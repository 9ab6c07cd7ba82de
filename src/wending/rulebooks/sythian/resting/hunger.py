"""Rations, and the damage of going without them for days."""

from collections.abc import Iterator

from wending.common.wording import counted
from wending.procedures.characters.conditions import heal
from wending.procedures.characters.people import people
from wending.procedures.day.diet import HUNGRY
from wending.procedures.supplies.packs import stock
from wending.rulebooks.sythian.sheet import CON, suffers
from wending.rulebooks.sythian.text import TEXT
from wending.sdk import (
    KEEPING_THE_DAY,
    Character,
    Dawned,
    Diet,
    Mark,
    Readout,
    Scene,
    Table,
    Widget,
    display,
    meal_parts,
    only,
    reaction,
)

RATIONS_A_DAY = TEXT.setting("rations_a_day", int)
DAYS_OF_GRACE = TEXT.setting("hungry_days", int)
HUNGER_DAMAGE = TEXT.setting("hunger_damage", int)

DIET = Diet(eaters=people)
"""The plain diet, except that animals graze."""

HUNGRY_DAYS = Mark("sythian.hungry_days", int, 0, on=Character, seen_by="group")
STARVED = Mark("sythian.starved", int, 0, on=Character, seen_by="group")
"""Damage that will not heal until the member eats."""


@reaction(Dawned)
def count_the_hungry_days(table: Table, _: Dawned) -> None:
    """Add a day for each who is Hungry, and starve those whose days of grace are over."""
    hungry = [each for each in people(table) if suffers(each, HUNGRY)]
    table.consult_sheets([each.id for each in hungry], CON)
    for member in people(table):
        days = table.mark(HUNGRY_DAYS, member) + 1 if member in hungry else 0
        table.set_mark(HUNGRY_DAYS, member, days)
        if not days:
            table.set_mark(STARVED, member, 0)
        elif days > max(1, table.mark(CON, member) + table.setting(DAYS_OF_GRACE).value):
            _starve(table, member)


def _starve(table: Table, member: Character) -> None:
    grace, each = table.setting(DAYS_OF_GRACE), table.setting(HUNGER_DAMAGE)
    if damage := table.propose(f"starve/{table.clock}/{member.id}", f"{member.name} is starving.", each.value):
        table.set_mark(STARVED, member, table.mark(STARVED, member) - heal(table, member.id, -damage))
        table.tell_group(
            f"{member.name} takes {damage} damage from hunger.",
            each.why(f"After Constitution + {grace.value} days: {each.value} a day", grace),
        )


@display("member")
def rations_left(scene: Scene, who: str) -> Iterator[Widget]:
    if scene.world.characters[who].kind != "animal":
        yield Readout("food", "Food", counted(stock(scene, [who], "food"), "ration"))


PARTS = (
    HUNGRY_DAYS,
    STARVED,
    *meal_parts(lambda scene: scene.setting(RATIONS_A_DAY), DIET),
    *only(KEEPING_THE_DAY, count_the_hungry_days, rations_left),
)
