"""Meals, and what each restores."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Struct

from wending.common.wording import counted
from wending.procedures.characters.conditions import heal
from wending.procedures.day.food import EATEN
from wending.procedures.supplies.packs import everyone, stow, take
from wending.rulebooks.mastery.road.pace import present
from wending.rulebooks.mastery.sheet import CASTING, TIERS, people, restore_magan
from wending.rulebooks.mastery.text import TEXT
from wending.rulebooks.mastery.trials import tier_die
from wending.sdk import (
    DAY,
    KNOWN,
    TOTAL,
    Character,
    Check,
    Denied,
    Item,
    Mark,
    Option,
    Readout,
    Scene,
    Table,
    Widget,
    about,
    action,
    display,
    line,
    offer,
    parse,
)

MEALS = TEXT.rule("meals")

Fare = Literal["iron", "dry", "standard", "poor", "common", "good", "banquet"]
HOT_MEAL_TIERS = TEXT.setting("hot_meal_tiers", int)
MEALS_COUNTED = TEXT.setting("meals_counted", int)
_TIMES_THE_TIER, _TIER_DICE = TEXT.column("meals", "times", int), TEXT.column("meals", "dice", int)

HOT = Mark("mastery.hot_meal", bool, False, seen_by="group")
FEASTED = Mark("mastery.feasted", bool, False, seen_by="group")

SPOILS: Mark[dict[str, int]] = Mark("mastery.spoils", dict[str, int], {}, seen_by="group", shared=KNOWN)
"""On a group: when food of each name goes off."""


def fare_of(item: Item) -> Fare | None:
    words = item.name.lower().replace(",", " ").split()
    if item.private or not (item.kind == "food" or {"ration", "rations", "meal", "meals", "banquet"} & {*words}):
        return None
    fares: tuple[Fare, ...] = ("banquet", "good", "common", "poor", "standard", "dry")
    return next((fare for fare in fares if fare in words), "iron")


def food_for(scene: Scene, who: str, *, sharing: bool = True) -> list[tuple[str, Item]]:
    """What will spoil comes first, and then their own."""
    holders = dict.fromkeys((who, *(everyone(scene) if sharing else (scene.group.id,))))
    food = [(holder, item) for holder in holders for item in scene.world.pack(holder) if fare_of(item)]
    spoils = scene.mark(SPOILS, scene.group.id)
    return sorted(food, key=lambda each: spoils.get(each[1].name, scene.clock + 1000 * DAY))


def partake(table: Table, member: Character, fare: Fare, *, hot: bool) -> None:
    who, eaten = member.id, table.mark(EATEN, member.id)
    most = table.setting(MEALS_COUNTED)
    counts = eaten < most.value and not (fare == "banquet" and table.mark(FEASTED, who))
    table.set_mark(EATEN, who, eaten + counts)
    table.set_mark(HOT, who, hot or table.mark(HOT, who))
    table.set_mark(FEASTED, who, fare == "banquet" or table.mark(FEASTED, who))
    if not counts:
        table.tell_group(
            f"{member.name} eats, to no more effect today.",
            most.why(f"Meals that count: {most.value}, and one Banquet"),
        )
        return
    fare = "iron" if fare == "dry" and not hot else fare
    wounded = table.world.characters[who].hp < member.max_hp
    table.consult_sheets([who] * wounded, TIERS["endurance"])
    health = heal(
        table, who, _restores(table, f"{who}/{eaten}/health", fare, table.mark(TIERS["endurance"], who) * wounded)
    )
    magan = restore_magan(table, who, _restores(table, f"{who}/{eaten}/magan", fare, table.mark(CASTING, who)))
    if gains := regained(health, magan):
        times, dice = table.setting(_TIMES_THE_TIER[fare]), table.setting(_TIER_DICE[fare])
        rate = [f"{dice.value} tier dice"] * bool(dice.value) + [f"{times.value} × the tier"] * bool(times.value)
        why = times.why(f"{fare.capitalize()} fare: {' + '.join(rate)}", dice)
        table.tell_group(f"{member.name}'s meal restores {gains}.", why)


def regained(health: int, magan: int) -> str:
    return " and ".join(f"{amount} {what}" for amount, what in ((health, "health"), (magan, "magan")) if amount)


def _restores(table: Table, key: str, fare: Fare, tier: int) -> int:
    flat, count = tier * table.setting(_TIMES_THE_TIER[fare]).value, table.setting(_TIER_DICE[fare])
    if not (tier and count.value):
        return flat
    die = parse((rung := tier_die(table, tier)).value)
    thrown = "+".join(f"{count.value * pool.count}d{pool.sides}" for pool in die.pools) or str(count.value * die.flat)
    why = count.why(f"A {fare} meal", rung)
    return flat + table.roll(Check(f"meal/{table.clock}/{key}", why, parse(thrown), TOTAL, count.value, shown="open"))


def stock_of(scene: Scene) -> int:
    return sum(item.count for _, item in food_for(scene, scene.group.id))


def has_wild_food(scene: Scene) -> bool:
    return any(item.name in scene.mark(SPOILS, scene.group.id) for _, item in food_for(scene, scene.group.id))


def bring_in(table: Table, fare: Fare, count: int, until: int) -> None:
    name = f"{fare} meal, keeps to day {until // DAY}"
    stow(table, table.group.id, Item("", name, count, "food"))
    table.set_mark(SPOILS, table.group.id, table.mark(SPOILS, table.group.id) | {name: until})


class Eat(Struct, frozen=True):
    """With a `fare`, it is served by someone else, and comes from no pack."""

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
        food = [each for each in food_for(table, member.id, sharing=False) if args.food in ("", each[1].name)]
        if not food:
            raise Denied(f"{member.name} has no such food.")
        fare = fare_of(take(table, *food[0], 1)) or "iron"
    table.tell_group(f"{member.name} eats.")
    partake(table, member, fare, hot=bool(args.hot))


@display("character")
def meal_offer(scene: Scene, who: str) -> Iterator[Widget]:
    member = scene.world.characters[who]
    if scene.keeps_the_day(TEXT.id) and member in people(scene) and scene.acts_for(member):
        names = dict.fromkeys(item.name for _, item in food_for(scene, who, sharing=False))
        yield offer(
            scene,
            eat,
            {"who": who} | ({} if names else {"food": ""}),
            options={"food": [Option(name, name) for name in names]},
        )


@display("status")
def food_left(scene: Scene, _: str) -> Iterator[Widget]:
    if scene.keeps_the_day(TEXT.id) and present(scene):
        days = stock_of(scene) // len(present(scene))
        yield Readout("food", "Food", counted(days, "day"), warn=days < 2)


PARTS = (HOT, FEASTED, SPOILS, eat, meal_offer, food_left)
