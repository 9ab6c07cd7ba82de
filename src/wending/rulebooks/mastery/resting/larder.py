"""The day's food: supper, going without, water, and what spoils."""

from msgspec.structs import replace

from wending.common.wording import counted
from wending.procedures.day.food import AT_THE_INN, EATEN, FASTING, NEEDED, serve
from wending.procedures.supplies.packs import everyone, take
from wending.rulebooks.mastery.resting.meals import FEASTED, MEALS, SPOILS, Fare, fare_of, food_for, partake, stock_of
from wending.rulebooks.mastery.road.pace import present
from wending.rulebooks.mastery.sheet import exhaust
from wending.rulebooks.mastery.text import TEXT
from wending.sdk import EITHER, Befell, Character, Group, ItemSet, Mark, Table

TRACK_WATER = TEXT.setting("track_water", bool)
HUNGER_EXHAUSTED = TEXT.setting("hunger_exhausted", int)

DOUBLE = Mark("mastery.double_rations", bool, False, on=Group, seen_by="group", shared=EITHER)
"""On a group: some of the day was at Marathon pace."""


def supper(table: Table, *, cooked: bool = False) -> None:
    """Everyone eats what they lack of the day's food. A cook's meal is a second helping for those who have had one.

    Nobody's pack is shared until its owner has eaten.
    """
    group, drawn = table.group, 0
    eaters = [each.id for each in present(table) if not table.mark(FASTING, each)]
    eaters.sort(key=lambda who: not food_for(table, who, sharing=False))
    second = {
        who
        for who in eaters
        if table.mark(DOUBLE, group) or (cooked and table.mark(EATEN, table.world.characters[who]))
    }
    for helping in (0, 1):
        for who in (each for each in eaters if table.mark(EATEN, each) == helping and (each in second or not helping)):
            if table.mark(AT_THE_INN, group) is not None:
                serve(table, who, 1)
                partake(table, table.world.characters[who], "common", hot=True)
            elif fare := _draw(table, who):
                drawn += 1
                partake(table, table.world.characters[who], fare, hot=cooked)
    if drawn:
        why = MEALS.says("Marathon doubles the rations") if table.mark(DOUBLE, group) else MEALS.rules("One a day each")
        table.tell_group(f"{counted(drawn, 'hot meal' if cooked else 'meal')} eaten, {stock_of(table)} left.", why)


def _draw(table: Table, who: str) -> Fare | None:
    food = food_for(table, who)
    table.tally("food", NEEDED, bool(food))
    return fare_of(take(table, *food[0], 1)) if food else None


def end_the_day(table: Table) -> None:
    supper(table)
    twice, toll = table.mark(DOUBLE, table.group), table.setting(HUNGER_EXHAUSTED)
    for member in present(table):
        if table.setting(TRACK_WATER).value and table.mark(AT_THE_INN, table.group) is None:
            _drink(table, member, 1 + twice)
        if not table.mark(EATEN, member):
            table.tell_group(
                f"{member.name} had no meal, and is Exhausted {exhaust(table, member.id, toll.value)}.",
                toll.why("A day with no meal"),
            )
            if not table.mark(FASTING, member):
                table.tally("food", NEEDED, 1)
                table.announce(Befell("out_of_food"))
                table.interrupt("The food runs out on the way.")
        table.set_mark(FEASTED, member, False)
        table.set_mark(FASTING, member, False)
        table.set_mark(EATEN, member, 0)
    table.set_mark(DOUBLE, table.group, False)
    _spoil(table)


def _drink(table: Table, member: Character, amount: int) -> None:
    for _ in range(amount):
        skins = [
            (holder, item)
            for holder in (member.id, *everyone(table))
            for item in table.world.pack(holder)
            if item.name.lower() == "water"
        ]
        if not skins:
            table.tell_group(f"{member.name} is short of water.")
            return
        take(table, *skins[0], 1)


def _spoil(table: Table) -> None:
    spoils = table.mark(SPOILS, table.group)
    for holder in everyone(table):
        for item in (
            each for each in table.world.pack(holder) if spoils.get(each.name, table.clock + 1) <= table.clock
        ):
            table.record(ItemSet(holder, replace(item, count=0)))
            table.tell_group(f"Spoilt: {item.count} × {item.name}.")
    table.set_mark(SPOILS, table.group, {name: until for name, until in spoils.items() if until > table.clock})


PARTS = (DOUBLE,)
