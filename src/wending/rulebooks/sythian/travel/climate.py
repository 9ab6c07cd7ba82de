"""Enduring a harsh climate, and the hot meal that helps with it."""

from wending.procedures.characters.people import people
from wending.procedures.day.inn import AT_THE_INN
from wending.rulebooks.sythian.checks import Modifier, flat_check, stack
from wending.rulebooks.sythian.goods import carried
from wending.rulebooks.sythian.sheet import fatigue
from wending.rulebooks.sythian.text import TEXT
from wending.sdk import (
    ON_HEXES,
    Character,
    Group,
    Mark,
    Scene,
    Sum,
    Table,
    TimePassed,
    greatest,
    next_dawn,
    only,
    reaction,
)

CLIMATE_DC = TEXT.setting("climate_dc", int)
HOT_MEAL_BONUS = TEXT.setting("hot_meal_bonus", int)

HOT_MEAL_UNTIL = Mark("sythian.hot_meal_until", int, 0, on=Character, seen_by="group")
ENDURED_UNTIL = Mark("sythian.endured_until", int, 0, on=Group, seen_by="group", shared=greatest())


def warmth(scene: Scene, *, hot_meal: bool) -> Sum[int]:
    """The bonus to a check against the climate or to push."""
    bonus = scene.setting(HOT_MEAL_BONUS)
    return stack([Modifier(bonus.why("Last night's hot meal"), bonus.value, "circumstance")] if hot_meal else [])


def warmth_of(scene: Scene, member: Character) -> Sum[int]:
    return warmth(scene, hot_meal=scene.clock < scene.mark(HOT_MEAL_UNTIL, member))


@reaction(TimePassed)
def endure(table: Table, _: TimePassed) -> None:
    """Have everyone without weather gear roll against a harsh climate, once a day."""
    group, weather = table.group, table.world.weather_for(table.group)
    outdoors = table.mark(AT_THE_INN, group) is None
    if not outdoors or weather.climate == "normal" or table.clock <= table.mark(ENDURED_UNTIL, group):
        return
    table.set_mark(ENDURED_UNTIL, group, next_dawn(table))
    dc = table.setting(CLIMATE_DC)
    title = dc.why(f"Endure the {weather.name}, DC {dc.value}")
    exposed = {each: warmth_of(table, each) for each in people(table) if not carried(table, "weather gear", [each.id])}
    checks = [
        flat_check(f"climate/{table.clock}/{each.id}", title, each.id, bonus, dc.value, f"{each.name} is Fatigued")
        for each, bonus in exposed.items()
    ]
    for (member, bonus), passed in zip(exposed.items(), table.roll_all(checks), strict=True):
        if not passed:
            fatigue(table, member.id)
        table.tell_group(f"{member.name} {'endures' if passed else 'is Fatigued by'} the {weather.name}.", *bonus.why)


PARTS = (HOT_MEAL_UNTIL, ENDURED_UNTIL, *only(ON_HEXES, endure))
