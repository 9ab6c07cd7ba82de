"""Turns in a site, and what wanders by as they pass."""

from collections.abc import Iterator

from wending.procedures.encounters.draws import table_here
from wending.procedures.encounters.encounter import has_encountered
from wending.rulebooks.grid.fights.turns import FIGHTS, current_turn
from wending.rulebooks.grid.movement.measure import in_a_site
from wending.rulebooks.grid.resting.disturbance import disturb_the_sleep, is_left_in_peace
from wending.rulebooks.grid.text import TEXT
from wending.sdk import (
    CHOSEN,
    MINUTE,
    ON_SQUARES,
    Alarm,
    AnyOne,
    Entered,
    Group,
    Mark,
    NoArguments,
    Scene,
    Table,
    TimePassed,
    Widget,
    action,
    check_for_encounter,
    display,
    encounter,
    offer,
    only,
    parse,
    reaction,
)

TURN_MINUTES = TEXT.setting("turn_minutes", int)
WANDERING_DIE = TEXT.setting("wandering_die", int)

CAME_IN = Mark("grid.came_in", int | None, None, on=Group, shared=CHOSEN)
"""The moment at which a group entered the site. Its turns are counted from then, whatever stairs it takes."""


def _turn_seconds(scene: Scene) -> int:
    return scene.setting(TURN_MINUTES).value * MINUTE


def _into_the_turn(scene: Scene) -> int | None:
    """The seconds since the last turn ended, or None where there is no encounter table to roll for."""
    if table_here(scene, "encounters") is None:
        return None
    return (scene.clock - (scene.mark(CAME_IN, scene.group) or 0)) % _turn_seconds(scene)


def _end_of_turn(scene: Scene) -> Iterator[int]:
    if (seconds := _into_the_turn(scene)) is not None:
        yield scene.clock - seconds + _turn_seconds(scene)


@reaction(Entered)
def start_counting(table: Table, _: Entered) -> None:
    if not in_a_site(table):
        table.set_mark(CAME_IN, table.group, None)
    elif table.mark(CAME_IN, table.group) is None:
        table.set_mark(CAME_IN, table.group, table.clock)


@reaction(TimePassed)
def wandering_check(table: Table, passed: TimePassed) -> None:
    """Check for an encounter as each turn ends. One command brings at most one, and so does one sleep."""
    if _into_the_turn(table) != 0 or has_encountered(table) or is_left_in_peace(table):
        return
    die = table.setting(WANDERING_DIE)
    key, dice = f"wandering/{passed.until}", parse(f"1d{die.value}")
    if check_for_encounter(table, key, die.why("Wandering check"), dice, AnyOne()):
        encounter(table)
        disturb_the_sleep(table)


@action("next-turn", "Next turn", "clock", NoArguments, holds="group", maps=("square",))
def next_turn(table: Table, _: NoArguments) -> None:
    table.require(not current_turn(table), "End the fight first.", FIGHTS)
    minutes = table.setting(TURN_MINUTES)
    table.tell_group("A turn passes.", minutes.why(f"A turn is {minutes.value} min"))
    table.pass_time(_turn_seconds(table))


@display("tools")
def turn_tool(scene: Scene, _: str) -> Iterator[Widget]:
    yield offer(scene, next_turn)


PARTS = (CAME_IN, next_turn, start_counting, *only(ON_SQUARES, Alarm(_end_of_turn), wandering_check, turn_tool))
