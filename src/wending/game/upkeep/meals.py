"""Food under a procedure: the meals that every book shares, in the amounts that the procedure gives."""

from fractions import Fraction
from math import ceil

from wending.common.wording import counted
from wending.content.procedure.upkeep import Supply
from wending.engine.model.character import Character
from wending.engine.rules.happenings import BeddedDown
from wending.engine.rules.rulebook import KEEPING_THE_DAY, only
from wending.engine.rules.scene import Scene
from wending.engine.rules.setting import Cited
from wending.engine.rules.table import Table, reaction
from wending.game.text import TEXT
from wending.game.upkeep.daily_use import Uses, daily_uses, food_of, reasons_for, use_whole_units, whole_units_needed
from wending.game.upkeep.refills import source_here
from wending.procedures.day.diet import EATEN, Diet, Round, Supper
from wending.procedures.day.food import FASTING, eat
from wending.procedures.day.inn import is_at_the_inn
from wending.procedures.day.night import nights_sleep
from wending.procedures.supplies.supply import FOOD

SUPPLIES = TEXT.rule("supplies")


def _is_fed_free(scene: Scene, member: Character, food: Supply) -> bool:
    """Whether a member's food costs nothing here. Stabling includes fodder."""
    return (member.kind == "animal" and is_at_the_inn(scene)) or source_here(scene, food) is not None


def _eat(table: Table, food: Supply, uses: Uses) -> None:
    """Feed everyone who is not fasting what they still lack of the day's use, from their own pack first."""
    members = (table.world.characters[who] for who in uses)
    eaters = [each for each in members if not _is_fed_free(table, each, food) and not table.mark(FASTING, each)]
    meals = {each.id: whole_units_needed(table, each, food, uses[each.id].total) for each in eaters}
    rounds = [Round([each], meals[each.id], sharing) for sharing in (False, True) for each in eaters]

    def tell_what_was_eaten(table: Table, supper: Supper) -> None:
        if supper.taken:
            text = f"{counted(supper.taken, 'ration')} eaten, {FOOD.count(table)} left."
            table.tell_group(text, *reasons_for(uses), topic="cost")

    most = Cited(max(meals.values(), default=0), SUPPLIES.id, "rules")
    eat(table, most, Diet(rounds=lambda *_: rounds, after_supper=tell_what_was_eaten))


@reaction(BeddedDown)
def supper(table: Table, planned: BeddedDown) -> None:
    food = food_of(table)
    if food and planned.seconds >= nights_sleep(table):
        _eat(table, food, daily_uses(table, food))


def finish_eating(table: Table, food: Supply, uses: Uses) -> dict[str, Fraction]:
    """Eat what is left of the day's food, and give how much each member had of it."""
    _eat(table, food, uses)
    had = {}
    for who, use in uses.items():
        member = table.world.characters[who]
        if table.mark(FASTING, member):
            had[who] = min(use.total, Fraction(table.mark(EATEN, member)))
        elif _is_fed_free(table, member, food):
            had[who] = use.total
        else:
            had[who] = use_whole_units(table, member, food, use.total, table.mark(EATEN, member))
            if had[who] < use.total:
                table.tally_food(ceil(use.total - had[who]))
    return had


PARTS = only(KEEPING_THE_DAY, supper)
