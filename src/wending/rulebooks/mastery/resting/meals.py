"""Meals, and what each restores."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Struct

from wending.procedures.characters.conditions import heal
from wending.procedures.characters.people import people
from wending.procedures.supplies.packs import everyone, stow, take
from wending.rulebooks.mastery.sheet import CASTING, TIERS, restore_magan
from wending.rulebooks.mastery.text import TEXT
from wending.rulebooks.mastery.trials import tier_die
from wending.sdk import (
    DAY,
    EATEN,
    KEEPING_THE_DAY,
    KNOWN,
    TOTAL,
    Character,
    Check,
    Denied,
    Group,
    Item,
    Mark,
    Option,
    Scene,
    Supply,
    Table,
    Widget,
    about,
    action,
    display,
    line,
    offer,
    only,
    parse,
)

MEALS = TEXT.rule("meals")

Fare = Literal["iron", "dry", "standard", "poor", "common", "good", "banquet"]
HOT_MEAL_TIERS = TEXT.setting("hot_meal_tiers", int)
MEALS_COUNTED = TEXT.setting("meals_counted", int)
_TIMES_THE_TIER, _TIER_DICE = TEXT.column("meals", "times", int), TEXT.column("meals", "dice", int)

HOT = Mark("mastery.hot_meal", bool, False, on=Character, seen_by="group")
"""Whether a member has had a hot meal since their last rest."""

FEASTED = Mark("mastery.feasted", bool, False, on=Character, seen_by="group")
"""Whether a member has had a Banquet since dawn."""

SPOILS = Mark("mastery.spoils", dict[str, int], {}, on=Group, seen_by="group", shared=KNOWN)
"""When a group's perishable food of each name goes off."""

_WORDS_FOR_FOOD = {"ration", "rations", "meal", "meals", "banquet"}
_NAMED_FARES: tuple[Fare, ...] = ("banquet", "good", "common", "poor", "standard", "dry")


def _words(item: Item) -> list[str]:
    return item.name.lower().replace(",", " ").split()


def _is_food(item: Item) -> bool:
    return not item.private and (item.kind == "food" or not _WORDS_FOR_FOOD.isdisjoint(_words(item)))


FOOD = Supply(_is_food, spoils_at=lambda scene: scene.mark(SPOILS, scene.group))


def fare_of(food: Item) -> Fare:
    """The fare that a food's name gives it. Any other is iron rations."""
    words = _words(food)
    return next((fare for fare in _NAMED_FARES if fare in words), "iron")


def food_at_hand(scene: Scene, member: Character) -> list[tuple[str, Item]]:
    """The food that a member can take without asking: their own and the pool's, each with its holder."""
    return list(FOOD.stacks(scene, (member.id, scene.group.id)))


def partake(table: Table, member: Character, fare: Fare, *, hot: bool) -> None:
    """Count a meal as eaten, and restore what its fare does, unless the member has had all that count today."""
    eaten, most = table.mark(EATEN, member), table.setting(MEALS_COUNTED)
    counts = eaten < most.value and not (fare == "banquet" and table.mark(FEASTED, member))
    if counts:
        table.set_mark(EATEN, member, eaten + 1)
    if hot:
        table.set_mark(HOT, member, True)
    if fare == "banquet":
        table.set_mark(FEASTED, member, True)
    if counts:
        _nourish(table, member, "iron" if fare == "dry" and not hot else fare, f"{member.id}/{eaten}")
    else:
        why = most.why(f"Meals that count: {most.value}, and one Banquet")
        table.tell_group(f"{member.name} eats, to no more effect today.", why)


