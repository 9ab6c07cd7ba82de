"""Eating, in every book: supper from the packs or at an inn, fasting, and going short at the end of the day."""

from collections.abc import Callable, Collection, Iterator

from wending.common.wording import counted
from wending.engine.knowledge.incident import Incident
from wending.engine.model.character import Character
from wending.engine.model.item import Item
from wending.engine.rules.happenings import BeddedDown, Befell, Dawned
from wending.engine.rules.mark import Mark
from wending.engine.rules.rulebook import KEEPING_THE_DAY, Part, only
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.setting import Cited
from wending.engine.rules.table import Table, reaction
from wending.engine.widgets.vocabulary import Readout, Widget
from wending.naming import listing
from wending.procedures.day.diet import EATEN, PLAIN_DIET, Diet, Round, Supper
from wending.procedures.day.inn import AT_THE_INN, SERVED, is_at_the_inn, serve
from wending.procedures.day.night import nights_sleep

FASTING = Mark("common.fasting", bool, False, on=Character, seen_by="group")
"""Whether a member has chosen to go without food until dawn."""


def fast_tonight(table: Table, fasters: Collection[str]) -> None:
    """Have these members, and no others, go without food until dawn."""
    for member in table.members:
        table.set_mark(FASTING, member, member.id in fasters)
    if fasters:
        table.warn(f"No supper tonight for {listing(each.name for each in table.members if each.id in fasters)}.")


def eat(table: Table, meals: Cited[int], diet: Diet = PLAIN_DIET) -> None:
    """Feed everyone who is not fasting what they still lack of the day's `meals`, as far as the food goes."""
    if not meals.value:
        return
    eaters = [member for member in diet.eaters(table) if not table.mark(FASTING, member)]
    taken = 0
    for each in diet.rounds(table, eaters, meals.value):
        taken += _hand_round(table, diet, each)
    if taken:
        table.tally_food(taken)
        table.narrate(Incident("ate", count=diet.food.count(table)))
    diet.after_supper(table, Supper(eaters, meals, taken))


def _hand_round(table: Table, diet: Diet, this_round: Round) -> int:
    """Play one round of a supper, and give the number of meals that came from packs."""
    taken, at_the_inn = 0, is_at_the_inn(table)
    for member in this_round.eaters:
        lacking = this_round.meals - table.mark(EATEN, member)
        if lacking <= 0:
            continue
        if at_the_inn:
            serve(table, member, lacking)
            diet.partake(table, member, [Item("", "meal", lacking, "food")])
        elif food := diet.food.take(table, member, lacking, sharing=this_round.sharing):
            taken += sum(item.count for item in food)
            diet.partake(table, member, food)
    return taken


def end_the_day(table: Table, meals: Cited[int], diet: Diet = PLAIN_DIET) -> None:
    """Eat what is left of the day's `meals`, have whoever is still short go hungry, and start the count again.

    Hunger that is new, and was not chosen, interrupts a journey.
    """
    eat(table, meals, diet)
    if short := [member for member in diet.eaters(table) if table.mark(EATEN, member) < meals.value]:
        worse_off = diet.go_hungry(table, short)
        unwilling = [member for member in short if not table.mark(FASTING, member)]
        for member in unwilling:
            table.tally_food(meals.value - table.mark(EATEN, member))
            table.announce(Befell("out_of_food"))
        if any(member in worse_off for member in unwilling):
            table.interrupt("The food runs out on the way.")
    forget_meals(table)


def forget_meals(table: Table) -> None:
    """Start the day's count of meals again, with nobody fasting."""
    for member in table.members:
        table.set_mark(EATEN, member, 0)
        table.set_mark(FASTING, member, False)


def days_of_food(scene: Scene, meals: int, diet: Diet = PLAIN_DIET) -> int | None:
    """The whole days for which the group's food will last, or None if it needs none."""
    daily = meals * len(diet.eaters(scene))
    return diet.food.count(scene) // daily if daily else None


def larder(scene: Scene, meals: int, diet: Diet = PLAIN_DIET) -> Iterator[Readout]:
    """A readout of how long the food will last, if the group needs any."""
    if (days := days_of_food(scene, meals, diet)) is not None:
        yield Readout("food", "Food", counted(days, "day"), warn=days < 2)


def meal_parts(meals: Callable[[Scene], Cited[int]], diet: Diet = PLAIN_DIET) -> tuple[Part, ...]:
    """A book's supper before a full night's sleep, its reckoning of hunger at dawn, and its readout of the food left.

    `meals` gives the number that each eater needs in a day.
    """

    @reaction(BeddedDown)
    def supper(table: Table, planned: BeddedDown) -> None:
        if planned.seconds >= nights_sleep(table):
            eat(table, meals(table), diet)

    @reaction(Dawned)
    def new_day(table: Table, _: Dawned) -> None:
        end_the_day(table, meals(table), diet)

    @display("status")
    def food_left(scene: Scene, _: str) -> Iterator[Widget]:
        return larder(scene, meals(scene).value, diet)

    return only(KEEPING_THE_DAY, supper, new_day, food_left)


PARTS: tuple[Part, ...] = (EATEN, FASTING, AT_THE_INN, SERVED)
