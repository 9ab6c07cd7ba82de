"""Campfires, and cooking on them."""

from collections.abc import Iterator
from typing import Literal

from wending.mapping.finding import as_met, remove_in_plain_sight, show_feature
from wending.procedures.day.diet import EATEN
from wending.procedures.dungeon.squares.arms_length import steps_to
from wending.procedures.dungeon.squares.tokens import Doer, floor_of, member_token
from wending.procedures.dungeon.squares.walking import is_walking
from wending.procedures.supplies.packs import everyone, has_gear, stock, use_up
from wending.rulebooks.grid.checks import d20, meets, modifier, shown_for
from wending.rulebooks.grid.fights.turns import FIGHTS, current_turn
from wending.rulebooks.grid.light import flame
from wending.rulebooks.grid.sheet import SURVIVAL
from wending.rulebooks.grid.text import TEXT
from wending.sdk import (
    EITHER,
    HOUR,
    KNOWN,
    MINUTE,
    Alarm,
    ByTotal,
    Character,
    Check,
    Denied,
    Entered,
    Feature,
    FeatureSet,
    Group,
    Mark,
    Scene,
    Sum,
    Table,
    TimePassed,
    Why,
    action,
    reaction,
)

RESTING = TEXT.rule("rest")
CAMPFIRE_HOURS = TEXT.setting("campfire_hours", int)
FIRE_DC = TEXT.setting("fire_dc", int)
COOK_DC = TEXT.setting("cook_dc", int)
RUINED_ON = TEXT.setting("ruined_on", int)
RETRY_MINUTES = TEXT.setting("fire_retry_minutes", int)

Meal = Literal["hearty", "plain", "ruined"]

FIRES = Mark("grid.fires", dict[str, int], {}, on=Group, seen_by="group", shared=KNOWN)
"""The moment at which each of a group's campfires dies, by the fire's id."""

FAILED_FIRE = Mark("grid.failed_fire", bool, False, on=Group, seen_by="group", shared=EITHER)
HEARTY = Mark("grid.hearty", bool, False, on=Character, seen_by="group")


def at_peace(table: Table) -> None:
    """Refuse to go on during a fight."""
    table.require(not current_turn(table), "Not in the middle of a fight.", FIGHTS)


def survival(skill: int) -> Sum[int]:
    return modifier("Survival", skill, RESTING)


def _survival_of(table: Table, who: str) -> Sum[int]:
    table.consult_sheet(who, SURVIVAL)
    return survival(table.mark(SURVIVAL, table.world.characters[who]))


@action("campfire", "Light a campfire", "fire", Doer, access="player", holds="character", previews=True, odds_only=True)
def campfire(table: Table, args: Doer) -> None:
    maker, group = table.character(args.who), table.group
    at_peace(table)
    place, why = maker.place or table.place, list[Why]()
    if table.mark(FAILED_FIRE, group):
        minutes = table.setting(RETRY_MINUTES)
        table.spend_time(maker.id, minutes.value * MINUTE)
        why.append(minutes.why(f"Another try takes {minutes.value} min"))
    if has_gear(table, maker.id, "tinder"):
        why.append(RESTING.says("Tinder needs no check"))
    else:
        bonus, dc = _survival_of(table, maker.id), table.setting(FIRE_DC)
        why += [*bonus.why, dc.why(f"DC {dc.value}")]
        if not meets(table, RESTING.says("Light a fire"), maker.id, bonus, dc.value, known=True):
            table.set_mark(FAILED_FIRE, group, True)
            table.tell_group(f"{maker.name} cannot get a fire going.", *why)
            return
    hours = table.setting(CAMPFIRE_HOURS)
    until = table.clock + hours.value * HOUR
    fire = Feature(table.new_id("fire"), place, "Campfire", "fire", kind="light", glow=flame(table, "campfire", until))
    table.record(FeatureSet(fire))
    show_feature(table, table.minds, as_met(table.world, table.group, fire))
    table.set_mark(FAILED_FIRE, group, False)
    table.set_mark(FIRES, group, table.mark(FIRES, group) | {fire.id: until})
    table.tell_group(f"{maker.name} lights a campfire.", *why, hours.why(f"It burns for {hours.value} h"))


@reaction(TimePassed)
def burn_out(table: Table, passed: TimePassed) -> None:
    fires = table.mark(FIRES, table.group)
    for id in (id for id, until in fires.items() if until <= passed.until):
        if (fire := table.world.features.get(id)) and table.world.is_with(table.group, fire.place):
            table.tell_group("The campfire dies.")
        remove_in_plain_sight(table, id)
    table.set_mark(FIRES, table.group, {id: until for id, until in fires.items() if until > passed.until})


@reaction(Entered)
def fresh_kindling(table: Table, _: Entered) -> None:
    table.set_mark(FAILED_FIRE, table.group, False)


def has_fire(scene: Scene, member: Character) -> bool:
    """Whether a fire is burning in a member's hex or zone or, on squares, within their reach."""
    fires = [each for each in scene.known.features_on(scene.place.map) if each.role == "fire" and each.glow]
    if not is_walking(scene):
        return any(fire.place == scene.place for fire in fires)
    floor, token = floor_of(scene), member_token(scene, member)
    return any(steps_to(scene, floor, token, fire) is not None for fire in fires)


def _served(meal: Meal) -> list[str]:
    return [f"A {meal} meal"]


def cooks(table: Table, who: str | None, bonus: Sum[int]) -> Meal:
    """Roll for how a meal turns out."""
    dc, ruined = table.setting(COOK_DC), table.setting(RUINED_ON)

    def meal(total: int) -> Meal:
        if total - bonus.total <= ruined.value:
            return "ruined"
        return "hearty" if total >= dc.value else "plain"

    title = dc.why(f"Cook, DC {dc.value}", ruined)
    return table.roll(Check("cook", title, d20(bonus), ByTotal(meal), "hearty", who, shown_for(who), _served))


@action("cook", "Cook a meal", "food", Doer, access="player", holds="character", previews=True, odds_only=True)
def cook(table: Table, args: Doer) -> None:
    chef, eaters = table.character(args.who), table.group.members
    at_peace(table)
    table.require(has_fire(table, chef), f"There is no fire within {chef.name}'s reach.", RESTING)
    rations = stock(table, everyone(table), "food")
    if rations < len(eaters):
        raise Denied(f"A meal takes {len(eaters)} rations, and there are {rations}.")
    bonus = _survival_of(table, chef.id)
    meal = cooks(table, chef.id, bonus)
    for who in eaters:
        use_up(table, (who, *everyone(table)), "food", 1)
        if meal != "ruined":
            member = table.world.characters[who]
            table.set_mark(HEARTY, member, meal == "hearty" or table.mark(HEARTY, member))
            table.set_mark(EATEN, member, table.mark(EATEN, member) + 1)
    text = f"{chef.name} ruins the meal." if meal == "ruined" else f"{chef.name} cooks a {meal} meal."
    table.tell_group(text, *bonus.why, RESTING.rules(f"A ration a head: {len(eaters)}"))


def _moments_fires_die(scene: Scene) -> Iterator[int]:
    yield from scene.mark(FIRES, scene.group).values()


PARTS = (FIRES, FAILED_FIRE, HEARTY, campfire, cook, Alarm(_moments_fires_die), burn_out, fresh_kindling)
