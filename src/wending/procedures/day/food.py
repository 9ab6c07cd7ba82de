"""Meals, for books that call for them."""

from collections.abc import Collection, Iterator

from wending.common.text import TEXT
from wending.common.wording import counted, listing
from wending.engine.model.character import Character, Group
from wending.engine.rules.happenings import Befell
from wending.engine.rules.mark import Mark
from wending.engine.rules.rulebook import Part
from wending.engine.rules.scene import Scene
from wending.engine.rules.setting import Cited
from wending.engine.rules.sharing import RUN_UP
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Readout
from wending.procedures.characters.conditions import set_condition
from wending.procedures.supplies.packs import everyone, stock, use_up

FOOD = TEXT.rule("food")
HUNGRY = "Hungry"
NEEDED = "Rations needed"

EATEN = Mark("common.eaten", int, 0, on=Character, seen_by="group")
"""Meals since dawn."""

FASTING = Mark("common.fasting", bool, False, on=Character, seen_by="group")
"""Whether they have chosen to go without until dawn."""

AT_THE_INN = Mark("common.inn", int | None, None, on=Group, seen_by="group", shared=RUN_UP)
"""On a group, while an inn feeds it and its rations are spared. It counts any meals that are in nobody's `SERVED`."""

SERVED = Mark("common.served", int, 0, on=Character, seen_by="group")
"""On a member: the meals that an inn has served them, and has yet to charge for."""


def serve(table: Table, who: str, meals: int) -> None:
    """Add meals to what a member has had from the inn."""
    table.set_mark(SERVED, table.world.characters[who], table.mark(SERVED, table.world.characters[who]) + meals)


def clear_served(table: Table, members: Collection[str]) -> int:
    """Forget the meals that the inn has served these members, and give their number."""
    meals = sum(table.mark(SERVED, table.world.characters[who]) for who in members)
    for who in members:
        table.set_mark(SERVED, table.world.characters[who], 0)
    return meals


def _mouths(scene: Scene, grazing: bool) -> list[Character]:
    return [member for member in scene.members if not (grazing and member.kind == "animal")]


def fast_tonight(table: Table, fasters: Collection[str]) -> None:
    """Have these members, and no others, go without food until dawn."""
    for member in table.members:
        table.set_mark(FASTING, member, member.id in fasters)
    if fasters:
        table.warn(f"No supper tonight for {listing(each.name for each in table.members if each.id in fasters)}.")


def eat(table: Table, meals: Cited[int], *, grazing: bool = False) -> None:
    """Each member eats what they still lack of the day's meals. Nobody's pack is shared until its owner has eaten.

    With `grazing`, animals feed themselves.
    """
    eaters, used = [member.id for member in _mouths(table, grazing) if not table.mark(FASTING, member)], 0
    for sharing in (False, True):
        for who in eaters:
            eaten = table.mark(EATEN, table.world.characters[who])
            portions = max(0, meals.value - eaten)
            if table.mark(AT_THE_INN, table.group) is None:
                used += (portions := use_up(table, everyone(table) if sharing else [who], "food", portions))
            else:
                serve(table, who, portions)
            table.set_mark(EATEN, table.world.characters[who], eaten + portions)
    for who in eaters:
        if meals.value and table.mark(EATEN, table.world.characters[who]) >= meals.value:
            set_condition(table, who, HUNGRY, False)
    if used:
        table.tally("food", NEEDED, used)
        left = stock(table, everyone(table), "food")
        why = meals.why(f"{counted(meals.value, 'meal')} a day each")
        table.tell_group(f"{counted(used, 'ration')} eaten, {left} left.", why, topic="cost")


def end_the_day(table: Table, meals: Cited[int], *, grazing: bool = False) -> None:
    eat(table, meals, grazing=grazing)
    hungry = [member for member in _mouths(table, grazing) if table.mark(EATEN, member) < meals.value]
    for member in hungry:
        set_condition(table, member.id, HUNGRY, True)
        if not table.mark(FASTING, member):
            table.tally("food", NEEDED, meals.value - table.mark(EATEN, member))
            table.announce(Befell("out_of_food"))
    if hungry:
        text = f"{listing(member.name for member in hungry)} went hungry."
        table.tell_group(text, FOOD.rules("Whoever goes short is Hungry until fed"), topic="cost")
        if any(not table.mark(FASTING, member) and HUNGRY not in member.conditions for member in hungry):
            table.interrupt("The food runs out on the way.")
    for who in table.group.members:
        table.set_mark(EATEN, table.world.characters[who], 0)
        table.set_mark(FASTING, table.world.characters[who], False)


def days_of_food(scene: Scene, meals: int, *, grazing: bool = False) -> int | None:
    """How long the group's food will last, if it eats at all."""
    daily = meals * len(_mouths(scene, grazing))
    return stock(scene, everyone(scene), "food") // daily if daily else None


def larder(scene: Scene, meals: int, *, grazing: bool = False) -> Iterator[Readout]:
    if (days := days_of_food(scene, meals, grazing=grazing)) is not None:
        yield Readout("food", "Food", counted(days, "day"), warn=days < 2)


PARTS: tuple[Part, ...] = (EATEN, FASTING, AT_THE_INN, SERVED)
