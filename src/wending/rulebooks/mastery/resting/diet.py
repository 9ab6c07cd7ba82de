"""How this book eats: a meal a day, second helpings, Exhausted for going without, water, and food that spoils."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from wending.common.wording import counted
from wending.procedures.day.inn import is_at_the_inn
from wending.procedures.supplies.packs import everyone
from wending.rulebooks.mastery.resting.meals import FEASTED, FOOD, MEALS, SPOILS, fare_of, food_at_hand, partake
from wending.rulebooks.mastery.sheet import exhaust
from wending.rulebooks.mastery.text import TEXT
from wending.rulebooks.mastery.travel.pace import present
from wending.sdk import (
    EATEN,
    EITHER,
    KEEPING_THE_DAY,
    Character,
    Cited,
    Dawned,
    Diet,
    Group,
    Item,
    ItemSet,
    Mark,
    Round,
    Scene,
    Supper,
    Supply,
    Table,
    eat,
    meal_parts,
    only,
    reaction,
)

TRACK_WATER = TEXT.setting("track_water", bool)
HUNGER_EXHAUSTED = TEXT.setting("hunger_exhausted", int)

ONE_MEAL = Cited(1, MEALS.id, "ruling")
WATER = Supply(lambda item: item.name.lower() == "water")

DOUBLE = Mark("mastery.double_rations", bool, False, on=Group, seen_by="group", shared=EITHER)
"""Whether some of a group's day was at Marathon pace, which doubles its food and water."""


def _rounds(scene: Scene, eaters: Sequence[Character], meals: int, *, cooked: bool) -> list[Round]:
    """A helping for everyone, and a second for all after a Marathon, or from a cook for those who had already eaten.

    Those with food at hand are served first, so that nobody's pack is shared until its owner has eaten.
    """
    in_turn = sorted(eaters, key=lambda member: not food_at_hand(scene, member))
    rounds = [Round(in_turn, meals)]
    if scene.mark(DOUBLE, scene.group):
        rounds.append(Round(in_turn, meals + 1))
    elif cooked:
        rounds.append(Round([member for member in in_turn if scene.mark(EATEN, member)], meals + 1))
    return rounds


def _partake(table: Table, member: Character, food: Sequence[Item], *, cooked: bool) -> None:
    for meal in food:
        if is_at_the_inn(table):
            partake(table, member, "common", hot=True)
        else:
            partake(table, member, fare_of(meal), hot=cooked)


def _tell_what_was_eaten(table: Table, supper: Supper, *, cooked: bool) -> None:
    if not supper.taken:
        return
    if table.mark(DOUBLE, table.group):
        why = MEALS.says("Marathon doubles the rations")
    else:
        why = supper.meals.why("One a day each")
    eaten = counted(supper.taken, "hot meal" if cooked else "meal")
    table.tell_group(f"{eaten} eaten, {FOOD.count(table)} left.", why, topic="cost")


def _go_hungry(table: Table, short: Sequence[Character]) -> Sequence[Character]:
    toll = table.setting(HUNGER_EXHAUSTED)
    for member in short:
        tier = exhaust(table, member.id, toll.value)
        text = f"{member.name} had no meal, and is Exhausted {tier}."
        table.tell_group(text, toll.why("A day with no meal"), topic="cost")
    return short


def _diet(*, cooked: bool) -> Diet:
    return Diet(
        eaters=present,
        food=FOOD,
        rounds=partial(_rounds, cooked=cooked),
        partake=partial(_partake, cooked=cooked),
        after_supper=partial(_tell_what_was_eaten, cooked=cooked),
        go_hungry=_go_hungry,
    )


def eat_in_camp(table: Table, *, cooked: bool) -> None:
    """Have supper early in the evening, hot if a Cook has `cooked` it."""
    eat(table, ONE_MEAL, _diet(cooked=cooked))


@reaction(Dawned)
def settle_the_provisions(table: Table, _: Dawned) -> None:
    """Drink the day's water, forget the day's Banquets and Marathon, and throw out what has spoilt."""
    if table.setting(TRACK_WATER).value and not is_at_the_inn(table):
        _drink(table)
    for member in table.members:
        table.set_mark(FEASTED, member, False)
    table.set_mark(DOUBLE, table.group, False)
    _throw_out_the_spoilt(table)


def _drink(table: Table) -> None:
    needed = 2 if table.mark(DOUBLE, table.group) else 1
    for member in present(table):
        if sum(item.count for item in WATER.take(table, member, needed)) < needed:
            table.tell_group(f"{member.name} is short of water.")


def _throw_out_the_spoilt(table: Table) -> None:
    spoils = table.mark(SPOILS, table.group)
    for holder in everyone(table):
        for item in table.world.pack(holder):
            if item.name in spoils and spoils[item.name] <= table.clock:
                table.record(ItemSet(holder, replace(item, count=0)))
                table.tell_group(f"Spoilt: {item.count} × {item.name}.")
    table.set_mark(SPOILS, table.group, {name: until for name, until in spoils.items() if until > table.clock})


PARTS = (DOUBLE, *meal_parts(lambda _: ONE_MEAL, _diet(cooked=False)), *only(KEEPING_THE_DAY, settle_the_provisions))