def _nourish(table: Table, member: Character, fare: Fare, key: str) -> None:
    """Restore a meal's health and magan. `key` tells its rolls from those of the day's other meals."""
    who, health = member.id, 0
    if table.world.characters[who].hp < member.max_hp:
        table.consult_sheet(who, TIERS["endurance"])
        health = heal(table, who, _restores(table, f"{key}/health", fare, table.mark(TIERS["endurance"], member)))
    magan = restore_magan(table, who, _restores(table, f"{key}/magan", fare, table.mark(CASTING, member)))
    if gains := regained(health, magan):
        times, dice = table.setting(_TIMES_THE_TIER[fare]), table.setting(_TIER_DICE[fare])
        rate = []
        if dice.value:
            rate.append(f"{dice.value} tier dice")
        if times.value:
            rate.append(f"{times.value} × the tier")
        why = times.why(f"{fare.capitalize()} fare: {' + '.join(rate)}", dice)
        table.tell_group(f"{member.name}'s meal restores {gains}.", why)


def regained(health: int, magan: int) -> str:
    """Such as "3 health and 2 magan", leaving out either that is 0."""
    return " and ".join(f"{amount} {what}" for amount, what in ((health, "health"), (magan, "magan")) if amount)


def _restores(table: Table, key: str, fare: Fare, tier: int) -> int:
    """What a fare restores at this tier, rolling any dice."""
    flat, count = tier * table.setting(_TIMES_THE_TIER[fare]).value, table.setting(_TIER_DICE[fare])
    if not (tier and count.value):
        return flat
    rung = tier_die(table, tier)
    die = parse(rung.value)
    thrown = "+".join(f"{count.value * pool.count}d{pool.sides}" for pool in die.pools) or str(count.value * die.flat)
    why = count.why(f"A {fare} meal", rung)
    return flat + table.roll(Check(f"meal/{table.clock}/{key}", why, parse(thrown), TOTAL, count.value, shown="open"))


def lasting_food(scene: Scene) -> int:
    """How many of the group's meals will not spoil."""
    spoils = scene.mark(SPOILS, scene.group)
    return sum(item.count for _, item in FOOD.stacks(scene, everyone(scene)) if item.name not in spoils)


def has_wild_food(scene: Scene) -> bool:
    """Whether the group has any hunted or foraged food, which is the kind that spoils."""
    return lasting_food(scene) < FOOD.count(scene)


def bring_in(table: Table, fare: Fare, count: int, until: int) -> None:
    """Put wild food in the pool, to keep `until` a moment."""
    name = f"{fare} meal, keeps to day {until // DAY}"
    stow(table, table.group.id, Item("", name, count, "food"))
    table.set_mark(SPOILS, table.group, table.mark(SPOILS, table.group) | {name: until})


class Eat(Struct, frozen=True):
    """A meal of some `food` at hand, or else of a `fare` that someone else serves, which comes from no pack."""

    food: Annotated[str, line("Eat")] = ""
    who: str = ""
    fare: Annotated[Fare, about("Or be served", gm=True, minor=True)] | None = None
    hot: Annotated[bool, about("It is hot", gm=True, minor=True)] | None = None


@action("eat", "Eat a meal", "food", Eat, access="player", holds="character")
def eat(table: Table, args: Eat) -> None:
    if not table.keeps_the_day(TEXT.id):
        raise Denied("Another book keeps the day, and settles the meals.")
    member, fare = table.character(args.who), args.fare
    if fare is None:
        food = [each for each in food_at_hand(table, member) if args.food in ("", each[1].name)]
        if not food:
            raise Denied(f"{member.name} has no such food.")
        fare = fare_of(take(table, *food[0], 1))
    table.tell_group(f"{member.name} eats.")
    partake(table, member, fare, hot=bool(args.hot))


@display("character")
def meal_offer(scene: Scene, who: str) -> Iterator[Widget]:
    member = scene.world.characters[who]
    if member in people(scene) and scene.acts_for(member):
        names = dict.fromkeys(item.name for _, item in food_at_hand(scene, member))
        fixed = {"who": who} if names else {"who": who, "food": ""}
        yield offer(scene, eat, fixed, options={"food": [Option(name, name) for name in names]})


PARTS = (HOT, FEASTED, SPOILS, eat, *only(KEEPING_THE_DAY, meal_offer))
